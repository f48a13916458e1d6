import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from policies.cautions import cautions
from policies.rules import Rules
from shop import rule_sets
from shop.errors import ShopError
from tests.helpers import SAMPLE, rules_of

SOURCE = (SAMPLE / "rules.yaml").read_text()


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("days: 15", "dayz: 15", "Did you mean `days`"),
        ("days: 15", "days: 15 days", "a whole number, with no unit"),
        ("days: 15", "days:", "has no value"),
        ("    days: 15", "\tdays: 15", "indent with spaces"),
        ("    days: 15", "    when: {tier: gold}", "`when` is given twice"),
        ("amount: 5.95", "amount: $5.95", "a number like 5.95"),
        ("when: {tier: gold}", "when: {}", "is empty"),
        ("when: {tier: gold}", "when: {country: Narnia}", "two-letter code"),
        ("when: {tier: gold}", "when: {price: {over: 9,95}}", "a comma ends a value|Keys should be strings"),
        ("- name: Standard window", "- when: {tier: silver}\n    name: Standard window", "the last window"),
        ("- name: Restocking fee", "- amount: 3\n    name: Restocking fee", "either `percent` or `amount`"),
        ("- name: Gift cards", "- unless: {facts: {used: true}}\n    name: Gift cards", "add its question"),
        ("refund_over: 500", "refund_over:", "has no value"),
        ("America/Denver", "Denver", "a time zone like"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_the_mend(right, wrong, message):
    line = SOURCE[: SOURCE.index(right)].count("\n") + 1
    with pytest.raises(ShopError, match=f"line {line}: .*({message})"):
        rule_sets.parse(SOURCE.replace(right, wrong))


def test_yaml_does_not_reinterpret_what_the_owner_wrote():
    edited = SOURCE.replace("{tier: gold}", "{country: NO, sku: 0123}").replace("days: 60", "days: 060")
    window = rule_sets.parse(edited).windows[2]
    assert (window.when[0].country, window.when[0].sku, window.days) == (("NO",), ("0123",), 60)


def test_the_schema_accepts_the_documented_files_and_refuses_a_misspelling():
    manual = (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")
    starter = re.sub(r"(?m)^# ", "", (SAMPLE.parent / "starter/rules.yaml").read_text().partition("\n\n")[2])
    for source in (SOURCE, starter, *re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)):
        assert rule_sets.parse(source).takes_returns
        jsonschema.validate(yaml.safe_load(re.sub(r"\d{4}-\d\d-\d\d", r'"\g<0>"', source)), Rules.model_json_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(SOURCE.replace("days: 15", "dayz: 15")), Rules.model_json_schema())


def test_an_eu_shop_is_cautioned_about_exclusions_and_faults():
    def found(**groups):
        return [caution[:20] for caution in cautions(rule_sets.parse(rules_of(eu_withdrawal={}, **groups)))]

    engraved, faults = {"when": {"tag": "engraved"}}, {"when": {"reason": "faulty"}}
    assert found(exclusions=[engraved]) == ["'exclusions' is set ", "No window or referra"]
    assert found(exclusions=[engraved | {"despite_withdrawal": True}], referrals=[faults]) == []
