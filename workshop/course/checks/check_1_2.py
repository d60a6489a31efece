"""Checks exercise 1.2, against the counts that the model reported for each call."""

from typing import Any

from strands import Agent

from workshop import XRay
from workshop.course import ScriptedModel
from workshop.course.checks import expect

TITLE = "Work out the bill"
HINTS = (
    "The lesson read the provider's count from the agent. Print it after each turn. Is it that turn's count?",
    '`agent.event_loop_metrics.accumulated_usage["inputTokens"]` is a running total for the agent\'s life.',
    "For each text, read that number, call the agent, and read it again. The difference is the turn's cost.",
)


def check(exercise: Any) -> None:
    texts = ["Do you sell kettles?", "Which is best?", "Thanks."]
    for earlier in ([], ["I am Mei.", "I live in Perth."]):
        model = ScriptedModel("Hello.", "Yes, we have three kinds of kettle.", "The steel one.")
        xray = XRay(model)
        agent = Agent(model=xray, system_prompt="You work in a small shop.", callback_handler=None)
        for text in earlier:
            agent(text)
        got = exercise.tokens_sent(agent, list(texts))

        said = [message["content"][0]["text"] for message in agent.messages if message["role"] == "user"]
        expect(said == earlier + texts, f"the agent that you are given hears {earlier + texts}", said)
        counted = [call.usage["inputTokens"] for call in xray.calls[len(earlier) :] if call.usage]
        expect(got == counted, f"{counted}, for three turns after {len(earlier)} earlier ones", got)
