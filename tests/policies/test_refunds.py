from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.eligibility import Item
from policies.money import allocate, to_decimal, to_minor
from policies.orders import Claim, Payment
from policies.refunds import judge_return, quote_return, refund_methods
from tests.helpers import NOW, RULES, line, order


def item(id="1", quantity=1, reason="changed_mind", opened=False):
    return Item(line=id, quantity=quantity, reason=reason, facts={"opened": opened})


@given(st.integers(0, 10**9), st.lists(st.integers(0, 10**6), min_size=1, max_size=9))
def test_shares_add_up(total, weights):
    assert sum(allocate(total, weights)) == total


@given(st.integers(0, 10**5), st.integers(0, 999), st.lists(st.integers(1, 4), min_size=1, max_size=6), st.booleans())
def test_partial_returns_add_up_to_exactly_what_was_paid(price, tax, parcels, to_card):
    bought, total = order(line(price=price, tax=tax, quantity=sum(parcels), category="electronics")), 0
    for quantity in parcels:
        quote = quote_return(
            bought, [item(quantity=quantity, opened=True)], "original" if to_card else "store_credit", RULES
        )
        assert quote.refund >= 0
        total += quote.refund + sum(fee.amount for fee in quote.fees)
        before = bought.claim(bought.lines[0])
        claim = Claim(quantity=before.quantity + quantity, value=before.value + quote.values["1"])
        bought = bought.model_copy(update={"claims": {"1": claim}})
    assert total == bought.paid


def test_a_unit_is_worth_its_share_of_discount_and_tax():
    lamps = order(line(price=5000, quantity=2, discount=1000, tax=720))
    assert quote_return(lamps, [item()], "store_credit", RULES).refund == 4860


def test_the_restocking_fee_rounds_half_up_and_spares_other_items():
    bought = order(line(price=6225, category="electronics"), line("2", 3000))
    quote = quote_return(bought, [item(opened=True), item("2", opened=True)], "original", RULES)
    assert [fee.amount for fee in quote.fees] == [623, 595]
    assert quote.refund == 6225 + 3000 - 623 - 595


def test_one_faulty_item_waives_the_label_fee_but_not_clearance():
    bought = order(line(), line("2"), promotions=("CLEARANCE",))
    mixed = [item(reason="damaged"), item("2")]
    assert quote_return(bought, mixed, "original", RULES).fees == ()
    assert refund_methods(bought, mixed, RULES) == ("store_credit",)
    assert "original" in refund_methods(bought, mixed[:1], RULES)


@pytest.mark.parametrize(("price", "outcome"), [(50595, "eligible"), (50596, "needs_approval")])
def test_approval_is_for_refunds_over_the_limit_after_fees(price, outcome):
    (verdict,), _ = judge_return(order(line(price=price)), [item()], "original", RULES, NOW)
    assert verdict.outcome == outcome


def test_a_split_payment_goes_back_the_way_it_came():
    payments = (Payment(method="gift_card", amount=3000), Payment(method="card", amount=6000))
    assert (
        quote_return(order(line(price=9000), payments=payments), [item(reason="faulty")], "original", RULES).payouts
        == payments
    )


def test_an_earlier_refund_caps_the_next_and_sends_it_to_staff():
    quote = quote_return(order(line(price=2500, quantity=2), refunded=2500), [item(quantity=2)], "store_credit", RULES)
    assert (quote.refund, quote.already_refunded, quote.needs_approval) == (2500, 2500, True)


def test_currencies_keep_their_own_decimals():
    assert [str(to_decimal(1500, currency)) for currency in ("USD", "JPY", "KWD")] == ["15.00", "1500", "1.500"]
    with pytest.raises(ValueError, match="more decimals"):
        to_minor(Decimal("1.005"), "USD")


def test_the_shops_payment_of_our_own_return_is_not_taken_off_twice():
    bought = order(line(price=8000), line("2", 2000), refunded=8000, claims={"1": Claim(quantity=1, value=8000)})
    assert quote_return(bought, [item("2")], "store_credit", RULES).refund == 2000
