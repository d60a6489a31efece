# %% [markdown]
# # 2.3 Focused output
#
# The easiest tool to write returns whatever the database gave it. But a result stays in the history, and is
# sent again on every later call. **How much of it did the model need?**
#
# You will measure that, cut too far, find the right size, and see why a sliding window is no substitute.

# %% [markdown]
# ## Whole records
#
# A real product table has columns for the warehouse and the website as well as for customers. The sample
# shop is tidier than that, so add two. The price is written as in lesson 2.1.

# %%
from workshop.shop import sample_shop

table = []
for product in sample_shop().products:
    extra = {"warehouse": "Leeds, aisle 14", "image": f"/img/{product['sku']}.jpg"}
    table.append({**product, "price": f"${product['price']:g}", **extra})
print(table[9])

# %% [markdown]
# `shop_agent` makes lesson 2.1's agent, whose search now returns the fields that you name. Any other keyword
# is passed on to `Agent`. Its model is an X-ray, so `agent.model.calls` holds its requests.

# %%
from strands import Agent, tool

from workshop import XRay, get_model

SYSTEM_PROMPT = """You are the support agent of a small online shop. You know the products only from search
results. Answer with a list of all the products that fit, with their prices. For example:
"Show me your tents" Tool needed: search_products
"Which of those is cheapest?" Tool needed: none"""


def keep(fields, records):
    return [{field: record[field] for field in fields} for record in records]


def shop_agent(fields, **options):
    @tool
    def search_products(query: str) -> list[dict]:
        """Search the shop's catalog for products and prices.

        Args:
            query: The kind of product, in a word or two
        """
        return keep(fields, [p for p in table if query.lower() in p["name"].lower()])

    xray = XRay(get_model())
    return Agent(xray, system_prompt=SYSTEM_PROMPT, tools=[search_products], callback_handler=None, **options)


# %% [markdown]
# Start with every field. The result is most of the request.

# %%
QUESTION = "Find running shoes"
WHOLE = list(table[0])

whole = shop_agent(WHOLE)
reply = str(whole(QUESTION))

print(reply)
whole.model.last.show()
assert "Torrent" in reply, "Expected the Torrent shoes in the reply. Ask to find running shoes."

# %% [markdown]
# ## Only what the question needs
#
# > **Predict.** With just the name and the price, will the answer change? What share of the result's tokens
# > will you save?

# %%
LEAN = ["name", "price"]


def result_tokens(agent):
    return agent.model.calls[1].by_section["results"]  # the second call is the first to carry a result


lean = shop_agent(LEAN)
reply = str(lean(QUESTION))
before = result_tokens(whole)
after = result_tokens(lean)

print(reply)
print(f"The result went from {before} tokens to {after}, which saves {1 - after / before:.0%}.")

# %% tags=["answer"]
assert "Torrent" in reply, "Expected the Torrent shoes in the reply. Keep 'name' in LEAN."
assert after < before, "Expected a smaller result. Leave at least one field out of LEAN."

# %% [markdown] tags=["answer"]
# The answer has the same five shoes at the same prices, for less than a quarter of the result's tokens. Its
# opening words are clumsier, which is this small model's doing. One real thing is lost: it no longer says
# that the Dart is out of stock.

# %% [markdown]
# ## The next question
#
# > **Predict.** Can the lean agent say which of those are waterproof?

# %%
lean = shop_agent(LEAN)
lean(QUESTION)
print(lean("Which of those are waterproof?"))

result = lean.messages[2]["content"][0]["toolResult"]["content"][0]["text"]
print("It had this to go on:", result)

# %% tags=["answer"]
assert ("Waterproof" in result) == ("description" in LEAN), "Expected it in descriptions only. Rerun above."

# %% [markdown] tags=["answer"]
# The lean agent cannot say which are waterproof, because that word was in the descriptions. Worse, the
# default model does not notice the gap, and answers that none of them is. That is wrong, for two pairs are.

# %% [markdown]
# A result serves the next question as well as this one. So keep what customers ask about, and drop what only
# the warehouse cares for.
#
# ```text
# whole    name price description sku category stock warehouse image
# focused  name price description
# lean     name price
# ```

# %%
FOCUSED = ["name", "price", "description"]

focused = shop_agent(FOCUSED)
focused(QUESTION)
reply = str(focused("Which of those are waterproof?"))

print(reply)
assert "Torrent" in reply and "Glacier" in reply, "Expected both pairs. Keep 'description' in FOCUSED."

# %% [markdown]
# Here are all three. A saving counts again on every call for as long as the result stays in the history.

# %%
from workshop.xray import show_table

rows = []
for name, agent in [("whole", whole), ("focused", focused), ("lean", lean)]:
    tokens = result_tokens(agent)
    saved = f"{1 - tokens / before:.0%}"
    enough = "Waterproof" in agent.model.calls[1]
    rows.append({"result": name, "tokens": tokens, "saved": saved, "says waterproof": enough})
