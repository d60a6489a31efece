"""What the shop's tools find, refuse and keep."""

import asyncio
import json

import pytest
from strands import Agent
from strands.storage import InMemoryStorage

from workshop import search
from workshop.cli import main
from workshop.course import ScriptedModel, tool_call
from workshop.errors import WorkshopError
from workshop.shop import Shop, lookup_order, open_shop, sample_shop, search_faq, search_products, shop_tools


def run(tools, name, customer=None, **arguments):
    """(status, text) of one tool call, made through a real agent."""
    agent = Agent(model=ScriptedModel(tool_call(name, **arguments)), tools=tools, callback_handler=None)
    agent("Go.", invocation_state={"customer_id": customer})
    result = agent.messages[2]["content"][0]["toolResult"]
    return result["status"], result["content"][0]["text"]


HEADPHONES = {"HP-100", "HP-200", "HP-300", "HP-400"}


@pytest.mark.parametrize(
    ("arguments", "skus"),
    [
        ({"query": "What headphones do you have?"}, HEADPHONES),
        ({"query": "hedphones"}, HEADPHONES),
        ({"query": "headphones", "max_price": 0}, HEADPHONES),
        ({"query": "headphones", "max_price": 59}, {"HP-200", "HP-400"}),
        ({"query": "waterproof runing shoos"}, {"RS-200", "RS-400"}),
        ({"query": "waterproof", "category": " Outdoors"}, {"RJ-100"}),
        ({"query": "something to keep the rain off"}, {"RJ-100"}),
        ({"query": "Hi, my old kettle broke yesterday and I wondered if you have a new one"}, {"KT-100"}),
        ({"query": "hp-200"}, {"HP-200"}),
        ({"query": "", "category": "home", "max_price": 30}, {"YM-100"}),
    ],
)
def test_search_finds(arguments, skus):
    assert {product["sku"] for product in search_products(**arguments)} == skus


@pytest.mark.parametrize("query", ["Do you sell bikes?", "laptops", "sofa", "coffee table", "wireless mouse"])
def test_search_finds_nothing_that_is_not_sold(query):
    names = ", ".join(f"{item['name']} ({item['price']:g})" for item in sample_shop().products)
    assert search_products(query) == f"No products match that search. All that there is: {names}."


def test_a_search_that_finds_nothing_lists_only_what_is_within_the_limits():
    assert search_products("sofa", max_price=25) == (
        "No products match that search at 25 or less. "
        "All that there is: Spring Water Bottle (22), Balance Yoga Mat (25)."
    )
    assert search_products("sofa", max_price=1) == "No products match that search at 1 or less."


def test_a_wrong_category_names_the_right_ones():
    status, text = run([search_products], "search_products", query="boots", category="footware")
    assert status == "error"
    assert "Did you mean footwear?" in text and "electronics" in text


def test_faq():
    assert "5 working days" in search_faq("when do I get my money back")[0]["answer"]
    missed = search_faq("Are you hiring?")
    assert missed.startswith("No FAQ entry matches") and all(e["answer"] in missed for e in sample_shop().faq)
    long = Shop(faq=[{"question": "Returns?", "answer": "Within thirty days. " * 100}])
    assert shop_tools(long)[0]("Are you hiring?") == "No FAQ entry matches that search."


@pytest.mark.parametrize("typed", ["ORD-1003", "ord 1003", "#1003"])
def test_a_customer_sees_their_order(typed):
    _, text = run([lookup_order], "lookup_order", " alice ", order_id=typed)
    assert [(order["order_id"], order["status"]) for order in json.loads(text)] == [("ORD-1003", "shipped")]


def test_no_number_lists_the_customers_orders_newest_first():
    _, text = run([lookup_order], "lookup_order", "bob")
    assert [order["order_id"] for order in json.loads(text)] == ["ORD-1005", "ORD-1002"]


def test_anothers_order_looks_like_one_that_does_not_exist():
    status, theirs = run([lookup_order], "lookup_order", "bob", order_id="ORD-1003")
    _, unknown = run([lookup_order], "lookup_order", "bob", order_id="ORD-9999")
    assert status == "error"
    assert theirs.replace("1003", "9999") == unknown
    assert "ORD-1005" in unknown


@pytest.mark.parametrize("guest", [None, "", " "])
def test_a_guest_sees_no_order_even_one_without_a_customer(guest):
    tools = shop_tools(Shop(orders=[{"order_id": "1", "customer_id": ""}]))
    assert run(tools, "lookup_order", guest, order_id="1") == (
        "error",
        "Error: A guest cannot see orders. Please sign in first.",
    )


