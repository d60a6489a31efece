"""The speed benchmark's sums, on an engine that says what it is told to and a clock that it moves."""

import json
from types import SimpleNamespace

import pytest

from workshop.bench import model as bench
from workshop.cli import main
from workshop.models.local import model, prompt
from workshop.models.local.live import Outcome


@pytest.mark.parametrize("held_here", [True, False])
def test_each_figure_counts_its_own_part(monkeypatch, capsys, tmp_path, held_here):
    costs = []  # in seconds, of the load and of each run

    def run_live(run, heard, window, slot):
        costs.append(30 if len(costs) == 1 else 2)  # the first run reads the prompt
        heard(text := " none" if run.opening == prompt.CHOICE else "Very well.")
        return Outcome(text)

    monkeypatch.setattr(model, "run_live", run_live)
    monkeypatch.setattr(bench, "time", SimpleNamespace(perf_counter=lambda: sum(costs)))
    monkeypatch.setattr(bench, "files", SimpleNamespace(MAIN=SimpleNamespace(gguf=lambda: tmp_path)))
    monkeypatch.setattr(bench.engine, "shared", lambda path: costs.append(5))
    monkeypatch.setattr(bench.engine, "is_held_here", lambda path: held_here)

    assert main(["bench", "model", "--json"]) == 0
    out, err = capsys.readouterr()
    figures = json.loads(out)
    if held_here:
        assert figures.pop("load_s") == 5 and 0.1 <= figures.pop("peak_memory_gb") < 100
    assert figures == {
        "first_answer_s": 32,
        "median_warm_turn_s": 4,
        "median_engine_runs_a_turn": 2,
        "most_engine_runs_in_a_turn": 2,
    }
    assert ("Another process" in err) != held_here
