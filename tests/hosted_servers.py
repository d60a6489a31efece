"""One loopback server that speaks each provider's streaming protocol to its real client.

It refuses what Bedrock, Anthropic and vLLM refuse, and replies from a script.
"""

import json
import re
import struct
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distributions
from itertools import pairwise
from typing import NamedTuple

import botocore.session
import pytest

from workshop.memory.agentcore.standin.shapes import violations

CONVERSE = (
    botocore.session.get_session().get_service_model("bedrock-runtime").operation_model("ConverseStream")
)
SECRET = "sk-secret-0123456789abcdef"
OPTIONAL = {"gemini": "google-genai", "litellm": "litellm"}
PROVIDERS = ["bedrock", "anthropic", "openai", "responses", "gemini", "ollama", "litellm"]


class Call(NamedTuple):
    name: str
    input: dict


class Fault(NamedTuple):
    status: int
    code: str
    message: str
    mid_stream: bool = False


def messages_of(request):
    return request.get("messages") or request.get("input") or request["contents"]


def broken_rule(messages, system, tools, cache_points):
    """The first rule that a request in Bedrock's shape breaks, or None.

    These are the strictest models' rules. Claude, for one, joins two messages of one role.
    """
    if not messages or messages[0]["role"] != "user" or messages[-1]["role"] != "user":
        return "A conversation must start and end with a user message."
    if any(one["role"] == other["role"] for one, other in pairwise(messages)):
        return "A conversation must alternate between user and assistant roles."
    if cache_points > 4:
        return "A maximum of 4 blocks with cache_control may be provided."
    if len(set(tools)) < len(tools):
        return "Tool names must be unique."
    if any(not block.get("text", "x").strip() for block in system):
        return "The system field has a blank text block."
    asked = []
    for message in messages:
        blocks = [block for block in message["content"] if "cachePoint" not in block]
        results = [block["toolResult"] for block in blocks if "toolResult" in block]
        if not blocks or any(not block.get("text", "x").strip() for block in blocks):
            return "Text content blocks must contain non-whitespace text."
        if sorted(result["toolUseId"] for result in results) != sorted(asked):
            return "Each toolUse needs exactly one toolResult, in the next message."
        if any("toolResult" not in block for block in blocks[: len(results)]):
            return "toolResult blocks must come first in their message."
        if any(result.get("status") == "error" and not result["content"] for result in results):
            return "The content of a toolResult cannot be empty when its status is error."
        asked = [block["toolUse"]["toolUseId"] for block in blocks if "toolUse" in block]
        if asked and not tools:
            return "The toolConfig field must be defined when using toolUse and toolResult content blocks."
    return None


def check_bedrock(body):
    if wrong := violations({**body, "modelId": "any"}, CONVERSE.input_shape):
        return wrong[0]
    tools = [
        tool["toolSpec"]["name"] for tool in body.get("toolConfig", {}).get("tools", []) if "toolSpec" in tool
    ]
    return broken_rule(
        body["messages"], body.get("system", []), tools, json.dumps(body).count('"cachePoint":')
    )


def check_anthropic(body):
    def block(item):
        if item["type"] == "tool_use":
            return {"toolUse": {"toolUseId": item["id"]}}
        if item["type"] == "tool_result":
            status = "error" if item.get("is_error") else "success"
            return {
                "toolResult": {"toolUseId": item["tool_use_id"], "status": status, "content": item["content"]}
            }
        return item

    tools = [tool["name"] for tool in body.get("tools", [])]
    if not all(re.fullmatch(r"[\w-]{1,128}", name, re.ASCII) for name in tools):
        return "A tool's name does not match the pattern."
    messages = [
        {"role": each["role"], "content": list(map(block, each["content"]))} for each in body["messages"]
    ]
    system = body.get("system", [])
    system = [{"text": system}] if isinstance(system, str) else system
    return broken_rule(
        messages, system, tools or ["not required"], json.dumps(body).count('"cache_control":')
    )


def check_vllm(body):
    return "`tools` must not be an empty array." if body.get("tools") == [] else None


