"""Checks exercise 3.1 on what a real agent sends, while its file changes."""

import json
from pathlib import Path
from typing import Any

from workshop.course import ScriptedModel
from workshop.course.checks import expect

TITLE = "Short-term memory"
HINTS = (
    "Write a function that takes one argument, `context`, and returns the text to add. Then pass "
    "`plugins=[ContextInjector(your_function)]` to `Agent`, with `model=model`.",
    "Read the file inside that function, because Strands calls it before each turn.",
    "`json.loads(file.read_text()).get(customer, [])[-3:]` gives the requests. Return None if it is empty.",
)


def check(exercise: Any) -> None:
    file, model = Path("recent.json"), ScriptedModel()
    file.write_text(json.dumps({"Alice": ["tents", "boots", "socks", "maps"], "Bob": ["kites"]}))
    agent = exercise.make_agent(model, file, "Alice")
    expect(callable(agent), "make_agent returns an Agent", repr(agent))
    agent("I'm back.")
    sent = [word for word in ("tents", "boots", "socks", "maps", "kites") if word in model.requests[-1]]
    expect(sent == ["boots", "socks", "maps"], "only Alice's last three: boots, socks and maps", sent)
    prompt = model.requests[-1].system_prompt or ""
    expect("maps" not in prompt, "her requests go with her message, and not in the system prompt", prompt)

    file.write_text(json.dumps({"Alice": ["lamps"]}))
    agent("Anything else?")
    last = model.requests[-1]
    expect("lamps" in last, "lamps, which was added to the file during the chat, is sent", last.messages[-1])

    exercise.make_agent(model, file, "Carol")("Hello.")
    content = model.requests[-1].messages[-1]["content"]
    expect(content == [{"text": "Hello."}], "nothing is added for Carol, who is not in the file", content)
