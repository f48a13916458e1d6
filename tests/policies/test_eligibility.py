from datetime import UTC, date, datetime

import pytest

from policies.eligibility import check_item
from policies.orders import Claim
from policies.returns import Item
from tests.helpers import NOW, RULES, decided, item, line, order, rules_of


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
    assert (in_time.outcome, in_time.timing.deadline, in_time.timing.estimated) == ("eligible", date(2026, 4, 6), True)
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


def first(bought, *items, at=NOW, kind="return", **groups):
    return decided(bought, *items, rules=rules_of(**groups), at=at, kind=kind).verdicts[0]


def june(day):
    return datetime(2026, 6, day, 12, tzinfo=UTC)


@pytest.mark.parametrize(("start", "last"), [("order", 11), ("dispatch", 13), ("delivery", 16), ("last_delivery", 19)])
def test_a_window_counts_from_the_order_or_from_a_parcel(start, last):
    parcels = line(shipped_at=june(3), delivered_at=june(6)), line("2")
    bought = order(*parcels, placed_at=june(1), shipped_at=june(7), delivered_at=june(9))
    assert first(bought, windows=[{"days": 10, "from": start}]).timing.deadline == june(last).date()


def test_a_parcel_that_has_come_can_go_back_while_another_is_on_its_way():
    bought = order(line(delivered_at=june(6)), line("2"), status="shipped", delivered_at=None)
    assert [first(bought, item(id)).ground for id in "12"] == ["in_window", "not_delivered"]


@pytest.mark.parametrize(
    ("rolls_past", "days", "last"), [("weekends", 3, 16), ("holidays", 3, 13), ("holidays", 5, 16), ([], 5, 15)]
)
def test_a_last_day_off_rolls_to_the_next_working_day(rolls_past, days, last):
    found = first(order(), windows=[{"days": days, "rolls_past": rolls_past}], holidays=["2026-06-15"])
    assert found.timing.deadline == june(last).date()


def test_a_window_can_be_unlimited():
    assert first(order(days_ago=9000), windows=[{"days": "unlimited"}]).outcome == "eligible"


@pytest.mark.parametrize(("days_ago", "rule"), [(60, "extensions"), (5, "windows"), (80, "windows")])
def test_a_seasonal_extension_lengthens_a_window_and_never_shortens_it(days_ago, rule):
    season = {"ordered_from": "2026-04-01", "ordered_to": "2026-06-12", "until": "2026-06-20"}
    found = first(order(days_ago=days_ago), extensions=[season])
    assert (found.rule, found.outcome == "eligible") == (rule, days_ago < 80)


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ({"category": "swim wear"}, {"category": "swim"}),
        ({"sku": "bk-*"}, {"sku": "BK"}),
        ({"country": "EU"}, {"country": ["NO", "GB"]}),
        ({"country": "Germany", "currency": "usd"}, {"country": "DE", "currency": "EUR"}),
        ({"price": {"at_least": 100}}, {"price": {"over": 100}}),
        ({"days_since_delivery": {"over": 4, "at_most": 5}}, {"days_since_order": {"under": 5}}),
        ([{"tier": "silver"}, {"promotion": "Spring"}], [{"tier": "silver"}, {"reason": "faulty"}]),
    ],
)
def test_conditions(holds, fails):
    goods = line(category="Clothing > Swim-Wear, Sale", sku="BK-12")
    bought = order(goods, country="DE", promotions=("SPRING",))
    assert [first(bought, exclusions=[{"when": when}]).ground for when in (holds, fails)] == ["excluded", "in_window"]


def test_exchange_only_refuses_a_refund_and_allows_a_swap():
    groups = {"exchange_only": [{"when": {"tag": "sale"}}], "exchanges": {}}
    bought = order(line(tags=("sale",)))
    assert [first(bought, kind=kind, **groups).ground for kind in ("return", "exchange")] == [
        "exchange_only",
        "in_window",
    ]


@pytest.mark.parametrize(
    ("days_ago", "reason", "outcome"),
    [
        (5, "faulty", "eligible"),
        (200, "faulty", "needs_person"),
        (200, "fit", "not_eligible"),
        (200, None, "needs_fact"),
        (800, None, "not_eligible"),
    ],
)
def test_a_fault_after_the_window_goes_to_a_person_while_the_warranty_lasts(days_ago, reason, outcome):
    warranty = {"after_window": True, "when": {"reason": "faulty", "days_since_delivery": {"at_most": 730}}}
    assert first(order(days_ago=days_ago), item(reason=reason), referrals=[warranty]).outcome == outcome


def test_withdrawal_outranks_the_shops_rules_except_those_that_the_law_allows():
    groups = {
        "eu_withdrawal": {},
        "facts": {"opened": "Opened?"},
        "exclusions": [
            {"when": {"tag": "sale"}},
            {"when": {"tag": "sealed", "facts": {"opened": True}}, "despite_withdrawal": True},
        ],
    }

    def ground(tag, country="DE", days_ago=5, **facts):
        return first(order(line(tags=(tag,)), country=country, days_ago=days_ago), item(**facts), **groups).ground

    assert [ground("sale"), ground("sale", "US"), ground("sale", days_ago=20)] == ["withdrawal", "excluded", "excluded"]
    assert [ground("sealed", opened=True), ground("sealed", opened=False)] == ["excluded", "withdrawal"]
    assert ground("personalised") == "in_window"


def test_with_only_the_withdrawal_preset_other_cases_are_late_or_go_to_a_person():
    orders = order(days_ago=20), order(country="US"), order(status="shipped", delivered_at=None)
    assert [first(one, windows=[], eu_withdrawal={}).ground for one in orders] == [
        "window_closed",
        "referred",
        "withdrawal",
    ]


def test_a_line_that_never_ships_does_not_keep_the_right_of_withdrawal_open():
    assert first(order(line(), line("2", shipped=False), days_ago=700), eu_withdrawal={}).ground == "window_closed"


def test_a_refusal_never_rests_on_a_fact_that_nobody_gave():
    tags_off = {"name": "Tags", "when": {"facts": {"tags_on": False}}}
    rules = rules_of(windows=[{"days": 14}], facts={"tags_on": "Are the tags on?"}, exclusions=[tags_off])
    late, in_time = (decided(order(days_ago=days), rules=rules).verdicts[0] for days in (53, 5))
    assert (late.outcome, late.ground) == ("not_eligible", "window_closed")
    assert (in_time.outcome, in_time.fact) == ("needs_fact", "tags_on")
    assert decided(order(), item(tags_on=False), rules=rules).verdicts[0].rule == "Tags"


@pytest.mark.parametrize(
    ("when", "blank", "known"),
    [
        ({"category": "gift_card"}, order(line(category="")), order()),
        ({"tag": "final_sale"}, order(line(has_unknown_tags=True)), order()),
        ({"sku": "GC-*"}, order(), order(line(sku="HAT"))),
        ({"country": "CA"}, order(), order(country="US")),
    ],
)
@pytest.mark.parametrize("rule", [("exclusions", {}), ("fees", {"percent": 10})])
def test_what_lacks_something_that_a_rule_depends_on_goes_to_a_person(when, blank, known, rule):
    rules = rules_of(**{rule[0]: [{"when": when, **rule[1]}]})
    assert [decided(one, rules=rules).verdicts[0].outcome for one in (blank, known)] == ["needs_person", "eligible"]


def test_a_blank_that_could_change_nothing_needs_no_person():
    assert decided(order(line(category=""), days_ago=200)).verdicts[0].ground == "window_closed"
