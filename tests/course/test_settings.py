""".env as people save it, and `workshop doctor`."""

import os
import shutil
from pathlib import Path
from unittest import mock

import pytest

from workshop import WorkshopError, settings
from workshop.cli import main
from workshop.context.skills import open_skills
from workshop.shop import open_shop
from workshop.storage import open_storage


@pytest.fixture(autouse=True)
def env(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with mock.patch.dict(os.environ):
        for name in set(settings.NAMES) - {"WORKSHOP_CACHE"}:
            os.environ.pop(name, None)
        settings.load.cache_clear()
        yield tmp_path / ".env"
    settings.load.cache_clear()


@pytest.mark.parametrize(
    "content",
    [
        b"WORKSHOP_MODEL=local:bare",
        b"\xef\xbb\xbfWORKSHOP_MODEL=local:bare\r\n",
        b"# a note\r\rexport WORKSHOP_MODEL='local:bare'\r",
        b'  WORKSHOP_MODEL = " local:bare "  # why\n\n',
        b"WORKSHOP_MODEL=local\nWORKSHOP_MODEL=local:bare\xc2\xa0\n",
        b"AWS_PROFILE=\nOPENAI_API_BASE=x\nOLLAMA_PORT=1\nWORKSHOP_MODEL=local:bare\n",
    ],
)
def test_a_file_as_saved_reads_like_a_clean_one(env, content):
    env.write_bytes(content)
    assert settings.setting("WORKSHOP_MODEL") == "local:bare"
    assert os.environ.get("AWS_PROFILE") != ""  # boto3 takes a blank one for a profile's name


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"# a note\n\n\nWORKSHOP_MODLE=hunter2", "line 4: WORKSHOP_MODLE .* Did you mean WORKSHOP_MODEL"),
        (b"workshop_model=hunter2", "Did you mean WORKSHOP_MODEL"),
        (b"WORKSOP_STORAGE=hunter2", "Did you mean WORKSHOP_STORAGE"),
        (b"ANTROPIC_API_KEY=hunter2", "Did you mean ANTHROPIC_API_KEY"),
        (b"WORKSHOP_PROVIDER=hunter2", "The settings are WORKSHOP_MODEL"),
        (b"OPENAI_API_KEY: hunter2", "line 1: this is not NAME=value"),
        (b"hunter2", "not NAME=value"),
        (b"$env:WORKSHOP_MODEL=hunter2", "not NAME=value"),
        (b'OPENAI_API_KEY="hunter2', "close its quotes"),
        ("OPENAI_API_KEY=“hunter2”".encode(), "curly quotes"),
        (rb'WORKSHOP_SHOP="C:\new\hunter2"', "single quotes"),
        ("WORKSHOP_MODEL=hunter2".encode("utf-16"), "not UTF-8"),
        ("WORKSHOP_MODEL=hunter2".encode("utf-16-le"), "UTF-8"),
        pytest.param(b"#" * 100_001, "over 100,000 bytes", id="huge"),
    ],
)
def test_a_faulty_file_gets_its_cause_and_never_its_values(env, content, message):
    env.write_bytes(content)
    with pytest.raises(WorkshopError, match=message) as raised:
        settings.setting("WORKSHOP_MODEL")
    assert "hunter2" not in str(raised.value)


def test_the_environment_wins_and_is_checked_too(env):
    env.write_text("WORKSHOP_MODEL=bedrock")
    os.environ.update(WORKSHOP_MODEL="local", WORKSHOP_NAME="another program's")
    assert settings.setting("WORKSHOP_MODEL") == "local"
    settings.load.cache_clear()
    os.environ["WORKSHOP_STORGE"] = "memory:"
    with pytest.raises(WorkshopError, match="Did you mean WORKSHOP_STORAGE"):
        settings.load()


def test_a_folder_means_the_same_from_a_notebook(env, monkeypatch):
    env.write_text("WORKSHOP_HOME=state")
    (env.parent / "notebooks").mkdir()
    monkeypatch.chdir(env.parent / "notebooks")
    assert settings.home() == env.parent / "state"


def test_the_example_is_valid_and_names_every_setting(env):
    example = (Path(__file__).parents[2] / ".env.example").read_text("utf-8")
    env.write_text("\n".join(line[2:] for line in example.splitlines() if "=" in line))
    settings.load()
    assert all(os.environ.get(name) for name in settings.NAMES)


def test_doctor_passes_a_good_set_up(env, capsys):
    env.write_text("WORKSHOP_STORAGE=sqlite:///state.db\nWORKSHOP_MEMORY=memory:")
    assert main(["doctor", "--download"]) == 0
    shown = capsys.readouterr().out
    assert "ok   Storage" in shown and "ok   Memory" in shown
    assert "Provider" not in shown


def test_doctor_gives_each_fault_its_fix_and_shows_no_secret(env, monkeypatch, capsys):
    env.write_text("WORKSHOP_STORAGE=redis://me:hunter2@127.0.0.1:9/0\nWORKSHOP_MODEL=bedrok")
    os.environ["WORKSHOP_CACHE"] = str(env.parent / "empty")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: mock.Mock(free=10**9))
    assert main(["doctor"]) == 1
    shown = capsys.readouterr().out
    for expected in ("needs 1.2 GB", "doctor --download", "Did you mean bedrock", "FIX  Storage", "3 to fix"):
        assert expected in shown
    assert "hunter2" not in shown


@pytest.mark.skipif(os.name == "nt", reason="Windows guesses the home folder of any name")
@pytest.mark.parametrize("in_file", [False, True])
@pytest.mark.parametrize(
    ("line", "use"),
    [
        ("WORKSHOP_HOME=~nouser/x", settings.home),
        ("WORKSHOP_CACHE=~nouser/x", settings.cache_dir),
        ("WORKSHOP_SHOP=~nouser/x", open_shop),
        ("WORKSHOP_SKILLS=~nouser/x", open_skills),
        ("WORKSHOP_STORAGE=file:~nouser/x", open_storage),
        ("WORKSHOP_STORAGE=sqlite:///~nouser/x", open_storage),
    ],
)
def test_the_home_folder_of_nobody(env, in_file, line, use):
    name, value = line.split("=")
    os.environ.pop(name, None)
    if in_file:
        env.write_text(line)
    else:
        os.environ[name] = value
    with pytest.raises(WorkshopError, match="~nouser, which is no user's home folder"):
        use()
