"""What the X-ray shows: complete, folded when long, and with no secret or live markup in it."""

import asyncio
import io
import re
import sys
from unittest.mock import Mock

import pytest
from PIL import Image
from pydantic import BaseModel
from strands import Agent, tool

from workshop import XRay
from workshop.course import ScriptedModel
from workshop.messages import said
from workshop.safe import safe
from workshop.xray import display, show_table

MARKUP = "[red]<img src=x>[/bold] \x1b[2J"


def recorded(*texts, history=()):
    xray = XRay(ScriptedModel())
    messages = [
        {"role": role, "content": [{"text": text}]}
        for said in history
        for role, text in (("user", said), ("assistant", "Noted."))
    ]
    agent = Agent(model=xray, messages=messages, context_manager=False, callback_handler=None)
    for text in texts:
        agent(text)
    return xray


def test_markup_and_escape_codes_stay_text(capsys):
    xray = recorded(MARKUP)
    xray.last.show()
    shown = capsys.readouterr().out
    assert r"[red]<img src=x>[/bold] \x1b[2J" in shown and "\x1b" not in shown
    for html in (xray.last._repr_html_(), xray._repr_html_(), xray.calls._repr_html_()):
        assert "&lt;img src=x&gt;" in html and "<img" not in html


def test_meaning_survives_without_styles():
    xray = XRay(ScriptedModel())
    agent = Agent(model=xray, callback_handler=None)
    agent("I like teal.")
    agent.messages.clear()
    agent("What do I like?")
    html = re.sub(r' style="[^"]*"|</?span[^>]*>', "", xray.last._repr_html_())
    assert "<del>I like teal.</del>" in html
    assert re.search(r"<b>\+</b>.*user.*█.*What do I like\?", html)


def test_html_is_the_same_on_every_run():
    assert recorded("a", "b").last._repr_html_() == recorded("a", "b").last._repr_html_()


def test_a_long_request_folds_but_find_and_full_reach_the_middle(capsys):
    call = recorded("Last.", history=[f"{'padding ' * 40}fact-{number}." for number in range(300)]).last
    assert len(call._repr_html_()) < 6000
    call.show()
    assert "597 more" in capsys.readouterr().out
    call.show(find="fact-150")
    shown = capsys.readouterr().out
    assert "fact-150" in shown and len(shown.splitlines()) < 40
    call.show(full=True)
    assert len(re.findall(r"fact-\d+", capsys.readouterr().out)) == 300
    call.show(find="absent")
    assert '"absent" is not in this request' in capsys.readouterr().out


