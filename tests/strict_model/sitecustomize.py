"""With this folder on PYTHONPATH, the default model is as fussy and as wordy as a hosted one can be.

It refuses a history that a provider would, and pads each reply. The padding is taken off again before the
model reads a request, so that the saved replies still fit.
"""

import importlib.util
import sys

PADDING = (
    "\n\nI hope that helps! Please do let me know if there is anything else at all that I can do for you."
)


def refuse_if_malformed(messages):
    for position, message in enumerate(messages):
        assert message["role"] == ("user", "assistant")[position % 2], f"message {position} is out of turn"
        assert message["content"], f"message {position} is empty"
    assert len(messages) % 2, "the user must speak last"

    def ids(message, kind):
        return sorted(block[kind]["toolUseId"] for block in message["content"] if kind in block)

    for before, after in zip([{"content": []}, *messages], messages, strict=False):
        assert ids(before, "toolUse") == ids(after, "toolResult"), "a tool call and its result are apart"


def make_strict(model):
    from workshop.messages import map_text

    plain = model.stream

    def unpad(text):
        return text and text.replace(PADDING, "")

    async def stream(self, messages, tool_specs=None, system_prompt=None, **kwargs):
        refuse_if_malformed(messages)
        spoke = False
        async for event in plain(self, map_text(messages, unpad), tool_specs, unpad(system_prompt), **kwargs):
            if spoke and "contentBlockStop" in event:
                yield {"contentBlockDelta": {"delta": {"text": PADDING}}}
            spoke = "text" in event.get("contentBlockDelta", {}).get("delta", {})
            yield event

    model.stream = stream


class OnImport:
    """Most of the processes that a lesson starts never import the model, and should not wait for it."""

    def find_spec(self, name, path, target=None):
        if name != "workshop.models.local.model":
            return None
        sys.meta_path.remove(self)
        spec = importlib.util.find_spec(name)
        load = spec.loader.exec_module
        spec.loader.exec_module = lambda module: load(module) or make_strict(module.LocalModel)
        return spec


sys.meta_path.insert(0, OnImport())
