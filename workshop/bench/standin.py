"""What takes the model's place when a replay only counts. The embedded model needs hours for a long chat."""

import itertools
from typing import Any

from strands.models import CacheConfig, ModelCapabilities, ModelInfo

from workshop.messages import PURPOSE, SCREENING
from workshop.scripted import Request, ScriptedModel, tool_call

_FILLER = 160  # tokens: about the 120 words that a summary is allowed
NOTE = (
    f"No model ran: each summary was {_FILLER} tokens of filler, and the notes said nothing. Those calls "
    "are counted, but a real model would keep more facts, and its memories would add tokens and calls."
)


class StandIn(ScriptedModel):
    """Writes a summary of the usual size that says nothing, and finds nothing to remember."""

    def __init__(self) -> None:
        super().__init__(context_window_limit=1_000_000)
        self._marks = itertools.cycle("BA")  # each summary must differ, as a real one breaks the prefix
        self.update_config(
            model_id="stand-in",
            # As get_model() sets up Claude, whose prices are used. So it is sent the same requests.
            cache_config=CacheConfig(strategy="auto"),
            model_info=ModelInfo(capabilities=ModelCapabilities(prompt_caching="cache_points")),
        )

    def _answer(self, request: Request) -> Any:
        """To a closed question, the shortest answer: every new line is passing, and none holds a secret."""
        if PURPOSE.get() == "summary":
            return next(self._marks) + " blank" * (_FILLER - 1)
        if PURPOSE.get() == SCREENING:
            return tool_call("verdict", secret="none")
        if PURPOSE.get() != "extraction":
            return "NONE"
        new = request.messages[-1]["content"][0]["text"].rpartition("New:\n")[2].splitlines()
        notes = [{"line": int(line.partition(".")[0]), "kind": "passing"} for line in new]
        return tool_call("notes", notes=notes)
