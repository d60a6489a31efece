"""The site, its slides, the quizzes, and the report on the lessons."""

from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from workshop.cli import main
from workshop.course import quizzes, report
from workshop.course.notebooks import find_lessons, notebook_path

MODULES = sorted({lesson.parent for lesson in find_lessons()})


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", str(folder)]) == 0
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
            assert not link.fragment or link.fragment in ids[target], (path, link)


def test_each_lesson_has_a_page_with_outputs_and_folded_answers(site):
    for lesson in find_lessons():
        shown = page(site, f"notebooks/{notebook_path(lesson).stem}.html")
        assert shown.select(".output") and shown.select("details.answer:not([open])"), lesson
    first = page(site, "1_1_multi_turn.html")
    assert "It does not." in first.select_one("details.answer").text
    assert any("7291" in str(soup) for path, soup in site.items() if path.name == "xray.html" and soup.script)


def test_a_deck_has_each_lesson_s_diagram_a_real_output_and_timed_notes(site):
    for number, folder in enumerate(MODULES, 1):
        deck, lessons = page(site, f"slides/{folder.name}.html"), find_lessons(str(number))
        assert len(deck.select("section > pre")) == len(deck.select("section > .output")) == len(lessons)
        questions = [diagram.find_previous("p") for diagram in deck.select("section > pre")]
        assert all(each.select("strong")[-1].text.endswith("?") for each in questions)
        numbers = [each.text for each in deck.select("section .tex2jax_ignore > p > b")]
        assert numbers == [f"{n}." for n in range(1, len(quizzes.load(number)) + 1)]
        assert all(slide.aside.text.startswith("Minute ") for slide in deck.select("section"))


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "thesis.txt").write_text("mine")
    assert main(["site", str(tmp_path)]) == 1 and "new or empty folder" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


@pytest.mark.parametrize("module", range(1, len(MODULES) + 1))
def test_a_quiz_has_one_right_choice_a_question_and_marks_answers(module, capsys):
    questions = quizzes.load(module)
    assert all(isinstance(text, str) for each in questions for choice in each["choices"] for text in choice)
    assert quizzes.as_html(questions).count("<b>Right.</b>") == len(questions) >= 5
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
