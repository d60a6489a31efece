"""The shop: three CSV files, and the tools that let an agent use them.

The four tools named here serve the sample shop, for the lessons. `shop_tools()` serves any shop.
"""

from workshop.shop.dataset import Shop, open_shop, sample_shop
from workshop.shop.lines import nearby
from workshop.shop.tools import ShopTools, shop_tools

__all__ = [
    "Shop",
    "create_ticket",
    "lookup_order",
    "nearby",
    "open_shop",
    "sample_shop",
    "search_faq",
    "search_products",
    "shop_tools",
]

_sample = ShopTools(sample_shop())
search_products = _sample.search_products
search_faq = _sample.search_faq
lookup_order = _sample.lookup_order
create_ticket = _sample.create_ticket
