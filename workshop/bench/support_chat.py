"""The bundled conversation: a long support chat with facts planted in it, the same on every machine."""

import json
import random
from importlib.resources import files
from typing import Any

from strands.types.content import Messages

from workshop.bench.conversation import Conversation, Question, called
from workshop.messages import said
from workshop.shop import sample_shop

__all__ = ["support_chat"]


def support_chat(turns: int = 300) -> Conversation:
    """`turns` exchanges of about 150 tokens. Up to 30 hold a fact, and some facts change later on."""
    parts = json.loads((files("workshop.bench") / "data/support_chat.json").read_bytes())
    dice = random.Random(0)
    exchanges = [_routine(parts, dice, number) for number in range(turns)]
    facts, questions = parts["facts"][: turns // 5], []
    gap = turns // max(len(facts), 1)
    for number, fact in enumerate(facts):
        places = {"said": number * gap + 1, "later": min(number + 4, len(facts) - 1) * gap + 2 + number % 2}
        for key in fact.keys() & places:
            exchanges[places[key]] = [said("user", fact[key][0]), said("assistant", fact[key][1])]
        evidence = next(text for text in fact.get("later", fact["said"]) if fact["answer"] in text)
        questions.append(Question(fact["question"], fact["answer"], (evidence,), planted=True))
    return Conversation([message for exchange in exchanges for message in exchange], questions)


def _routine(parts: dict[str, Any], dice: random.Random, number: int) -> Messages:
    """An exchange with nothing in it to remember: a search, a policy, an order or small talk."""
    shop, kind = sample_shop(), dice.random()
    if kind < 0.3:
        wanted = dice.choice(parts["products"][:2] if dice.random() < 0.4 else parts["products"])
        found = [item for item in shop.products if wanted in item["name"].lower()]
        ask, tool = dice.choice(parts["searches"]).format(wanted), ("search_products", {"query": wanted})
        reply = " ".join(
            f"The {item['name']} at ${item['price']:g}: {item['description']}" for item in found[:2]
        )
    elif kind < 0.55:
        found = [dice.choice(shop.faq)]
        ask, reply = found[0]["question"], found[0]["answer"]
        tool = "search_faq", {"query": ask}
    elif kind < 0.66:
        found = [order := dice.choice(shop.orders_of("alice"))]
        ask, tool = (
            dice.choice(parts["orders"]).format(order["order_id"]),
            ("lookup_order", {"order_id": order["order_id"]}),
        )
        reply = f"Order {order['order_id']} ({order['items']}) is {order['status']}. {order['note']}"
    else:
        (ask, reply), tool = dice.choice(parts["small_talk"]), None
    return [
        said("user", f"{dice.choice(parts['openers'])} {ask}".strip()),
        *(called(f"call_{number}", *tool, json.dumps(found)) if tool else []),
        said("assistant", f"{reply} {dice.choice(parts['closers'])}"),
    ]
