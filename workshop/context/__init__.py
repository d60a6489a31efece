"""What is sent on this call: the recent turns, the older ones that it needs, pins and skills."""

from workshop.context.budget import Budget
from workshop.context.index import TurnIndex
from workshop.context.lookup import Lookup, repeat_message
from workshop.context.pinning import Pins, pin, pins, unpin
from workshop.context.retrieval import Retrieval
from workshop.context.skills import SkillMenu, SkillShortlist, listing, load_skills
from workshop.context.turns import Turn
from workshop.context.window import SteppedWindow

__all__ = [
    "Budget",
    "Lookup",
    "Pins",
    "Retrieval",
    "SkillMenu",
    "SkillShortlist",
    "SteppedWindow",
    "Turn",
    "TurnIndex",
    "listing",
    "load_skills",
    "pin",
    "pins",
    "repeat_message",
    "unpin",
]
