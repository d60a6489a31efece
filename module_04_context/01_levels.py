# %% [markdown]
# # 4.1 L1, L2, L3
#
# A large model can read a whole book in one request. The shop's catalog and FAQ are two pages. **Why not put
# them in the system prompt, and do without tools?**
#
# You will try that, grow the shop tenfold, and measure two costs: tokens, and right answers. The alternative
# sorts everything that the agent might need into three levels.
#
# ```text
# L1  in every request     system prompt, tools, the history
#      ▲  a tool or a lookup loads one piece into L1, whole
# L2  loaded when needed   FAQ entries, policies, customer memory
#      ▲  a tool runs a query, and the matching rows enter L1
# L3  stays outside        the catalog, orders, tickets
# ```
#
# The names come from a processor's caches: L1 is small and always at hand, and L3 is big and a step away.

# %% [markdown]
# ## Everything in the prompt
#
# Start with the simplest thing that could work. It puts the whole catalog and FAQ in L1.

# %%
from workshop.shop import sample_shop

shop = sample_shop()
ROLE = "You are the support agent of a small online shop. Prices are in dollars."


def everything(shop):
    products = [f"{p['name']}, ${p['price']:g}: {p['description']}" for p in shop.products]
    return "\n".join([ROLE, *products, *(entry["answer"] for entry in shop.faq)])


print(everything(shop)[:240], "...")

# %% [markdown]
# Give that to an agent with no tools, and ask for a price. We will call this the *stuffed* agent.

# %%
from strands import Agent

from workshop import XRay, get_model

PRODUCT = "Haven Tent"
QUESTION = f"How much is the {PRODUCT}?"
prices = {p["name"]: f"{p['price']:g}" for p in shop.products}
assert PRODUCT in prices, f"Expected a product of the shop. Set PRODUCT to one of {list(prices)}."

model = get_model()
stuffed = XRay(model)
reply = str(Agent(model=stuffed, system_prompt=everything(shop), callback_handler=None)(QUESTION))

print(reply)
assert prices[PRODUCT] in reply, f"Expected ${prices[PRODUCT]}. It was sent, so try another PRODUCT."

# %% [markdown]
# It works, in one call. Look at what it took to fetch one price.

# %%
stuffed.last.show()

# %% [markdown]
# ## Three levels
#
# Now leave only the role in the prompt, and put the rest behind two tools. A level is a decision of yours,
# not a setting in Strands, so you tell the X-ray which tool serves which.

# %%
from workshop.shop import shop_tools


def layered(shop):
    tools = [each for each in shop_tools(shop) if each.tool_name in ("search_products", "search_faq")]
    xray = XRay(model, l2=["search_faq"], l3=["search_products"])
    return Agent(model=xray, system_prompt=ROLE, tools=tools, callback_handler=None)


agent = layered(shop)
print(agent(QUESTION), agent("How long does shipping take?"), sep="")
call = agent.model.last

# %% [markdown]
# Here is the last request of those two turns. A slice of the catalog has entered from L3, and a little of the
# FAQ from L2.

# %%
call.show()

# %%
print(call.by_level)
assert call.by_level["L2"] and call.by_level["L3"], "Expected a result from each tool. See the X-ray above."

# %% [markdown]
# > **Try it.** Set `PRODUCT` to `"Swift Kettle"`, and run the cells again from there. In which agent's X-ray
# > does only the question change, and in which does a tool result change too? (An edit goes to the live
# > model, which needs a minute or two to read these prompts. That wait is the stuffed prompt's other cost.)
#
# ## Grow the shop tenfold
#
# Business is good. Every product now comes in nine more editions, each a little dearer than the last.

# %%
from workshop.shop import Shop

editions = ["Pro", "Mini", "Max", "Lite", "Plus", "Air", "Eco", "Ultra", "Classic"]
extra = []
for n, edition in enumerate(editions, start=1):
    for p in shop.products:
        changes = {"sku": f"{p['sku']}-{n}", "name": f"{p['name']} {edition}", "price": p["price"] + 7 * n}
        extra.append(p | changes)
big_shop = Shop(shop.products + extra, faq=shop.faq)

print(len(big_shop.products), "products, such as", extra[16]["name"])

# %% [markdown]
# To be fair to the stuffed agent, add up *both* calls that a tool needs. The big stuffed prompt would take
# the default model minutes to read, so the stuffed figures are estimated from token counts.
#
# > **Predict.** Which agent pays less for the price question with 25 products? And with 250?

