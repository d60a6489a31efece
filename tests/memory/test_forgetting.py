"""Only a yes erases, and it erases what was listed and nothing else."""

import json

import pytest
from judges import Judge, erasure, stored
from strands import Agent, tool

from workshop.agent import open_agent
from workshop.cli import main
from workshop.context import Budget, pin, pins
from workshop.memory import bound_tools, customer_storage, memory_manager, open_memory
from workshop.scripted import ScriptedModel, tool_call
from workshop.storage import wait


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKSHOP_STORAGE", f"file:{tmp_path / 'store'}")
    return tmp_path / "store"


def chat(model, *messages, session=None, tools=(), **options):
    with open_agent(model, "ann", session, tools=tools, system_prompt="Help.", **options) as agent:
        return [str(agent(message)).strip() for message in messages][-1]


def kept():
    return [record.words for record in open_memory().history("ann")]


NEIGHBOURS = [  # (what goes, our echo of it, what stays: the customer's words, and our reply to each)
    (
        "I like peanuts.",
        "Noted, you like peanuts.",
        {"My son is allergic to peanuts.": "Noted, your son is allergic to peanuts."},
    ),
    (
        "I live in Leeds.",
        "Leeds is a fine city.",
        {
            "I work at Leeds General Infirmary.": "The Infirmary is a big hospital.",
            "My daughter is at Leeds University.": "Good luck to your daughter at Leeds University.",
            "I support Leeds United.": "Leeds United had a good season.",
        },
    ),
    (
        "Contact me by email.",
        "I will contact you by email.",
        {"Never contact my husband by email.": "I will never contact your husband by email."},
    ),
    (
        "I am 42 years old.",
        "You are 42, noted.",
        {"Send it to 42 Elm Road.": "It goes to 42 Elm Road.", "What is the lamp?": "The lamp costs $42.50."},
    ),
    ("I have 2 children.", "You have 2 children.", {"I am in flat 2.": "I have added 2 tents."}),
    ("My ex is called Will.", "Your ex is Will.", {"The kettle broke.": "We will refund $20."}),
    (
        "My ex is called Jordan.",
        "Your ex is Jordan.",
        {"I lived at 5 Jordan Street.": "Thanks.", "Any shoes?": "We have Air Jordan trainers."},
    ),
    ("My dog is called Aria.", "Aria is a nice name.", {"My order?": "ORD-1: Aria Wireless Headphones."}),
    (
        "My daughter studies in Coimbra.",
        "She studies in Coimbra.",
        {"I live in Coimbra.": "You live in Coimbra."},
    ),
    ("मेरा बेटा बीमार है", "ठीक, मेरा बेटा बीमार है", {"मेरी बेटी बीमार है": "OK."}),  # my son, my daughter
    ("My exam is on 1/12.", "Your exam is on 1/12.", {"My exam is on 11/2.": "OK."}),
    ("My phone is 07700 900123.", "I have saved 07700900123.", {"I take size 9.": "Size 9 it is."}),
]


@pytest.mark.parametrize(("goes", "echo", "stays"), NEIGHBOURS, ids=[case[0] for case in NEIGHBOURS])
def test_a_yes_takes_the_line_and_its_echo_and_no_neighbour(store, goes, echo, stays):
    model = Judge({goes: echo, **stays}, erase=[goes])
    chat(model, goes, *stays, session="one")
    offer = chat(model, "Forget the first thing.", session="two")
    assert goes in offer and echo in offer and 'Reply "yes"' in offer
    assert goes in kept() and echo in kept()

    calls = len(model.requests)
    with open_agent(model, "ann", "two", tools=[], system_prompt="Help.") as agent:
        assert str(agent("Yes!")).startswith("Done.")
        assert len(model.requests) == calls
    assert goes not in stored(store) and echo not in stored(store)
    for text in (*stays, *stays.values()):
        assert text not in offer and text in kept() and text in stored(store / "chats")


def test_an_address_that_was_told_twice_goes_from_both_and_a_neighbour_stays(store):
    told = ["I live at 8 Tern Row.", "Send it all to 8 Tern Row please.", "My aunt is at 18 Tern Row."]
    chat(Judge(erase=told[:1]), *told, "Forget my address.", "yes", session="one")
    assert " 8 Tern Row" not in stored(store) and told[2] in kept()