show_table(rows)

# %% [markdown]
# > **Try it.** One pair of these shoes is sold out, and the focused agent cannot know it. Add `"stock"` to
# > `FOCUSED`, and run the last two cells. What does that field cost?
#
# ## A tool that you did not write
#
# Sometimes the wasteful tool comes from a library, and you cannot edit it. A **hook** can trim it from
# outside. A hook is a function of yours that Strands calls at a set moment in the loop, and the type hint on
# its argument says which. `AfterToolCallEvent` comes when a tool has run, and before its result joins the
# history.

# %%
import json

from strands.hooks import AfterToolCallEvent


def focus(event: AfterToolCallEvent):
    if event.tool_use["name"] == "search_products" and event.result["status"] == "success":
        records = json.loads(event.result["content"][0]["text"])
        event.result["content"] = [{"text": json.dumps(keep(FOCUSED, records))}]


hooked = shop_agent(WHOLE, hooks=[focus])
hooked(QUESTION)

print(f"The tool returned {before} tokens, and the model was sent {result_tokens(hooked)}.")
assert result_tokens(hooked) < before, "Expected a smaller result. Leave at least one field out of FOCUSED."

# %% [markdown]
# ## A window is no substitute
#
# Why not let a sliding window clear big results away? In lesson 1.3, a window of four messages held two
# turns. Give the lean agent that window, one turn with a name in it, and *one* search.
#
# > **Predict.** Is the first turn still there afterwards?

# %%
import warnings

from strands.agent.conversation_manager import SlidingWindowConversationManager

from workshop.models import block_text, count_tokens

first_turn = [
    {"role": "user", "content": [{"text": "My name is Taro."}]},
    {"role": "assistant", "content": [{"text": "Hello. How can I help?"}]},
]
with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    window = SlidingWindowConversationManager(window_size=4)
    windowed = shop_agent(LEAN, messages=first_turn, conversation_manager=window)
windowed(QUESTION)

for message in windowed.messages:
    text = block_text(message["content"][-1])
    print(f"{message['role']:9} {count_tokens(text):>4} tokens  {text[:60]!r}")

# %% tags=["answer"]
assert "My name is" not in str(windowed.messages), "Expected the name to be gone. Keep window_size at 4."

# %% [markdown] tags=["answer"]
# The first turn has gone already. One search is four messages, so it filled the window alone. The window has
# no idea how big they are, so it dropped the short message that mattered and kept the long result.

# %% [markdown]
# ## Limits
#
# - Tutorials quote a saving of 20-40% for focused output. Compare the table above, but remember that a saving
#   depends on how much waste there was, and that we added some. Measure your own tools.
# - Cut rows as well as fields. `workshop.shop.search_products` returns five products at most, whatever the
#   size of the catalog.
# - A provider refuses a request that has a `toolResult` without its `toolUse`. So a window of your own, like
#   lesson 1.3's, must cut only between turns: just before a `user` message that holds no `toolResult`.
#   `workshop.context.SteppedWindow` does.
# - Some results are big and all of it may matter. Lesson 4.5 stores those outside the request.
#
# ## Recap
#
# - A result is sent again on every later call, so each field that you drop is saved many times.
# - Keep what the next question may need. A result that is too lean costs a wrong answer or a second call.
# - A sliding window counts messages and not tokens, and a turn with a tool takes at least four.
#
# ## In your own project
#
# Start by finding out which of your tools return the most. This hook logs the size of every result.
#
# ```python
# from strands import Agent
# from strands.hooks import AfterToolCallEvent
#
#
# def log_result(event: AfterToolCallEvent):
#     print(event.tool_use["name"], "returned", len(str(event.result["content"])), "characters")
#
#
# agent = Agent(model=model, tools=[], hooks=[log_result])  # put your tools in the list
# ```
#
# ## Exercise
#
# Open [exercises/03_focused_output.py](../module_02_tools/exercises/03_focused_output.py) and cut a result
# down to size with a hook. Then run this cell, or `workshop check 2.3`. Stuck? Run `hint("2.3")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint, run_exercise

check("2.3")

# %% [markdown]
# ## Quiz
#
# Here are five questions on module 2. Choose your answer, and then click it to see why it is right or wrong.

# %%
from workshop.course import quiz

quiz(2)

# %% [markdown]
# Now give your own agent its tools. Do step 2 of [the project](../project/README.md), and check it with
# `workshop check project.2`.
#
# ## Sources
#
# - Anthropic, [Writing effective tools for agents](https://www.anthropic.com/engineering/writing-tools-for-agents)
# - Shi and others, [Large Language Models Can Be Easily Distracted by Irrelevant Context](https://arxiv.org/abs/2302.00093),
#   2023
#
# Next: [3.1 Customer memory](../notebooks/3_1_customer_memory.ipynb)
