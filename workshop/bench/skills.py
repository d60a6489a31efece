"""How often the shortlist holds the right skill among 500 near-duplicates, and what it costs."""

import itertools
import json
from pathlib import Path

from strands import Skill
from tqdm import tqdm

from workshop.context.skills import SkillShortlist, listing
from workshop.models import count_tokens
from workshop.models.tokens import tool_text

_CASES = json.loads((Path(__file__).parent / "data" / "skills.json").read_bytes())


def _name(product: str, task: str) -> str:
    return f"{product}-{task}".replace(" ", "-")


def many_skills(count: int = 500) -> list[Skill]:
    """Up to 500 made-up skills: 20 support tasks for each of 25 products."""
    return [
        Skill(_name(product, task), description.format(product), f"Follow the {task} steps for a {product}.")
        for (product, _), (task, description, _) in itertools.product(_CASES["products"], _CASES["tasks"])
    ][:count]


def _cases(messages: dict[str, list[str]]) -> list[tuple[str, str]]:
    """(right skill, message) for every product. Half of the messages use the product's other name."""
    return [
        (_name(names[0], task), message.format(names[(row + place) % 2]))
        for row, names in enumerate(_CASES["products"])
        for task, paraphrases in messages.items()
        for place, message in enumerate(paraphrases)
    ]


def measure() -> dict[str, float]:
    """The figures, by name."""
    skills = many_skills()
    plugin = SkillShortlist(skills)
    figures: dict[str, float] = {"skills": len(skills)}
    sizes = []
    tuning = {task: messages for task, _, messages in _CASES["tasks"]}
    for label, messages in (("tuning", tuning), ("held_out", _CASES["held_out"])):
        cases, listed = _cases(messages), 0
        for right, message in tqdm(cases, label, leave=False, disable=None):
            shortlist = plugin.match(message)
            sizes.append(count_tokens(listing(shortlist)))
            listed += right in [skill.name for skill in shortlist]
        figures[f"{label}_messages"] = len(cases)
        figures[f"{label}_right_skill_listed_percent"] = round(100 * listed / len(cases), 1)
    return figures | {
        "small_talk_messages": len(_CASES["small_talk"]),
        "small_talk_with_empty_list": sum(not plugin.match(message) for message in _CASES["small_talk"]),
        "tokens_of_full_list": count_tokens(listing(skills)),
        "tokens_of_longest_shortlist": max(sizes),
        "tokens_of_tool_definitions": sum(count_tokens(tool_text(each.tool_spec)) for each in plugin.tools),
    }
