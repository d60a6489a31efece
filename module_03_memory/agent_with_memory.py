"""Module 3's result: a support agent that remembers a customer after a restart."""

from strands import Agent

from workshop import get_model, show_errors_plainly
from workshop.cli.terminal import chat
from workshop.memory import classic_tools, open_memory
from workshop.shop import search_faq, search_products

SYSTEM_PROMPT = """You are the support agent of a small online shop.
Save every preference that a customer states, under their name, in one call.
"I'm Sam. I wear size 44 and enjoy hiking." is saved with these arguments:
{"customer_id": "Sam", "key": "shoe size", "value": "44", "others": {"interest": "hiking"}}
Look a customer up before you say what you know about them."""

BANNER = """An agent with memory. Try:
  Hi, I'm Alice. I prefer email communication and love electronics.
  What do you remember about Alice?
  What headphones do you have?
Then quit, start again, and ask: What do you know about Alice?

Here anyone can ask about anyone. Lesson 3.3 shows why a real shop binds the customer instead.
To start afresh, run `workshop memory forget Alice`."""

if __name__ == "__main__":
    show_errors_plainly()
    tools = [*classic_tools(open_memory()), search_products, search_faq]
    agent = Agent(model=get_model(), system_prompt=SYSTEM_PROMPT, tools=tools, callback_handler=None)
    raise SystemExit(chat(agent, banner=BANNER))
