"""Exercise 4.6: retrieval for an agent that has tools.

The lesson's hook and middleware take every message for text. With tools that is not so: a call and a result
have no text, and the request that follows a result ends with that result, and not with the question.

Write `add_retrieval`, so that:

- everything that the customer types is kept, even after it has left the history;
- every request ends with what `search` finds for the customer's latest message, after a tool's result too;
- nothing that you add is left in `agent.messages`.

Check it with `workshop check 4.6`.
"""

import re
from dataclasses import replace

from strands import Agent
from strands.hooks import MessageAddedEvent
from strands.middleware import InvokeModelStage


def search(lines: list[str], question: str) -> str:
    """The one line that shares the most words with `question`. It stands in for the lesson's `excerpt`."""
    asked = set(re.findall(r"\w+", question.lower()))
    best = max(lines, key=lambda line: len(asked & set(re.findall(r"\w+", line.lower()))), default="")
    return f"<earlier_turns>{best}</earlier_turns>"


def add_retrieval(agent: Agent) -> None:
    # --- your code starts here ---
    lines = []

    def keep_line(event):
        block = event.message["content"][0]
        if event.message["role"] == "user" and "text" in block:
            lines.append(block["text"])

    def add_excerpt(context):
        last = context.messages[-1]
        longer = {"role": "user", "content": [*last["content"], {"text": search(lines[:-1], lines[-1])}]}
        return replace(context, messages=[*context.messages[:-1], longer], dynamic_trailing_blocks=1)

    agent.add_hook(keep_line, MessageAddedEvent)
    agent.add_middleware(InvokeModelStage.Input, add_excerpt)
    # --- your code ends here ---


if __name__ == "__main__":
    from workshop import XRay
    from workshop.course import ScriptedModel

    agent = Agent(model=XRay(ScriptedModel()), callback_handler=None)
    add_retrieval(agent)
    agent("My dog is called Rex.")
    agent.messages.clear()
    agent("What is my dog called?")
    agent.model.last.show(find="Rex")
