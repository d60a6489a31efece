"""The gate: a suspect sentence passes only if the model clears it, and code tells the customer what did not.

Strands' earliest hook runs after the trace has taken the message, so the plugin stands in front of the agent.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, Literal, cast
from weakref import WeakKeyDictionary

from pydantic import Field, create_model
from strands import Agent
from strands.agent import AgentResult
from strands.middleware import InvokeModelContext, InvokeModelStage, ModelStopReason
from strands.models import Model
from strands.plugins import Plugin
from strands.types.event_loop import Usage

from workshop.errors import TooLong
from workshop.messages import MESSAGE_LIMIT, SCREENING, said
from workshop.models.ask import ask
from workshop.secrets.shapes import HIDDEN, hide
from workshop.secrets.suspects import PROMPTS, has_bare_code, sentences, suspects

logger = logging.getLogger(__name__)

WITHHELD = "[redacted: a sentence that may hold a secret]"
KINDS = (
    *("password", "PIN", "one-time code", "door code"),
    *("security answer", "key", "card or CVV", "identity number", "recovery phrase"),
)
# Offered only "none", a small model calls most numbers secret. Offered a vague "reference", it calls few so.
HARMLESS = (
    *("none", "order or tracking number", "phone number", "address or postcode", "link"),
    *("product or model", "booking or membership", "discount code", "last four digits", "amount or date"),
    *("error code", "serial number", "time of day"),
)
MAX_CHECKS = 20  # model calls for one message
_NAMED = 3  # withheld sentences that a notice explains one by one

_allowed: WeakKeyDictionary[Agent, tuple[str, ...]] = WeakKeyDictionary()
_whole_reply: WeakKeyDictionary[Agent, str] = WeakKeyDictionary()  # of the turn that is running


@dataclass(frozen=True)
class Screened:
    text: str  # what may be kept
    notice: str = ""  # for the customer, if that is not all that they wrote


def screen(text: str, model: Agent | Model | None = None, allow: Sequence[str] = ()) -> Screened:
    """`text` without its secrets, but for the kinds in `allow`. With no model, no suspect is cleared.

    An agent stands for its `aux_model`, and for what its own gate allows.
    """
    _check_length(len(text))
    allow = _names(allow) + (_allowed.get(model, ()) if isinstance(model, Agent) else ())
    with ThreadPoolExecutor(1) as pool:  # a notebook's own thread already runs an event loop
        return pool.submit(copy_context().run, asyncio.run, _screen(text, model, allow)).result()


class SecretGate(Plugin):
    """`Agent(plugins=[SecretGate()])`. `allow` names what your tools must receive, such as "door code"."""

    name = "secret-gate"

    def __init__(self, allow: Sequence[str] = ()) -> None:
        super().__init__()
        self.allow = _names(allow)

    def init_agent(self, agent: Agent) -> None:
        gated, _allowed[agent] = agent in _allowed, (*_allowed.get(agent, ()), *self.allow)
        if gated:  # memory brings a gate of its own, and one check is enough
            return
        agent.add_middleware(InvokeModelStage, _answer_alone)
        # Every way of calling an agent comes through this method.
        agent.stream_async = partial(self._stream, agent, agent.stream_async)  # type: ignore[method-assign]

    async def _stream(
        self, agent: Agent, stream: Callable[..., Any], /, prompt: Any = None, **options: Any
    ) -> AsyncGenerator[Any, None]:
        prompt, notice = await self._screen_prompt(agent, prompt)
        alone = isinstance(prompt, str) and bool(notice) and not prompt.replace(WITHHELD, "").strip()
        if alone:
            _whole_reply[agent] = notice
        if notice:
            agent.callback_handler(data=f"{notice}\n\n")
            yield {"data": f"{notice}\n\n"}
        try:
            async with aclosing(stream(prompt, **options)) as events:
                async for event in events:
                    if notice and not alone and (result := event.get("result")):
                        event = {**event, "result": _with_notice(result, notice)}
                    yield event
        finally:
            _whole_reply.pop(agent, None)

    async def _screen_prompt(self, agent: Agent, prompt: Any) -> tuple[Any, str]:
        """A prompt is a text, a list of content blocks or a list of messages. The caller's is not changed."""
        _check_length(_length(prompt))
        replies = [each["content"] for each in agent.messages[-1:] if each["role"] == "assistant"]
        asked = sentences(" ".join(block.get("text", "") for reply in replies for block in reply))
        notices = []

        async def visit(part: Any) -> Any:
            if isinstance(part, str):
                screened = await _screen(part, agent, _allowed[agent], "".join(asked[-1:]))
                notices.append(screened.notice)
                return screened.text
            if isinstance(part, list):
                return [await visit(each) for each in part]
            key = _text_key(part)
            return {**part, key: await visit(part[key])} if key else part

        return await visit(prompt), " ".join(filter(None, notices))


