"""Hosted models and model servers, through Strands' own providers.

Strands lacks two things that a learner needs: an error that says what to do, and a quick one. Its agent
retries a throttled call for two minutes in silence. Here it is tried three times, aloud, within ten seconds.

The waits are Strands' own backoff. Its `ModelRetryStrategy` belongs to an agent, so every lesson would have
to pass one, and it would still miss the calls that summarize and extract.
"""

import asyncio
import copy
import ipaddress
import logging
import os
import sys
from collections.abc import AsyncGenerator, AsyncIterable, Callable
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from strands.models import CacheConfig, Model, ModelCapabilities, ModelInfo
from strands.retry import BackoffContext, ExponentialBackoff
from strands.types.content import Message, Messages

from workshop.aws import aws_config, aws_session, checked_endpoint
from workshop.errors import WorkshopError
from workshop.messages import PURPOSE
from workshop.models.hosted_faults import NAMES, explain, is_busy
from workshop.settings import load, setting

DEFAULT_MODELS = {
    "bedrock": "global.anthropic.claude-sonnet-4-6",
    "anthropic": "claude-sonnet-4-6",
    "openai": "gpt-5.4-mini",
    "gemini": "gemini-3.8-flash",
    "ollama": "qwen2.5",  # not llama3.1, whose template demands a tool call, even for "Hello"
}
# Left unset, Strands asks for the model's maximum, and Bedrock holds that much of your quota on every call.
_MAX_TOKENS = 4096
# Ollama cuts a request down to its window without a word, and its default window is small.
_OLLAMA_WINDOW = 16_384
_OPENAI = "https://api.openai.com/v1"
_TRIES = 3
# Up to 2 seconds, then up to 6. The jitter keeps a whole class from retrying at once.
_BACKOFF = ExponentialBackoff(base_delay=2, multiplier=3, jitter="equal")
_TIMEOUT = 60  # seconds of silence from a provider
_OWN_TIMEOUT = 900  # and from a server of your own, whose processor can take minutes to read a request

logger = logging.getLogger(__name__)


def hosted_model(provider: str, model_id: str | None, context_window_limit: int | None) -> Model:
    """Strands' model for `provider`, a key of NAMES. The provider is not contacted until a call."""
    config: dict[str, Any] = {"model_id": model_id or DEFAULT_MODELS.get(provider)}
    if context_window_limit:
        config["context_window_limit"] = context_window_limit
    make = {
        "bedrock": _bedrock,
        "anthropic": _anthropic,
        "openai": _openai,
        "gemini": _gemini,
        "ollama": _ollama,
        "litellm": _litellm,
    }[provider]
    try:
        return make(config)
    except ImportError:
        raise WorkshopError(
            f'The {provider} package is not installed. Run: "{sys.executable}" -m pip install '
            f'"strands-agents[{provider}]"'
        ) from None


def _bedrock(config: dict[str, Any]) -> Model:
    from strands.models.bedrock import BedrockModel as Base

    class BedrockModel(_Explained, Base):
        _provider = "bedrock"

    with checked_endpoint():
        model = BedrockModel(
            boto_session=aws_session(),
            boto_client_config=aws_config(attempts=1, read_timeout=_TIMEOUT),  # or the tries multiply
            max_tokens=_MAX_TOKENS,
            **config,
        )
    if model.model_info.capabilities.prompt_caching or "claude" in config["model_id"]:
        model.update_config(cache_config=CacheConfig(strategy="auto"))  # other models warn at each call
    return model


def _anthropic(config: dict[str, Any]) -> Model:
    from strands.models.anthropic import AnthropicModel as Base

    class AnthropicModel(_Explained, Base):
        _provider = "anthropic"

    client = _client_args("ANTHROPIC", "https://api.anthropic.com")
    # Each agent("...") has an event loop of its own, in which a connection kept from the last one is dead.
    client["default_headers"] = {"Connection": "close"}
    # Or newer models get injected text as a system message, though a customer or a tool may have written it.
    config["model_info"] = ModelInfo(capabilities=ModelCapabilities(temporary_messages=False))
    return AnthropicModel(
        client_args=client, max_tokens=_MAX_TOKENS, cache_config=CacheConfig(strategy="auto"), **config
    )


