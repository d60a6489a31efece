"""What is kept about a customer: long-term memory, and saved conversations."""

from workshop.memory.customers import Memory, open_memory
from workshop.memory.inventory import erase_customer
from workshop.memory.manager import memory_manager, postpone_notes, wait_for_memory
from workshop.memory.records import Record
from workshop.memory.sessions import customer_storage, erase_chats, open_session
from workshop.memory.store import CustomerStore
from workshop.memory.tools import bound_tools, classic_tools

__all__ = [
    "CustomerStore",
    "Memory",
    "Record",
    "bound_tools",
    "classic_tools",
    "customer_storage",
    "erase_chats",
    "erase_customer",
    "memory_manager",
    "open_memory",
    "open_session",
    "postpone_notes",
    "wait_for_memory",
]
