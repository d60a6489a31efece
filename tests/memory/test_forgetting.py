"""The agent says "erased" only when the thing is in no stored byte and in no later request."""

import json
import random
import re
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from strands import Agent

from workshop.agent import open_agent
from workshop.cli import main
from workshop.context import Budget, Pins, Retrieval, SteppedWindow, pin, pins, retrieval
from workshop.course import ScriptedModel, tool_call
from workshop.memory import memory_manager, open_memory, open_session, wait_for_memory
from workshop.memory.scrubbing import scrub_history, scrubber
from workshop.messages import PURPOSE
from workshop.storage import open_storage, wait

ADDRESS = r"\d+ \w+ (?:Close|Straße)"


def answer(request):
    """Stands in for a model that judges well, on the few kinds of message that these tests send."""
    last = request.messages[-1]["content"][0].get("text", "")
    new, listed = last.rpartition("NEW: ")[2], re.findall(r"^(\d)\. (.*)", last, re.M)
    if PURPOSE.get() == "extraction":
        key = "address" if "address" in new else "home"
        facts = [f"{key}: {found}" for found in re.findall(ADDRESS, new)]
        facts += [f"likes: {found}" for found in re.findall(r"I like (\w+)", new)]
        facts += [f"SECRET: {found}" for found in re.findall(r"password is ([\w-]+)", new)]
        return "\n".join(facts) or "REQUEST"
    if PURPOSE.get() == "consolidation":
        same = [n for n, text in listed if text[:4] == new[:4] != "like"]
        return f"REPLACE {' '.join(same)}" if same else "ADD"
    if PURPOSE.get() == "forgetting":
        return " ".join(n for n, text in listed if re.search(ADDRESS, text)) or "NONE"
    addresses = " and ".join(dict.fromkeys(re.findall(ADDRESS, str(request.messages))))
    if "STOP. Do not act" in request:
        return f"They chatted. They mentioned {addresses}."
    if last.startswith("Forget"):
        return tool_call("forget_memory", topic="my address")
    if last.startswith("Track"):
        return tool_call("lookup_order", order_id=addresses)
    if last.startswith("Complain"):
        return tool_call("create_ticket", summary=f"Nothing came to {addresses}")
    return f"I see. Noted {addresses}." if last else "Done."


@contextmanager
def finished(session=None):
    with open_agent(ScriptedModel(then=answer), "ann", session, budget=Budget(history=150)) as agent:
        yield agent


@contextmanager
def from_parts(session="s"):
    with open_session("ann", session) as saved:
        yield Agent(
            model=ScriptedModel(then=answer),
            memory_manager=memory_manager(open_memory(), "ann"),
            session_manager=saved,
            storage=saved.storage,
            context_manager={"strategies": [SteppedWindow(60, 20)]},
            plugins=[Pins(), Retrieval(200, saved.storage)],
            callback_handler=None,
        )


def forget(agent):
    """What the tool told the model."""
    agent("Forget my address.")
    return agent.messages[-2]["content"][0]["toolResult"]["content"][0]["text"]


def stored(home):
    files = [path for path in home.rglob("*") if path.is_file() and "tickets" not in path.parts]
    return "".join(path.read_text("utf-8") for path in files)


@pytest.mark.parametrize("seed", range(6))
def test_after_any_history_a_forgotten_value_is_in_no_byte_and_no_request(seed, home):
    dice, likes = random.Random(seed), set()
    streets = ["14 Alder Close", "9 Quince Close", "27 Größen Straße"]
    templates = ["I live at {}.", "My address is {}. I like {}.", "Oops, it is {}!", "Is {} far? I like {}."]
    with ExitStack() as chats:
        agent = chats.enter_context(finished("a"))
        agent(f"I live at {streets[0]}.")
        for _ in range(12):
            if (roll := dice.random()) < 0.25:
                chats.close()
                agent = chats.enter_context(finished(dice.choice(["a", "b", None])))
            elif roll < 0.45:
                agent(dice.choice(["Track my parcel.", "Complain for me.", "Where do I live?"]))
            elif roll < 0.5:
                pin(agent, f"Deliver to {streets[0]}.")
            else:
                agent(
                    text := dice.choice(templates).format(dice.choice(streets), dice.choice(["golf", "figs"]))
                )
                likes |= {*re.findall(r"I like (\w+)", text)}
        assert "now erased" in forget(agent)
        start = len(agent.model.requests) - 1
        agent("Where do I live?")
    later = agent.model.requests[start:]
    for session in ("a", "b"):
        with finished(session) as agent:
            agent("Where do I live?")
        later += agent.model.requests
    for word in ("Alder", "Quince", "Größen", "Gr\\u00f6"):
        assert word not in stored(home) and not any(word in request for request in later)
    assert {r.value for r in open_memory().records("ann") if r.key == "likes"} == likes


