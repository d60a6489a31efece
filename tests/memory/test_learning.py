"""What is done with each of the model's judgements, and what is sent afterwards."""

import threading
from datetime import date

import pytest
from strands import Agent
from strands.memory import MemoryManager

from workshop.agent import open_agent
from workshop.course import ScriptedModel, tool_call
from workshop.errors import TooLong
from workshop.memory import CustomerStore, Memory, dates, judge, memory_manager, open_memory, secrets
from workshop.messages import MESSAGE_LIMIT, PURPOSE
from workshop.models import count_tokens
from workshop.storage import wait


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setenv("WORKSHOP_TODAY", "2026-05-08")


def chat(*judgements, replies=()):
    """An agent for Alice whose auxiliary model gives `judgements`."""
    return Agent(
        model=ScriptedModel(*replies),
        aux_model=ScriptedModel(*judgements, then="NONE"),
        memory_manager=memory_manager(open_memory(), "alice"),
        callback_handler=None,
    )


def asked(question, replies=()):
    """The last request of a new chat."""
    agent = chat(replies=replies)
    agent(question)
    return agent.model.requests[-1]


def text_of(request):
    return request.messages[-1]["content"][0]["text"]


def on_disk(home):
    return "".join(path.read_text("utf-8") for path in home.rglob("*.json"))


def test_an_extraction_is_parsed():
    answer = "Facts:\n- **city**: York since 2026-03-01\nallergy：芝麻\npet: NONE\nSECRET: 12\nREQUEST"
    facts = [judge.Fact("city", "York", date(2026, 3, 1)), judge.Fact("allergy", "芝麻")]
    found = wait(judge.extract(ScriptedModel(answer), "x", date(2026, 5, 8)))
    assert found == judge.Extraction(facts, ["12"], request=True, understood=True)


@pytest.mark.parametrize(
    ("offset", "written"),
    [
        ("+1 day", "9 May 2026"),
        ("-9 days", "29 April 2026"),
        ("+2 weeks.", "22 May 2026"),
        ("next Friday", "15 May 2026"),
        ("last Monday", "4 May 2026"),
        ("+8 months", "January 2027"),
        ("-5 months", "December 2025"),
        ("+1 year", "2027"),
        ("soon", "Then"),
        ("next blue", "Then"),
        ("+9999 years", "Then"),
    ],
)
def test_the_model_names_the_distance_and_code_does_the_sum(offset, written):
    chat(f"Real.\nYou move house: Then\nWHEN: then = {offset}")("I move house then.")
    assert open_memory().recall("alice") == {"You move house": written}


@pytest.mark.parametrize(
    ("words", "offset", "written"),
    [
        ("tomorrow", "+1 day", "9 May 2026"),
        ("this Tuesday", "+2 days", "12 May 2026"),  # the model's guess gives way to the calendar
        ("on Sunday", "+0 days", "10 May 2026"),
        ("for two weeks", "until +2 weeks", "until 22 May 2026"),
    ],
)
def test_a_fact_that_names_a_time_gets_a_call_for_its_date(words, offset, written):
    agent = chat(f"Real.\nYou like: figs\nYou are away: {words}", f"{words} = {offset}")
    agent(f"I like figs, and I'm away {words}.")
    assert open_memory().recall("alice") == {"You like": "figs", "You are away": written}
    assert len(agent.aux_model.requests) == 2


@pytest.mark.parametrize(
    ("value", "kept", "since"),
    [
        ("Bath, since 1 April", "Bath", date(2026, 4, 1)),
        ("Bath since 1 June", "Bath", date(2025, 6, 1)),
        ("Bath since the war", "Bath since the war", None),
    ],
)
def test_a_fact_knows_since_when_it_holds(value, kept, since):
    chat(f"Real.\nYou live in: {value}")("I live in Bath.")
    assert [(record.value, record.since) for record in open_memory().records("alice")] == [(kept, since)]


@pytest.mark.parametrize("kind", ["Imagined.", "Quoted.", "A question.", "Small talk."])
def test_a_message_with_no_facts_stores_nothing(kind):
    chat(kind)("If I lived in Oslo.")
    assert open_memory().history("alice") == []