def check_responses(body):
    calls = [item["call_id"] for item in body["input"] if item.get("type") == "function_call"]
    results = [item["call_id"] for item in body["input"] if item.get("type") == "function_call_output"]
    return "Each function call needs exactly one output." if sorted(calls) != sorted(results) else None


def frame(kind, name, payload):
    """One message of AWS's binary event stream: lengths, a checksum, headers, JSON, and a checksum."""
    fields = {":message-type": kind, f":{kind}-type": name, ":content-type": "application/json"}
    headers = b"".join(
        bytes([len(key)]) + key.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for key, value in fields.items()
    )
    data = json.dumps(payload).encode()
    prelude = struct.pack(">II", 16 + len(headers) + len(data), len(headers))
    message = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + data
    return message + struct.pack(">I", zlib.crc32(message))


def bedrock(reply, call_id):
    yield frame("event", "messageStart", {"role": "assistant"})
    if isinstance(reply, Fault):
        yield frame("exception", reply.code, {"message": reply.message})
        return
    delta = {"text": reply}
    if called := isinstance(reply, Call):
        start = {"toolUse": {"toolUseId": call_id, "name": reply.name}}
        yield frame("event", "contentBlockStart", {"contentBlockIndex": 0, "start": start})
        delta = {"toolUse": {"input": json.dumps(reply.input)}}
    yield frame("event", "contentBlockDelta", {"contentBlockIndex": 0, "delta": delta})
    yield frame("event", "contentBlockStop", {"contentBlockIndex": 0})
    yield frame("event", "messageStop", {"stopReason": "tool_use" if called else "end_turn"})
    usage = {"inputTokens": 9, "outputTokens": 2, "totalTokens": 11}
    yield frame("event", "metadata", {"usage": usage, "metrics": {"latencyMs": 1}})


