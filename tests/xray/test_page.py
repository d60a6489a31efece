"""The saved page, in headless Chromium, with real key presses."""

import io
import json

import pytest
from hosted_servers import Call, Server
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait
from strands import Agent

from workshop import WorkshopError, XRay
from workshop.cli import main
from workshop.context import SteppedWindow
from workshop.course import ScriptedModel
from workshop.messages import said
from workshop.xray import page, search

MARKUP = '</script><b id="live">bold</b><img src=x onerror="document.title=1"> <!-- {{data}}'


@pytest.fixture
def xray():
    xray = XRay(ScriptedModel(then=MARKUP))
    agent = Agent(model=xray, system_prompt="Be brief.", callback_handler=None)
    agent("I like teal.")
    agent(MARKUP)
    del agent.messages[:2]
    agent("What do I like?")
    xray.calls[1].model_id = "hosted"
    xray.calls[1].usage["cacheReadInputTokens"] = 11
    return xray


def texts(browser, selector):
    return [element.text for element in browser.find_elements("css selector", selector)]


def press(browser, *keys):
    ActionChains(browser).send_keys(*keys).perform()
    return texts(browser, "#title")[0]


def test_step_through_by_keyboard_with_no_network(browser, xray, tmp_path):
    browser.get(xray.save(tmp_path / "my café" / "report.html").as_uri())
    assert press(browser, Keys.LEFT).startswith("Call 1 of 3")
    assert press(browser, Keys.RIGHT) == f"Call 2 of 3: {xray.calls[1].tokens} tokens sent"
    assert texts(browser, ".prefix .text") == ["Be brief.", "I like teal."]
    assert "11 read from the provider's cache" in texts(browser, "#changes")[0]
    assert press(browser, Keys.END, Keys.RIGHT).startswith("Call 3 of 3")
    assert texts(browser, ".dropped .text")[0] == "I like teal."
    assert texts(browser, ".entered .text")[-1] == "What do I like?"
    assert press(browser, Keys.TAB * 2, Keys.ENTER).startswith("Call 2 of 3")  # the Previous button
    assert press(browser, Keys.TAB, Keys.LEFT).startswith("Call 1 of 3")  # the slider, one step only
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
    assert browser.get_log("browser") == []


def test_markup_stays_text(browser, xray, tmp_path):
    browser.get(xray.save(tmp_path / "report.html").as_uri())
    press(browser, Keys.RIGHT)
    assert texts(browser, ".entered .text") == [MARKUP, MARKUP]
    assert texts(browser, "#reply") == [f"Reply: {MARKUP}"]
    assert texts(browser, "#live, img") == [] and browser.title == "X-ray of a conversation"


def test_a_long_history_opens_on_request_and_is_stored_once(browser, tmp_path):
    xray = XRay(ScriptedModel())
    agent = Agent(model=xray, context_manager=False, callback_handler=None)
    for number in range(20):
        agent(f"fact-{number}.")
    path = xray.save(tmp_path / "report.html")
    assert path.read_text("utf-8").count("fact-7.") == 1
    browser.get(path.as_uri())
    press(browser, Keys.END)
    assert "fact-7." not in texts(browser, ".text")
    browser.find_element("css selector", ".fold summary").send_keys(Keys.ENTER)
    WebDriverWait(browser, 10).until(lambda _: "fact-7." in texts(browser, ".fold .text"))


@pytest.fixture
def summarized(browser, tmp_path):
    """A page on which a gate code is said in turn 2, and is later lost to a summary."""
    xray = XRay(ScriptedModel(then="I see."))
    manager = {"strategies": [SteppedWindow(90, 30, summarize=True)], "archive": False}
    agent = Agent(model=xray, system_prompt="Be brief.", context_manager=manager, callback_handler=None)
    for text in ("Hello.", "My gate code is Zebra-7.", *(f"It is day {day}." for day in range(6))):
        agent(text)
    xray.calls[0].saved = True
    browser.get(xray.save(tmp_path / "report.html").as_uri())
    return xray


def test_search_says_when_and_why_and_a_reload_keeps_the_place(browser, summarized):
    summary = next(call for call in summarized.calls if call.kind == "summary")
    after = summary.number + 1
    assert len(texts(browser, ".turn")) == 8 and "call 1 (saved reply)" in texts(browser, ".turn")[0]
    assert texts(browser, "#reply") == ["Saved reply: I see."]
    browser.find_element("id", "search").send_keys("zebra", Keys.HOME)
    story = [
        "Entered in call 2, turn 2 (in: user)",
        f"Left in call {after}, turn {summary.turn} (summarized in call {summary.number})",
    ]
    assert texts(browser, "#story button") == story
    browser.find_elements("css selector", "#story button")[1].click()
    browser.refresh()
    assert (
        texts(browser, "#title")[0].startswith(f"Call {after} of")
        and texts(browser, "#story button") == story
    )
    assert texts(browser, ".found .why") == [f"summarized in call {summary.number}"]
    assert "gave way to a summary" in texts(browser, "#findings")[0] and browser.get_log("browser") == []