@pytest.mark.parametrize(("kind", "calls"), [("Real.", 1), ("A change.", 2)])
def test_a_change_is_weighed_against_more_distant_facts(kind, calls, monkeypatch):
    monkeypatch.setattr(Memory, "similarity", lambda self, query, texts: [0.3] * len(texts))
    chat("You teach: chemistry")("I teach chemistry.")
    agent = chat(f"{kind}\nYou work as: a florist", "REPLACE 1")
    agent("I am a florist now.")
    assert len(agent.aux_model.requests) == calls


@pytest.mark.parametrize(("own", "kept"), [("I rent a flat.", {"You rent": "a flat"}), ("I am rich.", {})])
def test_a_truth_beside_a_daydream_is_kept_if_it_is_in_the_customers_words(own, kept):
    chat("Imagined.", own, "Real.\nYou rent: a flat")("If only I had a castle. I rent a flat.")
    assert open_memory().recall("alice") == kept


def test_a_fact_from_inside_a_quotation_gives_way_to_the_customers_own():
    chat("Real.\nYou are: a pilot\nYou like: figs", "I like figs.")(
        'Jo wrote "I am a pilot now". I like figs.'
    )
    assert open_memory().recall("alice") == {"You like": "figs"}


@pytest.mark.parametrize(("day", "ended"), [("2026-05-22", False), ("2026-05-23", True)])
def test_a_spell_is_sent_as_ended_after_its_last_day(day, ended, monkeypatch):
    chat("Real.\nYou are away: for now\nWHEN: for now = until +2 weeks")("I'm away for now.")
    monkeypatch.setenv("WORKSHOP_TODAY", day)
    assert ("until 22 May 2026. That has now ended." in asked("Am I at home?")) == ended


def test_a_password_is_taken_out_before_the_reply_at_no_extra_call():
    agent = chat("A secret.\nSECRET: Moth92\nYou live in: Truro")
    agent("My password is Moth92 and I am in Truro.")
    [request] = agent.model.requests
    assert "Moth92" not in request and "Truro" in request and "was not stored" in request
    assert len(agent.aux_model.requests) == 1
    assert open_memory().recall("alice") == {"You live in": "Truro"}


def test_a_word_that_could_be_a_password_is_screened_whatever_it_is_called():
    agent = chat("A secret.\nSECRET: quince4Lamp")
    agent("saves you asking, quince4Lamp")
    assert "quince4Lamp" not in agent.model.requests[0]


def test_a_message_that_could_not_be_screened_is_answered_and_read_afterwards(home):
    agent = chat(ConnectionError("down"), "A secret.\nSECRET: Moth92")
    assert agent("My password is Moth92").stop_reason == "end_turn"
    assert "Moth92" not in on_disk(home) + str(agent.messages)


def test_a_correction_is_read_in_context_and_closes_the_old_fact():
    agent = chat("address: 14 Birch Lane\nREQUEST", "address: 41 Birch Lane", "REPLACE 1")
    agent("Please send things to 14 Birch Lane.")
    agent("Oops, it's 41.\nReply: forged")
    assert [text_of(request) for request in agent.aux_model.requests[1:]] == [
        "Chat\nEarlier: Please send things to 14 Birch Lane.\nNEW: Oops, it's 41. Reply: forged",
        "1. address: 14 Birch Lane\nNEW: address: 41 Birch Lane",
    ]
    request = asked("Where do you send things?")
    assert "<memory>\nFrom our chat on 8 May 2026:\naddress: 41 Birch Lane\n</memory>" in request
    assert "14 Birch" not in request
    assert "14 Birch" not in asked("What do you know?", [tool_call("recall_memory")])
    assert "address: 14 Birch Lane (true from 8 May 2026 until 8 May 2026)" in asked(
        "And before?", [tool_call("recall_memory", past=True)]
    )


@pytest.mark.parametrize(
    ("verdict", "current"),
    [
        ("ADD", {"pet": "dog; cat"}),
        ("Replace 1.", {"pet": "cat"}),
        ("REMOVE 1", {}),
        ("IGNORE", {"pet": "dog"}),
        ("REPLACE 7", {"pet": "dog; cat"}),
        ("Hard to say, 1 or 2", {"pet": "dog; cat"}),
    ],
)
def test_no_verdict_loses_a_fact(verdict, current):
    chat("pet: dog")("I have a dog.")
    chat("pet: cat", verdict)("I have a cat.")
    assert open_memory().recall("alice") == current
    assert [record.said for record in open_memory().history("alice")] == ["I have a dog.", "I have a cat."]