def anthropic(reply, call_id):
    def event(kind, **fields):
        return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode()

    usage = {"input_tokens": 9, "output_tokens": 2}
    message = {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": [], "usage": usage}
    yield event("message_start", message=message)
    if isinstance(reply, Fault):
        yield event("error", error={"type": reply.code, "message": reply.message})
        return
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": reply}
    if called := isinstance(reply, Call):
        block = {"type": "tool_use", "id": call_id, "name": reply.name, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(reply.input)}
    yield event("content_block_start", index=0, content_block=block)
    yield event("content_block_delta", index=0, delta=delta)
    yield event("content_block_stop", index=0)
    yield event("message_delta", delta={"stop_reason": "tool_use" if called else "end_turn"}, usage=usage)
    yield event("message_stop")


def openai(reply, call_id):
    def event(**fields):
        return f"data: {json.dumps({'id': 'c', 'object': 'chat.completion.chunk', **fields})}\n\n".encode()

    if isinstance(reply, Fault):
        yield event(error={"type": reply.code, "message": reply.message})
        return
    delta = {"content": reply}
    if called := isinstance(reply, Call):
        function = {"name": reply.name, "arguments": json.dumps(reply.input)}
        delta = {"tool_calls": [{"index": 0, "id": call_id, "type": "function", "function": function}]}
    yield event(choices=[{"index": 0, "delta": delta}])
    yield event(choices=[{"index": 0, "delta": {}, "finish_reason": "tool_calls" if called else "stop"}])
    yield event(choices=[], usage={"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 11})
    yield b"data: [DONE]\n\n"


def responses(reply, call_id):
    def event(kind, **fields):
        return (
            f"event: response.{kind}\ndata: {json.dumps({'type': f'response.{kind}', **fields})}\n\n".encode()
        )

    yield event("created", response={"id": "r"})
    if isinstance(reply, Fault):
        yield event("failed", response={"error": {"code": reply.code, "message": reply.message}})
        return
    thought = {"type": "reasoning", "id": f"rs_{call_id}", "summary": [], "encrypted_content": "c2VhbGVk"}
    yield event("output_item.done", item=thought)
    if isinstance(reply, Call):
        call = {"type": "function_call", "id": "f", "call_id": call_id, "name": reply.name, "arguments": ""}
        yield event("output_item.added", item=call)
        yield event("function_call_arguments.done", item_id="f", arguments=json.dumps(reply.input))
    else:
        yield event("output_text.delta", delta=reply)
    usage = {"input_tokens": 9, "output_tokens": 2, "total_tokens": 11}
    yield event("completed", response={"output": [], "usage": usage})


def gemini(reply, call_id):
    part = {"text": reply}
    if isinstance(reply, Call):
        part = {"functionCall": {"name": reply.name, "args": reply.input}, "thoughtSignature": "c2VhbGVk"}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    usage = {"promptTokenCount": 9, "candidatesTokenCount": 2, "totalTokenCount": 11}
    yield f"data: {json.dumps({'candidates': [candidate], 'usageMetadata': usage})}\n\n".encode()


def ollama(reply, call_id):
    message = {"content": reply}
    if isinstance(reply, Call):
        message = {
            "content": "",
            "tool_calls": [{"function": {"name": reply.name, "arguments": reply.input}}],
        }
    done = {"done": True, "done_reason": "stop", "prompt_eval_count": 9, "eval_count": 2, "total_duration": 1}
    line = (
        {"error": reply.message}
        if isinstance(reply, Fault)
        else {"message": {"role": "assistant", **message}, **done}
    )
    yield json.dumps(line).encode() + b"\n"


PROTOCOLS = {
    "/converse-stream": (bedrock, check_bedrock, "application/vnd.amazon.eventstream"),
    "/messages": (anthropic, check_anthropic, "text/event-stream"),
    "/chat/completions": (openai, check_vllm, "text/event-stream"),
    "/responses": (responses, check_responses, "text/event-stream"),
    ":streamGenerateContent?alt=sse": (gemini, None, "text/event-stream"),
    "/api/chat": (ollama, None, "application/x-ndjson"),
}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # connections stay open between calls, as the real services' do

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(body)
        speak, check, content_type = next(how for end, how in PROTOCOLS.items() if self.path.endswith(end))
        if check and (rule := check(body)):
            server.refused.append(rule)
            reply = Fault(400, "ValidationException", rule)
        else:
            reply = server.script.pop(0) if server.script else server.otherwise(body)
        failed = isinstance(reply, Fault) and not reply.mid_stream
        if failed:
            details = {"type": reply.code, "code": reply.code, "message": reply.message}
            google = {"error": {"code": reply.status, "status": reply.code, "message": reply.message}}
            shapes = {bedrock: details, gemini: google, ollama: {"error": reply.message}}
            error = shapes.get(speak, {"error": details})
            data = json.dumps(error).encode()
        else:
            data = b"".join(speak(reply, f"call_{len(server.requests)}"))
        self.send_response(reply.status if failed else 200)
        if failed:
            self.send_header("x-amzn-ErrorType", reply.code)
            self.send_header("Retry-After", "55")
        self.send_header("Content-Type", "application/json" if failed else content_type)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *args):
        pass


class Server(ThreadingHTTPServer):
    """Replies with the items of `script` (a text, a Call or a Fault), and then with `otherwise(request)`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.script, self.requests, self.refused = [], [], []
        self.otherwise = lambda request: "Fine."
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{self.server_port}"
        self.settings = {
            **dict.fromkeys(("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "ANTHROPIC_BASE_URL"), url),
            **dict.fromkeys(("OPENAI_BASE_URL", "OLLAMA_HOST", "GOOGLE_GEMINI_BASE_URL"), url),
            **dict.fromkeys(("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "AWS_SECRET_ACCESS_KEY"), SECRET),
            "GEMINI_API_KEY": SECRET,
            "AWS_ACCESS_KEY_ID": "testing",
        }

    def use(self, name, monkeypatch):
        """The WORKSHOP_MODEL that reaches this server as provider `name`. Skips if its client is absent."""
        if name in OPTIONAL and not list(distributions(name=OPTIONAL[name])):
            pytest.skip(f"The {name} extra is not installed.")
        for setting, value in self.settings.items():
            monkeypatch.setenv(setting, value)
        if name == "responses":
            monkeypatch.setenv("OPENAI_BASE_URL", f"{self.settings['OPENAI_BASE_URL']}/responses")
        return {"responses": "openai:gpt-6.2-sol", "litellm": "litellm:openai/any"}.get(name, name)

    def stop(self):
        self.shutdown()
        self.server_close()
