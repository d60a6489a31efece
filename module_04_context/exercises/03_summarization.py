"""Exercise 4.3: carry a summary forward.

This strategy keeps a chat small: one summary, and then the latest messages word for word. It passed its
author's short test. In a long chat it forgets the beginning, and when the model fails it forgets more.

Repair `apply`, so that each summary builds on the last, and a failed summary loses nothing.

Check it with `workshop check 4.3`.
"""

from strands import Agent

from workshop.course import ScriptedModel

OPENING = {"role": "user", "content": [{"text": "What have I told you so far?"}]}


def summary_pair(text: str) -> list[dict]:
    """A summary, as two messages of history."""
    return [dict(OPENING), {"role": "assistant", "content": [{"text": text}]}]


class Rolling:
    name = "rolling summary"

    def __init__(self, writer) -> None:
        self.writer = writer  # the model that summarizes

    async def write(self, messages: list[dict]) -> str:
        """A summary of `messages`. It can be "", and the call can raise TimeoutError."""
        result = await self.writer.summarize(messages)
        return result.content[0]["summary"]["text"] if result.content else ""

    async def apply(self, context) -> bool:
        """Replace all but the last three messages with one summary. Returns whether anything changed."""
        if len(context.messages) <= 7:
            return False
        # --- your code starts here ---
        old = context.messages[:-3]
        del context.messages[:-3]
        if old[0]["content"] == OPENING["content"]:
            old = old[2:]  # these two have been summarized already
        context.messages[:0] = summary_pair(await self.write(old))
        return True
        # --- your code ends here ---


def build_agent(model, writer) -> Agent:
    manager = {"archive": False, "strategies": [Rolling(writer)]}
    return Agent(model=model, context_manager=manager, callback_handler=None)


if __name__ == "__main__":
    from workshop.course.checks.check_4_3 import every_fact

    # This writer leaves no fact out, so any loss is the code's.
    agent = build_agent(ScriptedModel(), ScriptedModel(then=every_fact))
    for number in range(1, 12):
        agent(f"fact{number}")
    print([message["content"][0]["text"] for message in agent.messages])
