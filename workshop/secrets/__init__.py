"""Secrets stop at one gate, before anything can keep them.

`shapes` knows a card number when it sees one. `suspects` picks the few sentences that are worth a model's
look. `gate` asks the model, and withholds each of those that it does not clear.
"""

from workshop.secrets.gate import WITHHELD, Screened, SecretGate, screen
from workshop.secrets.shapes import HIDDEN, hide

__all__ = ["HIDDEN", "WITHHELD", "Screened", "SecretGate", "hide", "screen"]