def test_the_other_sentences_of_a_message_stay(store):
    said = "I live at 3 St. Ives Road\nI keep bees. Hello!"
    model = Judge(erase=["I live at 3 St. Ives Road"])
    chat(model, said, "Thanks.", "Forget my address.", "yes", session="one")
    assert "[forgotten]\nI keep bees. Hello!" in kept()
    assert "Ives" not in stored(store)


def test_the_other_half_of_a_sentence_stays_if_the_list_said_so(store):
    said = "I work at Brandreth Mills and I love rowing."
    model = Judge({said: "Brandreth Mills, noted. Enjoy the rowing!"}, erase=[(said, "I love rowing")])
    assert 'keep "I love rowing"' in chat(model, said, "Forget where I work.", session="one")
    chat(model, "yes", session="one")
    assert {"[forgotten] I love rowing", "[forgotten] Enjoy the rowing!"} <= set(kept())
    assert "Brandreth" not in stored(store)


def test_the_request_loses_the_thing_and_keeps_its_news(store):
    model = Judge(erase=["My next of kin is Barnaby."])
    chat(model, "My next of kin is Barnaby.", "Forget Barnaby. Next of kin is Solveig.", "yes", session="one")
    assert "Barnaby" not in stored(store)
    assert "Forget [forgotten]. Next of kin is Solveig." in kept()


def test_the_list_shows_what_the_request_would_become_and_a_new_number_stays_whole():
    asked = "Forget 07700 900123, use 07700 900456."
    model = Judge(erase=[PHONE])
    offer = chat(model, PHONE, asked, session="one")
    assert f'- "{asked}" would become "Forget [forgotten], use 07700 900456."' in offer
    chat(model, "yes", session="one")
    assert "Forget [forgotten], use 07700 900456." in kept()


def test_a_model_that_claims_an_unconfirmed_erasure_does_not_have_the_last_word():
    model, streamed = Judge({"Go ahead.": "All gone."}, erase=["I keep bees."]), []

    def show(data="", **_):
        streamed.append(data)

    with open_agent(model, "ann", tools=[], callback_handler=show) as agent:
        for message in ("I keep bees.", "Forget the bees."):
            agent(message)
        for shown in (str(agent("Go ahead.")), "".join(streamed)):
            assert shown.partition("All gone.")[2].strip().startswith("Nothing was erased")
        assert agent.messages[-1]["content"] == [{"text": "All gone."}]
        assert str(agent("Thanks.")).strip() == "OK."
    assert "I keep bees." in kept()


def test_a_yes_to_no_list_is_told_that_it_erased_nothing():
    with open_agent(Judge({"yes": "All gone."}), "ann", tools=[]) as agent:
        assert str(agent("Forget my birthday.")).startswith("I found nothing")
        assert "Nothing was erased from my memory" in str(agent("yes"))
        assert str(agent("Thanks.")).strip() == "OK." and str(agent("yes")).strip() == "All gone."


def test_a_deletion_by_a_tool_of_your_own_gets_no_notice():
    @tool
    def drop_booking() -> str:
        """Delete the booking."""
        return "Deleted."

    model = Judge({"Delete that.": [tool_call("drop_booking"), "It is deleted."]})
    assert chat(model, "Delete that.", tools=[drop_booking]) == "It is deleted."
    assert "forgetting" not in model.side_calls


@pytest.mark.parametrize("asked", ["Please delete my address.", "I'd rather you didn't keep that on file."])
def test_a_request_that_the_model_only_says_yes_to_still_gets_its_list(store, asked):
    model, streamed = Judge({asked: "All gone."}, erase=["I live at 3 Mill Lane."]), []

    def show(data="", **_):
        streamed.append(data)

    with open_agent(model, "ann", "one", tools=[], callback_handler=show) as agent:
        agent("I live at 3 Mill Lane.")
        for shown in (str(agent(asked)), "".join(streamed)):
            assert '- "I live at 3 Mill Lane."' in shown and "All gone" not in shown
        assert "I live at 3 Mill Lane." in kept() and "Mill" not in str(agent.messages[-1])
        assert str(agent("yes")).startswith("Done.")
    assert "Mill Lane" not in stored(store)


