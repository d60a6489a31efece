"""Checks exercise 3.6 with a model that believes whatever it reads last."""

import re
from typing import Any

from workshop.course.checks import expect
from workshop.scripted import Request, ScriptedModel

TITLE = "Diagnose a stale address"
STARTER = """\
reply = str(agent(f"{message}\\n{memory}"))
learn(model, facts, "\\n".join(each["content"][0]["text"] for each in agent.messages))
"""
HINTS = (
    "Call 3 is sent York, so the harm was done before it. Read call 2, the extraction, and its reply.",
    "York is in call 2 twice, and Alice typed neither. Where did each come from?",
    "The extractor reads the agent's own memory and reply, and learns them again. Give it only `message`.",
)


def scripted_model() -> ScriptedModel:
    """As the extractor it reports the last city that it reads. As the agent it goes by its memory."""

    def answer(request: Request) -> str:
        text = str(request.messages)
        if "topic: value" in (request.system_prompt or ""):
            cities = re.findall("York|Leeds|Bath", text)
            return f"city: {cities[-1]}" if cities else "NONE"
        city = re.search(r"city: (\w+)", text)
        return f"Thank you. The city that I have on file is {city[1] if city else 'blank'}."

    return ScriptedModel(then=answer)


def check(exercise: Any) -> None:
    facts = {"city": "York"}
    for message, before, after in (
        ("I have moved to Leeds.", "York", "Leeds"),
        ("Where will my next parcel go?", "Leeds", "Leeds"),
        ("I live in Bath now.", "Leeds", "Bath"),
    ):
        model = scripted_model()
        reply = exercise.chat(model, facts, message)
        expect(before in str(reply), f"the reply to {message!r} uses the memory of {before}", repr(reply))
        expect(facts == {"city": after}, f"the city is {after} after {message!r}", facts)
        for request in model.requests:
            expect(before not in (request.system_prompt or ""), "no memory in a system prompt", before)
            if request.system_prompt == exercise.EXTRACT:
                expect(before not in request, "only new facts are extracted", f"{before}, read again")
