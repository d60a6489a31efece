"""The savings benchmark's sums, on a scripted model whose every call is known."""

import pytest

from workshop.bench import savings
from workshop.bench.savings import Chat, Saving
from workshop.cli import main
from workshop.course import ScriptedModel, tool_call
from workshop.models.tokens import request_tokens


def sent(requests):
    return sum(request_tokens(each.messages, each.tool_specs, each.system_prompt) for each in requests)


def saving(after):
    return Saving("3 skills", "first request", Chat(100, 1000), Chat(20, after, 3))


@pytest.mark.parametrize(
    ("after", "percent", "verdict"),
    [(1500, -50, "below"), (310, 69, "below"), (300, 70, "within"), (100, 90, "within"), (90, 91, "above")],
)
def test_the_verdict_judges_the_whole_chat(after, percent, verdict):
    row = saving(after).row((70, 90))
    assert (row["first request"], row["whole chat"], row["vs quoted"]) == ("80%", f"{percent}%", verdict)


def test_summary_calls_are_counted_and_lost_answers_show():
    def reply(request):
        last = request.messages[-1]["content"]
        if "STOP" in str(last):
            return "Some Headphones."
        if "Show me" in str(last):
            return tool_call("list_catalog")
        return "Headphones" if "toolResult" in last[0] else "29" if "Volt Power Bank, " in request else "?"

    model = ScriptedModel(then=reply)
    result = next(savings.summarized(model))

    assert ["STOP" in request for request in model.requests] == [False] * 4 + [True, False, False]
    assert (result.before.total, result.after.total) == (sent(model.requests[:3]), sent(model.requests[3:]))
    assert (result.before.right, result.after.right) == (2, 1)
    assert result.after.piece < 0.1 * result.before.piece and result.after.total > 0.6 * result.before.total


def test_a_counted_baseline_has_one_call_a_turn_and_the_same_replies():
    questions = [("One?", "1"), ("Two?", "2")]
    model = ScriptedModel(tool_call("unknown"), "It is 1.", "It is 2.")
    calls, right = savings._run(model, questions)
    texts = [("user", "One?"), ("assistant", "It is 1."), ("user", "Two?")]
    messages = [{"role": role, "content": [{"text": text}]} for role, text in texts]
    first, second = (request_tokens(messages[:end], None, f"{savings._ROLE}\nAll of it") for end in (1, 3))

    assert right == 2
    assert savings._count("All of it", questions, calls) == Chat(first, first + second, "?")


def test_the_command_prints_ours_beside_the_quoted_range(monkeypatch, capsys):
    monkeypatch.setattr("workshop.get_model", lambda spec: ScriptedModel())

    assert main(["bench", "savings"]) == 0
    table = capsys.readouterr().out
    assert all(text in table for text in ("Skills: quoted as 70-90%", "variable", "250 products, 8 turns"))
    assert table.count(" turns") == 9 and table.count("? -> 0") == 4 and table.count("no tool ran") == 3
