"""get_model(), and the tokenizer and embeddings that the rest of the package measures and searches with."""

from strands.models import Model

from workshop.errors import WorkshopError, did_you_mean
from workshop.models.encoders import embed
from workshop.models.tokens import block_text, count_tokens, request_tokens
from workshop.models.usage import metered
from workshop.settings import setting

__all__ = ["block_text", "count_tokens", "embed", "get_model", "request_tokens"]

_HOSTED = ("bedrock", "anthropic", "openai", "gemini", "ollama", "litellm")
_CHOICES = ("local", "local:bare", "gguf:PATH", *_HOSTED)


@metered
def get_model(spec: str | None = None, context_window_limit: int | None = None) -> Model:
    """The model that `spec` names, or else WORKSHOP_MODEL, or else the embedded one.

    `context_window_limit` sets the window in tokens. Strands measures "70% full" against it, and the
    embedded models raise Strands' overflow exception past it.
    """
    spec = (spec or setting("WORKSHOP_MODEL") or "local").strip()
    provider, _, detail = (part.strip() for part in spec.partition(":"))
    if context_window_limit is not None and context_window_limit < 1:
        raise WorkshopError(
            f"context_window_limit is {context_window_limit}. Give a positive number of tokens."
        )
    # Each import waits for its case, so that you load only the client that you use.
    match provider.lower(), detail.lower():
        case "local", "":
            from workshop.models.local import LocalModel

            return LocalModel(context_window_limit)
        case "gguf", _:
            from workshop.models.bare import gguf_model

            return gguf_model(detail, context_window_limit)
        case "local", "bare":
            from workshop.models.bare import bare_model

            return bare_model(context_window_limit)
        case name, _ if name in _HOSTED:
            from workshop.models.hosted import hosted_model

            return hosted_model(name, detail or None, context_window_limit)
    guess = did_you_mean(spec, _CHOICES) or did_you_mean(provider, _CHOICES)
    raise WorkshopError(
        f"There is no model called {spec!r}.{guess} Set WORKSHOP_MODEL to one of: {', '.join(_CHOICES)}."
    )
