"""Exercise 3.1: short-term memory.

The shop keeps each customer's requests in a file, oldest first:

    {"Alice": ["Any tents?", "Any headphones?"], "Bob": ["Where is my order?"]}

Make an agent with a `ContextInjector` that sends this customer's last three requests with each message.
Other chats write to the file while this one is open. A customer who is not in it gets nothing added,
which is what happens when an injector's function returns None.

Check it with `workshop check 3.1`.
"""

import json
from pathlib import Path

from strands import Agent
from strands.vended_plugins.context_injector import ContextInjector


def make_agent(model, file: Path, customer: str) -> Agent:
    # --- your code starts here ---
    def recent_requests(context):
        requests = json.loads(file.read_text()).get(customer, [])
        if not requests:
            return None
        return f"<recent>This customer recently asked: {' '.join(requests[-3:])}</recent>"

    return Agent(model=model, plugins=[ContextInjector(recent_requests)], callback_handler=None)
    # --- your code ends here ---


if __name__ == "__main__":
    from workshop import XRay
    from workshop.course import ScriptedModel, scratch

    demo = scratch() / "recent.json"
    demo.write_text(json.dumps({"Alice": ["Any tents?", "Any headphones?"]}))
    xray = XRay(ScriptedModel())
    make_agent(xray, demo, "Alice")("I'm back.")
    xray.last.show()