# %%
from workshop.models import request_tokens
from workshop.xray import show_table

rows = []
for each in (shop, big_shop):
    agent = layered(each)
    agent(QUESTION)
    in_prompt = request_tokens(agent.messages[:1], system_prompt=everything(each))
    in_levels = sum(call.tokens for call in agent.model.calls)
    row = {"products": len(each.products), "stuffed": in_prompt, "layered": in_levels}
    row["of which L3"] = agent.model.last.by_level["L3"]
    row["saving"] = f"{1 - in_levels / in_prompt:.0%}"
    rows.append(row)

show_table(rows, "Input tokens for one question")

# %% tags=["answer"]
small, big = rows
assert big["stuffed"] > 5 * small["stuffed"], "Expected the stuffed prompt to grow. Add more editions."
assert big["layered"] < big["stuffed"] / 2, "Expected tools to win in the big shop. Try agent.model.show()."

# %% [markdown] tags=["answer"]
# The layered agent pays less in both shops. Tutorials quote a saving of 60-80% for this. The small shop falls
# well short of that, because the tool definitions and the second call take most of the saving back. The big
# shop beats it, because a search returns five products at most, whether the shop has 250 or 250,000.

# %% [markdown]
# Here are the same figures, coloured by level.

# %% tags=["nbval-ignore-output"]
from matplotlib.figure import Figure

from workshop.xray import COLOURS, show_figure

axes = Figure(figsize=(7, 2.6)).subplots()
for row in rows:
    axes.barh(f"stuffed, {row['products']}", row["stuffed"], color=COLOURS["L1"])
    axes.barh(f"layered, {row['products']}", row["layered"], color=COLOURS["L1"])
    axes.barh(f"layered, {row['products']}", row["of which L3"], color=COLOURS["L3"])
axes.legend(axes.containers[1:3], ["L1", "L3"])
axes.set(title="Input tokens for one question", xlabel="tokens")
axes.invert_yaxis()
show_figure(axes.figure)

# %% [markdown]
# ## Look it up before the call
#
# A tool is not the only way into L2. Your code can search the FAQ for the customer's message *before* it
# calls the model, and send along what it finds. `ContextInjector` does the sending. It is a *plugin*, which
# is an object that adds a behaviour to an agent, and it adds your text to the end of the newest message.

# %%
from strands.vended_plugins.context_injector import ContextInjector


def look_up(context):
    message = context.messages[-1]["content"][0]["text"]
    answers = [entry["answer"] for entry in shop.find_faq(message)]
    # A small model answers whatever it read last, so the message is repeated at the end.
    return "\n".join(["\n<faq>", *answers, "</faq>", message])


def looking_up():
    plugins = [ContextInjector(look_up)]
    return Agent(model=XRay(model), system_prompt=ROLE, plugins=plugins, callback_handler=None)


def compare(question, answer, history=()):
    rows = []
    for name, agent in {"by a tool": layered(shop), "looked up": looking_up()}.items():
        agent.messages.extend({"role": role, "content": [{"text": text}]} for role, text in history)
        print(f"{name}: {agent(question)}", end="")
        tokens, sent = sum(call.tokens for call in agent.model.calls), answer in agent.model.last
        rows.append({"L2": name, "calls": len(agent.model.calls), "tokens": tokens, "answer sent": sent})
    show_table(rows)
    return rows


by_tool, looked_up = compare("How much is express shipping?", "$12")
assert looked_up["answer sent"], "Expected the lookup to find the answer. Use the FAQ's own words."
assert looked_up["tokens"] < by_tool["tokens"], "Expected the lookup to cost less. Ask about the FAQ."

# %% [markdown]
# The lookup needs one call and no tool definitions, and the model cannot forget to use it.
#
# > **Predict.** The next question makes sense only after the message before it. Which way finds the answer?

# %%
EARLIER = [("user", "I want to return my kettle."), ("assistant", "I am sorry to hear that.")]
by_tool, looked_up = compare("How long do I have?", "within 30 days of delivery", EARLIER)

# %% tags=["answer"]
assert by_tool["answer sent"], "Expected the model to search for returns. Say so plainly in EARLIER."
assert not looked_up["answer sent"], "Expected the lookup to miss. Keep the topic out of the question."

