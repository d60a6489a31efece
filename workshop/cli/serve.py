"""`workshop serve`: the finished agent over HTTP, for this machine only."""

import socket
from argparse import ArgumentParser, Namespace

from workshop.errors import WorkshopError
from workshop.memory import erase_chats
from workshop.settings import setting


def add_serve(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8080, metavar="N", help="default: 8080; 0 finds a free one"
    )
    parser.add_argument("--agent", metavar="MODULE:FUNCTION", help="your own agent, in place of the shop's")
    parser.add_argument("--erase-guests", action="store_true", help="erase all guests' sessions, and stop")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    if args.erase_guests:
        erase_chats(None)
        print("Every guest's session is erased.")
        return
    try:
        import uvicorn
        from starlette.middleware.trustedhost import TrustedHostMiddleware

        from workshop.serve import checked_app, choose_token
    except ImportError as error:
        raise WorkshopError(
            f'Serving needs the package {error.name}. In the workshop\'s folder, run: pip install -e ".[aws]"'
        ) from None
    try:
        listener = socket.create_server(("127.0.0.1", args.port))
    except (OSError, OverflowError) as error:
        raise WorkshopError(
            f"Cannot listen on port {args.port} ({error}). Choose another with --port."
        ) from None
    with listener:
        app = checked_app(args.agent, token := choose_token())
        # A web page can point a name of its own at this machine, and so speak for any customer.
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/invocations"
        if setting("WORKSHOP_SERVE_TOKEN"):
            token = "$WORKSHOP_SERVE_TOKEN"  # it lasts, so it stays out of any log
        print(f"Serving at {address}?token={token} (Ctrl-C stops)")
        print(f"Or send the token as a header. Authorization: Bearer {token}", flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
