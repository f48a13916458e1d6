"""Things in valid rules that their owner may not expect."""

from collections.abc import Iterator

from policies.conditions import FAULTS
from policies.rules import Rules


def cautions(rules: Rules) -> Iterator[str]:
    if rules.eu_withdrawal is None:
        return
    for rule in rules.exclusions:
        if not rule.despite_withdrawal:
            yield (
                f"'{rule.name}' is set aside while the right of withdrawal runs. "
                "If the law exempts those goods, give it `despite_withdrawal: true`."
            )
    reasons = {reason for rule in (*rules.windows, *rules.referrals) for one in rule.when for reason in one.reason}
    if not reasons & set(FAULTS):
        yield "No window or referral is for faulty goods, which the EU's legal guarantee covers for at least two years."
