"""`local`: SmolLM3-3B behind a chat format and a grammar. It reads the request, and nothing else.

model.py    the Strands `Model`: read this one first
prompt.py   the request as the chat that the model reads, with every word that is added to it
actions.py  the grammars that choose a tool, and then fill in its arguments
saved.py    the replies that the lessons were given, so that they need not wait for them
live.py     one run on the engine, with its caches
"""

from workshop.models.local.model import LocalModel

__all__ = ["LocalModel"]
