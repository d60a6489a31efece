"""Checks exercise 2.1, by the requests that the learner's loop makes."""

from typing import Any

from strands import tool

from workshop.course import ScriptedModel, call_model, tool_call
from workshop.course.checks import expect

TITLE = "Write the agent loop"
HINTS = (
    "One lap: call the model, add its message to `messages`, and stop if it has no `toolUse` block. If it "
    "has, run each one, and add one user message with all the results.",
    "A `toolUse` has a `name` and an `input`, so `by_name[name](**input)` runs it. Each definition is a "
    "tool's `tool_spec`. A `for` over `range(max_calls)` cannot run for ever.",
    "Put `try` around each tool, not around the lap, so that one failure spares the other results. In "
    '`except Exception as error`, add `result(use, "error", error)`.',
)


@tool
def price(item: str) -> str:
    """The price of an item."""
    return f"The {item} costs 42."


@tool
def stock(item: str) -> str:
    """Whether an item is in stock."""
    if item != "kettle":
        raise ValueError(f"We have never sold a {item}.")
    return "7 are left."


def check(exercise: Any) -> None:
    def checked_call(model: Any, messages: Any, tool_specs: Any = None, system_prompt: Any = None) -> Any:
        kinds = [type(each).__name__ for each in tool_specs or []]
        expect(set(kinds) <= {"dict"}, "call_model is given each tool's `tool_spec`, which is a dict", kinds)
        return call_model(model, messages, tool_specs, system_prompt)

    exercise.call_model = checked_call

    def run(*calls: Any) -> list[Any]:
        """The results that reach a model which says a word, makes `calls` at once, and then answers."""
        model = ScriptedModel(["Let me look.", *calls], "Here you are.")
        answer = exercise.run_agent(model, [price, stock], "Tell me about it.")
        expect(answer == "Here you are.", "the text of the model's last message", repr(answer))
        last = model.requests[-1]
        offered = [spec["name"] for spec in last.tool_specs]
        expect(offered == ["price", "stock"], "both definitions in every request", offered)
        roles = [message["role"] for message in last.messages]
        expect(roles == ["user", "assistant", "user"], "the question, the calls, then their results", roles)
        uses = [block["toolUse"]["toolUseId"] for block in last.messages[1]["content"] if "toolUse" in block]
        results = [block["toolResult"] for block in last.messages[2]["content"]]
        answered = [each["toolUseId"] for each in results]
        expect(answered == uses, f"a result for each of {uses}", answered)
        return [f"{each['status']}: {each['content'][0]['text']}" for each in results]

    got = run(tool_call("price", item="kettle"), tool_call("stock", item="kettle"))
    wanted = ["success: The kettle costs 42.", "success: 7 are left."]
    unquoted = [each.replace('"', "") for each in got]  # json.dumps of a text is as good as the text
    expect(unquoted == wanted, f"each tool's own result, {wanted}", got)

    got = run(tool_call("stock", item="yacht"), tool_call("haggle"), tool_call("price", item="mat"))
    statuses = [each.partition(":")[0] for each in got]
    expect(statuses == ["error", "error", "success"], "two errors, and then a success", got)
    expect("never sold" in got[0] and "haggle" in got[1], "each error says what went wrong", got)

    model = ScriptedModel(*[tool_call("price", item="mat")] * 10)
    answer = exercise.run_agent(model, [price], "Well?", max_calls=3)
    expect(len(model.requests) == 3, "3 calls to the model, with max_calls=3", len(model.requests))
    expect(answer == exercise.GAVE_UP, "GAVE_UP from a loop that was cut short", repr(answer))
