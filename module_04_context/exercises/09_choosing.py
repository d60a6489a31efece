"""Exercise 4.9: diagnose a bill from the X-ray.

This agent sends little, yet almost nothing comes from the cache, and it forgets the gate code. Its chats are
20 turns long. Run this file, and read the X-ray: where does the prefix end, what is sent anew on each call,
and when did the code leave? There are three faults. Repair `build` so that:

- every request has the handbook, and the present length of the queue;
- the last request has the gate code;
- at least 85% of what is sent could come from the cache.

Check it with `workshop check 4.9`.
"""

from strands import Agent
from strands.hooks import BeforeInvocationEvent
from strands.vended_plugins.context_injector import ContextInjector

PROMPT = "You are the support agent of a small online shop."
HANDBOOK = " ".join(f"Parcels to zone {zone} take {zone + 1} working days." for zone in range(1, 21))


class Window:
    name = "window"

    def __init__(self, high, low):
        self.high, self.low = high, low

    async def apply(self, context):
        too_long = len(context.messages) > self.high
        if too_long:
            del context.messages[: -self.low]
        return too_long


def before_each_turn(agent, make_prompt):
    """Set the agent's system prompt to `make_prompt()` before each turn."""
    agent.add_hook(lambda _: setattr(agent, "system_prompt", make_prompt()), BeforeInvocationEvent)


def build(model, queue) -> Agent:
    """`queue()` gives a line such as "7 customers are waiting.", which changes from turn to turn."""
    # --- your code starts here ---
    agent = Agent(
        model=model,
        context_manager={"archive": False, "strategies": [Window(9, 9)]},
        plugins=[ContextInjector(lambda _: HANDBOOK)],
        callback_handler=None,
    )
    before_each_turn(agent, lambda: f"{queue()} {PROMPT}")
    return agent
    # --- your code ends here ---


if __name__ == "__main__":
    from workshop import XRay
    from workshop.course import ScriptedModel
    from workshop.course.checks.check_4_9 import play

    play(build, xray := XRay(ScriptedModel()))
    xray.show(find="7391")
    xray.last.show()