def _with_notice(result: AgentResult, notice: str) -> AgentResult:
    """A copy, because a model would imitate a notice in the history."""
    return replace(
        result, message={**result.message, "content": [{"text": notice}, *result.message["content"]]}
    )


async def _answer_alone(context: InvokeModelContext, proceed: Any) -> AsyncGenerator[Any, None]:
    """When all of a message was withheld, a model has nothing to answer, and would make something up."""
    if notice := _whole_reply.pop(cast(Agent, context.agent), None):
        unused = Usage(inputTokens=0, outputTokens=0, totalTokens=0)
        yield ModelStopReason("end_turn", said("assistant", notice), unused, {"latencyMs": 0})
    else:
        async for event in proceed(context):
            yield event


def _text_key(part: Any) -> str:
    """The key under which a message or a block holds the customer's words, if it does."""
    if not isinstance(part, dict):
        return ""
    return "text" if "text" in part else "content" if part.get("role") == "user" else ""


def _length(part: Any) -> int:
    if isinstance(part, list):
        return sum(map(_length, part))
    if key := _text_key(part):
        return _length(part[key])
    return len(part) if isinstance(part, str) else 0


def _check_length(length: int) -> None:
    if length > MESSAGE_LIMIT:
        raise TooLong(
            f"That message has {length:,} characters, and the limit is {MESSAGE_LIMIT:,}. Send it in parts."
        )


def _names(allow: Sequence[str]) -> tuple[str, ...]:
    spellings = {kind.casefold(): kind for kind in KINDS}
    names = [allow] if isinstance(allow, str) else allow
    return tuple(spellings.get(name.casefold(), name) for name in names)


async def _screen(
    text: str, model: Agent | Model | None, allow: tuple[str, ...], before: str = ""
) -> Screened:
    """`before` is the sentence that came before `text`, such as our question."""
    pieces, notices = sentences(shown := hide(text)), []
    withheld: list[int] = []
    found = await asyncio.to_thread(suspects, pieces, before)
    for checks, (at, context) in enumerate(found.items()):
        if at - 1 in withheld:  # that one's secret would be taken for this one's
            context = ""
        kind = await _ask(model, pieces[at], context, allow) if model and checks < MAX_CHECKS else None
        if kind is None:
            model = None  # one that is down should not be waited for again
        if kind not in (*HARMLESS, *allow):
            withheld.append(at)
            notices.append(_notice(pieces, at, kind))
            pieces[at] = WITHHELD + pieces[at][len(pieces[at].rstrip()) :]
    if more := withheld[_NAMED:]:
        notices[_NAMED:] = [f"These sentences were withheld too: {', '.join(str(at + 1) for at in more)}."]
    if shown != text:
        notices.insert(0, f"A card number, key or other secret was replaced by {HIDDEN}, and was not stored.")
    return Screened("".join(pieces), " ".join(notices))


async def _ask(model: Agent | Model, sentence: str, context: str, allow: tuple[str, ...]) -> str | None:
    """The kind of thing that `sentence` gives, or "none". None is no verdict."""
    instructions = PROMPTS["instructions"]
    if allow:
        instructions += f"\n\nAnswer {' or '.join(allow)} only if the sentence reveals no other secret."
    question = f'"{" ".join(f"{context} {sentence}".split())}"'
    try:
        verdict = await ask(model, SCREENING, instructions, question, _schema(allow))
    except Exception as error:  # its message may quote the sentence, so only its type is logged
        logger.warning("The check for secrets gave no verdict (%s).", type(error).__name__)
        return None
    kind: str = verdict.secret
    # With nothing to copy, a model may repeat the kind. That cannot clear a code that stands in the sentence.
    repeated = verdict.value in ("none", kind, *kind.split(" or ")) and not has_bare_code(sentence)
    return "none" if repeated or not verdict.value else kind


@cache
def _schema(allow: tuple[str, ...]) -> Any:
    """A small model goes by the topic. Only the value tells "my PIN is 4821" from "I lost my PIN"."""
    kinds: Any = Literal[tuple(dict.fromkeys([*KINDS, *allow, *HARMLESS]))]
    return create_model(
        "Verdict",
        __doc__="Say what the sentence gives.",
        __config__={"json_schema_extra": {"required": ["secret", "value"]}},
        secret=(kinds, ...),
        value=(str, Field("left out", max_length=120)),  # only an empty value clears a secret's kind
    )


def _notice(pieces: list[str], position: int, kind: str | None) -> str:
    """It points to the sentence by its place, because any of its own words may be the secret."""
    which = f"Sentence {position + 1} of your message" if len(pieces) > 1 else "Your message"
    if position and WITHHELD not in pieces[position - 1]:
        which += f', after "{" ".join(pieces[position - 1].split()[-5:])}",'
    why = f"it seems to hold a secret ({kind})" if kind else "it could not be checked for secrets"
    return f"{which} was withheld and not stored, because {why}. Send anything else that it said again."
