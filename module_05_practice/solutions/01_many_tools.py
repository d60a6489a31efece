"""Exercise 5.1: a shortlist that is kind to the cache.

Definitions open the request, so any change to their list makes the whole history fresh again. The starter's
middleware sends each message's nearest tools and no others. So the list changes on almost every turn, and
"Yes, do that" loses the tool that it meant.

Fix `add_shortlist`. A message must get all of its nearest tools, and a request may hold CAP at most. While
the tools that were sent last time and the nearest ones all fit, keep them all. When they do not, drop
whichever others you like. Change the list, and its order, only when you must.

Check it with `workshop check 5.1`.
"""

from dataclasses import replace

from strands import Agent, tool
from strands.middleware import InvokeModelStage

CAP = 5


def add_shortlist(agent: Agent, nearest) -> None:
    """`nearest(text)` gives the names of up to three tools, best first."""
    # --- your code starts here ---
    loaded = []

    def narrow(context):
        wanted = nearest(last_typed(context.messages))
        grown = loaded + [name for name in wanted if name not in loaded]
        # When it is full, the cache is lost whichever tool goes. Starting again makes room for a new topic.
        loaded[:] = grown if len(grown) <= CAP else wanted
        specs = {spec["name"]: spec for spec in context.tool_specs}
        return replace(context, tool_specs=[specs[name] for name in loaded])

    agent.add_middleware(InvokeModelStage.Input, narrow)
    # --- your code ends here ---


def last_typed(messages: list[dict]) -> str:
    texts = [message["content"][0].get("text") for message in messages if message["role"] == "user"]
    return [text for text in texts if text][-1]


def desk(name: str):
    """A tool with this name, which does nothing."""
    return tool(name=name, description=f"Ask the {name} desk.")(lambda: "No record.")


if __name__ == "__main__":
    from workshop.course import ScriptedModel

    NEAREST = {
        "Where is my parcel?": ["parcel", "returns"],
        "And the one that I sent back?": ["returns", "parcel"],
        "Has my refund gone out?": ["refund", "returns"],
        "Yes, do that.": [],
        "Can you fix my watch?": ["repair", "warranty", "spares"],
    }
    model, before = ScriptedModel(), None
    tools = [desk(name) for name in ("parcel", "returns", "refund", "repair", "warranty", "spares")]
    agent = Agent(model=model, tools=tools, callback_handler=None)
    add_shortlist(agent, NEAREST.get)
    for message in NEAREST:
        agent(message)
        sent = [spec["name"] for spec in model.requests[-1].tool_specs]
        print(f"{'cached' if sent == before else 'FRESH':7}{message:31}{', '.join(sent)}")
        before = sent