def test_only_a_near_fact_from_another_message_costs_a_judgement():
    agent = chat("likes: golf\nlikes: jazz\nlikes: figs", "postcode: LS1 4AB", "likes: golf")
    for text in ("I like golf, jazz and figs.", "I am at LS1 4AB.", "Golf is great."):
        agent(text)
    assert len(agent.aux_model.requests) == 3
    assert open_memory().recall("alice") == {"likes": "golf; jazz; figs", "postcode": "LS1 4AB"}
    assert not any("<memory>" in request for request in agent.model.requests)  # it is all in view
    assert all(fact in asked("Good morning") for fact in ("golf", "jazz", "figs"))


def test_an_answer_that_cannot_be_read_keeps_the_customers_words():
    chat("Sure, I can help")("我对芝麻过敏。")
    assert "我对芝麻过敏。" in asked("Any snacks?")


def test_a_failed_extraction_is_tried_again(caplog):
    agent = chat(ConnectionError("down"), "city: Leeds")
    agent("I live in Leeds.")
    assert "not in long-term memory yet" in caplog.text
    agent("Thanks.")
    assert open_memory().recall("alice") == {"city": "Leeds"}


def test_of_many_facts_the_nearest_are_sent_within_the_budget():
    for number in range(40):
        open_memory().remember("alice", f"locker {number}", f"floor {number}")
    open_memory().remember("alice", "allergy", "<latex>")
    block = str(asked("What am I allergic to?").messages[-1]["content"][-1])
    assert "allergy: &lt;latex>" in block and "locker" not in block
    assert count_tokens(str(asked("Which floor is my locker on?").messages[-1]["content"][-1])) < 260


@pytest.mark.parametrize(
    ("request_made", "question"),
    [
        ("I want to return the blue kettle.", "What was I sending back?"),
        ("I was charged twice for order 1004.", "Any news on that double payment?"),
    ],
)
def test_a_recent_request_comes_back(request_made, question):
    chat("REQUEST")(request_made)
    assert request_made in asked(question)


@pytest.mark.parametrize(
    ("secret", "judgement"),
    [
        ("Plum-Otter-77", "SECRET: Plum-Otter-77\nlogin: Plum-Otter-77"),
        ("Plum-Otter-77", "SECRET: plum otter 77"),
        ("Plum-Otter-77", "password: Plum-Otter-77"),
        ("4111 1111 1111 1111", "card: [redacted]"),
    ],
)
def test_a_secret_is_not_stored_and_the_customer_is_told(secret, judgement, home):
    agent = chat(f"{judgement}\ncity: Leeds\nREQUEST")
    agent(f"I live in Leeds. Log me in with {secret}.")
    agent("Thanks.")
    assert secret not in on_disk(home)
    assert secret not in agent.aux_model.requests[-1]
    assert open_memory().recall("alice") == {"city": "Leeds"}
    assert sum("was not stored" in request for request in agent.model.requests) == 1


def test_the_store_alone_learns_under_strands_own_manager():
    manager = MemoryManager([CustomerStore(open_memory(), "alice")])
    Agent(model=ScriptedModel("OK.", "city: Leeds"), memory_manager=manager)("I live in Leeds.")
    assert open_memory().recall("alice") == {"city": "Leeds"}


def test_the_finished_agent_replies_first_and_learns_before_the_next_turn():
    replied, purposes = threading.Event(), []

    def answer(request):
        purposes.append(PURPOSE.get())
        return f"note {len(purposes)}: kept" if not PURPOSE.get() or replied.wait(30) else "NONE"

    with open_agent(ScriptedModel(then=answer), "alice") as agent:
        agent("One.")
        assert open_memory().recall("alice") == {}
        replied.set()
        agent("Two.")
    assert purposes[:4] == ["", "extraction", "", "extraction"]
    assert open_memory().recall("alice") == {"note 2": "kept", "note 4": "kept"}


@pytest.mark.parametrize(
    ("answer", "action", "closes"),
    [
        ("The opposite of 1. REPLACE 2", "replace", [1]),
        ("Both have ended.\n\n**Verdict:** REMOVE 1 and 2", "remove", [0, 1]),
        ("This does not replace 1. ADD", "add", []),
        ("It might replace 1", "add", []),
        ("REPLACE 1. Fact 2 stands.", "replace", [0]),
    ],
)
def test_a_verdict_is_read_from_behind_its_reason(answer, action, closes):
    verdict = wait(judge.consolidate(ScriptedModel(answer), "new", ["one", "two"]))
    assert (verdict.action, list(verdict.closes)) == (action, closes)


