"""Module 2's result, as a chat: a support agent with four tools, and no memory beyond this conversation."""

import argparse

from strands import Agent

from workshop import get_model, show_errors_plainly
from workshop.cli.terminal import chat
from workshop.shop import create_ticket, lookup_order, search_faq, search_products

SYSTEM_PROMPT = """You are the support agent of a small online shop. Prices are in dollars.
You know products, rules and orders only from your tools.
Answer a question about products with a list of all that fit, with their prices.
When you open a ticket, give its number. When a tool fails, pass on what its error says. For example:
"Show me your tents" Tool needed: search_products
"Which of those is cheapest?" Tool needed: none
"Is postage free?" Tool needed: search_faq"""

if __name__ == "__main__":
    show_errors_plainly()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--customer", default="alice", help="who is signed in: alice, bob, carol or taro")
    customer = parser.parse_args().customer

    agent = Agent(
        model=get_model(),
        system_prompt=SYSTEM_PROMPT,
        tools=[search_products, search_faq, lookup_order, create_ticket],
        callback_handler=None,
    )
    banner = f"""You are signed in to the shop as {customer}. Try:
  Find running shoes
  Which of those are waterproof?
  How long does a refund take?
  Where is my order?
When you leave, the agent forgets all of it. Module 3 fixes that."""
    raise SystemExit(chat(agent, banner, state={"customer_id": customer}))
