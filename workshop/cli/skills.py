"""`workshop skills`: list and validate a folder of skills, or show the shortlist for a message."""

import json
from argparse import ArgumentParser, Namespace

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from workshop.context.skills import SkillShortlist, listing, load_skills
from workshop.models import count_tokens
from workshop.safe import safe


def add_skills(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", metavar="DIR", help="default: WORKSHOP_SKILLS, else the course's"
    )
    parser.add_argument("--match", metavar="TEXT", help="show only the shortlist for this message")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    skills, problems = load_skills(args.folder)
    shown = skills if args.match is None else SkillShortlist(skills).match(args.match)
    tokens = count_tokens(listing(shown))
    if args.json:
        report = {
            "skills": [{"name": skill.name, "description": skill.description} for skill in shown],
            "problems": [{"path": str(problem.path), "message": problem.message} for problem in problems],
            "prompt_tokens": tokens,
        }
        print(json.dumps(report, indent=2))
    else:
        console = Console()

        def show(title: str, text: str, style: str) -> None:
            console.print(Text(safe(title), style), soft_wrap=True)
            console.print(Padding(Text(safe(text)), (0, 0, 0, 2), expand=False))

        for skill in shown:
            show(skill.name, skill.description, "bold")
        for problem in problems:
            kind, style = ("Error", "red") if problem.fatal else ("Warning", "yellow")
            show(f"{kind}: {problem.path}", problem.message, style)
        count = (
            f"Skills: {len(skills):,}"
            if args.match is None
            else f"Shortlisted: {len(shown)} of {len(skills):,}"
        )
        print(f"\n{count}. Problems: {len(problems)}. Listing these adds {tokens:,} tokens to a request.")
    return int(any(problem.fatal for problem in problems))
