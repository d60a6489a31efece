"""How fast the default model is on this machine, and how much memory it takes, in the finished agent."""

import statistics
import sys
import time

import psutil

from workshop.agent import open_agent
from workshop.memory import postpone_notes
from workshop.models import engine, files, get_model
from workshop.xray import XRay

# Fewer than lead to a set of notes, so that no turn waits for those.
_CHAT = (
    "Hello! I am looking for headphones for the gym.",
    "How much are the Metro ones?",
    "I live in Leeds, and I prefer email.",
    "How long does delivery take?",
    "Where is my latest order?",
    "Please have someone look into it.",
    "Where did I say that I live?",
)


def measure() -> dict[str, float]:
    """The figures, by name. The first answer is slowest on a machine that has never read the prompt."""
    weights = files.MAIN.gguf()  # a download is no part of the load
    started = time.perf_counter()
    engine.shared(weights)
    load, xray, seconds, runs = time.perf_counter() - started, XRay(get_model("local")), [], []
    with open_agent(xray, "alice", url="memory:") as agent:
        postpone_notes(agent)
        for message in _CHAT:
            started, before = time.perf_counter(), len(xray.calls)
            agent(message)
            seconds.append(time.perf_counter() - started)
            # The X-ray keeps no runs of a check for secrets, which takes one.
            runs.append(sum(len(call.inner) if call.inner else 1 for call in xray.calls[before:]))
    figures = {
        "first_answer_s": round(seconds[0], 1),
        "median_warm_turn_s": round(statistics.median(seconds[1:]), 1),
        "median_engine_runs_a_turn": statistics.median(runs),
        "most_engine_runs_in_a_turn": max(runs),
    }
    if not engine.is_held_here(weights):  # its load and its memory are then another process's
        return figures
    return {"load_s": round(load, 1), **figures, "peak_memory_gb": round(_peak_bytes() / 1e9, 1)}


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    else:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