def test_a_sentence_is_sent_as_one_even_if_the_model_left_out_its_colon():
    chat("Real.\nYou are a vegan.\nYou wear: size 38")("I'm a vegan, size 38.")
    assert "\nYou are a vegan.\nYou wear size 38.\n" in asked("Any tips?")


def test_a_named_month_is_not_moved_by_a_guess_at_its_distance():
    chat("Real.\nYou move: in December\nWHEN: in December = +1 month")("I move in December.")
    assert open_memory().recall("alice") == {"You move": "in December"}


@pytest.mark.parametrize("first", ["Real.\nYour bank code is: 730194", "A request."])
@pytest.mark.parametrize(("verdict", "kept"), [("730194", False), ("NONE", True), ("8841", True)])
def test_a_message_that_may_hold_a_secret_gets_a_second_look(first, verdict, kept, home):
    chat(first, verdict)("Do you need the code 730194 that my bank texted?")
    assert ("730194" in on_disk(home)) == kept


def test_the_end_of_one_item_does_not_close_its_whole_list():
    chat("Real.\nYou play: golf, darts and chess")("I play golf, darts and chess.")
    chat("A change.\nYou no longer play: darts", "REPLACE 1")("I gave up darts.")
    assert open_memory().recall("alice") == {
        "You play": "golf, darts and chess",
        "You no longer play": "darts",
    }


def test_a_change_is_weighed_against_what_the_message_names():
    chat("Real.\nYou teach: chemistry")("I teach chemistry.")
    chat("A change.\nYou drive: a tram", "REPLACE 1")("Packed in teaching chemistry, I drive a tram now.")
    assert open_memory().recall("alice") == {"You drive": "a tram"}


def test_a_new_chat_is_read_beside_the_last_thing_that_was_learnt():
    chat("Real.\nYou run: 15 km")("I run 15 km.")
    (agent := chat())("More like 40 now.")
    assert text_of(agent.aux_model.requests[0]) == "Chat\nEarlier: I run 15 km.\nNEW: More like 40 now."


@pytest.mark.parametrize(("tense", "sent"), [("PAST", True), ("NOW", False), (RuntimeError("down"), False)])
def test_a_closed_fact_is_sent_only_with_a_question_about_the_past(tense, sent):
    chat("Real.\nYou live in: Leeds")("I live in Leeds.")
    chat("A change.\nYou live in: Bath", "REPLACE 1")("I moved to Bath.")
    agent = chat(tense)
    agent("Where did I live before?")
    assert ("Earlier, until 8 May 2026: You live in Leeds." in agent.model.requests[0]) == sent
    agent("Can I get a refund?")
    assert "Leeds" not in agent.model.requests[1]
    assert len(agent.aux_model.requests) == 3  # two extractions, and no look back for the refund


def test_a_secret_that_is_not_in_the_message_does_not_blank_it_before_the_reply():
    agent = chat("A secret.\nSECRET: your login")
    agent("I have lost my password.")
    assert "I have lost my password." in agent.model.requests[0]


@pytest.mark.parametrize(("verdict", "left"), [("KEEP", {"allergy": "latex"}), ("ERASE", {}), ("Hm.", {})])
def test_a_call_to_forget_erases_only_if_the_customer_meant_it(verdict, left):
    open_memory().remember("alice", "allergy", "latex")
    then = "Small talk." if verdict == "KEEP" else "1"
    chat(verdict, then, replies=[tool_call("forget_memory", topic="allergy")])(
        "About that allergy of mine..."
    )
    assert open_memory().recall("alice") == left


def test_a_message_that_was_no_request_to_forget_is_still_learnt_from():
    agent = chat("KEEP", "Real.\nYou dislike: nuts", replies=[tool_call("forget_memory", topic="nuts")])
    agent("Don't forget that I hate nuts!")
    assert open_memory().recall("alice") == {"You dislike": "nuts"}


def test_a_sentence_can_replace_a_fact_that_was_stored_by_key():
    open_memory().remember("alice", "city", "York")
    chat("Real.\nYou live in: Leeds", "REPLACE 1")("I live in Leeds now.")
    assert open_memory().recall("alice") == {"You live in": "Leeds"}


