"""What the project's five checks share: a way to talk to the learner's agent and see each request."""

import asyncio
import re
import tempfile
from pathlib import Path
from types import ModuleType
from typing import Any

from workshop.course.checks import expect
from workshop.course.runner import restart_clock
from workshop.scripted import Request, ScriptedModel

BUDGET = 4000
SMALL_TALK = " It has rained all week, and I have read far more than I meant to."  # about 16 tokens


class DeskModel(ScriptedModel):
    """Plays one turn at a time. Any other call is answered as a summary, which keeps only planted codes."""

    def __init__(self) -> None:
        super().__init__(then=self._reply, context_window_limit=2 * BUDGET)
        self.text = ""  # what the member has just said
        self.script: list[Any] = []  # the replies that this turn has left
        self.turn: list[Request] = []
        self._summarizing = False

    async def summarize(self, *args: Any, **kwargs: Any) -> Any:
        self._summarizing = True
        try:
            return await super().summarize(*args, **kwargs)
        finally:
            self._summarizing = False

    def _reply(self, request: Request) -> Any:
        if self.script and self.text in request and not self._summarizing:
            self.turn.append(request)
            return self.script.pop(0)
        codes = sorted(set(re.findall(r"QX-\d+", str(request))))
        return " ".join(["The member chatted.", *codes])


class Desk:
    """The learner's agent, with an empty folder of its own."""

    def __init__(self, exercise: Any) -> None:
        self.exercise = exercise
        self.folder = new_folder()
        self.model = DeskModel()
        self.reply = ""
        self._chats: dict[tuple[str, str], Any] = {}

    def say(self, user: str, session: str, text: str, *calls: Any, reply: str = "OK.") -> list[Request]:
        """Take one turn, in which the model makes `calls`, one after another. Returns its requests."""
        restart_clock()
        if (user, session) not in self._chats:
            chat = self.exercise.open_chat(self.model, user, session, self.folder)
            expect(callable(chat), "`open_chat` returns a function that takes a message", repr(chat))
            self._chats[user, session] = chat
        self.model.text, self.model.script, self.model.turn = text.removeprefix("/pin "), [*calls, reply], []
        self.reply = str(self._chats[user, session](text))
        if not text.startswith("/"):  # the application may answer a command by itself
            expect(
                not self.model.script,
                "the member's message is in every request of its turn, until the model has replied",
                f"that was not so for {text[:60]!r}",
            )
        return self.model.turn

    def restart(self, old: str = "", new: str = "") -> None:
        """Load the learner's file afresh, as a new process would, with `old` changed to `new` in it."""
        path = Path(self.exercise.__file__)
        self.exercise = ModuleType(self.exercise.__name__)
        self.exercise.__file__ = str(path)
        source = path.read_bytes().replace(old.encode(), new.encode())
        exec(compile(source, path, "exec"), vars(self.exercise))
        self._chats.clear()

    def expect_tool(self, request: Request, name: str, *parameters: str) -> dict[str, Any]:
        """The parameters of a tool that the request must offer."""
        offered = {spec["name"]: spec for spec in request.tool_specs}
        expect(name in offered, f"the agent has a tool called {name}", f"its tools are {list(offered)}")
        described = offered[name]["description"] != name
        expect(described, f"{name} has a docstring, since the model chooses by it", "it has none")
        found: dict[str, Any] = offered[name]["inputSchema"]["json"].get("properties", {})
        expect(set(parameters) <= set(found), f"{name} takes {', '.join(parameters)}", list(found))
        return found

    def expect_sound(self, request: Request, when: str) -> None:
        """The request is inside the budget, and has a shape that providers accept."""
        count = self.model.count_tokens(request.messages, request.tool_specs, request.system_prompt)
        tokens = asyncio.run(count)
        expect(tokens <= BUDGET, f"no request takes more than {BUDGET} tokens", f"{tokens} tokens {when}")
        first = request.messages[0]
        expect(
            first["role"] == "user" and "toolResult" not in first["content"][0],
            "the history starts with something that the member said, or providers refuse it",
            f"{when}, it starts with {str(first)[:120]}",
        )


def new_folder() -> Path:
    """An empty folder inside the check's own, which the runner removes."""
    return Path(tempfile.mkdtemp(dir=Path.cwd()))


def last_result(requests: list[Request]) -> str:
    """What the model read from its latest tool call."""
    results = [block["toolResult"] for block in requests[-1].messages[-1]["content"] if "toolResult" in block]
    expect(results, "a tool's result is sent to the model", "the last message holds none")
    return "\n".join(str(part.get("text", part)) for result in results for part in result["content"])
