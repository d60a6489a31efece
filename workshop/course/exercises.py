"""An exercise is a solution with one gap, and a file in checks/ that says what to look for.

The starter is the solution with the gap's code swapped for the check's `STARTER`. So it can always be made
again, with no git and no second copy. A step of the project has no gap: it starts from the step before.
"""

import importlib
import itertools
import pkgutil
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from workshop.course import checks
from workshop.course.folders import course_root, write
from workshop.errors import WorkshopError
from workshop.settings import bundled

_GAP = re.compile(
    r"^( *)(# --- your code starts here ---\n).*?(^ *# --- your code ends here ---)", re.M | re.S
)


@dataclass(frozen=True)
class Exercise:
    """Exercise "1.3" is module_01_*/exercises/03_*.py, and checks/check_1_3.py checks it."""

    id: str

    @property
    def module(self) -> int:
        return int(self.id.split(".")[0])

    @property
    def spec(self) -> ModuleType:
        """The module with its `TITLE`, `HINTS`, `check(exercise)` and, optionally, `STARTER`."""
        return importlib.import_module(f"{checks.__name__}.check_{self.id.replace('.', '_')}")

    @property
    def solution(self) -> Path:
        number = int(self.id.split(".")[1])
        return _bundled_file(f"module_{self.module:02}_*/solutions/{number:02}_*.py")

    @property
    def solution_name(self) -> str:
        """The solution, relative to the course folder."""
        return self.solution.relative_to(bundled()).as_posix()

    @property
    def aliases(self) -> tuple[str, ...]:
        """What a learner may call it besides its id: its file's name, with or without the number."""
        return self.solution.stem, self.solution.stem[3:]

    @property
    def name(self) -> str:
        """The file to edit, relative to the course folder."""
        return f"{self.solution.parents[1].name}/exercises/{self.solution.name}"

    @property
    def path(self) -> Path:
        return course_root() / self.name

    def filled(self, code: str) -> str:
        """The exercise with `code` in its gap."""
        code = textwrap.dedent(code).strip("\n") + "\n"
        text, gaps = _GAP.subn(
            lambda gap: gap[1] + gap[2] + textwrap.indent(code, gap[1]) + gap[3],
            self.solution.read_text("utf-8"),
        )
        if gaps != 1:
            raise WorkshopError(
                f"{self.solution} has {gaps} marked gaps. Restore its one pair of marker lines."
            )
        return text

    def starter(self) -> str:
        return self.filled(getattr(self.spec, "STARTER", "raise NotImplementedError"))

    def started(self) -> bool:
        return self.differs()

    def differs(self) -> bool:
        """Whether the learner's file differs from the starter."""
        return (
            self.path.is_file()
            and self.path.read_bytes().splitlines() != self.starter().encode().splitlines()
        )

    def reset(self) -> Path | None:
        """Restore the starter. Returns where the learner's work was kept, if there was any."""
        copy = None
        if self.differs():
            names = (self.path.with_suffix(f".py.{number}.bak") for number in itertools.count(1))
            copy = next(name for name in names if not name.exists())
            write(copy, self.path.read_bytes())
        write(self.path, self.starter().encode())
        return copy


class Step(Exercise):
    """Step "project.3" is project/agent.py as it should be after module 3. checks/project_3.py checks it."""

    @property
    def module(self) -> int:
        return int(self.id.removeprefix("project."))

    @property
    def spec(self) -> ModuleType:
        return importlib.import_module(f"{checks.__name__}.project_{self.module}")

    @property
    def solution(self) -> Path:
        return _bundled_file(f"project/solution/step_{self.module}.py")

    @property
    def name(self) -> str:
        return "project/agent.py"

    @property
    def aliases(self) -> tuple[str, ...]:
        return ("agent",)

    def starter(self) -> str:
        """The solution of the step before, so that a learner who is behind can rejoin."""
        return _bundled_file(f"project/solution/step_{self.module - 1}.py").read_text("utf-8")

    def started(self) -> bool:
        """Whether the learner has written anything since this step's starter, or an earlier one's."""
        return all(Step(f"project.{number}").differs() for number in range(1, self.module + 1))


def _bundled_file(pattern: str) -> Path:
    for path in sorted(bundled().glob(pattern)):
        return path
    raise WorkshopError(f"{pattern} is missing from {bundled()}. Restore it, or install the workshop again.")


def all_exercises() -> list[Exercise]:
    """Every exercise, in the course's order. Each module ends with its step of the project."""
    names = [module.name.split("_") for module in pkgutil.iter_modules(checks.__path__)]
    numbers = sorted((int(name[1]), int(name[2])) for name in names if name[0] == "check")
    exercises = [Exercise(f"{module}.{number}") for module, number in numbers]
    steps = [Step(f"project.{name[1]}") for name in names if name[0] == "project"]
    return sorted([*exercises, *steps], key=lambda each: each.module)


def select(wanted: str | None) -> list[Exercise]:
    """The exercises that `wanted` names: "1.3", "project.2", a module ("1"), "project", a file, or all."""
    exercises = all_exercises()
    if wanted is None:
        return exercises
    word = Path(wanted.strip()).name.lower().removesuffix(".py").removesuffix(".ipynb")
    found = [each for each in exercises if word in (each.id, each.id.split(".")[0])] or [
        each for each in exercises if word in each.aliases
    ]
    if not found:
        raise WorkshopError(
            f"There is no exercise {wanted!r}. Choose from {', '.join(each.id for each in exercises)}."
        )
    return found
