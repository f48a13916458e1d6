from datetime import UTC, date, datetime

import pytest

from commerce import rule_sets
from commerce.errors import CommerceError
from policies.eligibility import Item, check_item
from policies.orders import Claim
from tests.helpers import NOW, RULES, SAMPLE, line, order


def verdict(bought, now=NOW, reason="changed_mind", quantity=1, **facts):
    return check_item(bought, Item(line="1", quantity=quantity, reason=reason, facts=facts), RULES, now)


@pytest.mark.parametrize(
    ("days", "tier", "category", "reason", "rule"),
    [
        (30, None, "apparel", "fit", "Standard window"),
        (60, "gold", "apparel", "fit", "Gold members"),
        (15, "gold", "electronics", "fit", "Electronics"),
        (90, None, "electronics", "faulty", "Faulty, damaged or wrong items"),
    ],
)
def test_a_window_includes_its_last_day_and_no_more(days, tier, category, reason, rule):
    last, late = (
        verdict(order(line(category=category), days_ago=n, tier=tier), reason=reason, opened=False)
        for n in (days, days + 1)
    )
    assert (last.outcome, last.rule) == ("eligible", rule)
    assert (late.outcome, late.ground, late.rule) == ("not_eligible", "window_closed", rule)
    assert str(days) in late.clause.quote


def test_a_window_ends_at_midnight_in_the_shops_time_zone():
    bought = order(days_ago=30)
    assert verdict(bought, datetime(2026, 6, 16, 5, 59, tzinfo=UTC)).outcome == "eligible"
    assert verdict(bought, datetime(2026, 6, 16, 6, 0, tzinfo=UTC)).outcome == "not_eligible"


def test_without_a_delivery_scan_the_window_counts_from_dispatch_plus_transit():
    bought = order(delivered_at=None, shipped_at=datetime(2026, 3, 2, 18, tzinfo=UTC))
    in_time, late = (verdict(bought, datetime(2026, 4, day, 18, tzinfo=UTC)) for day in (6, 7))
    assert (in_time.outcome, in_time.deadline, in_time.estimated) == ("eligible", date(2026, 4, 6), True)
    assert late.outcome == "not_eligible"


@pytest.mark.parametrize(
    ("goods", "if_faulty"),
    [
        ({"tags": ("final_sale",)}, "eligible"),
        ({"tags": ("Final Sale",)}, "eligible"),
        ({"tags": ("personalised",)}, "eligible"),
        ({"category": "swimwear"}, "eligible"),
        ({"category": "gift_card"}, "not_eligible"),
    ],
)
def test_a_fault_lifts_every_exclusion_but_gift_cards(goods, if_faulty):
    assert verdict(order(line(**goods)), opened=True).ground == "excluded"
    assert verdict(order(line(**goods)), reason="faulty", opened=True).outcome == if_faulty


@pytest.mark.parametrize(
    ("goods", "days", "reason", "fact"),
    [
        ({"category": "swimwear"}, 5, "fit", "opened"),
        ({"category": "electronics"}, 5, "fit", "opened"),
        ({"category": "electronics"}, 5, "faulty", None),
        ({"category": "electronics"}, 20, "fit", None),
        ({"category": "apparel"}, 5, "fit", None),
        ({"category": "apparel"}, 45, None, "reason"),
        ({"category": "apparel"}, 100, None, None),
        ({"category": "gift_card"}, 5, None, None),
    ],
)
def test_a_fact_is_needed_only_when_it_could_change_something(goods, days, reason, fact):
    assert verdict(order(line(**goods), days_ago=days), reason=reason).fact == fact


def test_units_in_a_return_and_undelivered_orders_are_refused():
    bought = order(line(quantity=2), claims={"1": Claim(quantity=1, value=10000)})
    assert verdict(bought).outcome == "eligible"
    assert verdict(bought, quantity=2).ground == "already_returned"
    assert verdict(order(status="shipped")).ground == "not_delivered"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("days: 15", "dayz: 15", r"line \d+: windows\[1\].dayz: isn't a known key"),
        ("days: 15", "days: soon", r"line 19: windows\[1\].days"),
        ("days: 15", "days: 15\n    days: 16", "line 20: `days` is given twice"),
        ("  opened: Has", "  unsealed: Has", "uses the fact 'opened'"),
        ("percent: 10", "percent: 10\n    amount: 3", "either `percent` or `amount`"),
        ("    days: 30", "    days: 30\n    when: {tier: silver}", "the last window"),
        ("America/Denver", "Denver", "line 2: timezone"),
    ],
)
def test_a_mistake_in_the_rules_is_named(right, wrong, message):
    with pytest.raises(CommerceError, match=message):
        rule_sets.parse((SAMPLE / "rules.yaml").read_text().replace(right, wrong))


def test_every_clause_of_the_sample_rules_is_in_its_documents(sample):
    for rule in (*RULES.line_rules(), RULES.approval, RULES.exchanges, RULES.cancellations):
        assert sample.answerer.cite(rule.clause.document, "", rule.clause.quote, NOW).version == 1, rule.name
