"""Memory as tools: the classic pair, where the model names the customer, and the set where it cannot."""

from typing import Any

from strands import ToolContext, tool
from strands.types.tools import AgentTool

from workshop.memory.customers import FACTS, Memory
from workshop.memory.dates import written
from workshop.memory.forgetting import OnForget, forget
from workshop.memory.records import Record
from workshop.memory.secrets import hide

_RECALL_LIMIT = 4000  # characters in one tool result


def classic_tools(memory: Memory) -> list[AgentTool]:
    """The tools of lesson 3.1. Anyone can ask for anyone's record: lesson 3.3 shows it, and the fix."""

    @tool
    def remember_customer_preference(customer_id: str, key: str, value: str) -> str:
        """Save a preference or fact that a customer states about themselves.

        For example: "I prefer phone calls", "I love hiking", "My shoe size is 42".

        Args:
            customer_id: The customer's name.
            key: What the preference is about, such as contact, interest or shoe size.
            value: What the customer prefers.
        """
        memory.remember(customer_id, key, value, source="tool")
        return f"Saved for {customer_id}: {key} is {value}."

    @tool
    def recall_customer_info(customer_id: str) -> str:
        """Look up what is remembered about a customer.

        For example: "What do you know about Sam?", "What do you remember about me?"

        Args:
            customer_id: The customer's name.
        """
        return (
            _describe(memory, customer_id, f"{customer_id}'s")
            or f"Nothing is remembered about {customer_id}."
        )

    return [remember_customer_preference, recall_customer_info]


def bound_tools(
    memory: Memory, customer: str | None = None, on_forget: OnForget | None = None
) -> list[AgentTool]:
    """Remember, recall and forget, for `customer` or else for `invocation_state["customer_id"]`.

    No argument names the customer, so nothing that is typed can choose one. With neither, it is a guest.
    """
    guest = {"status": "error", "content": [{"text": "You are a guest, so nothing is kept after this chat."}]}

    def signed_in(context: ToolContext) -> str | None:
        return customer or context.invocation_state.get("customer_id")

    @tool(context=True)
    def remember_preference(key: str, value: str, tool_context: ToolContext) -> Any:
        """Save a preference or fact that the customer states about themselves.

        For example: "I prefer phone calls", "I love hiking", "My shoe size is 42".

        Args:
            key: What the preference is about, such as contact, interest or shoe size.
            value: What the customer prefers.
        """
        if not (who := signed_in(tool_context)):
            return {**guest}
        if hide(fact := f"{key}: {value}") != fact:
            return "Not saved. Tell the customer that passwords, keys and card numbers are never stored."
        memory.remember(who, key, value, source="tool")
        return f"Saved: {key} is {value}."

    @tool(context=True)
    def recall_memory(tool_context: ToolContext, past: bool = False) -> Any:
        """List the customer's whole saved record, or what used to be true: "What was my old number?",
        "Where did I work before this one?", "What did I use to have?", "What do you know about me?"

        Args:
            past: True if they ask about before.
        """
        if not (who := signed_in(tool_context)):
            return {**guest}
        known = _describe(memory, who, "Your", past)
        return (
            f"What you can tell me:\n{known}\nGive each of these that was asked for."
            if known
            else "Nothing is remembered about you."
        )

    @tool(context=True)
    def forget_memory(topic: str, tool_context: ToolContext) -> Any:
        """Erase a personal detail that the customer no longer wants kept: "Forget my nickname",
        "Delete one number, keep the rest", "My salary is private, I don't want you holding it",
        "I regret telling you. Get rid of it".

        Args:
            topic: What to forget, in a word or two.
        """
        if not (who := signed_in(tool_context)):
            return {**guest}
        return forget(memory, who, topic, tool_context.agent, on_forget)

    return [remember_preference, recall_memory, forget_memory]


def _describe(memory: Memory, customer: str, whose: str, past: bool = False) -> str:
    """A line for each memory. When there are too many, facts come before episodes, and new before old."""
    kept = [record for record in memory.history(customer, cached=True) if record.kind != "damaged"]
    records = [record for record in kept if not record.until or (past and record.until > record.time)]
    shown, room = set(), _RECALL_LIMIT
    for record in sorted(records, key=lambda record: (record.kind in FACTS, record.time), reverse=True):
        if room > 0:
            shown.add(record.id)
            room -= len(record.text)
    lines = [" ".join(_sentence(record, whose).split()) for record in records if record.id in shown]
    if len(shown) < len(records):
        lines.append(f"{len(records) - len(shown)} older memories are not shown.")
    return "\n".join(lines)


def _sentence(record: Record, whose: str) -> str:
    if record.until:
        start = record.since or record.time
        return f"{record.sentence} (true from {written(start)} until {written(record.until)})"
    if record.kind == "request" or record.said:
        return f"{record.sentence} (said on {written(record.time)})"
    if record.kind not in FACTS or record.key == "fact":
        return record.text
    return f"{whose} {record.key.replace('_', ' ')} is {record.value.rstrip('.')}."
