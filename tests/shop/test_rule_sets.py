from datetime import timedelta

from shop import rule_sets
from storage.timeline import Timing
from tests.helpers import SAMPLE

THIRTY = (SAMPLE / "rules.yaml").read_text()
TEN = THIRTY.replace("days: 30", "days: 10")


def days(db, ago):
    return rule_sets.in_force(db, db.now - timedelta(days=ago)).rules.windows[-1].days


def test_an_order_keeps_the_rules_of_its_day_unless_they_are_corrected(database):
    with database.write() as db:
        assert rule_sets.publish(db, "# nothing yet") is None
        assert [rule_sets.publish(db, source) for source in (THIRTY, THIRTY + "# a comment", TEN)] == [1, None, 2]
        assert (days(db, ago=400), days(db, ago=0)) == (30, 10)
        assert [rule_sets.publish(db, TEN, Timing(correction=True)) for _ in range(2)] == [3, None]
        assert days(db, ago=400) == 10


def test_rules_can_be_scheduled(database):
    with database.write() as db:
        rule_sets.publish(db, THIRTY)
        rule_sets.publish(db, TEN, Timing(db.now + timedelta(days=7)))
        assert (days(db, ago=0), days(db, ago=-8)) == (30, 10)


def test_a_change_for_today_does_not_cancel_a_scheduled_one(database):
    with database.write() as db:
        for source, effective in (
            (THIRTY, None),
            (TEN, db.now + timedelta(days=7)),
            (THIRTY.replace("days: 30", "days: 20"), None),
        ):
            rule_sets.publish(db, source, Timing(effective, scheduled="keep"))
        assert (days(db, ago=1), days(db, ago=0), days(db, ago=-8)) == (30, 20, 10)


def test_a_version_with_an_earlier_date_is_in_force_from_then_on(database):
    with database.write() as db:
        for source, ago in ((THIRTY, 0), (TEN, 5), (THIRTY.replace("days: 30", "days: 20"), 9)):
            rule_sets.publish(db, source, Timing(db.now - timedelta(ago)))
        assert (days(db, ago=10), days(db, ago=7), days(db, ago=0)) == (30, 20, 20)


def test_a_correction_given_twice_reaches_back_once(database):
    with database.write() as db:
        rule_sets.publish(db, THIRTY)
        rule_sets.publish(db, THIRTY.replace("days: 30", "days: 20"), Timing(db.now - timedelta(5)))
        assert [rule_sets.publish(db, TEN, Timing(correction=True)) for _ in range(2)] == [3, None]
        assert (days(db, ago=9), days(db, ago=4)) == (30, 10)
