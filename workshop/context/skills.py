"""Skills, with a shortlist: only the few that fit this message are named in the request.

Strands' `AgentSkills` lists every skill in the system prompt, each with its path on this machine, and leaves
reference files to a general file tool. This subclass lists at most five, at the end of the request, where a
changing list does not spoil the cached prefix. It reads reference files from the skill's own folder only.
"""

import contextlib
import functools
import itertools
import math
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import numpy as np
from strands import Agent, AgentSkills, Skill, ToolContext, tool
from strands.injection.types import InjectionContext
from strands.vended_plugins.context_injector import ContextInjector

from workshop.context.skills_folder import load_skills, read_text
from workshop.context.turns import sentences as _sentences
from workshop.errors import did_you_mean
from workshop.models import count_tokens, embed
from workshop.safe import safe
from workshop.search import Scores, SearchIndex, embed_once

__all__ = ["SkillMenu", "SkillShortlist", "listing", "load_skills", "open_skills"]

MAX_LISTED = 5
MAX_TOKENS = 340  # of the list; with the two tool definitions, under 500
# Even "hello" is nearer to one skill than to the rest. It gets none because it is nearer still to these.
_SMALL_TALK = (
    "Hello, how are you today?",
    "Good morning!",
    "Thank you, that was a great help.",
    "OK, sounds good.",
    "Goodbye, have a nice day.",
    "Lovely weather, isn't it?",
    "Tell me a joke.",
    "Who are you? Are you a robot?",
    "My name is Sam. Nice to meet you.",
    "No, that is all for now.",
    "Yes please.",
    "Sorry, one moment.",
    "Haha, nice one!",
    "What's new with you?",
)


def listing(skills: Sequence[Skill]) -> str:
    """The list as Strands writes it, without the paths. No skills, no list."""
    entries = [
        f"<skill>\n<name>{escape(skill.name)}</name>\n<description>{escape(skill.description)}</description>\n</skill>"
        for skill in skills
    ]
    return "\n".join(["<available_skills>", *entries, "</available_skills>"]) if skills else ""


class SkillShortlist(AgentSkills):
    """A plugin: `Agent(plugins=[SkillShortlist(skills)])`."""

    def __init__(self, skills: Sequence[Skill]) -> None:
        self._by_name = {skill.name: skill for skill in skills}
        super().__init__([replace(skill, path=None) for skill in skills])  # Strands would print the paths

    @property
    def hooks(self) -> list[Any]:
        return []  # the inherited hook is the one that puts every skill in the system prompt

    async def init_agent(self, agent: Agent) -> None:
        ContextInjector(self._render, name="skills").init_agent(agent)

    def _render(self, context: InjectionContext) -> str:
        message = " ".join(block["text"] for block in context.messages[-1]["content"][:1] if "text" in block)
        return listing(self.match(message))

    @functools.cached_property
    def _index(self) -> SearchIndex:
        return SearchIndex(
            [(name.replace("-", " "), skill.description) for name, skill in self._by_name.items()]
        )

    @functools.cached_property
    def _vectors(self) -> Scores:
        """Shape (skills, 7, 384): each skill whole, then its first six sentences."""
        texts = []
        for name, skill in self._by_name.items():
            sentences = _sentences(skill.description)
            sentences = (sentences * 2 if len(sentences) == 1 else sentences)[:6]
            texts += [
                f"{name.replace('-', ' ')}. {skill.description}",
                *sentences,
                *[""] * (6 - len(sentences)),
            ]
        vectors = np.zeros((len(texts), 384), np.float32)
        vectors[[bool(text) for text in texts]] = embed_once([text for text in texts if text])
        return vectors.reshape(-1, 7, 384)

    def advice(self) -> list[str]:
        """The lines that are worth looking up. Of many skills, only the shortlist is."""
        return []

    def match(self, message: str) -> list[Skill]:
        """The skills that may help with `message`, best first, shortened to fit the budget."""
        if not (skills := list(self._by_name.values())) or not (sentences := _sentences(message)[:12]):
            return []
        # Judge each sentence alone, so that "Hi! Hope you are well." does not bury the request after it.
        vectors = embed(sentences)
        nearest_skill = (self._vectors @ vectors.T).max((0, 1))
        business = nearest_skill + 0.1 > (_small_talk() @ vectors.T).max(0)
        if not (request := " ".join(itertools.compress(sentences, business))):
            return []
        similar = self._vectors @ (vectors[0] if len(sentences) == 1 else embed([request])[0])
        # Near-duplicates differ in one sentence, which a single vector for the whole skill drowns.
        best_two = np.sort(similar[:, 1:])[:, -2:]
        scores = (similar[:, 0] + best_two.sum(1)) / 3 + 0.15 * self._index.wording(request)
        chance = 0.08 + 0.025 * math.log(len(skills))  # the more skills, the nearer one comes by luck
        best = np.argsort(-scores, kind="stable")[:MAX_LISTED]
        return _fit([skills[row] for row in best if scores[row] >= max(chance, 0.6 * scores.max())])

    @tool(context=True)
    async def skills(self, skill_name: str, tool_context: ToolContext) -> str:  # type: ignore[override]
        """Activate a skill from available_skills to load its full instructions.

        Args:
            skill_name: Name of the skill to activate
        """
        name = self._named(skill_name).name  # Strands would answer a wrong name with all the right ones
        return await super().skills(name, tool_context)  # type: ignore[call-arg]

    @tool
    def read_skill_file(self, skill_name: str, path: str) -> str:
        """Read a reference file that a loaded skill points to.

        Args:
            skill_name: Name of the skill
            path: The file's path
        """
        return self._file(skill_name, path)

    def _file(self, skill_name: str, path: str) -> str:
        folder = self._named(skill_name).path
        parts = path.replace("\\", "/").removeprefix("./").split("/")
        # Judged as text first, so that a drive or a network share is never touched; then with links followed.
        if folder and all(
            part and part[0] != "." and ":" not in part and part.isprintable() for part in parts
        ):
            file = Path(os.path.realpath(folder.joinpath(*parts)))
            if file.is_relative_to(os.path.realpath(folder)) and os.path.isfile(file):  # noqa: PTH113
                return read_text(file)
        raise ValueError("That skill has no such file. Give the path exactly as its instructions do.")

    def _named(self, name: str) -> Skill:
        if name not in self._by_name:
            raise ValueError(
                f"There is no skill named {name[:64]!r}.{did_you_mean(name[:64], self._by_name)}"
            )
        return self._by_name[name]