def test_an_agent_built_from_the_parts_forgets_too(home):
    for session in ("old", "s"):
        with from_parts(session) as agent:
            pin(agent, "Deliver to 14 Alder Close.")
            pin(agent, "Ring first.")
            for text in ("I live at 14 Alder Close.", "Is it raining?", "And now?", "Where do I live?"):
                agent(text)
            if session == "s":
                assert "now erased" in forget(agent)
                assert "Alder" not in stored(home) and pins(agent) == ["Ring first."]
                agent("Where do I live?")
    assert not any("Alder" in request for request in agent.model.requests[-3:])


def test_what_is_only_in_a_saved_chat_is_found_by_meaning(home):
    with finished("old") as agent:
        agent("I live at 14 Alder Close.")
    open_memory().forget("ann")
    with finished() as agent:
        assert "now erased" in forget(agent)
        assert "No saved memory matched" in forget(agent)
    assert "Alder" not in stored(home)


@pytest.mark.parametrize("other", ["other", None])
def test_asking_again_finishes_once_the_other_chat_is_closed(other, home):
    with finished("s") as agent:
        with finished(other) as second:
            second("I live at 14 Alder Close.")
            wait_for_memory(second)
            assert re.search("NOT erased.*Another chat is open", forget(agent))
            assert open_memory().recall("ann") == {}
        assert "now erased" in forget(agent)
    assert "Alder" not in stored(home)


def test_a_ticket_that_keeps_the_text_is_named():
    with finished() as agent:
        agent("I live at 14 Alder Close.")
        agent("Complain for me.")
        assert "stays in their tickets" in forget(agent)


def test_pages_after_an_expired_one_load_and_are_scrubbed(home, monkeypatch):
    monkeypatch.setattr(retrieval, "_PAGE", 2)
    with from_parts() as agent:
        for text in ("Hello.", "My dog is Quibble.", "I live at 14 Alder Close.", "Rain?", "Sun?", "Snow?"):
            agent(text)
    next(home.rglob("00000.json")).unlink()
    with from_parts() as agent:
        agent("Who is my dog?")
    assert "Quibble" in agent.model.requests[0] and not list(home.rglob("00000.json"))
    next(home.rglob("snapshot_latest.json")).unlink()
    with finished() as agent:
        forget(agent)
    assert "Alder" not in stored(home) and "Quibble" in stored(home)


@pytest.mark.parametrize(
    ("value", "block"),
    [
        ("芝麻", {"text": "我对芝麻过敏。"}),
        ("3 St. Ives Road", {"text": "It is 3 St. Ives Road, yes."}),
        ("14 Alder Close, Leeds", {"text": "Alder Close it is!"}),
        ("Größe 9", {"toolResult": {"content": [{"text": json.dumps({"a": "Größe 9"}, separators=",:")}]}}),
        ("5550142", {"toolUse": {"input": {"phone": 5550142}}}),
        ("Leeds", {"reasoningContent": {"reasoningText": {"text": "So, Leeds.", "signature": "x"}}}),
    ],
)
def test_a_value_is_found_in_any_kind_of_block(value, block):
    messages = [{"role": "assistant", "content": [{"text": "Hello."}, block]}]
    scrub_history(messages, scrubber([value]))
    assert not re.search("芝麻|Ives|Alder|Gr|555|Leeds", str(messages)) and "Hello." in str(messages)


def test_a_secret_leaves_the_saved_chat_too(home):
    with finished("s") as agent:
        agent("My password is Plum-Otter-77. My card is 4111 1111 1111 1111.")
    assert "My password is" in stored(home) and not re.search("Otter|4111 1111", stored(home))


