"""Checks exercise 4.1."""

from typing import Any

from workshop.course.checks import expect
from workshop.scripted import ScriptedModel, tool_call

TITLE = "Move a handbook out of the prompt"
STARTER = """\
prompt = "\\n".join([ROLE, *handbook.values()])
return Agent(model=model, system_prompt=prompt, callback_handler=None)
"""
HINTS = (
    "What must the model know on every call, and what only once it has been asked?",
    "Define the tool inside `build_agent`, so that it can see `handbook`. The keys belong in the system "
    "prompt, and the values in the tool's results.",
    "`@tool def read_policy(topic: str)` returns `handbook[topic]`, or raises a ValueError that has "
    "`', '.join(handbook)` in it. Pass it as `tools=[read_policy]`.",
)
_HANDBOOK = {
    "engraving": "Engraving takes 11 days.",
    "pallets": "A pallet costs $340 to send.",
    "vouchers": "A voucher lasts 19 months.",
}


def check(exercise: Any) -> None:
    model = ScriptedModel(
        tool_call("read_policy", topic="pallets"), "It is $340.", tool_call("read_policy", topic="parking")
    )
    agent = exercise.build_agent(model, dict(_HANDBOOK))
    agent("What does a big delivery cost?")
    first, second = model.requests
    prompt, definitions = first.system_prompt or "", str(first.tool_specs)
    for topic, text in _HANDBOOK.items():
        expect(text not in prompt + definitions, "no policy's text in L1", f"{text!r} is sent on every call")
        expect(topic in prompt, f"the system prompt names the topic {topic!r}", repr(prompt))
    expect(exercise.ROLE in prompt, "the system prompt keeps ROLE", repr(prompt))
    expect("read_policy" in agent.tool_names, "a tool named read_policy", agent.tool_names)
    loaded = [topic for topic, text in _HANDBOOK.items() if text in second]
    expect(loaded == ["pallets"], "read_policy('pallets') loads that policy alone", f"it loaded {loaded}")

    agent("Can I leave my car with you?")
    result = model.requests[-1].messages[-1]["content"][0]["toolResult"]
    text = result["content"][0]["text"]
    helpful = result["status"] == "error" and all(topic in text for topic in _HANDBOOK)
    expect(helpful, "an unknown topic is an error that names the real ones", f"{result['status']}: {text}")
