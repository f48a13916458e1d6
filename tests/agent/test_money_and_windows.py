"""Faults that other shop systems have shipped, each played from the import file to the record."""

from datetime import UTC, datetime

import pytest

from sendback import folders
from storage import tables
from tests.helpers import Chat, rows, use_rules


@pytest.fixture
def buy(shop):
    def buy(*lines, today="2026-03-10", rules=None, **order):
        use_rules(shop, **rules or {})
        shop.database.clock = lambda: datetime.fromisoformat(today).replace(hour=12, tzinfo=UTC)
        fields = {"number": "7001", "status": "delivered", "currency": "USD", "placed_at": "2026-03-01"}
        fields |= {"customer": {"id": "ida", "email": "ida@example.com"}, "delivered_at": "2026-03-05"}
        goods = [
            {"id": str(id), "name": name, "quantity": 1, "unit_price": price} | more
            for id, (name, price, more) in enumerate(lines, 1)
        ]
        folders.add_orders(shop, {"orders": [fields | order | {"lines": goods}]})
        return Chat(shop, "ida@example.com")

    return buy


def refunds(chat, *things):
    for thing in things:
        chat.say(f"I want to return {thing}, I changed my mind", "yes")
    return sorted(action.result["refund"] for action in chat.actions)


def test_an_order_voucher_is_shared_among_the_lines(buy):
    chat = buy(("Coat", "80.00", {}), ("Scarf", "20.00", {}), discount="20.00")
    assert refunds(chat, "the coat", "the scarf") == ["16.00", "64.00"]


def test_one_of_two_bears_half_the_discount_and_tax(buy):
    assert refunds(buy(("Lamp", "50.00", {"quantity": 2, "discount": "10.00", "tax": "7.20"})), "one lamp") == ["48.60"]


def test_tax_inside_the_price_is_shown_and_recorded_but_not_added(buy, shop):
    chat = buy(("Kettle", "36.00", {"tax": "6.00"}), prices_include_tax=True)
    assert "(includes $6.00 tax): $36.00" in chat.say("return the kettle, I changed my mind").text
    chat.say("yes")
    (record,), audited = rows(shop, tables.returns), next(one for one in chat.trail if one["kind"] == "return")
    assert (record.refund, record.lines[0]["tax"]) == (3600, 600)
    assert (audited["payload"]["refund"], audited["payload"]["lines"][0]["tax"]) == ("36.00", "6.00")


def test_each_line_keeps_its_own_tax_rate(buy):
    chat = buy(("Book", "20.00", {"tax": "1.40"}), ("Bag", "50.00", {"tax": "9.50"}), shipping="5.95")
    assert refunds(chat, "the book") == ["21.40"]


def test_a_split_payment_is_shown_going_back_the_way_it_came(buy, shop):
    payments = [{"method": "gift card", "amount": "30.00"}, {"method": "card", "label": "Visa 4242", "amount": "60.00"}]
    chat = buy(("Boots", "90.00", {}), payments=payments)
    assert "To Gift card: $30.00\nTo Visa 4242: $60.00" in chat.say("return the boots, too small").proposal.summary
    chat.say("yes")
    assert rows(shop, tables.returns)[0].terms["payouts"] == {"0": 3000, "1": 6000}


@pytest.mark.parametrize(
    "lines",
    [
        [("Socks", "12.00", {"quantity": 3, "discount": "12.00"})],
        [
            ("Socks", "12.00", {"quantity": 2, "offer": "3 for 2"}),
            ("Liners", "12.00", {"discount": "12.00", "offer": "3 for 2"}),
        ],
    ],
    ids=["one line", "free line"],
)
def test_three_for_two_is_prorated(buy, lines):
    assert refunds(buy(*lines), "2 of the socks") == ["16.00"]


@pytest.mark.parametrize(("today", "awaiting"), [("2026-04-06", "confirmation"), ("2026-04-07", None)])
def test_with_no_delivery_scan_the_window_is_estimated_and_says_so(buy, today, awaiting):
    chat = buy(("Cap", "15.00", {}), today=today, shipped_at="2026-03-02", delivered_at=None)
    reply = chat.say("return the cap, too small")
    assert reply.awaiting == awaiting and "estimated" in reply.text and "April 6" in reply.text


@pytest.mark.parametrize(
    "words", ["I withdraw from the whole order", "I'd like to use my right of withdrawal for order 7001"]
)
def test_an_eu_withdrawal_counts_from_the_last_parcel_asks_no_reason_and_gets_a_receipt(buy, shop, words):
    parcels = (
        ("Pan", "40.00", {"delivered_at": "2026-09-01"}),
        ("Lid", "10.00", {"quantity": 2, "delivered_at": "2026-09-08"}),
    )
    rules = {"windows": [], "eu_withdrawal": {}, "timezone": "Europe/Berlin"}
    chat = buy(*parcels, today="2026-09-21", rules=rules, currency="EUR", country="DE", shipping="4.90")
    proposal = chat.say(words)
    assert proposal.awaiting == "confirmation" and "Original shipping: €4.90" in proposal.text
    receipt = "We received your withdrawal on September 21, 2026 at 2:00:00"
    assert receipt in chat.say("yes").text and chat.actions[0].result["refund"] == "64.90"
    shop.deliver_email()
    assert receipt in rows(shop, tables.emails)[0].body


def test_a_warranty_case_goes_to_a_person_with_what_was_checked(buy, shop):
    rules = {"referrals": [{"name": "Warranty", "after_window": True, "when": {"reason": "faulty"}}]}
    chat = buy(("Kettle", "36.00", {}), today="2026-11-01", rules=rules)
    assert "may still be covered" in chat.say("my kettle has stopped working, I want to return it").text
    assert chat.say("yes").handoff and chat.actions == []
    (handoff,) = rows(shop, tables.handoffs)
    assert handoff.cause == "referral" and "Warranty" in handoff.summary["checked"][-1]


def test_exchange_only_leads_to_an_exchange(shop):
    use_rules(shop, exchanges={}, exchange_only=[{"when": {"category": "apparel"}}])
    chat = Chat(shop, "ana@example.com")
    assert "exchanged, but not refunded" in chat.say("return the jacket, it's too small").text
    assert chat.say("yes", "a large").proposal.tool == "create_exchange"