def test_a_retried_ticket_is_kept_once_in_its_customers_storage():
    stores = {"alice": InMemoryStorage(), "bob": InMemoryStorage()}
    tools = shop_tools(sample_shop(), stores.get)
    for _ in range(2):
        _, text = run(tools, "create_ticket", "alice", summary="The lid is cracked.")
    (key,) = asyncio.run(stores["alice"].list(""))
    ticket = json.loads(asyncio.run(stores["alice"].read(key)))
    assert ticket["summary"] == "The lid is cracked." and ticket["id"] in text
    assert asyncio.run(stores["bob"].list("")) == []


@pytest.mark.parametrize("summary", [" ", "x" * 2001], ids=["empty", "too long"])
def test_a_ticket_past_its_limits_is_refused(summary):
    storage = InMemoryStorage()
    status, text = run(shop_tools(sample_shop(), lambda _: storage), "create_ticket", "al", summary=summary)
    assert status == "error" and "1 to 2,000 characters" in text
    assert asyncio.run(storage.list("")) == []


def test_an_absent_file_is_an_absent_tool_and_named_columns_are_searched_and_shown(tmp_path, monkeypatch):
    (tmp_path / "products.csv").write_text(
        "sku,name,category,price,description,Maker,vegan\n"
        "1,Crème brûlée,,4.5,,Zorblat,no\n2,Tart,,3,,Quimby,yes\n3,緑茶セット,,9,,,no\n",
        encoding="utf-8",
    )
    monkeypatch.setenv("WORKSHOP_SHOP", str(tmp_path))
    monkeypatch.setenv("WORKSHOP_SHOP_COLUMNS", "Maker, vegan")
    find, ticket = shop_tools()
    assert (find.tool_name, ticket.tool_name) == ("search_products", "create_ticket")
    assert find("zorblat") == [
        {"name": "Crème brûlée", "sku": "1", "price": 4.5, "maker": "Zorblat", "vegan": "no"}
    ]
    assert [find(query)[0]["sku"] for query in ("creme brulee", "vegan", "緑茶")] == ["1", "2", "3"]
    assert search_products("kettle")[0]["sku"] == "KT-100"  # the lessons keep the sample shop


def test_an_unknown_column_is_neither_sent_nor_searched(tmp_path, monkeypatch, capsys):
    (tmp_path / "products.csv").write_text(
        "sku,name,category,price,description,Cost,x\n1,Tart,,3,,1.17,zorblat"
    )
    (tmp_path / "orders.csv").write_text("order_id,customer_id,status,note\nA1,ann,paid,rude on the phone")
    (tmp_path / "faq.csv").write_text("question,answer,internal\nCan I return it?,Yes.,stall them")
    monkeypatch.setenv("WORKSHOP_SHOP", str(tmp_path))
    find, faq, orders, _ = shop_tools()
    assert find("tart") == [{"name": "Tart", "sku": "1", "price": 3}]
    assert find("zorblat").startswith("No products match")
    assert faq("Can I return it?") == [{"question": "Can I return it?", "answer": "Yes."}]
    assert json.loads(run([orders], "lookup_order", "ann")[1]) == [{"order_id": "A1", "status": "paid"}]
    assert main(["shop"]) == 0 and "Not sent to customers: cost, x." in capsys.readouterr().out
    with pytest.raises(WorkshopError, match="Did you mean note"):
        open_shop(tmp_path, show=["notes"])


@pytest.mark.parametrize("ids", [("0015g00000AbCde", "0015g00000aBcDE"), ("Strauß", "Strauss")])
def test_ids_that_look_alike_never_share_orders(ids):
    shop = Shop(orders=[{"order_id": "A1", "customer_id": ids[0]}])
    assert [len(shop.orders_of(customer)) for customer in ids] == [1, 0]


def test_a_second_start_embeds_only_what_changed(tmp_path, monkeypatch):
    seen, embed = [], search.embed
    monkeypatch.setattr(search, "cache_dir", lambda: tmp_path)
    monkeypatch.setattr(search, "embed", lambda texts: seen.extend(texts) or embed(texts))
    first = search.embed_once(["a tent", "a mat"])
    second = search.embed_once(["a lamp", "a tent"])
    assert seen == ["a tent", "a mat", "a lamp"]
    assert (first[0] == second[1]).all()

    next(tmp_path.glob("*.sqlite")).write_bytes(b"damaged" * 100)
    assert search.embed_once(["a tent"])[0] @ first[0] == pytest.approx(1, abs=1e-4)


def test_one_answer_to_several_questions_takes_one_place():
    same = "Send it back within 30 days."
    faq = [
        {"question": "How do I return an item?", "answer": same},
        {"question": "How can I return an item?", "answer": same},
        {"question": "How do I return a gift item?", "answer": "Bring the gift receipt."},
    ]
    assert [entry["answer"] for entry in Shop(faq=faq).find_faq("return an item")] == [same, faq[2]["answer"]]