def _openai(config: dict[str, Any]) -> Model:
    """OpenAI's newer models take tools only through Responses. Compatible servers speak Chat Completions."""
    from strands.models.openai import OpenAIModel as Chat
    from strands.models.openai_responses import OpenAIResponsesModel as Responses

    class OpenAIModel(_Explained, Chat):
        _provider = "openai"

        def format_request(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
            return _without_empty_tools(super().format_request(*args, **kwargs))

    class OpenAIResponsesModel(_Explained, Responses):
        _provider = "openai"

        def _format_request(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
            request = super()._format_request(*args, **kwargs)
            for tool in request.get("tools", []):
                if tool["type"] == "function":  # or the model must make up every optional argument
                    tool.setdefault("strict", False)
            return request

    client = _client_args("OPENAI", _OPENAI)
    url = client["base_url"].rstrip("/")
    if url == _OPENAI or url.endswith("/responses"):
        return OpenAIResponsesModel(client | {"base_url": url.removesuffix("/responses")}, **config)
    return OpenAIModel(client_args=client, **config)


def _gemini(config: dict[str, Any]) -> Model:
    from strands.models.gemini import GeminiModel as Base

    class GeminiModel(_Explained, Base):
        _provider = "gemini"

    http = {"base_url": _address("GOOGLE_GEMINI_BASE_URL"), "timeout": 1000 * _TIMEOUT}
    return GeminiModel(client_args={"api_key": _key("GEMINI_API_KEY"), "http_options": http}, **config)


def _litellm(config: dict[str, Any]) -> Model:
    """LiteLLM reads each provider's key and address from the environment by itself."""
    if "/" not in (config["model_id"] or ""):
        raise WorkshopError(
            "LiteLLM needs a provider and a model. Write WORKSHOP_MODEL=litellm:PROVIDER/MODEL, "
            "with names from https://docs.litellm.ai/docs/providers."
        )
    load()
    for name in ("LITELLM_LOCAL_MODEL_COST_MAP", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"):
        os.environ.setdefault(name, "True")  # or it fetches these lists from GitHub
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")  # or it reads a .env of its own choosing
    import litellm
    from strands.models.litellm import LiteLLMModel as Base

    class LiteLLMModel(_Explained, Base):
        _provider = "litellm"

        def format_request(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
            return _without_empty_tools(super().format_request(*args, **kwargs))

    litellm.suppress_debug_info = True  # or each error prints a banner
    model = LiteLLMModel(client_args={"max_retries": 0, "timeout": _OWN_TIMEOUT}, **config)
    if model.model_info.capabilities.prompt_caching == "cache_points":
        model.update_config(cache_config=CacheConfig(strategy="auto"))
    return model


def _without_empty_tools(request: dict[str, Any]) -> dict[str, Any]:
    """Strands sends an empty list when there are no tools, and vLLM refuses that."""
    return {name: value for name, value in request.items() if name != "tools" or value}


def _ollama(config: dict[str, Any]) -> Model:
    from strands.models.ollama import OllamaModel as Base

    class OllamaModel(_Explained, Base):
        _provider = "ollama"

        def stream(self, *args: Any, **kwargs: Any) -> AsyncGenerator[Any, None]:
            """Ollama cannot be made to call a tool, so `ask` has its answer held to the schema as text."""
            call = self
            if PURPOSE.get() and (schema := kwargs.get("structured_output_model")):
                call, kwargs["tool_choice"] = copy.copy(self), None
                extra = (self.config.get("additional_args") or {}) | {"format": schema.model_json_schema()}
                call.config = self.config | {"additional_args": extra}
            return _Explained.stream(call, *args, **kwargs)

    window = max(config.get("context_window_limit", 0), _OLLAMA_WINDOW)
    host = _address("OLLAMA_HOST")
    return OllamaModel(host, options={"num_ctx": window}, **config)


def _client_args(prefix: str, usual_url: str) -> dict[str, Any]:
    """The clients' own retries are off: they would wait out a long Retry-After in silence."""
    url = _address(f"{prefix}_BASE_URL") or usual_url
    name = f"{prefix}_API_KEY"
    # LM Studio and the like check no key, but the clients insist on one.
    key = _key(name) if setting(name) or url.rstrip("/") == usual_url else "none"
    timeout = _OWN_TIMEOUT if _is_own(url) else _TIMEOUT
    return {"api_key": key, "base_url": url, "max_retries": 0, "timeout": timeout}


def _is_own(url: str) -> bool:
    """Whether a server is on this machine or its network, going by the address alone."""
    host = urlsplit("//" + url.rpartition("//")[2]).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".internal"))


def _address(name: str) -> str | None:
    """A server's address from the settings. The clients take a blank one for an address, and fail."""
    address = setting(name)
    try:
        _ = urlsplit("//" + (address or "").rpartition("//")[2]).port
    except ValueError:
        raise WorkshopError(f"{name} is not an address. Write it like http://localhost:11434.") from None
    return address


def _key(name: str) -> str:
    key = setting(name)
    if not key:
        raise WorkshopError(f"{name} is not set. Put {name}=... in .env, or use WORKSHOP_MODEL=local.")
    if not (key.isascii() and key.isprintable()):
        raise WorkshopError(f"{name} holds a stray character, such as a curly quote. Paste it again.")
    return key


class _Explained(Model):
    """Mixed into Strands' model, not wrapped around it, so the cost estimator still knows the provider."""

    _provider: str

    def stream(self, messages: Messages, *args: Any, **kwargs: Any) -> AsyncGenerator[Any, None]:
        if moved := _before_the_tools(messages, kwargs.get("dynamic_trailing_blocks", 0)):
            messages, kwargs["dynamic_trailing_blocks"] = moved, 0
        start = partial(super().stream, messages, *args, **kwargs)  # type: ignore[safe-super]
        return _call(self._provider, self, start)

    def structured_output(self, *args: Any, **kwargs: Any) -> AsyncGenerator[Any, None]:
        start = partial(super().structured_output, *args, **kwargs)  # type: ignore[safe-super]
        return _call(self._provider, self, start)


def _before_the_tools(messages: Messages, injected: int) -> Messages | None:
    """The request with its `injected` last blocks moved from behind tool results to the turn's question.

    Anthropic documents text straight after a tool result as a cause of empty replies.
    """
    questions = [
        place
        for place, message in enumerate(messages)
        if message["role"] == "user" and not any("toolResult" in block for block in message["content"])
    ]
    if not injected or not questions or questions[-1] == len(messages) - 1:
        return None
    moved = [Message(role=message["role"], content=[*message["content"]]) for message in messages]
    moved[questions[-1]]["content"] += moved[-1]["content"][-injected:]
    del moved[-1]["content"][-injected:]
    return moved


def _has_content(event: dict[str, Any]) -> bool:
    """Whether a stream's event brings words or a tool call."""
    start = event.get("contentBlockStart", {}).get("start", {})
    delta = event.get("contentBlockDelta", {}).get("delta", {})
    return bool(start or delta.get("text", "").strip() or delta.keys() - {"text", "reasoningContent"})


async def _call(
    provider: str, model: Model, start: Callable[[], AsyncIterable[Any]]
) -> AsyncGenerator[Any, None]:
    """Pass on the events of one call. Try a busy provider again, unless part of the reply is out."""
    for attempt in range(1, _TRIES + 1):
        begun, spoke, held = False, False, []
        try:
            async for event in start():
                held.append(event)  # a provider may open a message, and only then fail
                begun = begun or not event.keys() & {"messageStart", "contentBlockStart"}
                spoke = spoke or _has_content(event)
                if "messageStop" in event and not spoke:  # or a lesson would print a blank line, and no more
                    logger.warning("%s gave an empty reply.", NAMES[provider])
                while begun and held:
                    yield held.pop(0)
            return
        except Exception as error:
            if begun or attempt == _TRIES or not is_busy(error):
                if fault := explain(error, provider, model):
                    raise fault from None  # the provider's own error may quote a key
                raise  # a context overflow, for one: Strands trims the history and calls again
        logger.warning("%s is busy. Trying again in a few seconds.", NAMES[provider])
        await asyncio.sleep(_BACKOFF.next_delay(BackoffContext(attempt=attempt, elapsed=0, last_delay=None)))
