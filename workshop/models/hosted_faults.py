"""What went wrong with a hosted model, as a cause and a fix. Six client libraries, one list of faults."""

import re

from botocore.exceptions import BotoCoreError, ClientError, ConnectionClosedError, ParamValidationError
from strands.models import Model
from strands.types.exceptions import ModelNetworkException, ModelThrottledException

from workshop.aws import credentials_fault
from workshop.errors import Unavailable, WorkshopError
from workshop.safe import safe

NAMES = {
    "bedrock": "Bedrock",
    "anthropic": "Anthropic",
    "openai": "OpenAI",
    "gemini": "Gemini",
    "ollama": "Ollama",
    "litellm": "LiteLLM's provider",
}
_ADDRESSES = {
    "bedrock": "AWS_REGION and AWS_ENDPOINT_URL",
    "gemini": "GOOGLE_GEMINI_BASE_URL",
    "ollama": "OLLAMA_HOST",
    "litellm": "its address",
}
_CLIENTS = {"anthropic", "openai", "google", "ollama", "litellm", "aiohttp", "httpx", "httpx2", "urllib3"}
_NO_REPLY = (BotoCoreError, ConnectionError, TimeoutError, ModelNetworkException)
# The providers give these a status that means something else, so only their words tell them apart.
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance|PAYMENT_INSTRUMENT")
_NO_KEY = re.compile(r"API key not valid|API key expired")
_NO_ACCESS = re.compile(r"use case details|Operation not allowed")
_NO_MODEL = re.compile(r"model identifier is invalid|end of its life|marked by provider as Legacy")
# An error inside a Bedrock stream has no HTTP status of its own.
_STREAM_STATUS = {"internalServerException": 500, "modelStreamErrorException": 500}
_STREAM_STATUS |= {"serviceUnavailableException": 503, "validationException": 400}


def is_busy(error: Exception) -> bool:
    """Whether the same call may well succeed in a few seconds."""
    passing = isinstance(error, (ModelThrottledException, ConnectionClosedError))
    busy = passing or _status(error) in (408, 429) or _status(error) >= 500
    return busy and not _out_of_credit(error)


def explain(error: Exception, provider: str, model: Model) -> WorkshopError | None:
    """The error to show in place of `error`, or None when neither provider nor settings are at fault."""
    throttled = isinstance(error, ModelThrottledException)
    from_client = type(error).__module__.split(".")[0] in _CLIENTS or _failed_response(error)
    if not (throttled or from_client or isinstance(error, (ClientError, *_NO_REPLY))):
        return None
    if fault := credentials_fault(error):
        return fault
    name, model_id, status = NAMES[provider], model.get_config()["model_id"], _status(error)
    said = f"It said: {_without_secrets(_message(error))}"
    choose = f"Name another model with WORKSHOP_MODEL={provider}:MODEL_ID."

    if _out_of_credit(error):
        return WorkshopError(f"Your {name} account has no credit or way to pay. Add one on its billing page.")
    if throttled or status == 429:
        return Unavailable(
            f"{name} is throttling calls to {model_id}. Wait a minute, ask for a higher quota, "
            f"or use WORKSHOP_MODEL=local. {said}"
        )
    if status == 401 or _NO_KEY.search(str(error)):
        owner = model_id.partition("/")[0] if provider == "litellm" else provider
        return WorkshopError(
            f"{name} does not accept your key: it is missing, wrong, expired or revoked. "
            f"Put a new one in {owner.upper()}_API_KEY."
        )
    if status == 403 or _NO_ACCESS.search(str(error)):
        fix = "Ask for access to it, or name another model in WORKSHOP_MODEL."
        if provider == "bedrock":
            fix = (
                "Allow bedrock:InvokeModelWithResponseStream on it, and open it once in the Bedrock console."
            )
        return WorkshopError(f"{name} denied you access to {model_id}. {fix} {said}")
    if "on-demand throughput" in str(error):
        return WorkshopError(
            f"Bedrock serves {model_id} only through an inference profile. "
            f"Try WORKSHOP_MODEL=bedrock:global.{model_id}, or us. or eu. in place of global."
        )
    if status == 404 and provider == "ollama":
        return WorkshopError(f"Ollama does not have {model_id}. Run: ollama pull {model_id}")
    if status == 404 or _NO_MODEL.search(str(error)):
        return WorkshopError(
            f"{name} has no model {model_id}: it is retired, misspelt or not in your region. {choose}"
        )
    if status and is_busy(error):
        return Unavailable(f"{name} failed on its own side. Try again in a minute. {said}")
    if status or isinstance(error, ParamValidationError):
        return WorkshopError(
            f"{name} refused the request. {said} Change the request, or the model in WORKSHOP_MODEL."
        )
    fix = "Start it with `ollama serve`" if provider == "ollama" else "Check your network"
    address = _ADDRESSES.get(provider, f"{provider.upper()}_BASE_URL")
    return Unavailable(
        f"The connection to {name} failed ({type(error).__name__}). {fix}, and check {address} if set."
    )


def _out_of_credit(error: Exception) -> bool:
    return bool(_NO_CREDIT.search(f"{error} {getattr(error.__cause__ or error, 'code', '')}"))


def _failed_response(error: Exception) -> bool:
    """Strands has a private class for a failure in the middle of an OpenAI Responses stream."""
    return type(error).__name__ == "_OpenAIResponsesStreamError"


def _status(error: Exception) -> int:
    """The HTTP status behind `error`, or 0 when no reply came."""
    if isinstance(error, ClientError):
        in_stream = _STREAM_STATUS.get(error.response.get("Error", {}).get("Code"), 400)
        return int(error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", in_stream))
    if _failed_response(error):
        return 500 if getattr(error, "code", None) in ("server_error", None) else 400
    if type(error).__module__.startswith("google.genai"):
        return int(getattr(error, "code", 0) or 0)
    if type(error).__module__.startswith("litellm") and re.search("Connection ?[Ee]rror", str(error)):
        return 0  # LiteLLM calls it a 500
    # An error that follows a 200, in mid-stream, has a body but no status that says so.
    status = getattr(error, "status_code", 200 if getattr(error, "body", None) else 0)
    return 500 if status in (200, -1) else int(status)


def _message(error: BaseException) -> str:
    """The provider's own sentence, without what its client library puts around it."""
    if isinstance(error, ModelThrottledException) and error.__cause__:
        error = error.__cause__
    if isinstance(error, ClientError):
        return str(error.response.get("Error", {}).get("Message") or error)
    body = getattr(error, "body", None) or getattr(error, "details", None)
    details = body.get("error", body) if isinstance(body, dict) else None
    return str(details.get("message", error) if isinstance(details, dict) else error)


def _without_secrets(text: str) -> str:
    """`text` on one short line, with no key in it: a gateway may quote the request."""
    return " ".join(safe(text).split())[:500].rstrip(".") + "."
