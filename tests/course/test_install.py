"""Installing outside the checkout, from a wheel and from a git URL; and run.py's own set-up."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PINS = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if not line.startswith("#")]


def run(*args, cwd, typed="", status=0):
    env = os.environ | {"PYTHONUTF8": "1"}
    done = subprocess.run(
        args, cwd=cwd, input=typed, env=env, capture_output=True, encoding="utf-8", timeout=900
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def uv(*args, cwd):
    return run(sys.executable, "-m", "uv", *args, cwd=cwd)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository with the files as they are now, committed or not."""
    copy = tmp_path_factory.mktemp("install") / "source"
    litter = shutil.ignore_patterns(".git", ".venv", ".env", ".workshop", ".*_cache", "__pycache__", "dist")
    shutil.copytree(ROOT, copy, ignore=litter)
    return copy


def install(what, folder):
    """A new environment with only the package's core dependencies. Returns its folder of commands."""
    uv("venv", "--python", sys.executable, "env", cwd=folder)
    uv("pip", "install", "--python", "env", "--constraint", ROOT / "requirements.txt", what, cwd=folder)
    return folder / "env" / ("Scripts" if os.name == "nt" else "bin")


def test_from_a_wheel(source, tmp_path):
    uv("build", "--out-dir", tmp_path, cwd=source)  # by way of the sdist, so that is tested too
    commands = install(next(tmp_path.glob("*.whl")), tmp_path)
    workshop, course = commands / "workshop", tmp_path / "my course"

    assert "workshop init" in run(workshop, "tour", cwd=tmp_path)
    assert "billing" in run(workshop, "skills", cwd=tmp_path)
    run(workshop, "init", course, cwd=tmp_path)
    patterns = ("module_*/**/*.py", "project/**/*.py", "notebooks/*.ipynb", "skills/**/*.md", "docs/*")
    for pattern in (*patterns, "project/README.md", "requirements.txt"):
        names = [{path.relative_to(top) for path in top.glob(pattern)} for top in (course, source)]
        assert names[0] == names[1] != set()
    assert "Taro" in run(commands / "python", "module_01_basics/01_multi_turn.py", cwd=course)
    run(workshop, "reset", "1.2", cwd=course)
    assert "still to fill" in run(workshop, "check", "1.2", cwd=course, status=1)
    run(workshop, "check", "1", "--solutions", cwd=course)
    run(workshop, "reset", "project.2", cwd=course)
    assert "passed" in run(sys.executable, "run.py", "check", "project.1", cwd=course)


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_from_a_git_url(source, tmp_path, monkeypatch):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "-m", "All of it"]):
        run(*git, *step, cwd=source)
    workshop = install(f"git+{source.as_uri()}", tmp_path) / "workshop"

    monkeypatch.setenv("WORKSHOP_TODAY", "2026-11-25")
    typed = "Hi, I'm Alice. I love electronics, and I prefer to be contacted by email.\n"  # as in the tour
    assert '"saved": true' in run(
        workshop, "chat", "--customer", "alice", "--json", cwd=tmp_path, typed=typed
    )
    run(workshop, "init", "course", cwd=tmp_path)
    assert (tmp_path / "course" / "skills" / "billing" / "SKILL.md").is_file()
    lesson = "module_01_basics/01_multi_turn.py"
    assert "Taro" in run(workshop.with_name("python"), lesson, cwd=tmp_path / "course")


def test_every_dependency_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = list(map(Requirement, PINS))
    assert all(str(pin.specifier).startswith("==") and not pin.url for pin in pins)
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            versions = [str(pin.specifier)[2:] for pin in pins if pin.name == canonicalize_name(wanted.name)]
            pinned = versions and all(version in wanted.specifier for version in versions)
            assert pinned or wanted.name == project["name"], f"{wanted}: run .ci/pin"


def test_run_py_installs_only_when_it_must(tmp_path, monkeypatch):
    for name in ("run.py", "requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    set_up = runpy.run_path(str(tmp_path / "run.py"))["set_up"]
    calls, works = [], {"pip", "uv"}

    def python(*args, quiet=False):
        calls.append(args)
        return "--version" in args or args[1] in works

    def installers():
        calls.clear()
        set_up()
        return [args[1] for args in calls if "-r" in args]

    set_up.__globals__["python"] = python
    set_up.__globals__["PYTHON"].parent.mkdir(parents=True)
    set_up.__globals__["PYTHON"].touch()
    assert installers() == ["uv"]
    assert installers() == []

    (tmp_path / "requirements.txt").write_text("changed==1")
    works.clear()
    for version, advice in [((3, 14), "Check your connection"), ((3, 15), "needs a C compiler")]:
        with monkeypatch.context() as patch, pytest.raises(SystemExit, match=advice):
            patch.setattr(sys, "version_info", version)
            installers()
    works.add("pip")
    assert installers() == ["uv", "pip"]


def test_the_quick_tests_exist():
    quick = runpy.run_path(str(ROOT / "run.py"))["QUICK"]
    assert [name for name in quick if not (ROOT / "tests" / name).is_file()] == []
