"""The first run on another machine: a hub that has changed, an engine that cannot run, and the doctor."""

import hashlib
import platform
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import huggingface_hub.utils
import pytest
from numpy._core import _multiarray_umath

from workshop import WorkshopError
from workshop.cli import main
from workshop.course import doctor
from workshop.models import engine, files

SOURCE = files.Source(
    "maker/model", "pin", sha256={"weights": hashlib.sha256(b"the weights").hexdigest()}, same_at=("older",)
)


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A stand-in for the hub, and an empty cache. `hub.has` gives each revision's bytes, or a status."""
    monkeypatch.setenv("WORKSHOP_CACHE", str(tmp_path / "cache"))
    hub = SimpleNamespace(has={}, asked=[])

    def serve(request):
        hub.asked.append(revision := request.url.path.split("/")[-2])
        found = hub.has.get(revision, 404)
        return httpx.Response(found) if isinstance(found, int) else httpx.Response(200, content=found)

    client = httpx.Client(transport=httpx.MockTransport(serve))
    monkeypatch.setattr(huggingface_hub.utils, "get_session", lambda: client)
    return hub


@pytest.mark.parametrize("asked", [["pin"], ["pin", "older"], ["pin", "older", "main"]])
def test_the_first_revision_that_has_the_file_gives_it(hub, asked):
    hub.has = {asked[-1]: b"the weights"}
    path = SOURCE.file("weights")
    assert path.read_bytes() == b"the weights" and path.parent.name == "maker--model--pin"
    assert hub.asked == asked


@pytest.mark.parametrize("revision", ["pin", "main"])
def test_other_weights_are_refused_and_not_kept(hub, tmp_path, revision):
    hub.has = {revision: b"new weights"}
    with pytest.raises(WorkshopError, match="SHA-256"):
        SOURCE.file("weights")
    assert not list(tmp_path.rglob("weights"))
    hub.has = {revision: b"the weights"}
    assert SOURCE.file("weights").read_bytes() == b"the weights"


@pytest.mark.parametrize(("status", "message", "asked"), [(404, "has no maker/model", 3), (503, "503", 1)])
def test_a_file_that_is_gone_is_told_from_a_hub_that_is_down(hub, status, message, asked):
    hub.has = {"pin": status}
    with pytest.raises(WorkshopError, match=message):
        SOURCE.file("weights")
    assert len(hub.asked) == asked


def test_all_weights_have_a_checksum():
    for model in (files.MAIN, files.SMALL):
        assert set(model.shards) <= set(model.sha256)
    assert all(name in source.sha256 for source, name in files._AIDS)


@pytest.fixture
def no_openmp(monkeypatch, tmp_path):
    (tmp_path / "xllamacpp.py").write_text(
        "raise ImportError('libgomp.so.1: cannot open shared object file')"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "xllamacpp", raising=False)


def test_a_missing_library_is_named_before_the_download(hub, no_openmp):
    with pytest.raises(WorkshopError, match="apt install libgomp1"):
        files.MAIN.gguf()
    assert hub.asked == []


@pytest.mark.parametrize(
    ("status", "built_with", "refused"), [(0, b"AVX2 = 1", True), (-4, b"", True), (0, b"SSE3 = 1", False)]
)
def test_an_old_processor_needs_an_engine_built_for_it(hub, monkeypatch, status, built_with, refused):
    monkeypatch.setitem(_multiarray_umath.__cpu_features__, "AVX2", False)
    monkeypatch.setattr(platform, "machine", lambda: "AMD64")
    monkeypatch.setattr(
        subprocess, "run", lambda *_, **__: SimpleNamespace(returncode=status, stdout=built_with)
    )
    monkeypatch.delitem(sys.modules, "xllamacpp", raising=False)
    with pytest.raises(WorkshopError, match="AVX2" if refused else "has no"):
        files.SMALL.gguf()
    assert bool(hub.asked) != refused


def test_the_doctor_finds_no_fault_in_files_that_are_fetched_later(hub, monkeypatch, capsys):
    monkeypatch.setenv("WORKSHOP_MODEL", "local")
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=9e9))
    assert main(["doctor"]) == 0
    assert "fetched on first use" in capsys.readouterr().out and hub.asked == []


@pytest.mark.parametrize(("model", "verdict"), [("local", "FIX  Engine"), ("ollama", "ok   Engine")])
def test_the_engine_is_a_fault_only_if_the_model_needs_it(
    hub, no_openmp, monkeypatch, capsys, model, verdict
):
    monkeypatch.setenv("WORKSHOP_MODEL", model)
    monkeypatch.setattr(doctor, "_provider", lambda spec: "not asked")
    main(["doctor"])
    shown = capsys.readouterr().out
    assert verdict in shown and "libgomp1" in shown


def test_the_doctor_notices_a_limit_on_paths(hub, monkeypatch, capsys, tmp_path):
    def touch(path, *args, real=Path.touch, **kwargs):
        if len(str(path)) >= 260:
            raise FileNotFoundError(2, "The system cannot find the path specified")
        real(path, *args, **kwargs)

    monkeypatch.setattr(Path, "touch", touch)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=9e9))
    monkeypatch.setenv("WORKSHOP_HOME", str(tmp_path / ("deep" * 20)))
    assert main(["doctor"]) == 1 and "paths too long" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("kind", "name"), [("CPU", None), ("ACCEL", None), ("GPU", "Card"), ("IGPU", "Card")]
)
def test_a_gpu_is_told_from_a_processor(monkeypatch, kind, name):
    library = engine.load_library()
    device = {
        "type": library.ggml_backend_dev_type[f"GGML_BACKEND_DEVICE_TYPE_{kind}"],
        "description": "Card",
    }
    monkeypatch.setattr(library, "get_device_info", lambda: [device])
    assert engine.gpu() == name
