"""Calls that can draw themselves, and the list that numbers them and sorts them into turns."""

import threading
from functools import cached_property
from itertools import takewhile
from weakref import WeakKeyDictionary

from strands import Agent

from workshop.xray import display, view
from workshop.xray.record import Record

_adding = threading.Lock()  # memory may call from a background thread


class Call(Record):
    """One model call."""

    def show(self, *, find: str = "", full: bool = False, inner: bool = False) -> None:
        """Draw the request. `find` marks a text, `full` folds nothing, `inner` adds the engine's runs."""
        display.show(view.of_call(self, find=find, full=full, inner=inner))

    def _repr_html_(self) -> str:
        return display.html(view.of_call(self))

    def __repr__(self) -> str:
        return f"<call {self.number}: {self.kind}, {view.count(len(self.messages), 'message')}>"


class Calls(list[Call]):
    """A list of calls that draws itself as a table in a notebook."""

    @cached_property
    def _agents(self) -> WeakKeyDictionary[Agent, int]:
        return WeakKeyDictionary()

    def add(self, call: Call, agent: Agent | None = None) -> Call:
        """Give `call` its number, its turn, and the call to compare it with."""
        with _adding:
            if agent is not None:
                known = [0, *self._agents.values(), *(each.agent for each in self)]
                call.agent = self._agents.setdefault(agent, max(known) + 1)
            alike = [each for each in reversed(self) if each.kind == call.kind]
            own = (each for each in alike if each.agent == call.agent)
            call.previous = before = next(own, alike[0] if alike else None)
            call.number = len(self) + 1
            call.turn = self[-1].turn if self else 1
            if call.kind == "turn":
                since = list(takewhile(lambda each: each.kind != "turn", reversed(self)))
                call.summaries = [each for each in since if each.kind == "summary"]
                if before:
                    call.turn = max(each.turn for each in alike) + 1 if _opens(call, before) else before.turn
                for summary in call.summaries:  # they ran to make room for this call
                    summary.turn = call.turn
            self.append(call)
        return call

    def _repr_html_(self) -> str:
        return display.html(view.of_calls(self))


def _opens(call: Call, before: Call) -> bool:
    """Whether a call starts a turn. One that carries only tools' results, or tries again, does not."""
    last = call.messages[-1:]
    blocks = [block for message in last for block in message["content"]]
    own = blocks[: len(blocks) - call.injected_blocks]
    if any("toolResult" in block for block in own) and not any(block.keys() == {"text"} for block in own):
        return False
    return not (before.error and before.messages[-1:] == last)
