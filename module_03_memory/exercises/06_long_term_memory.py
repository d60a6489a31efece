"""Exercise 3.6: diagnose a stale address.

Alice told this agent that she has moved to Leeds. It thanked her, and in her next chat it said York again.
The prompt is sound, the store saves what it is given, and the model makes no mistake.

Run this file to see the X-ray of those two chats. Find the call in which things go wrong, and say what is
in that request that should not be. Then fix `chat`. A scripted model plays both parts, so runs are alike.

Check it with `workshop check 3.6`.
"""

from strands import Agent

EXTRACT = 'Write down the facts that this text gives about the customer, one a line, as "topic: value".'


def learn(model, facts: dict[str, str], text: str) -> None:
    """Extract facts from `text`. Each replaces any older one on its topic."""
    found = Agent(model=model, system_prompt=EXTRACT, callback_handler=None)(text)
    facts.update(line.split(": ", 1) for line in str(found).splitlines() if ": " in line)


def chat(model, facts: dict[str, str], message: str) -> str:
    """Answer one message with the help of `facts`, and bring them up to date."""
    memory = "".join(f"<memory>{topic}: {value}</memory>" for topic, value in facts.items())
    agent = Agent(model=model, callback_handler=None)
    # --- your code starts here ---
    reply = str(agent(f"{message}\n{memory}"))
    learn(model, facts, "\n".join(each["content"][0]["text"] for each in agent.messages))
    # --- your code ends here ---
    return reply


if __name__ == "__main__":
    from workshop import XRay
    from workshop.course.checks.check_3_6 import scripted_model

    xray, known = XRay(scripted_model()), {"city": "York"}
    for said in ("I have moved to Leeds.", "Where will my next parcel go?"):
        chat(xray, known, said)
    for call in xray.calls:
        call.previous = None  # each is a new agent, so there is no earlier call to compare it with
        call.show(full=True)
