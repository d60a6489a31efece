"""Exercise 1.2: work out the bill.

A provider charges for every token that it is sent, on every call. Write `tokens_sent`, which says each text
to an agent, and returns the input tokens that the provider counted for each of those turns. The agent may
have been talking already, and those earlier turns are not on this bill.

Check it with `workshop check 1.2`. Run this file to see what a long chat costs. It uses a scripted model,
which gives the same reply every time, so that you need not wait.
"""

from strands import Agent

from workshop.course import ScriptedModel


def tokens_sent(agent: Agent, texts: list[str]) -> list[int]:
    """The input tokens of each turn, in order."""
    # --- your code starts here ---
    raise NotImplementedError
    # --- your code ends here ---


if __name__ == "__main__":
    agent = Agent(model=ScriptedModel(then="Thank you, I have noted that."), callback_handler=None)
    bill = tokens_sent(agent, ["Here is one more thing about my order."] * 25)
    print(bill)
    print(f"{sum(bill):,} tokens in all. Why do the last turns stop growing? Lesson 1.3 explains.")