def test_the_page_and_python_tell_the_same_story(browser, tmp_path):
    xray = XRay(ScriptedModel(then="They chatted."))
    manager = {"strategies": [SteppedWindow(90, 30, summarize=True)], "archive": False}
    history = [said(role, f"Old {number}.") for number in range(6) for role in ("user", "assistant")]
    for _ in range(2):
        agent = Agent(model=xray, messages=history[:], context_manager=manager, callback_handler=None)
        for text in (json.dumps("Über  München 🙂"), "(a+b)?", *(f"It is day {day}." for day in range(5))):
            agent(text)
    xray.calls[1].preamble = "Answer plainly."
    texts_sought = [
        "old 0",
        "Old 5",
        "über münchen 🙂",
        "(a+b)?",
        "day",
        "chatted",
        "STOP",
        "plainly",
        "absent",
    ]
    for start in (0, 3):
        browser.get(page.save(calls := xray.calls[start:], tmp_path / f"{start}.html").as_uri())
        for text in texts_sought:
            browser.execute_script("$('search').value = arguments[0]; search()", text)
            assert browser.execute_script(
                "return [...$('story').children].map(each => each.textContent)"
            ) == [
                f"{each.verb.capitalize()} in call {each.call.number}, turn {each.call.turn} ({each.detail})"
                for each in search.story(calls, text)
            ], text
    assert browser.get_log("browser") == []


def test_a_hit_deep_in_a_long_text_is_marked_and_in_view(browser, tmp_path):
    xray = XRay(ScriptedModel())
    Agent(model=xray, callback_handler=None)("שלום עולם\n" * 300 + "Zebra-7")
    xray.last.preamble = "Answer plainly."
    browser.get(page.save(xray.calls, tmp_path / "report.html", ["A <b>caveat</b>."]).as_uri())
    assert texts(browser, "#notes") == ["A <b>caveat</b>."] and texts(browser, ".added .text") == [
        "Answer plainly."
    ]
    press(browser, Keys.TAB, Keys.ENTER)  # the skip link
    assert browser.switch_to.active_element.tag_name == "main"
    browser.set_window_size(1200, 800)
    browser.find_element("id", "search").send_keys("zebra")
    top = browser.execute_script(
        "return document.querySelector('mark').getBoundingClientRect().top / innerHeight"
    )
    assert texts(browser, "mark") == ["Zebra"] and 0 < top < 1
    assert browser.find_element("css selector", ".found .text").value_of_css_property("direction") == "rtl"


# The worst contrast of any text, with each colour in use, against all that is painted behind it.
CONTRAST = """
document.querySelector(".row.dropped .text").append(...Object.keys(colours).map(name => tinted(name, name)));
const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
const light = colour => {
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const pixel = [...pen.getImageData(0, 0, 1, 1).data];
  const [r, g, b] = pixel.map(value => ((value / 255 + .055) / 1.055) ** 2.4);
  return .2126 * r + .7152 * g + .0722 * b + .05;
};
const behind = element => element
  ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor]
  : [getComputedStyle(document.querySelector("nav")).backgroundColor];
document.getAnimations().forEach(animation => animation.finish());
const elements = [...document.querySelectorAll("body :is(p, span, div, button, dd, summary)")];
return Math.min(...elements.map(element => {
  const back = behind(element).map(light).at(-1), ink = light(getComputedStyle(element).color);
  return element.textContent.trim() ? Math.max(back / ink, ink / back) : 21;
}));
"""


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_contrast(browser, summarized, theme):
    media = {"features": [{"name": "prefers-color-scheme", "value": theme}]}
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", media)
    press(browser, *[Keys.RIGHT] * next(at for at, call in enumerate(summarized.calls) if call.dropped))
    assert browser.execute_script(CONTRAST) >= 4.5


def test_the_page_and_json_agree_on_a_hosted_models_counts(browser, tmp_path, monkeypatch, capsys):
    server, replies = Server(), [Call("search_products", {"query": "headphones"}), "Here they are.", "Bye."]
    server.otherwise = lambda request: replies.pop(0)
    for name, value in {**server.settings, "WORKSHOP_MODEL": "bedrock"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("sys.stdin", io.StringIO("Any headphones?\nThanks.\n"))
    status = main(["chat", "--json", "--report", str(tmp_path / "report.html")])
    server.stop()
    printed = [json.loads(line)["input_tokens"] for line in capsys.readouterr().out.splitlines()]
    assert (status, printed) == (0, [18, 9])  # the server counts 9 tokens a call
    browser.get((tmp_path / "report.html").as_uri())
    assert [text.split(" tokens")[0] for text in texts(browser, ".turn .count")] == ["18", "9"]
    assert "provider counted 9" in texts(browser, "#facts")[0]
    assert "the provider counted 27" in texts(browser, "#total")[0]


def test_a_page_with_no_calls_says_so(browser, tmp_path):
    browser.get(XRay(ScriptedModel()).save(tmp_path / "report.html").as_uri())
    assert texts(browser, "#total") == ["No calls were made."]


def test_a_bad_path_is_explained_and_harms_nothing(xray, tmp_path):
    (notes := tmp_path / "notes.py").write_text("mine")
    with pytest.raises(WorkshopError, match=r"does not end in \.html"):
        xray.save(notes)
    with pytest.raises(WorkshopError, match="Cannot write the report"):
        xray.save(notes / "report.html")
    assert notes.read_text() == "mine"
