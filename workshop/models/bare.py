"""`gguf:` and `local:bare`: a model under its own chat template, through llama.cpp's chat endpoint."""

import asyncio
import copy
from collections.abc import AsyncGenerator, Callable
from pathlib import Path, PurePosixPath
from typing import Any, Self

import httpx
from strands.models.llamacpp import LlamaCppModel
from strands.types.content import Messages
from strands.types.streaming import StreamEvent
from strands.types.tools import ToolSpec

from workshop.errors import Unavailable, WorkshopError
from workshop.models import engine, files
from workshop.models.tokens import check_window, request_tokens
from workshop.models.waiting import waiting
from workshop.settings import user_path

_BARE = "local:bare"


def bare_model(window: int | None) -> "ChatModel":
    """A tiny, quick model. Its cache is this process's own, so that a lesson can measure it."""
    return ChatModel(_BARE, lambda: engine.private(files.SMALL.gguf()), window, max_tokens=128)


def gguf_model(where: str, window: int | None) -> "ChatModel":
    """The model in a GGUF file. Its engine is apart from `local`'s, which keeps notes on what it holds."""
    path, room = gguf_file(where), max(window or 0, engine.WINDOW) + 1
    return ChatModel(f"gguf:{path.name}", lambda: engine.shared(path, room), window, max_tokens=1024)


class ChatModel(LlamaCppModel):
    """Adds what `LlamaCppModel` lacks: a key, a window, a forced tool call, and no error for a long reply."""

    def __init__(
        self, model_id: str, start: Callable[[], engine.Engine], window: int | None, max_tokens: int
    ) -> None:
        self._start, self._extra = start, dict[str, Any]()
        with waiting("The live model is loading."):
            url = start().url  # a bad file should fail now
        params = {"temperature": 0, "max_tokens": max_tokens, "cache_prompt": True}
        super().__init__(url, model_id=model_id, context_window_limit=window or engine.WINDOW, params=params)

    async def stream(
        self,
        messages: Messages,
        tool_specs: list[ToolSpec] | None = None,
        system_prompt: str | None = None,
        **kwargs: Any,
    ) -> AsyncGenerator[StreamEvent, None]:
        """As `LlamaCppModel.stream`. A text reply that reaches `max_tokens` just ends there."""
        check_window(request_tokens(messages, tool_specs, system_prompt), self.context_window_limit)
        call, calling, choice = self._for_one_call(), False, kwargs.pop("tool_choice", None) or {}
        if choice.keys() - {"auto"}:
            named = choice.get("tool", {}).get("name")
            tool_specs = [spec for spec in tool_specs or [] if named in (None, spec["name"])]
            call._extra = {"tool_choice": "required"}
        try:
            with waiting("The live model is reading."):
                served = await asyncio.to_thread(self._start)  # the process that held it may have ended
                async with httpx.AsyncClient(**served.connection) as call.client:
                    if tool_specs and (name := str(self.config["model_id"])) != _BARE:
                        await _check_tools(call.client, name)
                    async for event in LlamaCppModel.stream(
                        call, messages, tool_specs, system_prompt, **kwargs
                    ):
                        calling |= "toolUse" in event.get("contentBlockStart", {}).get("start", {})
                        cut = event.get("messageStop", {}).get("stopReason") == "max_tokens"
                        yield {"messageStop": {"stopReason": "end_turn"}} if cut and not calling else event
        except httpx.TransportError:
            raise Unavailable(engine.ENDED) from None
        except httpx.HTTPStatusError as error:
            raise WorkshopError(
                f"llama.cpp refused the request: {error.response.text[:300]} Choose another model file."
            ) from None

    def structured_output(self, *args: Any, **kwargs: Any) -> AsyncGenerator[dict[str, Any], None]:
        return LlamaCppModel.structured_output(self._for_one_call(), *args, **kwargs)

    def _for_one_call(self) -> Self:
        """Strands puts a schema into the model's settings, where a call in another thread would find it."""
        call = copy.copy(self)
        call.config = dict(self.config)
        return call

    def _format_request(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        no_thinking = {"chat_template_kwargs": {"enable_thinking": False}}  # on a laptop it takes minutes
        return super()._format_request(*args, **kwargs) | no_thinking | self._extra


async def _check_tools(client: httpx.AsyncClient, model_id: str) -> None:
    """llama.cpp drops the tools without a word if the file's template has no place for them."""
    if not (await client.get("/props")).raise_for_status().json()["chat_template_caps"]["supports_tools"]:
        raise WorkshopError(
            f"The chat template in {model_id} has no place for tools, so the model would never see them. "
            "Choose the file of a model that was trained to call tools."
        )


def gguf_file(where: str) -> Path:
    """The file that `gguf:PATH` or `gguf:OWNER/REPO/FILE` names, downloaded if need be."""
    path, parts = user_path(where), PurePosixPath(where).parts
    if path.is_file():
        return path.resolve()
    is_local = path.anchor or ".." in parts or where.startswith((".", "~")) or "\\" in where
    if len(parts) >= 3 and not is_local and not Path(parts[0]).exists():
        return files.Source("/".join(parts[:2]), "main").file("/".join(parts[2:]))
    raise WorkshopError(
        f"There is no model file at {where!r}. Write gguf:PATH for a file on this machine, or "
        "gguf:OWNER/REPO/FILE for one on Hugging Face."
    )
