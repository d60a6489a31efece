"""Exercise 5.3: a job that survives a crash.

An agent refunds returned goods, one a step. Its process can die at any moment, and a new agent then takes
over with an empty history. Run this file to see what that does to the starter.

Fix `make_agent`, so that each return is paid exactly once:

- The request that opens a step lists the returns that are still to do, and no others.
- A new agent on the same storage carries on where the last one stopped.
- A crash can fall after the bank has paid and before anything is saved. That step is then done again.

Check it with `workshop check 5.3`.
"""

from strands import Agent, ToolContext, tool
from strands.session import SnapshotSessionManager
from strands.vended_plugins.context_injector import ContextInjector

RETURNS = ["ORD-1004 boots", "ORD-1004 tent", "ORD-1006 boots"]  # an order, and an item


class Bank:
    def __init__(self) -> None:
        self.paid, self._keys = [], set()

    def pay(self, order: str, item: str, key: str | None = None) -> None:
        """Pay the customer. The bank ignores a payment whose `key` it has seen before."""
        if key is None or key not in self._keys:
            self._keys.add(key)
            self.paid.append(f"{order} {item}")


def make_agent(model, bank: Bank, storage) -> Agent:
    # --- your code starts here ---
    @tool(context=True)
    def refund(order: str, item: str, tool_context: ToolContext) -> str:
        """Refund one returned item."""
        name, state = f"{order} {item}", tool_context.agent.state
        bank.pay(order, item, key=name)  # the same on every attempt, and different for every return
        state.set("to_do", [each for each in state.get("to_do") if each != name])
        return "Paid."

    return Agent(
        model=model,
        tools=[refund],
        state={"to_do": RETURNS},
        plugins=[ContextInjector(lambda context: f"To do: {context.state.get('to_do')}")],
        session_manager=SnapshotSessionManager("refunds", storage=storage),
        callback_handler=None,
    )
    # --- your code ends here ---


if __name__ == "__main__":
    from workshop.course.checks.check_5_3 import run_job

    for lost in (None, 1, 2, 3):
        bank = Bank()
        run_job(make_agent, bank, RETURNS, lost)
        print(f"Step {lost} is not saved:" if lost else "A restart after each step:", bank.paid)
