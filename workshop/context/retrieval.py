"""The plugin that indexes a conversation as it goes, and brings back what a question needs and history lost.

Strands' archive keeps what a strategy removes, but the model must ask for it, by reference, with a tool that
costs tokens on every call. Here the question itself does the asking. It works beside any strategy.
"""

import base64
import json
import logging
import re
import uuid
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from strands import Agent
from strands.hooks import BeforeModelCallEvent, HookOrder, MessageAddedEvent
from strands.injection.types import InjectionContext
from strands.storage import Storage
from strands.types.exceptions import StorageError
from strands.vended_plugins.context_injector import ContextInjector

from workshop.context.clues import Numbers
from workshop.context.index import TurnIndex
from workshop.context.turns import Turn, render, sentences, turns_of, typed
from workshop.errors import WorkshopError
from workshop.messages import ScrubEvent
from workshop.models import count_tokens

logger = logging.getLogger(__name__)

_PAGE = 200  # turns in one stored document, which keeps it under DynamoDB's 400 KB
_BEST, _FAINT = 5, 3.0  # beyond the best few turns, the score below which one is not worth its tokens
_LIKELY = 0.02  # after a tool call: the chance of being the turn needed, below which an old one is not sent


class Retrieval(ContextInjector):
    """`Agent(plugins=[Retrieval(500)])` appends up to 500 tokens of earlier turns to each request.

    One plugin serves one conversation. With `storage`, its `index` survives a restart.
    """

    def __init__(self, budget: int = 500, storage: Storage | None = None) -> None:
        super().__init__(self._excerpt, name="earlier_turns", trigger="everyTurn")  # after a tool call too
        self.budget, self.index = budget, TurnIndex()
        self._storage = storage
        self._saved: int | None = None  # how many turns are in storage; None until it has been read
        self._seen: list[str] = []  # the ids of the messages in history that are indexed
        self._pages: list[int] = []  # the numbers of the stored pages; a retention rule may have taken some

    def init_agent(self, agent: Agent) -> None:
        super().init_agent(agent)
        # First, so that it reads a message before a strategy drops it, or `Offload` shortens it on arrival.
        agent.hooks.add_callback(MessageAddedEvent, self._catch_up, order=HookOrder.SDK_FIRST)
        agent.hooks.add_callback(BeforeModelCallEvent, self._catch_up, order=HookOrder.SDK_FIRST)
        agent.hooks.add_callback(ScrubEvent, self._forget)

    def scrub(self, clean: Callable[[str], str]) -> None:
        """Pass every turn's text through `clean`. Storage follows before the next model call."""
        old, self.index = self.index, TurnIndex()
        for turn, vector in zip(old.turns, old.vectors(old.turns), strict=True):
            text = clean(turn.text)
            self.index.add(replace(turn, text=text), vector if text == turn.text else None)
        self._saved = self._saved and 0

    @classmethod
    async def scrub_saved(cls, storage: Storage, clean: Callable[[str], str]) -> None:
        """The same for the saved index of a conversation that is not open."""
        for number, data in (await _fetch(storage)).items():
            try:
                _, turns = cls.read_page(_key(number), data)
            except WorkshopError:
                continue  # damaged, and left as it is
            if any(clean(turn.text) != turn.text for turn, _ in turns):
                plugin = cls()
                plugin._load({number: data})
                plugin.scrub(clean)
                await plugin._save(storage)

    @staticmethod
    def read_page(key: str, data: bytes) -> tuple[list[str], list[tuple[Turn, bytes]]]:
        """A stored page: the ids of the messages that were indexed, and its turns with their vectors."""
        try:
            page = json.loads(data)
            if page["version"] != 1:
                raise ValueError("a later release wrote it")
            turns = [(Turn(who, text.strip()), base64.b64decode(code)) for who, text, code in page["turns"]]
            return list(page["seen"]), turns
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise WorkshopError(
                f"This session's {key} cannot be read ({error}). It was left as it is. "
                "Restore it from a backup, or use another session id."
            ) from None

    async def _forget(self, event: ScrubEvent) -> None:
        if self._storage and self._saved is None:
            self._load(await _fetch(self._storage))
        if any(event.scrub(turn.text) != turn.text for turn in self.index.turns):
            self.scrub(event.scrub)
        if self._storage and self._saved != len(self.index):
            await self._save(self._storage)

    async def _catch_up(self, event: BeforeModelCallEvent | MessageAddedEvent[Agent]) -> None:
        """An outage must not cost the reply. What could not be read or saved is caught up on a later call."""
        if self._storage and self._saved is None:
            try:
                pages = await _fetch(self._storage)
            except (WorkshopError, StorageError) as error:
                return logger.warning("Earlier turns cannot be searched for now. %s", error)
            self._load(pages)
        messages, seen = event.agent.messages, set(self._seen)
        self._seen = [message.setdefault("tracking_id", str(uuid.uuid4())) for message in messages]
        for message in messages:
            if message["tracking_id"] not in seen:
                for turn in turns_of(message):
                    self.index.add(turn)
        # The last reply waits for the next call. After a restart it is still in history, and unseen.
        if self._storage and isinstance(event, BeforeModelCallEvent):
            try:
                await self._save(self._storage)
            except (WorkshopError, StorageError) as error:
                logger.warning("The index of this chat is not saved yet. %s", error)

    def _excerpt(self, context: InjectionContext) -> str:
        present = {turn for message in context.messages for turn in turns_of(message)}
        # By turn, so that of several that say the same thing only the newest is a candidate.
        lost = {turn: position for position, turn in enumerate(self.index.turns) if turn not in present}
        # From the history: in the request, the message may be followed by another plugin's text.
        question = next(filter(None, map(typed, reversed(context.agent.messages))), "")
        if not lost or self.budget <= 0:
            return ""
        scores = self.index.scores(question)
        chosen = self.index.pack(scores, self.budget, lost.values())
        if typed(context.messages[-1]):
            chosen[_BEST:] = [position for position in chosen[_BEST:] if scores[position] >= _FAINT]
        elif chosen:
            chosen = self._beside_a_result(question, scores, chosen)
        chosen = self._without_repeats(chosen, present)
        while chosen:  # the tags and the escaping cost a little too
            turns = (self.index.turns[position] for position in sorted(chosen))
            # Each on one line, so that what a user types cannot pass for another speaker's turn.
            text = render(replace(turn, text=turn.text.replace("\n", " ")) for turn in turns).replace(
                "<", "&lt;"
            )
            if count_tokens(block := f"<earlier_turns>\n{text}</earlier_turns>") <= self.budget:
                return block
            chosen.pop()
        return ""

    def _without_repeats(self, chosen: list[int], present: set[Turn]) -> list[int]:
        """Leave out a turn if its speaker says every sentence of it again, later, in this request."""
        sent = {(turn.speaker, sentence) for turn in present for sentence in sentences(turn.text)}
        repeats = set()
        for position in sorted(chosen, reverse=True):
            turn = self.index.turns[position]
            if (own := {(turn.speaker, sentence) for sentence in sentences(turn.text)}) <= sent:
                repeats.add(position)
            sent |= own
        return [position for position in chosen if position not in repeats]

    def _beside_a_result(self, question: str, scores: Numbers, chosen: list[int]) -> list[int]:
        """An excerpt is never cached, and a tool's result usually has the answer. So send it little company.

        What stays is the likely turns, and whatever a preview has cut from this exchange.
        """
        turns = self.index.turns
        asked = max((position for position, turn in enumerate(turns) if turn.speaker == "user"), default=0)
        rivals = np.array([turn.text not in question for turn in turns])  # a question matches itself best
        least = np.logaddexp.reduce(scores[rivals]) + np.log(_LIKELY)
        return [position for position in chosen if position > asked or scores[position] >= least]

    async def _save(self, storage: Storage) -> None:
        """Rewrite the last page, so that a turn costs the same however long the conversation is."""
        for start in range((self._saved or 0) // _PAGE * _PAGE, len(self.index), _PAGE):
            turns = self.index.turns[start : start + _PAGE]
            rows = [
                [turn.speaker, turn.text, base64.b64encode(vector).decode()]
                for turn, vector in zip(turns, self.index.vectors(turns), strict=True)
            ]
            page = json.dumps({"version": 1, "seen": self._seen, "turns": rows}, ensure_ascii=False)
            if start // _PAGE == len(self._pages):
                self._pages.append(max(self._pages, default=-1) + 1)
            await storage.write(_key(self._pages[start // _PAGE]), page.encode(errors="replace"))
        self._saved = len(self.index)

    def _load(self, pages: dict[int, bytes]) -> None:
        index = TurnIndex()
        for number, data in pages.items():
            self._seen, turns = self.read_page(_key(number), data)
            for turn, vector in turns:
                index.add(turn, vector if len(vector) == 384 else None)
        self.index, self._saved, self._pages = index, len(index), list(pages)


async def _fetch(storage: Storage) -> dict[int, bytes]:
    """The stored pages by number, in order."""
    keys = sorted(key for key in await storage.list("turns/") if re.fullmatch(r"turns/\d+\.json", key))
    return {int(key[6:-5]): data for key in keys if (data := await storage.read(key)) is not None}


def _key(page: int) -> str:
    return f"turns/{page:05}.json"