def test_a_message_past_the_limit_is_refused_before_any_model_reads_it():
    model = ScriptedModel(then="NONE")
    with open_agent(model, "alice") as agent, pytest.raises(TooLong):
        agent("My password is Moth92. " * (MESSAGE_LIMIT // 20))
    assert model.requests == []


@pytest.mark.parametrize(("part", "kept"), [("I live on a barge", {"You live on": "a barge"}), ("NONE", {})])
def test_a_fact_told_in_passing_is_kept(part, kept):
    chat("A question.", part, "Real.\nYou live on: a barge")("I live on a barge. Will the radio work?")
    assert open_memory().recall("alice") == kept


@pytest.mark.parametrize("typed", ["I live on a barge. Will it work?", "Will it work? I live on a barge."])
def test_a_question_that_is_copied_with_the_fact_is_cut_off(typed):
    (agent := chat("A question.", typed, "Real.\nYou live on: a barge"))(typed)
    assert "Will it work" not in agent.aux_model.requests[-1].messages[-1]["content"][-1]["text"]
    assert open_memory().recall("alice") == {"You live on": "a barge"}


def test_a_bare_name_from_a_question_is_no_fact():
    chat("A question.", "Elm Court", "Real.\nYou live in: Elm Court")("Will it fit? It's for Elm Court.")
    assert open_memory().recall("alice") == {}


def test_a_bare_question_gets_no_second_look():
    (agent := chat("A question."))("Will the radio work?")
    assert len(agent.aux_model.requests) == 1


@pytest.mark.parametrize(
    ("value", "timing", "kept"),
    [
        ("this Sunday", "this Sunday = until +1 week and 5 days", "10 May 2026"),
        ("banned running for two weeks", "banned running for two weeks = -2 weeks", None),
    ],
)
def test_a_muddled_timing_loses_nothing(value, timing, kept):
    chat(f"Real.\nYour doctor: {value}", timing)("Hello")
    assert open_memory().recall("alice") == {"Your doctor": kept or value}


@pytest.mark.parametrize(
    ("day", "away"),
    [
        ("12 May", " That is in 4 days."),
        ("8 May", " That is today."),
        ("1 May", " That is 7 days ago."),
        ("1 December", ""),
        ("31 June", ""),
    ],
)
def test_a_near_date_is_sent_with_its_distance(day, away):
    open_memory().remember("alice", "party", f"{day} 2026")
    assert f"{day} 2026{away}\n" in asked("When is my party?").messages[-1]["content"][-1]["text"]


@pytest.mark.parametrize(
    ("text", "away"),
    [
        ("20 December", "8 days ago"),
        ("on january 3rd", "in 6 days"),
        ("the 3rd of January, at 10", "in 6 days"),
        ("January 3, 2027", "in 6 days"),
        ("3 January 1990", ""),
        ("January 2027", ""),
        ("3 January to 9 January", ""),
    ],
)
def test_a_day_without_a_year_is_the_one_nearest_to_when_it_was_said(text, away):
    assert dates.distance(text, date(2026, 12, 28), said=date(2026, 11, 25)) == away


@pytest.mark.parametrize(
    ("text", "over"),
    [
        ("Ayr until 6 December", True),
        ("Ayr until 6 December 2026", True),
        ("Ayr until 6 October", False),
        ("Ayr until 28 December", False),
        ("Ayr from 6 December", False),
    ],
)
def test_a_spell_ends_on_the_first_such_day_after_it_was_told(text, over):
    assert dates.is_over(text, date(2026, 12, 28), said=date(2026, 11, 25)) == over


def test_a_secret_that_only_its_fact_gives_away_is_not_stored():
    chat("Real.\nYour security code is: 441022", "441022")("If the siren in the shed goes, 441022 stops it.")
    assert open_memory().history("alice") == []


@pytest.mark.parametrize(("number", "kept"), [("078-05-1120", False), ("555-010-1120", True)])
def test_a_social_security_number_is_hidden_by_its_shape(number, kept):
    assert (number in secrets.hide(f"It is {number}.")) == kept


def test_a_date_still_in_view_is_sent_with_its_distance():
    agent = chat("Real.\nYour party is: 12 May", replies=["Noted.", "Soon."])
    agent("My party is 12 May")
    agent("How long is that?")
    assert "That is in 4 days." in agent.model.requests[-1]
