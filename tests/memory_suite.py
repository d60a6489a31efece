"""What customer memory must do on any backend. A subclass gives the fixture `url`."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from workshop import WorkshopError
from workshop.memory import open_memory


class MemorySuite:
    def settle(self):
        """Wait until another client would see what was written."""

    @pytest.fixture
    def memory(self, url):
        return open_memory(url)

    @pytest.fixture
    def alice(self):
        return f"Alice-{uuid.uuid4().hex[:8]}"  # a real server may hold other runs' customers

    def test_facts_survive_a_restart_with_their_time_and_source(self, url, memory, alice):
        assert memory.recall(alice) == {}
        memory.remember(alice, "colour", 'teal "青"\n', source="tool")
        self.settle()
        again = memory if url == "memory:" else open_memory(url)
        assert again.recall(alice) == {"colour": 'teal "青"\n'}
        [record] = again.records(alice)
        assert record.source == "tool"
        assert abs(datetime.now(UTC) - record.time) < timedelta(minutes=5)

    def test_the_same_key_closes_the_old_value(self, memory, alice):
        memory.remember(alice, "Contact Preference", "email")
        memory.remember(f" {alice.upper()} ", " contact preference ", "post")
        assert memory.recall(alice) == {"contact preference": "post"}
        old, new = memory.history(alice)
        assert (old.value, old.until) == ("email", new.time)

    def test_no_other_key_replaces_a_value(self, memory, alice):
        keys = ["email", "email preference", "phone", "call", "city", "location", "shipping", "delivery"]
        for key in (*keys, "new address", "current address"):
            memory.remember(alice, key, key.upper())
        assert len(memory.recall(alice)) == 10

    def test_any_text_is_an_id_and_none_collide(self, memory, alice):
        ids = [name + alice for name in ("a.b@c.io", "a_b@c.io", "太郎", "花子", "../x", "Strauß", "Strauss")]
        ids += [f"{alice}1", f"{alice}10"]
        for number, customer in enumerate(ids):
            memory.remember(customer, "../number", str(number))
        assert [memory.recall(customer) for customer in ids] == [
            {"../number": str(n)} for n in range(len(ids))
        ]

    def test_writers_at_once_lose_nothing(self, memory, alice):
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(lambda n: memory.remember(alice, f"item {n}", str(n)), range(8)))
        assert memory.recall(alice) == {f"item {n}": str(n) for n in range(8)}

    def test_episodes_and_lines_add_up(self, memory, alice):
        for text in ("Charged twice", "Parcel lost"):
            memory.add_episode(alice, text)
            memory.add_line(alice, "yes")
        assert [record.value for record in memory.records(alice)] == [
            "Charged twice",
            "yes",
            "Parcel lost",
            "yes",
        ]
        assert memory.recall(alice) == {}

    def test_expiry(self, memory, alice):
        memory.remember(alice, "hotel", "Ritz", ttl=timedelta(0))
        memory.remember(alice, "room", "12", ttl=timedelta(days=1))
        assert memory.recall(alice) == {"room": "12"}

    def test_forgetting_a_key_takes_its_old_values_and_nothing_else(self, memory, alice):
        memory.remember(alice, "delivery address", "1 Elm Road")
        memory.remember(alice, "delivery address", "9 Quince Row")
        memory.remember(alice, "billing address", "9 Quince Row")
        memory.add_episode(alice, "Charged twice")
        memory.forget(alice, "Delivery Address")
        assert [record.key for record in memory.history(alice)] == ["billing address", "episode"]

    def test_forgetting_a_customer_spares_the_others(self, memory, alice):
        for customer in (alice, f"{alice}0"):
            memory.remember(customer, "size", "38")
            memory.add_line(customer, "Any boots?")
        memory.forget(alice)
        memory.forget(alice)
        assert memory.records(alice) == []
        assert len(memory.records(f"{alice}0")) == 2

    def test_limits(self, memory, alice):
        memory.remember(alice, "story", "é" * 10_000)
        for key, value in [
            ("story", "é" * 10_001),
            ("k" * 201, "v"),
            (" ", "v"),
            ("k", None),
            ("k", "\ud800"),
        ]:
            with pytest.raises(WorkshopError):
                memory.remember(alice, key, value)
        for customer in (" ", "a" * 1001):
            with pytest.raises(WorkshopError, match="An id must be"):
                memory.recall(customer)
        assert memory.recall(alice) == {"story": "é" * 10_000}
