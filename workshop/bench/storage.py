"""How many storage requests a chat makes, early in a conversation and late."""

import statistics
import uuid
from collections import Counter
from collections.abc import Callable
from unittest import mock

from strands import Agent

from workshop.bench.standin import StandIn
from workshop.memory import erase_chats, memory_manager, open_memory, open_session, wait_for_memory
from workshop.memory.notes import BATCH
from workshop.storage import Store


def count_requests(
    url: str, turns: int = 12 * BATCH, service: tuple[str, Counter[str]] | None = None
) -> dict[str, object]:
    """The mean for a turn, over the first turns that lead to a set of notes and over the last.

    A request is one read, write, delete or list. `service` puts memory elsewhere: its URL, and the counter
    of the requests that it serves.
    """
    memory_url, served = service or (url, Counter[str]())
    customer, memory = f"bench-{uuid.uuid4().hex}", open_memory(memory_url)
    with mock.patch.object(Store, "_call", autospec=True, side_effect=Store._call) as calls:

        def cost(action: Callable[..., object], *args: object, **kwargs: object) -> int:
            calls.reset_mock()
            served.clear()
            action(*args, **kwargs)
            return int(calls.call_count) + served.total()

        try:
            with open_session(customer, "bench", url) as session:
                manager = memory_manager(memory, customer, background=True)
                agent = Agent(
                    model=StandIn(), session_manager=session, memory_manager=manager, callback_handler=None
                )

                def turn(number: int) -> None:
                    agent(f"I own gadget {number}.")
                    wait_for_memory(agent)

                each = [cost(turn, number) for number in range(turns)]
                restore = cost(Agent, model=StandIn(), session_manager=type(session)(session.storage))
            first_load = cost(memory.records, customer)
        finally:
            erase_chats(customer, url)
            memory.forget(customer)
    return {
        "first turns": statistics.mean(each[:BATCH]),
        "last turns": statistics.mean(each[-BATCH:]),
        "session restore": restore,
        "first load": first_load,
    }
