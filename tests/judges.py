"""A scripted model for memory's tests. It answers a side call by the words of the lines in it."""

import re

from workshop.messages import PURPOSE, SCREENING
from workshop.scripted import ScriptedModel, tool_call


def text_of(request):
    return "\n".join(block.get("text", "") for block in request.messages[-1]["content"])


def numbered(request):
    return {int(number): line for number, line in re.findall(r"(?m)^(\d+)\. (.*)$", text_of(request))}


def erasure(verdict="stored", lines=(), keep=()):
    return tool_call("erasure", what="it", verdict=verdict, lines=[*lines], keep=[*keep])


class Judge(ScriptedModel):
    """`replies` maps a message to its reply, or to a list of replies, one a call.

    `notes` maps a line to its note, where `replaces` is the earlier line's text. `erase` has the lines
    to pick, or (line, part to keep), or is "everything". A message that starts with "Forget" calls the tool.
    """

    def __init__(self, replies=None, notes=None, erase=()):
        super().__init__(then=self.answer)
        self.replies, self.notes, self.erase = dict(replies or {}), notes or {}, erase
        self.turns, self.side_calls = [], []

    def answer(self, request):
        if purpose := PURPOSE.get():
            self.side_calls.append(purpose)
            return self.judge(purpose, request)
        self.turns.append(request)
        typed = [m for m in request.messages if m["role"] == "user" and "text" in m["content"][0]]
        said = typed[-1]["content"][0]["text"]
        reply = self.replies.get(
            said, tool_call("forget_memory", topic=said) if said.startswith("Forget") else "OK."
        )
        return reply.pop(0) if isinstance(reply, list) else reply

    def judge(self, purpose, request):
        if purpose == SCREENING:
            return tool_call("verdict", secret="none")
        if purpose == "summary":
            return self.replies.get("summary", "They talked.")
        lines = numbered(request)

        def number(text):
            return next((number for number, line in lines.items() if line.endswith(text)), 0)

        if purpose == "extraction":
            notes = [{"kind": "fact", **note, "line": number(text)} for text, note in self.notes.items()]
            notes = [
                note | {"replaces": number(note.get("replaces", "\n"))} for note in notes if note["line"]
            ]
            return tool_call("notes", notes=notes)
        if self.erase == "everything":
            return erasure("everything")
        picks = [(pick, "") if isinstance(pick, str) else pick for pick in self.erase]
        return erasure(
            lines=[number(text) for text, _ in picks if number(text)], keep=[k for _, k in picks if k]
        )

    @property
    def briefing(self):
        """The memory block of the last reply's request."""
        return "".join(re.findall(r"(?s)<memory>.*</memory>", text_of(self.turns[-1])))


def stored(folder):
    """Every byte under a folder, as text."""
    return "\n".join(
        path.read_bytes().decode(errors="replace") for path in folder.rglob("*") if path.is_file()
    )
