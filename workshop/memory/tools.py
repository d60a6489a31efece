"""Memory as tools: the classic pair, where the model names the customer, and the set where it cannot."""

from typing import Any

from strands import ToolContext, tool
from strands.types.tools import AgentTool

from workshop import clock
from workshop.memory.briefing import dated
from workshop.memory.customers import Memory, check
from workshop.memory.forgetting import Forgetting
from workshop.memory.records import FACTS, MAX_KEY, MAX_VALUE, Record
from workshop.secrets import hide
from workshop.storage.store import fold

_RECALL_LIMIT = 4000  # characters in one tool result
_NO_SECRETS = "Not saved. Tell the customer that passwords, keys and card numbers are never stored."


def classic_tools(memory: Memory) -> list[AgentTool]:
    """The tools of lesson 3.1. Anyone can ask for anyone's record: lesson 3.3 shows it, and the fix."""

    @tool
    def remember_customer_preference(
        customer_id: str, key: str, value: str, others: dict[str, str] | None = None
    ) -> str:
        """Save the preferences or facts that a customer states about themselves.

        Args:
            customer_id: The customer's name.
            key: What the first preference is about, such as contact, interest or shoe size.
            value: What the customer prefers.
            others: Every further preference in the same message, as an object of keys and values.
        """
        # A small model makes one call and then replies, so one call must be able to hold them all.
        facts = _by_topic([(key, value), *(others or {}).items()])
        for topic, stated in facts.items():  # all are checked before any is saved
            check("key", topic, MAX_KEY)
            check("value", stated, MAX_VALUE)
            if hide(fact := f"{topic}: {stated}") != fact:
                return _NO_SECRETS
        for topic, stated in facts.items():
            memory.remember(customer_id, topic, stated, source="tool")
        saved = "; ".join(f"{topic} is {stated}" for topic, stated in facts.items())
        return f"Saved for {customer_id}: {saved}."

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


def _by_topic(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Values that share a key are joined, or the later would replace the earlier."""
    facts: dict[str, str] = {}
    for key, value in pairs:
        topic = next((known for known in facts if fold(known) == fold(key)), key)
        if facts.setdefault(topic, value) != value:
            facts[topic] += f", {value}"
    return facts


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
