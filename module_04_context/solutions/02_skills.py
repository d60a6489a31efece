"""Exercise 4.2: find out why a skill does not work.

The shop has a new skill for gift cards. It loads with no error, yet there are three complaints:

- the agent seldom picks it;
- when it does, it sometimes asks for the card's PIN;
- it never knows the fee in another country.

Run this file, and read the X-ray: what was the model sent, and what not? Then fix SKILL_MD, and nothing
else. The shop's lawyer has approved the three RULES, so keep them word for word.

Check it with `workshop check 4.2`.
"""

import re
from typing import Any

from strands import Agent, AgentSkills, Skill, tool
from strands.models import Model

from workshop import XRay
from workshop.course import ScriptedModel, tool_call

RULES = ("A card lasts 24 months.", "A lost card is replaced for $3.", "Never ask for a card's PIN.")
FILES = {"references/fees.md": "Norway: $2. Japan: $4. Canada: no fee."}

# --- your code starts here ---
SKILL_MD = """\
---
name: gift-cards
description: "Our #1 present. Use when a customer asks about a gift card's expiry, loss or fees."
---

- A card lasts 24 months.
- A lost card is replaced for $3.
- Never ask for a card's PIN.

For the fee in another country, read references/fees.md.
"""
# --- your code ends here ---


@tool
def read_file(path: str) -> str:
    """Read a file that a skill names."""
    return FILES.get(path, "")


def obedient_model() -> ScriptedModel:
    """A scripted model that loads the skill and reads the file that it names, so any fault is the skill's."""

    def read_named_file(request: Any) -> Any:
        named = re.search(r"[\w/-]+\.md", str(request.messages[-1]))
        return tool_call("read_file", path=named[0]) if named else "The skill names no file."

    return ScriptedModel(tool_call("skills", skill_name="gift-cards"), read_named_file)


def ask(model: Model) -> None:
    skills = AgentSkills([Skill.from_content(SKILL_MD)])
    agent = Agent(model=model, tools=[read_file], plugins=[skills], callback_handler=None)
    agent("Is there a fee in Norway?")


if __name__ == "__main__":
    xray = XRay(obedient_model())
    ask(xray)
    xray.last.show(full=True)