class SkillMenu(SkillShortlist):
    """For a handful of skills. All are named in the tool's definition, which a provider can cache."""

    def __init__(self, skills: Sequence[Skill]) -> None:
        super().__init__(skills)
        choice = {
            "type": "string",
            "enum": [skill.name for skill in skills],
            "description": "\n".join(f"{each.name}: {' '.join(each.description.split())}" for each in skills),
        }
        schema = {"type": "object", "properties": {"skill_name": choice}, "required": ["skill_name"]}
        for each in self.tools:
            if each.tool_name == "skills":
                about = "Load the instructions of a skill."
                each.tool_spec = {"name": "skills", "description": about, "inputSchema": {"json": schema}}

    async def init_agent(self, agent: Agent) -> None:
        """There is no list to inject."""

    def advice(self) -> list[str]:
        """The items of the lists in the skills and their reference files, each of which can stand alone."""
        texts = []
        for name, skill in self._by_name.items():
            texts.append(skill.instructions)
            for file in sorted(skill.path.glob("references/*.md")) if skill.path else []:
                with contextlib.suppress(ValueError):  # the tool will say why, if it is asked for the file
                    texts.append(self._file(name, f"references/{file.name}"))
        return [item for text in texts for item in re.findall(r"(?m)^[-*] +(\S.*(?:\n +\S.*)*)", text)]


def open_skills(folder: str | os.PathLike[str] | None = None) -> SkillShortlist:
    """The plugin for a folder of skills; by default, WORKSHOP_SKILLS. Any problem is printed."""
    skills, problems = load_skills(folder)
    for problem in problems:
        print(safe(f"Warning: {problem.path}: {problem.message}"), file=sys.stderr)
    handful = 0 < len(skills) <= MAX_LISTED and count_tokens(listing(skills)) <= MAX_TOKENS
    return SkillMenu(skills) if handful else SkillShortlist(skills)


@functools.cache
def _small_talk() -> Scores:
    return embed_once(_SMALL_TALK)


def _fit(skills: list[Skill]) -> list[Skill]:
    """Shorten the longest descriptions until the list fits. If that is not enough, drop the last skill."""
    for width in (1024, 600, 400, 300, 240, 200, 160, 120, 80):
        short = [
            replace(each, description=f"{each.description[:width]}...")
            if len(each.description) > width
            else each
            for each in skills
        ]
        if count_tokens(listing(short)) <= MAX_TOKENS:
            return short
    return _fit(skills[:-1])