# %% [markdown] tags=["answer"]
# Only the tool finds the answer. The model has read the conversation, so it writes a query about returns. The
# lookup has only the words "How long do I have?", so it sends the entries on refunds and shipping.
#
# The default model says 30 days all the same. That is a guess, which is right only because our policy is the
# usual one. You could not tell so from the reply, and that is why the table checks the request.

# %% [markdown]
# So look up what most messages need, and keep a tool for the rest. The finished agent does both. That is
# `workshop chat`, the shop agent that the package assembles, and its lookup is `workshop.context.Lookup`.
#
# ## Does extra text do any harm?
#
# So far we have counted only the cost. Extra text can also make answers worse. A large model needs many
# thousands of lines to show that, so we use `local:bare`, a tiny model that shows it with fifty. It is asked
# for seven prices, and the right line is **always** in the prompt. Only the number of other lines changes.

# %%
bare = get_model("local:bare")
bare.update_config(params={**bare.get_config()["params"], "max_tokens": 20})  # enough for a price
asked = shop.products[::4]


def quiz(product, listed):
    prompt = "\n".join(f"The {p['name']} costs ${p['price']:.0f}." for p in listed)
    assert product in listed, "Expected the right line in the prompt. Use 1 line, or 25 or more."
    agent = Agent(model=bare, system_prompt=prompt, callback_handler=None)
    return str(agent(f"What does the {product['name']} cost?")).strip()


# %% [markdown]
# > **Predict.** How many of the seven will it get right with 1 line, with 25, and with 50? This takes a
# > moment.

# %% tags=["nbval-ignore-output"]
right = {}
for lines in (1, 25, 50):
    wrong = []
    for product in asked:
        reply = quiz(product, big_shop.products[:lines] if lines > 1 else [product])
        if f"${product['price']:.0f}" not in reply:
            wrong.append(f"    {reply[:60]!r}, but it is ${product['price']:.0f}")
    right[lines] = len(asked) - len(wrong)
    print(f"{lines} in the prompt: {right[lines]} of {len(asked)} right", *wrong[:2], sep="\n")

# %% tags=["answer"]
assert right[max(right)] < right[min(right)], "Expected more lines to cost some answers. Try 100 lines."

# %% [markdown] tags=["answer"]
# The model gets fewer prices right as the prompt grows. Its wrong prices tend to be real ones, from another
# line. Text that *resembles* the answer does the harm, and a growing catalog is full of it.

# %% [markdown]
# ## Limits
#
# - Seven questions on a tiny model show that the effect exists, not how big it is for you. Large models stay
#   accurate over far more text.
# - Levels are not free. A tool adds a model call, and any search can miss. If all that you know fits on a
#   page or two, the stuffed prompt is simpler, and a cache (4.8) makes it cheap.
# - Once you do use levels, 200-500 tokens is a common size for the system prompt: the role, the rules that
#   always apply, and where to find the rest. That is a rule of thumb, and we have not measured it.
# - What a tool brings in stays in the history, and is resent like L1. The rest of this module deals with
#   that.
#
# ## Recap
#
# - L1 is always sent, L2 is loaded when it is needed, and only slices of L3 ever enter a request.
# - A stuffed prompt grows with your data, which costs tokens and can cost right answers.
# - A lookup before the call is cheaper than a tool, but a tool lets the model write the query.
#
# ## In your own project
#
# Put your own search in `look_up`. Inject only text that you wrote, because some providers give an injected
# block the authority of a system prompt.
#
# ```python
# from strands import Agent
# from strands.vended_plugins.context_injector import ContextInjector
#
# HANDBOOK = {"leave": "Staff have 25 days a year.", "train": "Book trains a week ahead."}
#
#
# def look_up(context):
#     message = context.messages[-1]["content"][0]["text"].lower()
#     return "\n".join(text for topic, text in HANDBOOK.items() if topic in message)
#
#
# Agent(model=model, plugins=[ContextInjector(look_up)])("How much leave do I get?")
# ```
#
# ## Exercise
#
# Open [exercises/01_levels.py](../module_04_context/exercises/01_levels.py) and move a handbook out of the
# prompt. Then run this cell. Stuck? Run `hint("4.1")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("4.1")

# %% [markdown]
# ## Sources
#
# - Liu et al., [Lost in the Middle](https://aclanthology.org/2024.tacl-1.9), 2024.
# - Packer et al., [MemGPT: Towards LLMs as Operating Systems](https://arxiv.org/abs/2310.08560), 2023.
#
# Next: [4.2 Skills](../notebooks/4_2_skills.ipynb)
