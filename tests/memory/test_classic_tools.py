"""The two tools of module 3's chat, in which the model names the customer."""

import pytest
from strands import Agent

from workshop.memory import classic_tools, open_memory
from workshop.scripted import ScriptedModel, tool_call


def result_of(name, **arguments):
    model = ScriptedModel(tool_call(name, **arguments))
    agent = Agent(model=model, tools=classic_tools(open_memory()), callback_handler=None)
    agent("Hello")
    return agent.messages[2]["content"][0]["toolResult"]["content"][0]["text"]


def save(**arguments):
    return result_of("remember_customer_preference", customer_id="Alice", **arguments)


@pytest.mark.parametrize(
    ("more", "kept"),
    [
        ({}, {"interest": "chess"}),
        ({"others": {"contact": "email"}}, {"interest": "chess", "contact": "email"}),
        ({"others": {"Interest": "jazz"}}, {"interest": "chess, jazz"}),
        ({"others": {"interest": "chess"}}, {"interest": "chess"}),
    ],
)
def test_one_call_saves_every_preference(more, kept):
    save(key="interest", value="chess", **more)
    assert open_memory().recall("alice") == kept
    recalled = result_of("recall_customer_info", customer_id="ALICE")
    assert all(f"{key} is {value}." in recalled for key, value in kept.items())
    assert result_of("recall_customer_info", customer_id="Bob") == "Nothing is remembered about Bob."


@pytest.mark.parametrize(
    ("others", "told"),
    [({"card": "4111 1111 1111 1111"}, "never stored"), ({"size": " "}, "The value is empty")],
)
def test_a_call_that_is_refused_saves_nothing(others, told):
    assert told in save(key="contact", value="email", others=others)
    assert open_memory().recall("alice") == {}
