"""Exercise 3.2: tools that lose nothing.

These tools keep each customer's facts in a Strands storage, so no write is ever cut short. They still have
the lesson's other two faults, and a third: a name such as "../x" is no safe key. Rewrite them so that:

- facts that are saved at the same moment are all kept;
- "Alice" and "alice " are one customer, and "Contact" and "contact" are one fact;
- any text at all can be a name or a key.

Check it with `workshop check 3.2`.
"""

import hashlib
import json

from strands import tool
from strands.storage import InMemoryStorage

storage = InMemoryStorage()


# --- your code starts here ---
def safe_name(text: str) -> str:
    return hashlib.sha256(text.strip().lower().encode()).hexdigest()[:24]


@tool
async def remember(customer: str, key: str, value: str) -> str:
    """Save one fact about a customer."""
    await storage.write(f"{safe_name(customer)}/{safe_name(key)}", json.dumps([key, value]).encode())
    return "Saved."


@tool
async def recall(customer: str) -> str:
    """Look up all of a customer's facts, as a JSON object."""
    facts = {}
    for document in await storage.list(f"{safe_name(customer)}/"):
        key, value = json.loads(await storage.read(document))
        facts[key] = value
    return json.dumps(facts)


# --- your code ends here ---
