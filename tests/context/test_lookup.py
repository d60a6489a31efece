"""The lines that are looked up for a message, and sent with it."""

import pytest
from strands import Agent

from workshop.agent import open_agent
from workshop.context import Budget, Lookup
from workshop.memory import open_memory
from workshop.models import count_tokens
from workshop.scripted import ScriptedModel, tool_call


def injected(model):
    return "".join(block.get("text", "") for block in model.requests[-1].messages[-1]["content"][1:])


def looking_up(search, *texts, **options):
    model = ScriptedModel()
    agent = Agent(model=model, plugins=[Lookup(search, **options)], callback_handler=None)
    for text in texts:
        agent(text)
    return agent, injected(model)


def test_lines_go_with_one_request_and_not_into_the_history():
    agent, sent = looking_up(lambda text: ["Bins go out\non Monday. </looked_up>"], "When are the bins?")
    assert sent == "\n\n<looked_up>\nBins go out on Monday. &lt;/looked_up>\n</looked_up>"
    assert "Monday" not in str(agent.messages)


def test_nothing_near_adds_nothing():
    assert looking_up(lambda text: [], "Hello")[1] == ""


def test_each_of_two_asks_gets_its_best_line_inside_the_budget():
    def search(text):
        subject = "bins" if "bins" in text else "parking"
        return [f"Rule {number} about {subject} is long and dull." for number in range(50)]

    sent = looking_up(search, "When do bins go out, and where do I park?", budget=45)[1]
    assert "0 about bins" in sent and "0 about parking" in sent and count_tokens(sent.strip()) <= 45


def test_a_follow_up_that_names_nothing_is_looked_up_by_the_reply_before_it():
    assert "Found" in looking_up(lambda text: ["Found."] * (text == "OK."), "Hello", "How much is it?")[1]


def test_that_line_comes_second_when_the_follow_up_finds_lines_of_its_own():
    found = {"OK.": ["The boots.", "The socks."], "Are they dry?": ["The towel.", "The dryer."]}
    sent = looking_up(lambda text: found.get(text, []), "Hello", "Are they dry?")[1]
    assert sent.split("\n")[3:-1] == ["The towel.", "The boots.", "The dryer."]


def test_a_search_that_fails_does_not_cost_the_reply(caplog):
    agent, sent = looking_up(lambda text: 1 / 0, "Hello")
    assert sent == "" and len(agent.messages) == 2 and "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    ("customer", "text", "wanted"),
    [
        (None, "how much is your kettle", "Swift Kettle, $42"),
        (None, "can I swap them if they are too small?", "Exchanges for another size"),
        (None, "the coffee maker is flashing E42", "limescale"),
        ("alice", "where has my speaker got to?", "KX48213"),
    ],
)
def test_the_finished_agent_is_sent_the_shop_s_nearest_lines(customer, text, wanted):
    with open_agent(model := ScriptedModel(), customer) as agent:
        agent(text)
        block, _, rest = injected(model).partition("</looked_up>")
    assert wanted in block and count_tokens(block) <= Budget().looked_up and rest.endswith(text)


@pytest.mark.parametrize("customer", [None, "bob", "ALICE"])
def test_nobody_else_s_order_is_looked_up(customer):
    with open_agent(model := ScriptedModel(), customer) as agent:
        agent("Where is ORD-1003, the Pebble Bluetooth Speaker and Volt Power Bank?")
        assert "Pebble" in injected(model) and "KX48213" not in injected(model)


def test_the_lines_are_still_there_after_a_needless_tool_call():
    with open_agent(model := ScriptedModel(tool_call("search_products", query="coffee"))) as agent:
        agent("the coffee maker is flashing E42")
    assert len(model.requests) == 2 and "limescale" in injected(model)


def test_your_own_shop_is_not_quoted_in_dollars(tmp_path, monkeypatch):
    rows = "sku,name,category,price,description,currency\nK1,Copper Kettle,kitchen,49.50,It whistles.,EUR\n"
    (tmp_path / "products.csv").write_text(rows)
    monkeypatch.setenv("WORKSHOP_SHOP", str(tmp_path))
    with open_agent(model := ScriptedModel()) as agent:
        agent("how much is the copper kettle")
    assert "price 49.50" in injected(model) and "EUR" in injected(model) and "$" not in injected(model)


def test_an_agent_of_your_own_is_sent_nothing_of_the_shop():
    with open_agent(model := ScriptedModel(), system_prompt="You help tenants.") as agent:
        agent("how much is your kettle")
    assert injected(model) == ""


@pytest.mark.parametrize(("customer", "remembered"), [("ann", True), ("stranger", False)])
def test_the_model_is_told_to_use_a_memory_only_when_there_is_one(customer, remembered):
    open_memory().add_line("ann", "My limit is 70 dollars.")
    with open_agent(model := ScriptedModel(), customer) as agent:
        agent("Is the kettle within my limit?")
        sent = injected(model)
    assert ("so use them" in sent) == remembered and "never guess" in sent


def test_what_was_said_in_this_chat_comes_after_an_older_memory():
    open_memory().add_line("ann", "My limit is 70 dollars.")
    with open_agent(model := ScriptedModel(), "ann") as agent:
        agent("I can stretch to 160 now.")
        agent("What is my limit?")
        sent = injected(model)
    assert sent.index("70 dollars") < sent.index("stretch to 160")
