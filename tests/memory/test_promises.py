"""Whatever a model answers, and wherever a process dies, a line stays until a yes and is then gone."""

import random
import re

import pytest
from judges import erasure, numbered, stored
from strands import tool

from workshop.agent import open_agent
from workshop.context import Budget
from workshop.memory import documents, open_memory, wait_for_memory
from workshop.messages import PURPOSE, SCREENING
from workshop.scripted import ScriptedModel, tool_call
from workshop.storage.files import FileStorage

SHAPES = ("I keep a {} at home.", "My sister likes {}", "Is the {} in stock?", "我喜欢{}。")


class Disk:
    """After `left` more writes and deletes, the process is as good as dead: no later one reaches the disk."""

    def __init__(self, monkeypatch):
        self.left = None
        for name in ("write", "delete", "erase"):
            monkeypatch.setattr(FileStorage, name, self._mortal(getattr(FileStorage, name)))

    @property
    def dead(self):
        return self.left is not None and self.left < 0

    def _mortal(self, method):
        async def call(storage, *arguments):
            if self.left is not None:
                self.left -= 1
            if self.dead:
                raise OSError("killed")
            await method(storage, *arguments)

        return call


def bad_judge(dice, purpose, request):
    """A wrong answer, an unreadable one, or none."""
    if (roll := dice.random()) < 0.3:
        return dice.choice([RuntimeError("down"), "", "ERASE", '{"notes": [{"li', tool_call("other", a=1)])
    numbers = [*numbered(request), 0, 99]
    some = dice.sample(numbers, min(len(numbers), dice.randint(1, 3)))
    if purpose == "extraction":
        kinds, when = (
            ["fact", "rule", "passing"],
            {"words": "a", "way": "future", "count": 99999, "unit": "year"},
        )
        notes = [
            {"line": n, "kind": dice.choice(kinds), "replaces": dice.choice(numbers), "when": when}
            for n in some
        ]
        return tool_call("notes", notes=notes)
    if purpose == "forgetting":
        return erasure("everything" if roll > 0.93 else "stored", some, [dice.choice(["", "I", "invented"])])
    return tool_call("verdict", secret="none") if purpose == SCREENING else "Nothing was said."


@tool
def look_up(thing: str) -> str:
    """Look a thing up."""
    return f"The {thing} is in aisle nine."


@pytest.mark.parametrize("seed", range(6))
def test_a_line_stays_until_a_yes_and_is_then_in_no_stored_byte(seed, tmp_path, monkeypatch):
    dice, judging, disk = random.Random(seed), random.Random(seed), Disk(monkeypatch)
    url, replies = f"file:{tmp_path / 'store'}", []
    kept, erased, offered = {}, set(), None  # each sentence is known by a made-up word of its own

    def answer(request):
        if purpose := PURPOSE.get():
            return bad_judge(judging, purpose, request)
        return replies.pop(0) if replies else "I see."

    def tell(agent):
        words = ["".join(dice.choices("bcdfghjklmnpqrstvwxz", k=9)) for _ in range(dice.randint(1, 3))]
        sentences = {word: dice.choice(SHAPES).format(word) for word in words}
        replies[:] = dice.choice([[], [sentences[words[0]]], [tool_call("look_up", thing=words[0])]])
        reply = str(agent("\n".join(sentences.values())))
        kept.update({} if "withheld" in reply else sentences)

    def confirm(agent, offer):
        listed = [word for word in kept if "erase everything" in offer or f'"{kept[word]}"' in offer]
        doubtful = {word: kept.pop(word) for word in listed}  # a kill may come in the middle
        if (reply := str(agent("yes"))).startswith("Done."):
            erased.update(doubtful.values())
        elif not disk.dead:
            kept.update(doubtful)
            assert not re.search("erased|Done", reply.replace("nothing was erased", ""))

    for _ in range(10):
        disk.left = dice.choice([None, None, dice.randint(1, 25)])
        session = offered[0] if offered else dice.choice(["a", "b", None])
        model, budget = ScriptedModel(then=answer), Budget(history=150)
        try:
            with open_agent(model, "ann", session, tools=[look_up], budget=budget, url=url) as agent:
                for _ in range(dice.randint(1, 5)):
                    offer, offered, roll, replies[:] = offered, None, dice.random(), []
                    if offer and roll < 0.75:
                        confirm(agent, offer[1])
                    elif roll < 0.35:
                        replies[:] = [tool_call("forget_memory", topic="that")]
                        if 'Reply "yes"' in (reply := str(agent("Forget that."))):
                            offered = session, reply
                    elif roll < 0.42:
                        agent("yes")  # to nothing
                    else:
                        tell(agent)
                    wait_for_memory(agent)
        except Exception:
            if not disk.dead:
                raise
        if disk.dead:
            offered, disk.left = None, None
            with open_agent(ScriptedModel(), "ann", tools=[], url=url) as agent:
                agent("Hello.")  # any other turn uses up an offer that nobody saw
        documents._already_read.cache_clear()
        lines = "\n".join(record.value for record in open_memory(url).history("ann") if record.kind == "said")
        assert not [sentence for sentence in kept.values() if sentence not in lines]
        assert not [sentence for sentence in erased if sentence in stored(tmp_path / "store")]
    assert kept or erased