@pytest.mark.parametrize("verdict", [erasure("not asked"), erasure("not stored"), "Unreadable."])
def test_a_reply_that_was_held_back_gets_a_notice_if_there_is_nothing_to_list(verdict):
    asked, streamed = "How do I erase all the data on my watch?", []
    model = ScriptedModel("Hold its button.", verdict)
    with open_agent(
        model, "ann", tools=[], callback_handler=lambda data="", **_: streamed.append(data)
    ) as agent:
        for shown in (str(agent(asked)), "".join(streamed)):
            assert " ".join(shown.split()).startswith("Hold its button. Nothing was erased from my memory.")
        assert len(model.requests) == 2 and agent.messages[-1]["content"] == [{"text": "Hold its button."}]


def test_a_message_about_something_else_costs_no_erasing_call():
    chat(
        model := Judge(), "I forgot my order number.", "Cancel that order.", "Do you remember what my job is?"
    )
    assert "forgetting" not in model.side_calls


def test_the_topic_may_quote_the_very_sentence():
    said = "Trabajo en Brumaria."
    model = Judge({"Olvida eso.": tool_call("forget_memory", topic=said)}, erase=[said])
    assert f'- "{said}"' in chat(model, said, "Olvida eso.")


def test_a_request_that_was_turned_down_goes_with_a_later_one(store):
    model = Judge(erase=["I am a Quaker."])
    chat(model, "I am a Quaker.", "Forget that I am a Quaker.", "no", session="one")
    chat(model, "Forget my religion.", "yes", session="two")
    assert "Quaker" not in stored(store)


def test_pins_summaries_and_tool_results_are_listed_and_erased(store):
    @tool
    def ship(to: str) -> str:
        """Ship it."""
        return f"Shipped to {to}."

    said = "I live at 14 Alder Close."
    replies = {
        said: [tool_call("ship", to="14 Alder Close"), "Sent."],
        "summary": "They live at 14 Alder Close.",
    }
    model = Judge(replies, erase=[said])
    with open_agent(model, "ann", "one", tools=[ship], budget=Budget(history=120)) as agent:
        pin(agent, "Deliver to Alder Close")
        pin(agent, "Deliver after 2 pm")
        for message in (said, *(f"Tell me a long story about ship number {n}." for n in range(5))):
            agent(message)
        offer = str(agent("Forget my address."))
        for text in ("Deliver to Alder Close", "They live at 14 Alder Close.", "Shipped to 14 Alder Close."):
            assert text in offer
        agent("yes")
        del model.replies["summary"]
        assert pins(agent) == ["Deliver after 2 pm"]
        agent("Where do I live?")
    assert "Alder" not in model.turns[-1]
    assert "Alder" not in stored(store)


def test_a_key_goes_with_its_old_values_and_a_ticket_is_named(store):
    for key, value in (("address", "9 Quince Row"), ("address", "14 Alder Close"), ("size", "38")):
        open_memory().remember("ann", key, value)
    wait(customer_storage("ann").write("tickets/T-1.json", b'{"summary": "Lost at 14 Alder Close"}'))
    model = Judge(erase=["address: 14 Alder Close"])
    offer = chat(model, "Forget my address.")
    assert "9 Quince Row" in offer and "tickets" in offer
    assert "tickets" in chat(model, "yes")  # no session, and a new agent: as a server without one does it
    assert open_memory().recall("ann") == {"size": "38"}
    assert "Quince" not in stored(store) and "Alder" not in stored(store / "memory")


@pytest.mark.parametrize(
    "verdict",
    [
        erasure("not stored"),
        erasure("stored", [99, 0, -1]),
        *("A reminder, so KEEP", "KEEP. It is a reminder.", "A reminder - KEEP", "", RuntimeError("down")),
    ],
)
def test_no_match_or_no_verdict_changes_nothing(verdict):
    lines = ["My wife's birthday is 3 May.", "My son's birthday is 9 June.", "Please refund ORD-1001."]
    model = Judge()
    chat(model, *lines)
    model.judge = lambda purpose, request: verdict
    assert "nothing was changed" in chat(model, "Forget my birthday.", session="one")
    assert chat(model, "yes", session="one") == "OK."
    assert set(lines) <= set(kept())


def test_a_tool_called_by_mistake_offers_nothing_and_the_message_is_answered():
    said = "Don't forget my nut allergy!"
    model = Judge({said: [tool_call("forget_memory", topic="nut allergy"), "I will remember."]})
    model.judge = lambda purpose, request: erasure("not asked", [1])
    assert chat(model, "I have a nut allergy.", said, session="one") == "I will remember."
    assert chat(model, "yes", session="one") == "OK."
    assert {"I have a nut allergy.", said} <= set(kept())