def test_a_resumed_chat_gives_the_extractor_its_context():
    for text in ("I am shopping for my wife.", "Her name is Ines."):
        with finished("s") as agent:
            agent(text)
    assert "Earlier: I am shopping for my wife." in agent.model.requests[-1]


def test_the_command_counts_and_refuses_an_open_chat_or_an_unknown_id(home, capsys):
    with finished() as agent:
        agent("I live at 14 Alder Close.")
        assert main(["memory", "forget", "ann", "--yes"]) == 1
    assert main(["memory", "forget", "anne", "--yes"]) == 1
    errors = capsys.readouterr().err
    assert "has a chat open" in errors and f"nothing is kept about anne in {home / 'storage'}" in errors
    assert main(["memory", "forget", "ann", "--yes"]) == 0
    assert f"1 memory record(s) and 0 chat document(s) in {home / 'storage'}" in capsys.readouterr().out


@pytest.mark.parametrize("broken", [["write"], ["write", "read", "list"]])
def test_an_outage_from_the_first_turn_costs_no_reply(broken, monkeypatch):
    async def down(*_):
        raise ConnectionError("Connection refused")

    with finished("s") as agent, monkeypatch.context() as patch:
        for method in broken:
            patch.setattr(open_storage().backend, method, down)
        with pytest.raises(Exception, match="Connection refused"):
            agent("I like golf.")
        assert agent.messages[-1]["content"][0]["text"].startswith("I see.")
    assert open_memory().recall("ann") == {"likes": "golf"}


def test_format_1_opens_whole_and_can_be_forgotten(home, monkeypatch, capsys):
    """The fixture is a store that commit 86d4fff wrote, as {key: document}."""
    monkeypatch.setenv("WORKSHOP_TODAY", "2026-12-27")
    for key, text in json.loads(Path(__file__).with_name("format1.json").read_bytes()).items():
        wait(open_storage().write(key, text.encode()))
    kept = {"contact preference": "email", "hotel": "Ritz", "shoe size": "42"}
    assert open_memory().recall("alice") == kept | {"fact": "I live at 14 Alder Close."}
    assert [record.kind for record in open_memory().records("alice")].count("request") == 3
    assert main(["memory", "show", "alice"]) == 0
    shown = capsys.readouterr().out
    assert re.search(r"\n  fact +2026-12-26 +2026-12-29 +application +hotel: Ritz\n", shown)
    assert all(text in shown for text in ("user: Do you sell", "summary: The customer", "T-32678602", "noon"))
    assert not re.search("[{<]", shown)
    with open_agent(model := ScriptedModel(then=answer), "alice", "first") as agent:
        agent("Which boots did I ask about?")
        assert all(text in model.requests[0] for text in ("walking boots", "Never ring", "shoe size: 42"))
        assert "now erased" in forget(agent)
    assert "Alder" not in stored(home) and open_memory().recall("alice") == kept


def test_a_topic_copied_from_memory_does_not_narrow_a_request_to_erase_everything():
    open_memory().remember("ann", "name", "Zephyrine")
    open_memory().remember("ann", "town", "Stornoway")
    Agent(
        model=ScriptedModel([tool_call("forget_memory", topic="Zephyrine")]),
        aux_model=ScriptedModel("ALL", "NO LIMIT", then="Zephyrine"),
        memory_manager=memory_manager(open_memory(), "ann"),
        callback_handler=None,
    )("Wipe all you know about me.")
    assert open_memory().history("ann") == []


@pytest.mark.parametrize(
    ("scopes", "everything"), [(["NO LIMIT"] * 2, True), (["NO LIMIT", "home"], False), (["home"], False)]
)
def test_everything_is_erased_only_if_three_judgements_agree(scopes, everything, home):
    with finished("old") as agent:
        agent("I live at 14 Alder Close. I like golf.")
    verdicts = ["ALL", *scopes]

    def judged(request):
        return verdicts.pop(0) if verdicts and PURPOSE.get() == "forgetting" else answer(request)

    with open_agent(ScriptedModel(then=judged), "ann", "new") as agent:
        agent("I like figs.")
        assert ("erased everything" if everything else "other memories are still kept") in forget(agent)
        agent("Hello again.")
    assert "Alder" not in stored(home)
    assert ("golf" in stored(home), "figs" in agent.model.requests[-1]) == (not everything, not everything)


