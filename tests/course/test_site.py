"""The site, its slides, the quizzes, and the report on the lessons."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from workshop.cli import main
from workshop.course import quizzes, report
from workshop.course.notebooks import find_lessons, lesson_id, notebook_path

MODULES = sorted({lesson.parent for lesson in find_lessons()})
GUIDE = MODULES[0].with_name("docs") / "facilitator.md"
REPOSITORY = "https://example.com/you/course"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", str(folder), "--repository", REPOSITORY]) == 0
    return folder


@pytest.fixture(scope="module")
def site(folder):
    return {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in folder.rglob("*.html")}


def page(site, ending):
    [found] = [soup for path, soup in site.items() if path.as_posix().endswith(ending)]
    return found


def test_every_link_resolves_and_nothing_is_loaded_from_the_network(site):
    ids = {path: {tag["id"] for tag in soup.select("[id]")} for path, soup in site.items()}
    for path, soup in site.items():
        for tag in soup.select("[href], [src]"):
            link = urlsplit(tag.get("href") or tag.get("src") or "")
            if link.scheme or link.netloc:
                assert tag.name == "a" or link.scheme == "data", (path, tag)
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            assert target.is_file(), (path, link)
            assert not link.fragment or link.fragment.lstrip("/") in ids[target], (path, link)


def test_each_lesson_has_a_page_with_outputs_and_folded_answers(site):
    for lesson in find_lessons():
        shown = page(site, f"notebooks/{notebook_path(lesson).stem}.html")
        assert shown.select(".output") and shown.select("details.answer:not([open])"), lesson
    first = page(site, "1_1_multi_turn.html")
    assert "does not know the name" in first.select_one("details.answer").text
    assert any("7291" in str(soup) for path, soup in site.items() if path.name == "xray.html" and soup.script)


def test_the_site_says_where_the_course_is_and_the_x_ray_leads_back(site, folder):
    assert f"git clone {REPOSITORY} course" in page(site, "/start.html").text
    assert page(site, "1_1_multi_turn.html").select('a[href="../start.html"]')
    assert site[folder / "xray.html"].select_one('a[href="explore.html"]').text == "Back to the course"


@pytest.mark.parametrize("address", ["https://me:t0ken@example.com/course", "course", "https://a.b/c d"])
def test_a_repository_that_is_not_a_plain_address_is_refused(address, tmp_path, capsys):
    assert main(["site", str(tmp_path), "--repository", address]) == 1
    shown = capsys.readouterr().err
    assert "plain web address" in shown and "t0ken" not in shown and not any(tmp_path.iterdir())


@pytest.mark.parametrize("typed", ["4.8", "prompt caching"])
def test_search_puts_a_lesson_first_for_its_number_or_title(browser, folder, typed):
    browser.get(f"{(folder / 'search.html').as_uri()}?q={typed}")
    first = WebDriverWait(browser, 60).until(lambda _: browser.find_element("css selector", ".search li > a"))
    assert first.text == "4.8 Prompt caching"


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.name)
def test_a_deck_has_each_lesson_s_diagram_a_real_output_and_its_readme_s_time(site, module):
    number = module.name[8]
    deck, lessons = page(site, f"slides/{module.name}.html"), find_lessons(number)
    asking = deck.select('section[id^="lesson-"]')
    assert [slide["id"] for slide in asking] == [f"lesson-{lesson_id(each)}" for each in lessons]
    for slide in asking:
        assert slide.pre and slide.header.select("strong")[-1].text.endswith("?"), slide["id"]
        assert slide.find_next_sibling("section").select(".output"), slide["id"]
    numbers = [each.text for each in deck.select("section .tex2jax_ignore > p > b")]
    assert numbers == [f"{n}." for n in range(1, len(quizzes.load(number)) + 1)]
    minutes = sum(map(int, re.findall(r"Minute [1-9]\d* to (\d+)", deck.text)))
    assert f"The lessons take {minutes} minutes" in deck.aside.text
    assert f"Allow {minutes} minutes" in (module / "README.md").read_text("utf-8")
    assert f"({module.name}/README.md) | {minutes} min |" in module.with_name("README.md").read_text("utf-8")
    assert re.search(rf"\| {number}\. \w+ \| {minutes} \|", GUIDE.read_text("utf-8"))


def test_the_guide_s_plans_add_up():
    row, planned = r"(?m)^\| (?:(\d+) minutes|(\d+):(\d+)-(\d+):(\d+)) \| (.*) \|$", set()
    for length, *clock, plans in re.findall(row, GUIDE.read_text("utf-8")):
        if not length:
            hour, minute, last_hour, last_minute = map(int, clock)
            length = 60 * (last_hour - hour) + last_minute - minute
        for plan in plans.split(" | "):
            lessons, exercises = re.findall(r"\d\.\d", plan), plan.count("**") // 2
            others = sum(map(int, re.findall(r"\((\d+)\)", plan)))
            assert 15 * len(lessons) + 10 * exercises + others == int(length), plan
            planned.update(lessons)
    assert planned == {lesson_id(each) for each in find_lessons()}


def present(browser, folder, module=MODULES[0]):
    browser.get("about:blank")
    browser.get((folder / "slides" / f"{module.name}.html").as_uri())
    WebDriverWait(browser, 60).until(lambda _: browser.find_elements("css selector", ".reveal.ready"))


def press(browser, *keys):
    ActionChains(browser).send_keys(*keys).perform()


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.name)
def test_every_slide_fits_in_type_that_a_room_can_read(browser, folder, module):
    present(browser, folder, module)
    sizes = browser.execute_script("""return slides.map((slide, number) => {
        Reveal.slide(number, 0, 0);
        const body = slide.querySelector(".body");
        const spills = body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth;
        return spills ? 0 : parseInt(body.style.fontSize);
    })""")
    assert {number: size for number, size in enumerate(sizes, 1) if size < 16} == {}


def test_focus_follows_the_slide_and_a_step_opens_the_right_choice(browser, folder):
    def opened():
        return [each.text for each in browser.find_elements("css selector", ".present details[open] > p > b")]

    present(browser, folder)
    press(browser, Keys.END, Keys.TAB)
    assert browser.switch_to.active_element == browser.find_element("css selector", ".present summary")
    press(browser, Keys.ARROW_LEFT, Keys.ARROW_RIGHT)
    assert opened() == []
    press(browser, Keys.ARROW_RIGHT)
    assert opened() == ["Right."]
    wrong = 1 if quizzes.load(1)[-1]["right"] == "a" else 0
    press(browser, *[Keys.TAB] * (wrong + 1), Keys.SPACE)
    assert opened() == ["That choice is wrong."]


def test_f_fills_the_screen_and_s_shows_the_notes_in_a_window_of_their_own(browser, folder):
    present(browser, folder)
    wait, presenter = WebDriverWait(browser, 60), 'open("", "reveal.js - Notes")'
    press(browser, "f")
    wait.until(lambda _: browser.execute_script("return Boolean(document.fullscreenElement)"))
    press(browser, "s", Keys.ARROW_RIGHT)
    notes = f"return {presenter}.document.querySelector('.speaker-controls-notes')?.textContent ?? ''"
    wait.until(lambda _: "Minute 0 to 13 of 1.1." in browser.execute_script(notes))
    browser.execute_script(f"{presenter}.close()")
    projected = browser.find_element("css selector", "section.present").text
    assert "1.1 Multi-turn messages" in projected and "Minute" not in projected


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "thesis.txt").write_text("mine")
    assert main(["site", str(tmp_path)]) == 1 and "new or empty folder" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


@pytest.mark.parametrize("module", range(1, len(MODULES) + 1))
def test_a_quiz_has_one_right_choice_a_question_and_marks_answers(module, capsys):
    questions = quizzes.load(module)
    assert all(isinstance(text, str) for each in questions for choice in each["choices"] for text in choice)
    assert quizzes.as_html(questions).count("<b>Right.</b>") == len(questions) >= 5
    assert len({each["right"] for each in questions}) > 1  # so the example, all a's, is no quiz's key
    right, n = [each["right"] for each in questions], len(questions)
    assert main(["quiz", str(module), *right]) == 0 and f"{n} of {n} right" in capsys.readouterr().out
    right[0] = "a" if right[0] != "a" else "b"
    assert main(["quiz", str(module), ", ".join(right).upper()]) == 0
    assert f"{n - 1} of {n}" in capsys.readouterr().out


@pytest.mark.parametrize("typed", [["9"], ["1", "abc"], ["1", "abcaz"]])
def test_a_bad_quiz_or_answer_is_explained(typed, capsys):
    assert main(["quiz", *typed]) == 1 and capsys.readouterr().err.startswith("Error: ")


def test_a_paid_run_states_its_cost_and_sends_nothing_unasked(monkeypatch, capsys):
    monkeypatch.setenv("WORKSHOP_MODEL", "anthropic")
    monkeypatch.setattr(report, "run", lambda lesson: pytest.fail("a lesson ran"))
    assert main(["lessons"]) == 1
    shown = capsys.readouterr().err
    assert "Nothing was sent" in shown and "$" in shown and "$0.00" not in shown


def test_the_report_has_a_row_a_lesson_and_no_secret(tmp_path, monkeypatch, capsys):
    assert main(["lessons", "1.1"]) == 0 and "| passed |" in capsys.readouterr().out
    monkeypatch.setenv("SHOP_API_KEY", "k3y-0f-the-sh0p")
    (lesson := tmp_path / "module_01_basics" / "01_broken.py").parent.mkdir()
    lesson.write_text("assert False, 'refused k3y-0f-the-sh0p'")
    passed, row = report.run(lesson)
    assert not passed and "FAILED AssertionError: refused [redacted]" in row