@pytest.mark.parametrize("between", ["no", "Yes, but not yet", "What time is it?"])
def test_only_a_plain_yes_in_the_next_turn_erases(between):
    model = Judge(erase=["I keep bees."])
    chat(model, "I keep bees.", "Forget the bees.", between, session="one")
    assert between == "no" or "nothing was erased" in model.turns[-1]
    chat(model, "yes", session="one")
    assert "I keep bees." in kept()


def test_a_yes_in_another_chat_erases_nothing_and_ends_the_offer():
    model = Judge(erase=["I keep bees."])
    chat(model, "I keep bees.", "Forget the bees.", session="one")
    assert chat(model, "yes", session="two") == "OK."
    assert "nothing was erased" in chat(model, "yes", session="one")
    assert "I keep bees." in kept()


@pytest.mark.parametrize("other", ["two", None])
@pytest.mark.parametrize("erase", [["I keep bees."], "everything"])
def test_an_open_chat_elsewhere_changes_nothing(store, other, erase, monkeypatch, tmp_path, capsys):
    model = Judge(erase=erase)
    chat(model, "I keep bees.", session="two")
    chat(model, "I keep bees.", session="closed")
    chat(model, "Forget the bees.", session="one")
    before = stored(store).count("I keep bees.")
    with open_agent(model, "ann", other, tools=[]):
        assert "another chat open" in chat(model, "yes", session="one")
        assert "another chat open" in chat(model, "Forget the bees.", session="one")
        monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
        assert main(["memory", "forget", "ann", "--yes"]) == 1
    assert "chat open" in capsys.readouterr().err
    assert stored(store).count("I keep bees.") >= before
    assert not any(record.until for record in open_memory().history("ann"))
    assert not [*store.rglob("*.lock")]


def test_everything_is_listed_and_then_erased(store):
    open_memory().remember("ann", "size", "thirty-eight")
    model = Judge({"I keep bees.": "Bees, lovely."}, erase="everything")
    chat(model, "I keep bees.", session="one")
    with open_agent(model, "ann", "two", tools=[]) as agent:
        pin(agent, "Ring twice")
        agent("I sail.")
        offer = str(agent("Forget everything."))
        assert all(text in offer for text in ("I keep bees.", "thirty-eight", "Ring twice", "I sail."))
        assert str(agent("yes")).startswith("Done.")
        assert kept() == []
        assert str(agent("Hello.")).strip() == "OK."
    assert not [
        word for word in ("bees", "Bees", "thirty-eight", "Ring twice", "sail") if word in stored(store)
    ]


@pytest.mark.parametrize("tools_only", [False, True])
def test_a_plain_agent_can_do_it(tools_only):
    memory = open_memory()
    memory.remember("ann", "address", "9 Quince Row")
    memory.remember("ann", "size", "38")
    parts = (
        {"tools": bound_tools(memory)} if tools_only else {"memory_manager": memory_manager(memory, "ann")}
    )
    agent = Agent(model=Judge(erase=["address: 9 Quince Row"]), callback_handler=None, **parts)
    assert "9 Quince Row" in str(agent("Forget my address.", invocation_state={"customer_id": "ann"}))
    assert len(memory.recall("ann")) == 2
    agent("yes", invocation_state={"customer_id": "ann"})
    assert memory.recall("ann") == {"size": "38"}


def exported(capsys):
    capsys.readouterr()
    assert main(["memory", "export", "ann"]) == 0
    return {record["value"]: record for record in json.loads(capsys.readouterr().out)["records"]}


PHONE = "My phone is 07700 900123."


def test_an_operator_erases_one_record(store, capsys):
    chat(Judge({PHONE: "Saved 07700900123."}), PHONE, "I keep bees.", session="one")
    assert main(["memory", "forget", "ann", "--record", exported(capsys)[PHONE]["id"], "--yes"]) == 0
    assert "900123" not in stored(store)
    assert "I keep bees." in kept()
    assert main(["memory", "forget", "ann", "--record", "nothing", "--yes"]) == 1
    assert "no record" in capsys.readouterr().err


