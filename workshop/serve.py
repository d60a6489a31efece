"""An agent over HTTP, by AgentCore Runtime's contract. `workshop serve` runs it on loopback.

This file trusts CUSTOMER_HEADER. Only your own back end, which has signed the customer in, may reach it.
"""

import hmac
import json
import logging
import secrets
import sys
from collections.abc import Callable
from contextlib import nullcontext
from difflib import SequenceMatcher
from functools import partial
from itertools import pairwise
from typing import Any, cast

from bedrock_agentcore.runtime import BedrockAgentCoreApp, BedrockAgentCoreContext, RequestContext
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from strands.models import Model

from workshop.agent import open_agent
from workshop.errors import Busy, TooLong, Unavailable, WorkshopError, find_cause, show_errors_plainly
from workshop.memory import postpone_notes
from workshop.models import count_tokens, embed, get_model
from workshop.own_agent import Opener, find_opener, opened
from workshop.safe import redact
from workshop.settings import setting
from workshop.storage import open_storage, safe_id

__all__ = ["CUSTOMER_HEADER", "SESSION_HEADER", "create_app"]

CUSTOMER_HEADER = "X-Amzn-Bedrock-AgentCore-Runtime-Custom-Customer-Id"
SESSION_HEADER = "X-Amzn-Bedrock-AgentCore-Runtime-Session-Id"
MAX_BODY = 200_000  # bytes: the longest message, with every character escaped
_STATUS = {TooLong: 413, Busy: 429, Unavailable: 503}
_BODY = f'Send {{"prompt": "your message"}} and no other key. The customer goes in {CUSTOMER_HEADER}.'
_RANDOM = "32 or more random characters, such as Python's secrets.token_hex() makes"


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)
    prompt: str = Field(min_length=1)


def create_app(
    new_model: Callable[[], Model] = get_model, agent: Opener | str | None = None, token: str | None = None
) -> BedrockAgentCoreApp:
    """Each request gets a model and an agent of its own, so all that lasts is in the storage.

    `agent` is a function of (model, customer, session), or its MODULE:FUNCTION. With `token`, a request must
    carry it. Without one, put the app behind your own authentication.
    """
    opener = find_opener(agent)
    embed(["Load it now."])  # or each of the first requests loads a copy of its own, all at once
    count_tokens("This too.")
    app = BedrockAgentCoreApp(middleware=[Middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY)])
    if token is not None:
        app.add_middleware(BaseHTTPMiddleware, dispatch=partial(_demand, token))
    for fault in (RecursionError, ValueError):  # JSON that is nested too deep, or has too long a number
        app.add_exception_handler(fault, lambda *_: JSONResponse({"error": _BODY}, 400))
    for handler in app.logger.handlers:
        handler.setFormatter(_WithoutSession("%(asctime)s %(levelname)s %(message)s"))

    def invoke(payload: Any, context: RequestContext) -> dict[str, str]:
        customer, session = _caller(context)
        try:
            prompt = _Body.model_validate(payload).prompt
        except ValidationError:
            raise HTTPException(400, _BODY) from None
        try:
            return {"reply": _answer(opener, new_model(), customer, session, prompt)}
        except Exception as error:
            if not (cause := find_cause(error)):
                app.logger.exception("The turn failed")
                raise HTTPException(500, "The turn failed. The server's log says why.") from None
            status = next((code for kind, code in _STATUS.items() if isinstance(cause, kind)), 500)
            raise HTTPException(status, redact(str(cause))) from None

    app.entrypoint(invoke)
    return app


def _answer(opener: Opener, model: Model, customer: str | None, session: str | None, prompt: str) -> str:
    """One turn. It restores the session and saves it, so of two at once, one would be lost.

    The lock is the customer's, not the session's, because "forget that" edits all of their sessions.
    """
    owner = customer or session
    lock = open_storage().lock(f"{'customer' if customer else 'guest'}/{safe_id(owner)}") if owner else None
    with lock or nullcontext(), opened(opener, model, customer, session) as agent:
        postpone_notes(agent)
        result = agent(prompt)
    if result.stop_reason == "limit_turns":
        raise Unavailable("The model kept calling tools, so the turn was stopped. Ask in other words.")
    if not (reply := str(result).strip()):
        raise Unavailable("The model gave an empty reply. Ask again, or put it another way.")
    return reply


# Who may call, and for whom


async def _demand(token: str, request: Request, proceed: RequestResponseEndpoint) -> Response:
    given = request.query_params.get("token") or request.headers.get("Authorization", "").partition(" ")[2]
    if request.scope["path"] == "/ping" or (given and hmac.compare_digest(given.encode(), token.encode())):
        return await proceed(request)
    advice = "Send the token that the server printed as it started, as `Authorization: Bearer TOKEN`."
    return JSONResponse({"error": advice}, 401, {"WWW-Authenticate": "Bearer"})


