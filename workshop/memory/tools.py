"""Memory as tools: the classic pair, where the model names the customer, and the set where it cannot."""

from typing import Any

from strands import ToolContext, tool
from strands.types.tools import AgentTool

from workshop import clock
from workshop.memory.briefing import dated
from workshop.memory.customers import Memory
from workshop.memory.forgetting import Forgetting
from workshop.memory.records import FACTS, Record
from workshop.secrets import hide

_RECALL_LIMIT = 4000  # characters in one tool result
_NO_SECRETS = "Not saved. Tell the customer that passwords, keys and card numbers are never stored."
# A small model makes one call at a time, and takes a bare "Saved" for the end of the job.
_NEXT = "If their message states another preference, call this tool again to save it. If not, reply."


def classic_tools(memory: Memory) -> list[AgentTool]:
    """The tools of lesson 3.1. Anyone can ask for anyone's record: lesson 3.3 shows it, and the fix."""

    @tool
    def remember_customer_preference(customer_id: str, key: str, value: str) -> str:
        """Save one preference or fact that a customer states about themselves. Call it once for each.

        Args:
            customer_id: The customer's name.
            key: What the preference is about, such as contact, interest or shoe size.
            value: What the customer prefers.
        """
        if hide(fact := f"{key}: {value}") != fact:
            return _NO_SECRETS
        memory.remember(customer_id, key, value, source="tool")
        return f"Saved for {customer_id}: {key} is {value}. {_NEXT}"

    @tool
    def recall_customer_info(customer_id: str) -> str:
        """Look up what is remembered about a customer.

        Args:
            customer_id: The customer's name.
        """
        known = _describe(memory, customer_id, f"{customer_id}'s")
        return known or f"Nothing is remembered about {customer_id}."

    return [remember_customer_preference, recall_customer_info]


def bound_tools(memory: Memory, customer: str | None = None, timezone: str | None = None) -> list[AgentTool]:
    """Remember, recall and forget, for `customer` or else for `invocation_state["customer_id"]`.

    No argument names the customer, so nothing that is typed can choose one. With neither, it is a guest.
    """
    guest = {"status": "error", "content": [{"text": "You are a guest, so nothing is kept after this chat."}]}

    def signed_in(context: ToolContext) -> str | None:
        return customer or context.invocation_state.get("customer_id")

    @tool(context=True)
    def remember_preference(key: str, value: str, tool_context: ToolContext) -> Any:
        """Save a preference or fact that the user states about themselves.

        Args:
            key: What it is about, such as contact or shoe size.
            value: What they said.
        """
        if not (who := signed_in(tool_context)):
            return {**guest}
        if hide(fact := f"{key}: {value}") != fact:
            return _NO_SECRETS
        memory.remember(who, key, value, source="tool")
        return f"Saved: {key} is {value}."

    @tool(context=True)
    def recall_memory(tool_context: ToolContext, past: bool = False) -> Any:
        """List all that is remembered about the user, when they ask to see it.

        Args:
            past: Include old values.
        """
        if not (who := signed_in(tool_context)):
            return {**guest}
        return _describe(memory, who, "The user's", past, timezone) or "Nothing is remembered about the user."

    @tool(context=True)
    async def forget_memory(topic: str, tool_context: ToolContext) -> Any:
        """Erase stored data. Only when the user asks you to forget or delete something about them.

        Args:
            topic: What to forget.
        """
        if not (who := signed_in(tool_context)):
            return {**guest}
        forgetting = Forgetting.of(tool_context.agent, memory)
        forgetting.customer = forgetting.customer or customer
        return await forgetting.propose(tool_context.agent, who, topic, tool_context.invocation_context)

    return [remember_preference, recall_memory, forget_memory]


def _describe(
    memory: Memory, customer: str, whose: str, past: bool = False, timezone: str | None = None
) -> str:
    """A line for each memory. When there are too many, what lasts comes first, and new before old."""
    records = [
        record
        for record in memory.history(customer, cached=True)
        if record.kind not in ("damaged", "reply", "tool")
        and (past or record.replaced_by or not record.until)
    ]
    shown, room = [], _RECALL_LIMIT
    for record in sorted(records, key=lambda record: (_lasts(record), record.time), reverse=True):
        if room > 0:
            shown.append(record)
            room -= len(record.text) + 20
    facts = [
        record
        for record in reversed(shown)
        if record.kind in FACTS and record.key != "fact" and not record.until
    ]
    lines = [" ".join(f"{whose} {r.key.replace('_', ' ')} is {r.value.rstrip('.')}.".split()) for r in facts]
    lines += dated([record for record in shown if record not in facts], clock.now(timezone).date())
    if len(shown) < len(records):
        lines.append(f"{len(records) - len(shown)} other memories are not shown.")
    return "\n".join(lines)


def _lasts(record: Record) -> bool:
    return record.kind in FACTS or bool(record.note and record.note.lasting)
