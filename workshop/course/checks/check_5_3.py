"""Checks exercise 5.3 with a new agent for every step, and by losing what each step in turn had saved."""

import shutil
from typing import Any

from strands.storage import LocalFileStorage

from workshop.course.checks import expect
from workshop.course.folders import scratch
from workshop.scripted import Request, ScriptedModel, tool_call

TITLE = "A job that survives a crash"
HINTS = (
    "Three parts keep the list: `state=` holds it, a `ContextInjector` sends it, and a session manager saves "
    "it. The tool takes a return off it, through `tool_context.agent.state`.",
    "Save after paying, and a crash repeats the payment. Save first, and a crash skips it. No order is safe, "
    "so make the payment harmless to do twice.",
    "The bank spots a repeat by its key. That must be the same on every attempt and differ for every return, "
    'as `f"{order} {item}"` does.',
)
STARTER = '''
@tool(context=True)
def refund(order: str, item: str, tool_context: ToolContext) -> str:
    """Refund one returned item."""
    bank.pay(order, item)
    return "Paid."

return Agent(model=model, tools=[refund], system_prompt=f"To do: {RETURNS}", callback_handler=None)
'''


def check(exercise: Any) -> None:
    returns = ["ORD-2071 lamp", "ORD-2071 rug", "ORD-2088 lamp"]
    exercise.RETURNS[:] = returns
    for lost in (None, 1, 2, 3):
        bank = exercise.Bank()
        listed = run_job(exercise.make_agent, bank, returns, lost)
        case = f"with a crash before step {lost} is saved" if lost else "with a restart after each step"
        if not lost:
            wanted = [returns[done:] for done in range(len(returns) + 1)]
            expect(listed == wanted, f"{case}, the requests list {wanted}", listed)
        expect(sorted(bank.paid) == returns, f"{case}, each return is paid once", bank.paid)


def run_job(make_agent: Any, bank: Any, returns: list[str], lost: int | None) -> list[list[str]]:
    """What each step's request listed. The model refunds the first. Step `lost` saves to a doomed copy."""
    listed: list[list[str]] = []

    def reply(request: Request) -> Any:
        if len(request.messages) > 1:
            return "Done."
        listed.append([name for name in returns if name in request])
        if not listed[-1]:
            return "Nothing is left."
        order, item = listed[-1][0].split()
        return tool_call("refund", order=order, item=item)

    folder = scratch()
    for step in range(1, len(returns) + 2):
        used = shutil.copytree(folder, scratch(), dirs_exist_ok=True) if step == lost else folder
        agent = make_agent(ScriptedModel(then=reply), bank, LocalFileStorage(str(used)))
        agent.messages.clear()
        agent("Do the next refund.")
    return listed
