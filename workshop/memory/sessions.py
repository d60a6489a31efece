"""Saved conversations, kept apart by customer, that resume after a restart or a kill."""

import contextlib
import hashlib
import json
import unicodedata
import weakref
from collections.abc import Iterator
from typing import Any

from strands.hooks import BeforeInvocationEvent, HookRegistry, MessageAddedEvent
from strands.session import SnapshotSessionManager
from strands.types.exceptions import SnapshotException

from workshop.errors import Busy, Unavailable, WorkshopError
from workshop.memory.records import new_id
from workshop.memory.scrubbing import scrub_snapshots
from workshop.messages import ScrubEvent, mend
from workshop.storage import Store, open_storage, safe_id, wait
from workshop.storage.store import CHATS

OPEN_CHATS = "open"  # in a customer's folder: an empty document for each open chat that has no session
_OPEN = "There is a chat open, which would tell or save it again. Close it, then run this again."
# Each agent's session, which Strands keeps private.
_sessions = weakref.WeakKeyDictionary[Any, weakref.ref["Session"]]()


class Session(SnapshotSessionManager):
    """Strands' session manager, but it keeps today's system prompt and mends an interrupted turn.

    `storage` is this session's own folder. What an agent keeps there is erased with the session.
    """

    def __init__(self, storage: Store) -> None:
        super().__init__("chat", storage=storage)
        self.storage = storage

    def initialize(self, agent: Any, **kwargs: Any) -> None:
        prompt = agent.system_prompt_content
        try:
            super().initialize(agent, **kwargs)
        except (SnapshotException, ValueError) as error:
            raise WorkshopError(
                f"The saved session in {self.storage.location}/{self.storage.prefix} is damaged, or another "
                f"kind of agent saved it ({error}). It was left as it is. Use another session id."
            ) from None
        agent.system_prompt, _sessions[agent] = prompt, weakref.ref(self)
        agent.messages[:] = mend(agent.messages)

    def register_hooks(self, registry: HookRegistry, **kwargs: Any) -> None:
        super().register_hooks(registry, **kwargs)
        registry.add_callback(BeforeInvocationEvent, self._before_turn)
        registry.add_callback(MessageAddedEvent, self._during_turn)
        registry.add_callback(ScrubEvent, self._scrub)

    async def _scrub(self, event: ScrubEvent) -> None:
        await self.save_snapshot(event.agent, is_latest=True)
        await scrub_snapshots(self.storage, event.scrub)

    async def _during_turn(self, event: MessageAddedEvent) -> None:
        """Save before each slow step, so that a tool that ran just before a crash leaves a trace.

        `save_latest_on="message"` does that too, but ends the turn in an outage. Here the customer gets the
        reply, Strands' own save after the turn reports the fault, and the next save catches up.
        """
        if event.message["role"] == "user" or any("toolUse" in block for block in event.message["content"]):
            with contextlib.suppress(WorkshopError):
                await self.save_snapshot(event.agent, is_latest=True)

    def _before_turn(self, event: BeforeInvocationEvent) -> None:
        """The last turn may have failed halfway. A call with no new text means to carry that turn on."""
        if any("text" in block for message in event.messages or [] for block in message["content"]):
            event.agent.messages[:] = mend(event.agent.messages)


@contextlib.contextmanager
def open_session(customer: str | None, session: str, url: str | None = None) -> Iterator[Session]:
    """A customer's session, locked against other chats.

    With None it is a guest's. Nothing tells guests apart, so whoever gives the same `session` resumes it.
    """
    storage = open_storage(url).namespace(chats_folder(customer) + safe_id(session))
    named = "That session" if customer is None else f"Session {session!r}"  # a guest's id is a password
    with hold(storage, f"{named} is open in another chat. Close that one, or choose another session id."):
        yield Session(storage)


def session_of(agent: Any) -> Session | None:
    """The session that `agent` was built with, if it is one of ours."""
    return _sessions[agent]() if agent in _sessions else None


@contextlib.contextmanager
def open_chat(customer: str, storage: Store) -> Iterator[Store]:
    """Mark a chat that has no session as open, since it would say again what was erased meanwhile."""
    place = storage.namespace(f"{chats_folder(customer)}{OPEN_CHATS}/{new_id()}")
    with hold(place, "This chat is open already."):
        wait(place.write("mark", b""))
        try:
            yield place
        finally:
            with contextlib.suppress(WorkshopError):  # a mark that nobody holds means nothing
                wait(place.erase(""))


def closed_chats(storage: Store, customer: str | None, but: Store | None = None) -> list[Store]:
    """The folders of a customer's saved sessions. It raises Busy if any chat is open, `but` the caller's."""
    folder = storage.namespace(chats_folder(customer))
    paths = [key.split("/") for key in wait(folder.list())]
    marks = {"/".join(path[:2]) for path in paths if path[0] == OPEN_CHATS}
    names = {path[0] for path in paths if path[2:] and path[1] in ("session", "turns", "context")}
    places = [folder.namespace(name) for name in sorted(marks | names)]
    places = [place for place in places if not but or place.prefix != but.prefix]
    for place in places:
        with hold(place):
            if place.prefix.removeprefix(folder.prefix).startswith(f"{OPEN_CHATS}/"):
                wait(place.erase(""))  # its process was killed
    return [folder.namespace(name) for name in sorted(names) if folder.namespace(name) in places]


def chats_folder(customer: str | None) -> str:
    """The one prefix of all of a customer's sessions. A safe id ends in a hash, so none is "guest"."""
    return f"{CHATS}/{'guest' if customer is None else safe_id(customer)}/"


def customer_storage(customer: str, url: str | None = None) -> Store:
    """The folder that holds a customer's sessions. Whatever else you keep there is erased with them."""
    return open_storage(url).namespace(chats_folder(customer))


def erase_chats(customer: str | None, url: str | Store | None = None) -> None:
    """Erase a customer's sessions, with their summaries, pins, archives and indexes. None is every guest."""
    storage = url if isinstance(url, Store) else open_storage(url)
    closed_chats(storage, customer)
    wait(storage.erase(chats_folder(customer)))


def spelling_folder(customer: str) -> str:
    return f"ids/{safe_id(customer)}/"


def claim_id(customer: str, storage: Store) -> None:
    """Ids that differ only by case share a folder. So the first spelling to sign in is the only one."""
    folder = storage.namespace(spelling_folder(customer))
    spelling = unicodedata.normalize("NFC", customer.strip()).encode(errors="surrogatepass")
    claim = json.dumps({"version": 1, "sha256": hashlib.sha256(spelling).hexdigest()}).encode()
    if (first := wait(folder.read("spelling"))) is None:
        with folder.lock("spelling"):
            if (first := wait(folder.read("spelling"))) is None:
                return wait(folder.write("spelling", claim))
    if first != claim:
        raise WorkshopError(
            "This id differs only by letter case from another customer's. Give each customer one spelling, "
            "and ids that differ by more than case."
        )


@contextlib.contextmanager
def hold(chat: Store, busy: str = _OPEN) -> Iterator[None]:
    """Hold a chat's lock, or raise Busy at once. The store frees the lock of a process that has died."""
    held = contextlib.ExitStack()
    try:
        held.enter_context(chat.lock("chat", 0))
    except Busy:
        raise Busy(busy) from None
    try:
        yield
    finally:
        with contextlib.suppress(Unavailable):  # an outage took it, and the saves have reported that
            held.close()
