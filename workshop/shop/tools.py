"""The shop's four tools. Their docstrings go to the model on every call, so each word must earn its place.

A tool fails by raising ValueError. Strands turns that into an error result, which the model can act on.
"""

import copy
import hashlib
import json
import re
from collections.abc import Callable
from typing import Any

from strands import ToolContext, tool
from strands.storage import InMemoryStorage, Storage
from strands.types.tools import AgentTool

from workshop import clock
from workshop.search import words
from workshop.secrets import hide
from workshop.shop.dataset import Shop, open_shop, price_today
from workshop.shop.tables import Record

MAX_TICKET = 2000  # characters
_WHOLE_FAQ = 1500  # characters: an FAQ as short as this is given whole when a search finds nothing
_LISTED = 30  # products: a catalog as small as this is listed when a search finds nothing


class ShopTools:
    """The tools of one shop. `storage_of(customer)` is where that customer's tickets go."""

    def __init__(self, shop: Shop, storage_of: Callable[[str], Storage] | None = None) -> None:
        self._shop = shop
        self._storage_of = storage_of or (lambda customer: InMemoryStorage())
        self.search_products = self._search_products
        # Your code may name a category. A model that is offered one guesses it, and so finds nothing.
        spec = copy.deepcopy(self.search_products.tool_spec)
        del spec["inputSchema"]["json"]["properties"]["category"]
        self.search_products.tool_spec = spec

    @tool(name="search_products")
    def _search_products(
        self, query: str, category: str = "", max_price: float | None = None
    ) -> list[Record] | str:
        """Find or recommend products to buy, with price and stock.

        Args:
            query: The product, with every need that the customer has mentioned, in English
            category: Only this category
            max_price: The customer's budget, if they gave one
        """
        if not (words(query) or category or max_price):
            return (
                f"Name a product to search for. The categories are {', '.join(self._shop.categories[:20])}."
            )
        # Some models send 0 for an argument that they mean to leave out.
        found = self._shop.find_products(query, category, max_price or None)
        limits = (f" in {category}" if category else "") + (f" at {max_price:g} or less" if max_price else "")
        if found:
            return [self._focus(item, "name", but="category") for item in found]
        # The query may have had the wrong word for a thing that the shop does sell.
        rest = self._shop.find_products("", category, max_price or None, limit=_LISTED + 1)
        names = ", ".join(f"{item['name'][:40]} ({price_today(item):g})" for item in rest)
        others = f" All that there is: {names}." if 0 < len(rest) <= _LISTED else ""
        return f"No products match that search{limits}.{others}"

    @tool
    def search_faq(self, query: str) -> list[Record] | str:
        """Look up the shop's rules on delivery times and costs, returns, refunds, payment, discounts,
        warranty, passwords or opening hours.

        Args:
            query: The customer's question, in English
        """
        found = [self._focus(entry, "question", width=1500) for entry in self._shop.find_faq(query)]
        if found:
            return found
        # The question may be in other words, or in another language, than the FAQ's.
        whole = "\n".join(dict.fromkeys(entry["answer"] for entry in self._shop.faq[: _LISTED + 1]))
        short = len(self._shop.faq) <= _LISTED and len(whole) <= _WHOLE_FAQ
        return "No FAQ entry matches that search." + (f" All that the FAQ says:\n{whole}" if short else "")

    @tool(context=True)
    def lookup_order(self, tool_context: ToolContext, order_id: str = "") -> list[Record]:
        """Check where an order is, or anything else that the customer has already bought.

        Args:
            order_id: Leave out to list all their orders
        """
        # Only the customer's own orders are searched, so another's order looks like one that does not exist.
        own = self._shop.orders_of(_customer(tool_context, "see orders"))
        if not own:
            raise ValueError("There are no orders on this account.")
        found = _with_id(own, order_id)[:20] if order_id.strip() else own[:5]
        if not found:
            known = ", ".join(list(dict.fromkeys(order["order_id"] for order in own))[:5])
            raise ValueError(
                f"There is no order {order_id[:40]} on this account. Its latest orders are {known}."
            )
        return [self._focus(order, "order_id") for order in found]

    @tool(context=True)
    async def create_ticket(self, summary: str, tool_context: ToolContext) -> str:
        """Open a ticket, when the customer wants a person to step in or to report something.

        Args:
            summary: The customer's problem
        """
        customer = _customer(tool_context, "open a ticket")
        if not 0 < len(summary.strip()) <= MAX_TICKET:
            raise ValueError(f"Describe the problem in 1 to {MAX_TICKET:,} characters.")
        now, summary = clock.now(), hide(summary)  # an agent may have no gate
        # The id comes from the content, so a call that is retried opens one ticket, not two.
        digest = hashlib.sha256(json.dumps([customer, summary, str(now.date())]).encode()).hexdigest()
        ticket_id = f"T-{int(digest, 16) % 10**8:08}"
        ticket = {
            "version": 1,
            "id": ticket_id,
            "summary": summary,
            "opened": now.isoformat(timespec="seconds"),
        }
        data = json.dumps(ticket, ensure_ascii=False).encode()
        await self._storage_of(customer).write(f"tickets/{ticket_id}.json", data)
        return f"Ticket {ticket_id} is open, and the support team will reply."

    def _focus(self, record: Record, first: str, but: str = "", width: int = 300) -> Record:
        """A record for the model to read: its title first, and no cell longer than `width`."""
        shown = self._shop.for_customer(record)
        cells = {name: shown[name] for name in (first, *shown) if name != but}
        return {
            name: f"{cell[:width]}..." if isinstance(cell, str) and len(cell) > width else cell
            for name, cell in cells.items()
        }


def shop_tools(
    shop: Shop | None = None, storage_of: Callable[[str], Storage] | None = None
) -> list[AgentTool]:
    """The tools that `shop` has data for; by default, the shop that WORKSHOP_SHOP names.

    Orders and tickets go by `invocation_state["customer_id"]`. Tickets are kept only with `storage_of`.
    """
    shop = shop or open_shop()
    tools = ShopTools(shop, storage_of)
    needs: list[tuple[Any, object]] = [
        (tools.search_products, shop.products),
        (tools.search_faq, shop.faq),
        (tools.lookup_order, shop.orders),
        (tools.create_ticket, True),
    ]
    return [each for each, data in needs if data]


def _customer(tool_context: ToolContext, action: str) -> str:
    if not (customer := str(tool_context.invocation_state.get("customer_id") or "").strip()):
        raise ValueError(f"A guest cannot {action}. Please sign in first.")
    return customer


def _with_id(orders: list[Record], typed: str) -> list[Record]:
    """The rows of one order. "ord 1001" and "#1001" both find ORD-1001, unless another id fits better."""
    for ignored in (r"\s", r"[\W_]", r"^\D+"):
        wanted = re.sub(ignored, "", typed.casefold())
        if wanted and (
            found := [o for o in orders if re.sub(ignored, "", o["order_id"].casefold()) == wanted]
        ):
            return found
    return []
