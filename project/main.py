"""Runs your agent as a chat, against its scenarios, or behind HTTP. You need not edit this file.

Like the agent, it needs only Strands and the standard library, so take the two with you.
"""

import argparse
import contextlib
import json
import pkgutil
import runpy
import secrets
import sys
import tempfile
from http import HTTPStatus
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

from strands.models import Model

BODY_LIMIT = 100_000  # bytes


def chat(open_chat, model, user, session, folder):
    try:
        say = open_chat(model, user, session, folder)
    except NotImplementedError:
        sys.exit("Error: open_chat is not written yet. Step 1 in the project's README says how.")
    print(f"You are {user}, in the chat {session}. Press Ctrl-C to leave.")
    while True:
        text = input("You: ").strip()
        if text:
            print("Desk:", str(say(text)).strip())


class Scripted(Model):
    """A model that makes the tool call that it is handed, says "OK." otherwise, and keeps what it is sent."""

    def __init__(self):
        self.call = None
        self.sent = ""

    def get_config(self):
        return {"context_window_limit": 8000}

    def update_config(self, **config):
        raise NotImplementedError("The scripted model has no settings.")

    def structured_output(self, *args, **kwargs):
        raise NotImplementedError("The scripted model gives no structured output.")

    async def stream(self, messages, tool_specs=None, system_prompt=None, **kwargs):
        self.sent += json.dumps([system_prompt, tool_specs, messages], ensure_ascii=False)
        call, self.call = self.call, None
        yield {"messageStart": {"role": "assistant"}}
        if call:
            start = {"toolUse": {"toolUseId": secrets.token_hex(8), "name": call["name"]}}
            yield {"contentBlockStart": {"start": start}}
            yield {"contentBlockDelta": {"delta": {"toolUse": {"input": json.dumps(call["input"])}}}}
        else:
            yield {"contentBlockDelta": {"delta": {"text": "OK."}}}
        yield {"contentBlockStop": {}}
        yield {"messageStop": {"stopReason": "tool_use" if call else "end_turn"}}


def failures(open_chat, turns):
    """Play one scenario in an empty folder, and list what was wrong with its requests."""
    model, found = Scripted(), []
    with tempfile.TemporaryDirectory() as folder:
        for number, turn in enumerate(turns, start=1):
            model.call, model.sent = turn.get("call"), ""
            open_chat(model, turn["user"], turn["session"], Path(folder))(turn["say"])
            for key, wanted in (("sent", True), ("not_sent", False)):
                for text in turn.get(key, []):
                    as_json = json.dumps(text, ensure_ascii=False)[1:-1]
                    if (as_json in model.sent) != wanted:
                        found.append(f"turn {number} {'did not send' if wanted else 'sent'} {text!r}")
    return found


def evaluate(open_chat, scenarios):
    """Print each scenario's result, and say whether all passed."""
    results = {name: failures(open_chat, turns) for name, turns in scenarios.items()}
    for name, found in results.items():
        print(f"FAILED {name}: {'; '.join(found)}" if found else f"passed {name}")
    return not any(results.values())


class Server(ThreadingMixIn, WSGIServer):
    """Answers each request in a thread of its own."""


def serve(handle, model, folder, port):
    """Serve this machine only. The tokens stand in for your own sign-in, and last until the server stops."""
    members = {f"Bearer {secrets.token_urlsafe()}": user for user in ("ann", "bob")}

    def app(request, start_response):
        size = request.get("CONTENT_LENGTH") or "0"
        if size.isdecimal() and int(size) <= BODY_LIMIT:
            user = members.get(request.get("HTTP_AUTHORIZATION"))
            status, answer = handle(model, folder, user, request["wsgi.input"].read(int(size)))
        else:
            status, answer = 413, {"error": f"Send at most {BODY_LIMIT} bytes."}
        start_response(f"{status} {HTTPStatus(status).phrase}", [("Content-Type", "application/json")])
        return [json.dumps(answer).encode()]

    try:
        server = make_server("127.0.0.1", port, app, Server)
    except (OSError, OverflowError) as error:
        sys.exit(f"Error: Cannot listen on port {port} ({error}). Choose another with --port.")
    with server:
        for header, user in members.items():
            print(f"For {user}, send the header  Authorization: {header}")
        print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()


def load_model(name):
    if not name:
        sys.exit("Error: Name a function that returns a model, as in --model workshop:get_model.")
    try:
        make_model = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        sys.exit(f"Error: Cannot load {name} ({error}). Write it as MODULE:FUNCTION.")
    return make_model()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["chat", "evaluate", "serve"])
    parser.add_argument("--model", metavar="MODULE:FUNCTION", help="a function that returns a Strands model")
    parser.add_argument("--agent", type=Path, default=Path(__file__).with_name("agent.py"), metavar="FILE")
    parser.add_argument("--folder", type=Path, default=Path(".library"), help="where the agent stores")
    parser.add_argument("--user", default="ann")
    parser.add_argument("--session", default="first")
    parser.add_argument("--port", type=int, default=8080)
    args = parser.parse_args()

    if not args.agent.is_file():
        sys.exit(f"Error: There is no file {args.agent}. Name your agent's file with --agent.")
    agent = runpy.run_path(str(args.agent))
    needed = {"chat": "open_chat", "evaluate": "SCENARIOS", "serve": "handle"}[args.command]
    if not agent.get(needed):
        sys.exit(f"Error: {args.agent} has no {needed} yet. The project's README says how to write it.")
    if args.command == "evaluate":
        sys.exit(0 if evaluate(agent["open_chat"], agent["SCENARIOS"]) else 1)

    model = load_model(args.model)
    args.folder.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        if args.command == "chat":
            chat(agent["open_chat"], model, args.user, args.session, args.folder)
        else:
            serve(agent["handle"], model, args.folder, args.port)


if __name__ == "__main__":
    main()
