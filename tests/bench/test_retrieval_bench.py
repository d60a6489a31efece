"""`workshop bench retrieval` on a tiny file in LoCoMo's form."""

import json

import pytest

from workshop import WorkshopError
from workshop.bench import retrieval
from workshop.context.clues import WEIGHTS

SAID = [("Ann", "We adopted a tortoise."), ("Ben", "It rained all week."), ("Ann", "Far too long. " * 100)]
SAMPLE = {
    "conversation": {
        "session_1_date_time": "1:56 pm on 8 May, 2023",
        "session_1": [{"dia_id": f"D1:{n}", "speaker": who, "text": s} for n, (who, s) in enumerate(SAID, 1)],
    },
    "qa": [{"question": "What is Ann's pet?", "answer": "A", "evidence": ["D1:1", "D1:3"], "category": 1}],
}


def test_recall_is_the_share_of_evidence_that_fits(tmp_path, monkeypatch):
    for bundled in ("support_cases", "crowded_cases"):
        monkeypatch.setattr(retrieval, bundled, list)
    (file := tmp_path / "locomo.json").write_text(json.dumps([SAMPLE, SAMPLE]))
    rows, weights = retrieval.measure(file, refit=True)
    assert [(row["questions"], row["250"], row["1,000"]) for row in rows] == [(2, "50.0%", "100.0%")] * 4
    assert [row["clue"] for row in weights] == list(WEIGHTS) and any(row["fitted"] for row in weights)
    file.write_text("[{}]")
    with pytest.raises(WorkshopError, match="not a LoCoMo file"):
        retrieval.measure(file)
