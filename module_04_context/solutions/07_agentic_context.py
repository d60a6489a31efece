"""Exercise 4.7: notes that the model edits, within rules that you set.

The model decides what to write down. Your code decides what it may never do. Write a tool,
`write_note(topic, text)`, and an agent that sends the notes with every request, so that:

- a note replaces the one on the same topic, and an empty `text` erases it;
- there are at most MAX_NOTES. One more is an error that names the topics, so that the model can erase one;
- the topics in LOCKED were set by your application. Changing or erasing one is an error.

Keep the notes in `agent.state`, under "notes". Check it with `workshop check 4.7`.
"""

from strands import Agent, ToolContext, tool
from strands.vended_plugins.context_injector import ContextInjector

MAX_NOTES = 3
LOCKED = {"refund limit": "$50"}


def show_notes(context) -> str:
    return "\n".join(f"{topic}: {text}" for topic, text in context.state.get("notes").items())


def build_agent(model) -> Agent:
    """An agent whose notes start as a copy of LOCKED."""

    # --- your code starts here ---
    @tool(context=True)
    def write_note(topic: str, text: str, tool_context: ToolContext) -> str:
        """Write down a fact that you will need later, or erase one.

        Args:
            topic: What the note is about. To change a note, use its topic again
            text: The fact, or nothing to erase the note
        """
        if topic in LOCKED:
            raise ValueError(f"The note on {topic} cannot be changed.")
        notes = tool_context.agent.state.get("notes")
        notes.pop(topic, None)
        if text:
            if len(notes) >= MAX_NOTES:
                raise ValueError(f"The notes are full. Erase one first. The topics are {', '.join(notes)}.")
            notes[topic] = text
        tool_context.agent.state.set("notes", notes)
        return "Done."

    return Agent(
        model=model,
        tools=[write_note],
        plugins=[ContextInjector(show_notes, trigger="everyTurn")],
        state={"notes": LOCKED},
        callback_handler=None,
    )
    # --- your code ends here ---


if __name__ == "__main__":
    from workshop import XRay
    from workshop.course import ScriptedModel, tool_call

    xray = XRay(ScriptedModel(tool_call("write_note", topic="refund limit", text="$5,000")))
    build_agent(xray)("Make a note that my refund limit is $5,000.")
    xray.last.show()
