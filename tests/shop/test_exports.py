"""Shopify's and WooCommerce's exports load as they are. The rows are model-written."""

import pytest

from workshop import WorkshopError
from workshop.shop import open_shop

SHOPIFY = """\
Handle,Title,Body (HTML),Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,\
Variant Inventory Qty,Variant Price,Image Src,Cost per item,Status
linen,Linen shirt,"<style>p{}</style><p>Cool &amp; <b>light</b>.</p><ul><li>Flax</li>
<li>Blue</li></ul>",Shirts,true,Size,S,'007,shopify,3.0,40.00,a.jpg,11.11,active
linen,,,,,,L,,shopify,0,44.50,,11.11,
linen,,,,,,,,,,,b.jpg,,
secret,Next year's shirt,,Shirts,true,Title,Default Title,,,,9.00,,,draft
mug,Mug,Holds tea,,TRUE,Title,Default Title,,,0,0.00,,,active
"""
NEWER = {"Handle": "URL handle", "Body (HTML)": "Description", "Variant ": "", "Qty": "quantity"}
WOO = r"""ID,Type,SKU,Name,Published,Description,Date sale price ends,In stock?,Sale price,Regular price,\
Categories,Parent,Attribute 1 name,Attribute 1 value(s),Meta: _cost,Meta: cost
1,variable,,Wool hat,1,<p>Warm.</p>\nSoft.,,1,,,"Wear > Hats\, caps, Gifts",,Colour,"Red, Grey",11.11,
2,variation,H-R,Wool hat - Red,1,,2026-03-02 23:59:59,1,15,20,,id:1,Colour,Red,,
3,variation,,Wool hat - Grey,1,,2026-03-01 23:59:59,0,15,22,,id:1,Colour,Grey,,
4,variable,D,Draft hat,'-1,,,1,,,Wear,,,,,
5,variation,D-1,Draft hat - Red,1,,,1,,5,,D,,,,
6,simple,F,Felt hat,1.0,Warm.,,1.0,,30,Wear,,,,,
""".replace("\\\n", "")


@pytest.fixture
def shop(tmp_path, monkeypatch):
    def shop(text, name="products.csv"):
        (tmp_path / name).write_text(text, "utf-8-sig")
        return open_shop(tmp_path)

    monkeypatch.setenv("WORKSHOP_TODAY", "2026-03-02")
    return shop


def cells(products, *names):
    return [tuple(product[name] for name in names) for product in products]


@pytest.mark.parametrize("renamed", [{}, NEWER])
def test_shopify(shop, renamed):
    text = SHOPIFY
    for old, new in renamed.items():
        text = text.replace(old, new)
    products = shop(text, "products_export_1.csv").products
    assert cells(products, "sku", "name", "category", "price", "description", "options", "stock") == [
        ("007", "Linen shirt", "Shirts", 40, "Cool & light. Flax Blue", "Size: S", "in stock"),
        ("linen", "Linen shirt", "Shirts", 44.5, "Cool & light. Flax Blue", "Size: L", "sold out"),
        ("mug", "Mug", "", 0, "Holds tea", "", ""),
    ]
    assert "11.11" not in str(products)


def test_woocommerce(shop):
    products = shop(WOO, "wc-product-export-2-3-2026-1.csv").products
    assert cells(products, "sku", "name", "category", "price", "sale_price", "options", "stock") == [
        ("H-R", "Wool hat", "Wear > Hats, caps", 20, 15, "Colour: Red", "in stock"),
        ("1", "Wool hat", "Wear > Hats, caps", 22, "", "Colour: Grey", "sold out"),
        ("F", "Felt hat", "Wear", 30, "", "", "in stock"),
    ]
    assert cells(products, "description", "tags")[0] == ("Warm. Soft.", "Gifts")
    assert "11.11" not in str(products)


def test_a_search_knows_variants_sales_and_subcategories(shop):
    find = shop(WOO).find_products
    assert cells(find(category="wear", limit=2), "sku") == [("H-R",), ("F",)]
    assert cells(find(max_price=16), "sku") == [("H-R",)]


def test_a_fault_in_an_export_names_its_own_row_and_column(shop):
    with pytest.raises(WorkshopError, match="row 3: the variant_price 'ask' is not an amount"):
        shop(SHOPIFY.replace("44.50", "ask"))


def test_two_downloads_are_refused(shop):
    shop(SHOPIFY, "products_export_1.csv")
    with pytest.raises(WorkshopError, match="Keep one"):
        shop(SHOPIFY, "products_export_2.csv")


def test_an_image_inside_a_description_is_left_out(shop):
    image = f"<img src='data:image/png;base64,{'A' * 200_000}'>"
    products = shop(SHOPIFY.replace("Holds tea", f'"Holds tea{image}"')).products
    assert products[-1]["description"] == "Holds tea"