def test_a_terminal_that_is_not_utf8(monkeypatch):
    xray = recorded("Grüße 日本 " * 30, "again")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(raw := io.BytesIO(), "ascii"))
    xray.last.show()
    xray.show()
    show_table([{"名": "é"}])
    assert b"Gr??e" in raw.getvalue() and b"######" in raw.getvalue()


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("it is {}", "from-the-environment"),
        ("id {}", "AKIA" + "EXAMPLE2" * 2),
        ("use {}.", "sk-ant-api03-" + "x1" * 20),
        ("postgresql://shop:{}@db/shop", "p@ss"),
        ("redis://:{}@cache", "hunter2"),
        ("Authorization: Bearer {}", "abc.def" * 5),
        ('{{"password": "{}"}}', "correct-horse"),
        ("aws_secret_access_key = {}", "wJalr/K7MDENG+bPxRfi"),
    ],
)
def test_secrets_are_not_shown_or_saved(text, secret, monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", "from-the-environment")
    xray = recorded(text.format(secret))
    xray.last.reply = text.format(secret)
    xray.last.show(full=True)
    xray.show()
    page = xray.save(tmp_path / "page.html").read_text("utf-8")
    for output in (capsys.readouterr().out, xray.last._repr_html_(), repr(xray.last.parts), page):
        assert secret not in output and "[redacted]" in output
    assert secret in xray.last  # the record itself stays exact


@pytest.mark.parametrize(
    "text",
    [
        "I forgot my password: please reset it",
        "https://shop.test:8080/a@b",
        "task-management-for-teams-2024",
        "👩‍👧",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert safe(text) == text


PREAMBLE = "Answer in plain words. " * 8 + "Never guess."
LISTINGS = [
    "Your tools:\n- hours(day): Give the opening hours.\nHolidays are included.\n  day: Weekday.\nCall one.",
    'Your tools:\n{"name": "hours", "description": "Give the opening hours."}\n\nCall one.',
]


@tool
def hours(day: str) -> str:
    """Give the opening hours.
    Holidays are included."""
    return "9 to 5"


class Traced(ScriptedModel):
    """Ends each reply as the embedded model does."""

    def __init__(self, listing="", preamble=PREAMBLE):
        super().__init__(then='{"name": "Ann"}')
        self.update_config(model_id="local")
        self.added = {"preamble": preamble, "tools": listing}

    async def stream(self, *args, **kwargs):
        rules = "Be kind to every customer.\n" * 5
        runs = [{"stage": stage, "prompt": f"{rules}{stage}?", "output": "no"} for stage in ("tool", "reply")]
        async for event in super().stream(*args, **kwargs):
            if "metadata" in event:
                event["metadata"]["usage"] = {"inputTokens": 777, "outputTokens": 3, "totalTokens": 780}
                event["metadata"]["trace"] = {**self.added, "runs": runs, "saved": len(self.requests) == 1}
            yield event

    async def structured_output(self, output_model, prompt, system_prompt=None, **kwargs):
        async for event in self.stream(prompt):
            yield {"event": event}
        yield {"output": output_model(name="Ann")}


@pytest.fixture
def shown(capsys):
    def shown(thing, **options):
        thing.show(**options)
        return " ".join(capsys.readouterr().out.replace("│", " ").split())

    return shown


def test_saved_replies_are_marked_and_engine_runs_fold_what_repeats(shown, tmp_path):
    agent = Agent(model=(xray := XRay(Traced())), callback_handler=None)
    agent("One.")
    agent("Two.")
    saved, live = xray.calls
    assert "Saved reply:" in shown(saved) and "saved" not in shown(live).lower()
    assert "*1" in shown(xray) and "*2" not in shown(xray) and "* saved reply" in shown(xray)
    assert xray.save(tmp_path / "a.html").read_text("utf-8").count('"saved":true') == 1
    assert "Engine run" not in shown(live)
    assert shown(live, inner=True).count("Be kind") == 5 and "reply?" in shown(live, inner=True)
    assert shown(live, inner=True, full=True).count("Be kind") == 10


@pytest.mark.parametrize("listing", LISTINGS)
def test_all_that_the_adapter_adds_is_shown_and_no_tool_twice(shown, listing):
    xray, plain = XRay(Traced(listing)), XRay(Traced(preamble=""))
    for model in (xray, plain):
        Agent(model=model, system_prompt="Be brief.", tools=[hours], callback_handler=None)("Open?")
    order = "Never guess.*Be brief.*Your tools:.*Call one.*hours.*Open.*added by the model's adapter"
    for output in (shown(xray.last), xray.last._repr_html_()):
        assert re.search(order, output, re.S) and "provider counted 777" in output
        assert output.count("opening hours") == 1 and "Weekday" not in output
    assert " ".join(listing.split()) in shown(xray.last, full=True)
    assert "adapter" not in shown(plain.last)
    assert (xray.last.text, xray.last.tokens) == (plain.last.text, plain.last.tokens)


def test_a_structured_call_keeps_its_counts_and_its_trace():
    class Name(BaseModel):
        name: str

    async def ask():
        return [event async for event in xray.structured_output(Name, [said("user", "I am Ann.")])]

    xray = XRay(Traced())
    asyncio.run(ask())
    call = xray.last
    assert (call.provider_tokens, call.preamble, call.saved, len(call.inner)) == (777, PREAMBLE, True, 2)


def test_a_scripted_model_has_one_count(shown):
    xray = recorded("Hello.")
    assert xray.last.provider_tokens is None and "provider" not in shown(xray.last) + shown(xray)


def test_a_script_gets_tables_as_text_and_charts_as_files(capsys, home):
    show_table([{"strategy": "[full]", "tokens": 12000}, {"strategy": "window", "share": 0.5}], "Sizes")
    assert re.search(r"\[full\] +12,000 *\n *window +0\.50", capsys.readouterr().out)
    recorded("a", "b").plot()
    (chart,) = (home / "figures").iterdir()
    assert chart.read_bytes().startswith(b"\x89PNG") and str(chart) in capsys.readouterr().out


def test_a_notebook_gets_a_chart_with_no_background_and_no_black(monkeypatch):
    ipython = Mock()
    monkeypatch.setattr(display, "_notebook", lambda: ipython)
    recorded("a", "b").plot()
    picture = Image.open(io.BytesIO(ipython.display.Image.call_args.args[0]))
    assert picture.getpixel((0, 0))[3] == 0
    assert min(max(colour[:3]) for _, colour in picture.getcolors(10**6) if colour[3] > 200) > 100