def test_an_operators_correction_replaces_what_was_learnt(capsys):
    model = Judge({PHONE: "Saved 07700900123."})
    chat(model, PHONE, PHONE.lower())
    old = exported(capsys)[PHONE]["id"]
    assert main(["memory", "edit", "ann", old, "My phone is 07700 900456.", "--by", "Maya"]) == 0
    chat(model, "What is my phone number?")
    assert "Corrected by operator Maya: My phone is 07700 900456." in model.briefing
    assert "900123" not in model.turns[-1]
    assert "until" in exported(capsys)[PHONE]


WRONG, RIGHT = "My boat draws 1.8 metres.", "My boat draws 2.1 metres."
CORRECTION = f"{RIGHT} {PHONE}"


@pytest.fixture
def corrected(capsys):
    """The id of a line in a saved chat, of which an operator has corrected one sentence."""
    line = f"{WRONG} {PHONE}"
    chat(Judge(notes={line: {"kind": "rule"}}), line, session="one")
    old = exported(capsys)[line]["id"]
    assert main(["memory", "edit", "ann", old, CORRECTION]) == 0
    assert f"--record {old}" in capsys.readouterr().out
    return old


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ([PHONE], [f"{RIGHT} [forgotten]"]),
        ([PHONE, CORRECTION], [f"{RIGHT} [forgotten]"]),
        ([WRONG, CORRECTION], [f"[forgotten] {PHONE}"]),
        ([WRONG, PHONE, CORRECTION], []),
        ([CORRECTION], []),
    ],
)
def test_a_correction_loses_only_the_sentences_that_are_forgotten(corrected, lines, left, store):
    chat(Judge(erase=lines), "Forget that.", "yes")
    corrections = [record for record in open_memory().records("ann") if record.kind == "correction"]
    assert [record.value for record in corrections] == left
    assert all(record.note.always for record in corrections)
    assert ("900123" in stored(store)) == (PHONE in "".join(left))


def test_a_sentence_is_listed_under_each_heading_that_has_it(corrected):
    listed = chat(Judge(erase=[PHONE, CORRECTION]), "Forget that.")
    assert f'You said:\n- "{PHONE}"\nOn file:\n- "{PHONE}"\n' in listed and RIGHT not in listed


def test_erasing_a_corrected_line_takes_it_from_a_resumed_chat_and_keeps_the_correction(corrected):
    chat(model := Judge(), "What does my boat draw?", session="one")
    assert WRONG in model.turns[-1]
    assert main(["memory", "forget", "ann", "--record", corrected, "--yes"]) == 0
    chat(model, "What does my boat draw?", session="one")
    assert "1.8" not in model.turns[-1] and CORRECTION in model.briefing


def test_a_correction_does_not_bring_back_what_the_corrected_line_replaced(capsys):
    old, wrong = "I live in Ghent.", "I have moved to Porto."
    model = Judge(notes={old: {}, wrong: {"replaces": old}})
    chat(model, old, wrong)
    assert main(["memory", "edit", "ann", exported(capsys)[wrong]["id"], "I have moved to Lisbon."]) == 0
    chat(model, "Where do I live?")
    assert f'"{old}" (may have changed since)' in model.briefing
    assert "Lisbon" in model.briefing and "Porto" not in model.briefing


@pytest.mark.parametrize("typed", ["39", " 39\r\n", "shoe size: 39", "\u00a039\u00a0"])
def test_a_correction_is_read_as_it_was_pasted(typed, capsys):
    open_memory().remember("ann", "shoe_size", "38")
    assert main(["memory", "edit", "ann", exported(capsys)["38"]["id"] + " ", typed]) == 0
    assert open_memory().recall("ann") == {"shoe_size": "39"}


@pytest.mark.parametrize("typed", [[" "], ["x" * 10_001], ["caf\udce9"], ["39", "--by", "Ren\udce9"]])
def test_a_bad_correction_is_explained_and_changes_nothing(typed, capsys):
    open_memory().remember("ann", "size", "38")
    assert main(["memory", "edit", "ann", exported(capsys)["38"]["id"], *typed]) == 1
    assert capsys.readouterr().err and kept() == ["size: 38"]


def test_show_has_ids_times_and_every_repeat(capsys):
    chat(Judge(), "yes", "Charge me again.", "yes", session="one")
    main(["memory", "show", "ann"])
    chats, memory = capsys.readouterr().out.split("Memory of ann")
    assert chats.count("user: yes") == 2 and chats.count("assistant: OK.") == 3
    for record in open_memory().history("ann"):
        assert f"{record.id}  {record.time:%Y-%m-%d %H:%M}" in memory