def erase(message, *judgements):
    agent = Agent(
        model=ScriptedModel([tool_call("forget_memory", topic="address")]),
        aux_model=ScriptedModel(*judgements, then="NONE"),
        memory_manager=memory_manager(open_memory(), "ann"),
        callback_handler=None,
    )
    with patch("workshop.memory.learning.may_hold_one", return_value=False):  # which would take judgements
        agent(message)
    return [*open_memory().recall("ann").values()]


@pytest.mark.parametrize(("second", "kept"), [("A hobby. NO", ["golf"]), ("A home. **YES**", []), ("Hm", [])])
def test_each_of_several_lines_is_looked_at_again_before_it_is_erased(second, kept):
    open_memory().remember("ann", "address", "14 Alder Close")
    open_memory().remember("ann", "sport", "golf")
    assert erase("Forget my address.", "ERASE", "1 2", "Their home. YES", second) == kept


def test_a_changed_instruction_erases_nothing_and_is_learnt():
    open_memory().remember("ann", "address", "14 Alder Close")
    kept = erase("Stop using that address. Use the depot.", "A new instruction. KEEP", "You want: the depot")
    assert kept == ["14 Alder Close", "the depot"]


@pytest.mark.parametrize(("street", "kept"), [("5 Kiln Way", ["5 Kiln Way"]), ("14 Alder Close", [])])
def test_news_beside_an_erasure_is_learnt_unless_it_holds_what_was_erased(street, kept):
    open_memory().remember("ann", "address", "14 Alder Close")
    news = f"my address is {street}"
    assert (
        erase(f"Forget my old address, {news}", "ERASE", "1", news.title(), f"You live at: {street}") == kept
    )


def test_the_rest_of_a_request_to_erase_is_not_kept_as_a_request():
    open_memory().remember("ann", "address", "14 Alder Close")
    erase("My address is private. Take it out.", "ERASE", "1", "NONE", "A request.")
    assert open_memory().history("ann") == []


def test_what_is_left_of_an_erasure_is_read_by_itself():
    with finished() as agent:
        agent("I live at 14 Alder Close. I like golf.")
        agent("Forget my address. Scrub that.")
    [read] = [r for r in agent.model.requests if "NEW: Scrub that" in r]
    assert "golf" not in str(read.messages[-1])


def test_the_customers_own_words_are_tried_when_the_topic_matches_nothing():
    open_memory().remember("ann", "trip", "Oslo in May")
    judged = ScriptedModel("ERASE", "NONE", "1", then="NONE")
    model = ScriptedModel(tool_call("forget_memory", topic="last chat"), "Done.")
    manager = memory_manager(open_memory(), "ann")
    Agent(model=model, aux_model=judged, memory_manager=manager, callback_handler=None)(
        "Get rid of what I said about the holiday."
    )
    assert open_memory().history("ann") == []


def test_the_reply_to_an_erasure_is_not_shown_what_is_left():
    with finished("old") as agent:
        agent("I live at 14 Alder Close. I like golf.")
    with finished() as agent:
        forget(agent)
        agent("What do I like?")
    assert ["golf" in request for request in agent.model.requests if request.tool_specs] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(("reply", "kept"), [("Shall I erase your address?", False), ("Hello.", True)])
def test_a_brief_message_erases_only_if_it_answers_an_offer(reply, kept):
    def judged(request):
        text = request.messages[-1]["content"][0]["text"]
        return "NONE" if PURPOSE.get() != "forgetting" else "ERASE" if "Shall I" in text else "KEEP"

    open_memory().remember("ann", "address", "14 Alder Close")
    agent = Agent(
        model=ScriptedModel(reply, [tool_call("forget_memory", topic="address")]),
        aux_model=ScriptedModel(then=judged),
        memory_manager=memory_manager(open_memory(), "ann"),
        callback_handler=None,
    )
    agent("Hi")
    agent("yes please")
    assert bool(open_memory().recall("ann")) == kept
