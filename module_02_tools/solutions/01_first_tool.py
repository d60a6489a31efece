"""Exercise 2.1: write the agent loop.

Write `run_agent` with no `Agent`. `call_model(model, messages, tool_specs)` is the lesson's function, for any
model and any list of definitions. Unlike the lesson's loop, yours must cope when:

- there are several tools, and one reply asks for more than one. Their results go back in one message;
- a tool raises an exception, or the model names a tool that does not exist. Send the model a result with
  the status "error" that says what went wrong, and carry on;
- the model never stops asking. After `max_calls` calls to it, return GAVE_UP.

Check it with `workshop check 2.1`. Run this file to try it on the real model.
"""

from workshop import get_model
from workshop.course import call_model
from workshop.shop import search_faq, search_products

GAVE_UP = "Sorry, I could not finish that."


def result(use: dict, status: str, value: object) -> dict:
    """The block that answers one `toolUse`. `status` is "success" or "error"."""
    return {
        "toolResult": {"toolUseId": use["toolUseId"], "status": status, "content": [{"text": str(value)}]}
    }


def run_agent(model, tools: list, question: str, max_calls: int = 5) -> str:
    """The text of the model's answer to `question`."""
    by_name = {each.tool_name: each for each in tools}
    messages = [{"role": "user", "content": [{"text": question}]}]
    # --- your code starts here ---
    for _ in range(max_calls):
        reply = call_model(model, messages, [each.tool_spec for each in tools])
        messages.append(reply)
        uses = [block["toolUse"] for block in reply["content"] if "toolUse" in block]
        if not uses:
            return "".join(block.get("text", "") for block in reply["content"])
        results = []
        for use in uses:
            try:
                if use["name"] not in by_name:
                    raise ValueError(f"There is no tool {use['name']}. Use one of: {', '.join(by_name)}.")
                results.append(result(use, "success", by_name[use["name"]](**use["input"])))
            except Exception as error:
                results.append(result(use, "error", error))
        messages.append({"role": "user", "content": results})
    return GAVE_UP
    # --- your code ends here ---


if __name__ == "__main__":
    print(run_agent(get_model(), [search_products, search_faq], "Do you sell kettles?"))