def _caller(context: RequestContext) -> tuple[str | None, str | None]:
    customer, session = _id(context, CUSTOMER_HEADER), _id(context, SESSION_HEADER)
    if customer is None:
        if any(map(_is_misspelt, context.request.headers if context.request else [])):
            raise HTTPException(400, f"A header looks like {CUSTOMER_HEADER}. Spell it so, or leave it out.")
        if session is not None and _is_guessable(session):
            raise HTTPException(
                400, f"Whoever guesses a guest's session id can read the chat. Use {_RANDOM}."
            )
    return customer, session


def _id(context: RequestContext, header: str) -> str | None:
    """The id in a header, if there is one. Two are refused: one of them may be the customer's own doing."""
    if not (values := context.request.headers.getlist(header) if context.request else []):
        return None
    try:
        (value,) = values
        text: str = value.encode("latin-1").decode()  # Starlette reads every header as Latin-1
        safe_id(text)
    except (ValueError, WorkshopError):
        raise HTTPException(
            400, f"Send {header} once, as 1 to 1,000 characters of UTF-8, or leave it out."
        ) from None
    return text


def _is_misspelt(header: str) -> bool:
    """Ignoring such a header would serve a signed-in customer as a guest."""
    return "customer" in header or SequenceMatcher(None, header, CUSTOMER_HEADER.lower()).ratio() > 0.92


def _is_guessable(text: str) -> bool:
    """Short, or padded out: in random text, few pairs of neighbouring characters repeat."""
    return len(text) < 32 or len(set(pairwise(text.lower()))) < 20


class _WithoutSession(logging.Formatter):
    """The SDK's own format has the session id on every line, and a guest's is their password."""

    def format(self, record: logging.LogRecord) -> str:
        line, session = redact(super().format(record)), BedrockAgentCoreContext.get_session_id()
        return line.replace(session, "[session]") if session and not _is_guessable(session) else line


# Starting


def choose_token() -> str:
    """WORKSHOP_SERVE_TOKEN, which outlives a restart, or else a new one."""
    if (token := setting("WORKSHOP_SERVE_TOKEN")) and _is_guessable(token):
        raise WorkshopError(f"WORKSHOP_SERVE_TOKEN could be guessed. Set it to {_RANDOM}.")
    return token or secrets.token_hex(24)


def checked_app(agent: str | None, token: str | None) -> BedrockAgentCoreApp:
    """A fault in the settings, the store or the shop should stop the start, and not pass /ping."""
    model = get_model()
    with open_storage().lock("start"), nullcontext() if agent else open_agent(model):
        return create_app(get_model, agent, token)


def container_app(agent: str | None = None) -> BedrockAgentCoreApp:
    """The image's app. It wants a token, unless a setting says that Runtime's authentication is in front."""
    if (setting("WORKSHOP_MODEL") or "local").lower().startswith(("local", "gguf")):
        raise WorkshopError("The image has no language model. Set WORKSHOP_MODEL to a hosted one.")
    if (behind := (setting("WORKSHOP_BEHIND_RUNTIME") or "off").lower()) not in ("on", "off"):
        raise WorkshopError(f"WORKSHOP_BEHIND_RUNTIME is {behind!r}. Set it to on or off.")
    if behind == "off":
        if not setting("WORKSHOP_SERVE_TOKEN"):  # one that was printed would be in the container's log
            raise WorkshopError(
                f"Anyone who reached this server could speak for any customer. Set WORKSHOP_SERVE_TOKEN to "
                f"{_RANDOM}. On AgentCore Runtime, set WORKSHOP_BEHIND_RUNTIME=on in its place."
            )
        return checked_app(agent, choose_token())
    if not open_storage().locks_across_machines:
        raise WorkshopError(
            "Runtime gives each session a machine of its own, and this store cannot lock across machines. "
            "Set WORKSHOP_STORAGE to a postgresql:// or redis:// URL."
        )
    if (setting("WORKSHOP_MEMORY") or "").lower().startswith(("file", "sqlite", "memory")):
        raise WorkshopError("WORKSHOP_MEMORY would be lost with each session's machine. Leave it unset.")
    app = checked_app(agent, None)
    app.add_middleware(BaseHTTPMiddleware, dispatch=_errors_as_answers)
    return app


async def _errors_as_answers(request: Request, proceed: RequestResponseEndpoint) -> Response:
    """Runtime turns any failing status into a 424, and drops the body that says what to do."""
    response: Any = await proceed(request)
    if response.status_code >= 400 and request.scope["path"] == "/invocations":
        body = b"".join([chunk async for chunk in response.body_iterator]).decode()
        error = json.loads(body)["error"] if body.startswith("{") else body
        response = JSONResponse({"error": error, "status": response.status_code})
    return cast(Response, response)


if __name__ == "__main__":
    # As AgentCore Runtime starts it: port 8080, and every interface inside a container.
    show_errors_plainly()
    container_app(*sys.argv[1:2]).run()
