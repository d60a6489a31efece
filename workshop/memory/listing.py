"""What "Forget that" would erase. A model picks the sentences, and code words the list."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field
from strands import Agent

from workshop.context.turns import typed
from workshop.memory.customers import Memory
from workshop.memory.echoes import FILED, OURS, PINNED, THEIRS, Sentence, Survey, most_alike
from workshop.memory.erasing import Plan, digest, make_plan, split_corrections
from workshop.memory.inventory import chat_lines
from workshop.memory.nearness import Nearness
from workshop.memory.notes import one_line, prompt
from workshop.memory.records import Record
from workshop.memory.scrubbing import FORGOTTEN, plain, sentences
from workshop.memory.sessions import closed_chats
from workshop.models.ask import ask
from workshop.search import words
from workshop.storage import Store

_NEAREST, _LATEST = 10, 2  # the sentences that the model chooses among
_QUOTED = 30  # of the sentences in "everything"
_WORD_OR_NUMBER = re.compile(r"\d{3,}(?:[ -]\d{3,})+\b|[^\W_]+(?:-\d\w*)?")  # 07700 900123 is one number
_ASK = 'This cannot be undone. Reply "yes" to erase it. Any other reply keeps it.'
NO_MATCH = "I found nothing like that to erase, so nothing was changed."


class Erasure(BaseModel):
    """Say what to erase."""

    what: str = Field(max_length=100)  # it is not used, but a small model picks better once it has said it
    verdict: Literal["stored", "not stored", "not asked", "everything"]
    lines: list[int] = Field(max_length=_NEAREST + _LATEST)
    keep: list[str] = Field(max_length=3)


async def draw_up(
    agent: Agent, memory: Memory, customer: str, topic: str, places: tuple[Store, Store | None], context: Any
) -> tuple[str, Plan | None]:
    """The reply to the user's last message, and the plan that a yes would carry out.

    The reply is empty if they asked for no erasure. `places` holds their chats, and this chat.
    """
    storage, own = places
    history = memory.history(customer)
    survey = Survey(history, storage, customer)
    await survey.add_chat(agent)
    request = next(filter(None, map(typed, reversed(agent.messages))), topic)
    keys = [plain(piece) for piece in sentences(request) if piece.strip()]
    asking = [each for key, each in survey.found.items() if key in keys or key == "".join(keys)]
    # The tool's own argument is in the chat too. It may quote the very sentence that is meant.
    asking_too = [each for each in survey.found.values() if (each.whose, each.text) == (OURS, topic.strip())]
    found = [each for each in survey.found.values() if each not in (*asking, *asking_too)]
    shown = _candidates(memory.nearness, found, [request, topic or request])
    lines = [f"{number}. {one_line(each.text)}" for number, each in enumerate(shown, 1)]
    question = "\n".join(["Lines:", *lines, f"Request: {one_line(request)}"])
    answer = await ask(agent, "forgetting", prompt("erasing"), question, Erasure, context)
    if answer.verdict == "not asked":
        return "", None
    closed_chats(storage, customer, but=own)
    if answer.verdict == "everything":
        return _offer_everything(history, found, storage, customer)
    picked = [each for number, each in enumerate(shown, 1) if number in answer.lines]
    chosen = {each: _part(each, answer.keep) for each in picked}
    if not chosen:
        return NO_MATCH, None
    found, chosen = split_corrections(memory, found, chosen)
    plan, listed = make_plan(memory, customer, storage, found, chosen)
    blanked = _blank_request(plan, asking, chosen)
    lines = ["This is what I would erase.", *_quotes(listed, chosen), *blanked, *stays(plan), _ASK]
    return "\n".join(lines), plan


def _candidates(nearness: Nearness, found: Sequence[Sentence], asked: list[str]) -> list[Sentence]:
    """The customer's sentences that are nearest to what was `asked`, and then their latest."""
    theirs, query = [s for s in found if s.whose != OURS], " ".join(asked)
    # Stored vectors find the records. Only then are their sentences embedded one by one.
    scores = nearness.scores(query, [*{r.id: r for each in theirs for r in each.records}.values()])
    by_record = sorted(theirs, key=lambda each: -max((scores[r.id] for r in each.records), default=0))
    by_words = [theirs[at] for at in most_alike(query, [each.text for each in theirs])]
    pool = [*dict.fromkeys([*by_record[:30], *by_words[:60]])]
    near = dict(zip(pool, nearness.between([each.text for each in pool], asked), strict=True))
    nearest = sorted(pool, key=lambda each: -near[each])[:_NEAREST]
    latest = sorted((s for s in theirs if s.records), key=lambda s: s.records[-1].time)[-_LATEST:]
    return [*(each for each in theirs if each in nearest and each not in latest), *latest]


def _part(sentence: Sentence, keep: Sequence[str]) -> str:
    """The part that stays must be the customer's own words, and must leave something to erase."""
    for part in (part.strip(" .,") for part in keep if sentence.whose == THEIRS):
        if words(part) and part in sentence.text and words(sentence.text.replace(part, " ")):
            return part
    return ""


def _blank_request(plan: Plan, asking: Sequence[Sentence], chosen: Mapping[Sentence, str]) -> list[str]:
    """ "Forget that I am a Quaker" says it again, so it loses those words. Returns lines for the list.

    The rest may be news, so a number goes only if all of it is repeated.
    """
    going = {word for each, keep in chosen.items() for word in set(words(each.text)) - set(words(keep))}
    repeated = next(filter(None, (going.intersection(words(each.text)) for each in asking)), set())
    repeated |= {word for word in going if word.isdigit()}

    def blank(match: re.Match[str]) -> str:
        return FORGOTTEN if words(match[0]) and repeated.issuperset(words(match[0])) else match[0]

    lines = []
    for each in asking:
        if (left := _WORD_OR_NUMBER.sub(blank, each.text)) != each.text:
            plan.sentences[digest(each.text)] = left
            plan.edited.update(record.id for record in each.records)
            lines.append(f'- "{each.text}" would become "{left}"')
    return ["Your message just now repeats some of it:", *lines] if lines else []


def _offer_everything(
    history: Sequence[Record], found: Sequence[Sentence], storage: Store, customer: str
) -> tuple[str, Plan]:
    theirs = [each for each in found if each.whose != OURS]
    places = {line.place for line in chat_lines(storage, customer) if not (line.speaker or line.damaged)}
    plan = Plan(everything=True, whole={record.id for record in history}, stays_in=sorted(places))
    lines = ["I would erase everything that I keep about you, with all of our chats."]
    lines += _quotes(theirs[-_QUOTED:], {})
    if theirs[:-_QUOTED]:
        lines.append(f"There are {len(theirs) - _QUOTED:,} earlier sentences too.")
    return "\n".join([*lines, *stays(plan), _ASK]), plan


def _quotes(listed: Sequence[Sentence], chosen: Mapping[Sentence, str]) -> list[str]:
    lines = []
    for whose in (THEIRS, FILED, PINNED, OURS):
        quotes = []
        for each in (each for each in listed if each.whose == whose):
            but = f' (but I would keep "{chosen[each]}")' if chosen.get(each) else ""
            quotes.append(f'- "{" ".join(each.text.split())}"{but}')
        if quotes:
            lines += [f"{whose}:", *dict.fromkeys(quotes)]
    return lines


def stays(plan: Plan) -> list[str]:
    places = " and ".join(plan.stays_in)
    return [f"I cannot edit your {places}, so what is written there stays."] if places else []
