"""What staff publish is what is in force, for rules and for documents."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from sendback import doctor, server
from sendback.cli.main import app
from sendback.cli.running import _publish_rules
from shop import rule_sets
from storage import tables
from tests.helpers import SAMPLE, Chat, rows, run, wait
from tests.servers import serving

THIRTY = (SAMPLE / "rules.yaml").read_text()
FOURTEEN = THIRTY.replace("days: 30", "days: 14")
LAMP = "return the lamp for store credit, I don't like it"


def terms(shop, days_ahead=0):
    with shop.database.read() as db:
        rules = rule_sets.in_force(db, db.now + timedelta(days_ahead)).rules
    return rules.windows[-1].days, str(rules.fees[-1].amount)


def day(shop, ahead):
    return str((shop.database.clock() + timedelta(ahead)).date())


def edit(page, old, new):
    source = page.get_by_label("The rules, as YAML")
    source.fill(source.input_value().replace(old, new))


def publish(page, said):
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("alert").filter(has_text=said)).to_be_visible()


@pytest.mark.parametrize("file_is_edited", ["before", "after", "never"])
def test_a_restart_keeps_what_the_back_office_published_and_shows_the_conflict(desk, shop, home, file_is_edited):
    cheaper = THIRTY.replace("amount: 5.95", "amount: 1.95")
    (home / "rules.yaml").write_text(cheaper if file_is_edited == "before" else THIRTY)
    desk.put("/v1/rules", json={"source": FOURTEEN})
    (home / "rules.yaml").write_text(THIRTY if file_is_edited == "never" else cheaper)
    _publish_rules(shop)
    assert terms(shop) == (14, "5.95")
    assert "which kim published" in desk.get("/admin/rules").text
    assert "rules pull" in dict(doctor.examine(shop))["rules"][1]


def test_a_file_that_was_pulled_and_then_edited_applies_at_the_start(desk, shop, home):
    desk.put("/v1/rules", json={"source": FOURTEEN})
    assert CliRunner().invoke(app, ["rules", "pull", "--home", str(home)]).exit_code == 0
    assert next(home.glob("rules-before-*")).read_text() == THIRTY
    (home / "rules.yaml").write_text((home / "rules.yaml").read_text().replace("amount: 5.95", "amount: 1.95"))
    _publish_rules(shop)
    assert terms(shop) == (14, "1.95") and desk.get("/v1/rules").json()["conflict"] is None


def test_a_new_shop_keeps_its_first_rules_though_its_file_has_only_a_time_zone(blank):
    (blank.settings.home / "rules.yaml").write_text("timezone: Europe/Berlin")
    _publish_rules(blank)
    with blank.database.write() as db:
        rule_sets.publish(db, THIRTY, author="kim")
    _publish_rules(blank)
    assert terms(blank) == (30, "5.95")


def test_the_editor_starts_from_the_version_in_force_and_a_schedule_undoes_nothing_unasked(shop, url, office):
    page = office(shop, url, at="/admin/rules")
    edit(page, "days: 30", "days: 14")
    page.get_by_label("In force from").fill(day(shop, 60))
    publish(page, "Published as version 2")
    expect(page.locator("summary", has_text="Version 1")).to_contain_text("In force")
    expect(page.locator("summary", has_text="Version 2")).to_contain_text("Scheduled")

    edit(page, "amount: 5.95", "amount: 4.95")
    publish(page, "Version 2 is scheduled, and would undo this")
    page.get_by_label("Those that come after yours").select_option("cancel")
    publish(page, "Published as version 3")
    assert terms(shop) == terms(shop, 61) == (30, "4.95")


def test_a_scheduled_version_is_edited_in_its_place(shop, url, office, desk):
    desk.put("/v1/rules", json={"source": FOURTEEN, "effective": day(shop, 60)})
    page = office(shop, url, at="/admin/rules?edit=2")
    edit(page, "amount: 5.95", "amount: 4.95")
    publish(page, "It replaces version 2")
    assert (terms(shop), terms(shop, 61)) == ((30, "5.95"), (14, "4.95"))


def test_a_second_admin_undoes_the_first_only_by_choice_and_keeps_a_draft_through_a_sign_in(shop, url, office, picture):
    kim, lee = (office(shop, url, name=name, at="/admin/rules") for name in ("kim", "lee"))
    edit(lee, "amount: 5.95", "amount: 4.95")
    edit(kim, "days: 30", "days: 14")
    publish(kim, "Published as version 2")

    wait(shop, hours=13)
    lee.get_by_role("button", name="Publish").click()
    office.sign_in(lee, "lee")
    expect(lee.get_by_role("main")).to_contain_text("This is your unpublished draft")
    publish(lee, "made from version 1, but it would follow version 2")
    assert terms(shop) == (14, "5.95")
    lee.get_by_role("button", name="Try it").click()
    expect(lee.locator("del", has_text="days: 14").first).to_be_visible()
    picture(lee, "rules-clash", full_page=True)
    lee.get_by_label("Replace version 2 anyway").check()
    publish(lee, "Published as version 3")
    assert terms(shop) == (30, "4.95")


@pytest.mark.parametrize("is_a_correction", [False, True])
def test_the_trial_says_what_publishing_then_does(shop, url, office, is_a_correction):
    Chat(shop, "ana@example.com").say(LAMP)
    page = office(shop, url, at="/admin/rules")
    edit(page, "days: 30", "days: 80")
    page.get_by_label("It corrects").set_checked(is_a_correction)
    page.get_by_role("button", name="Try it").click()
    expect(page.locator("#trial")).to_contain_text("It judges the orders placed from")
    promised = page.get_by_role("cell", name="→ eligible").is_visible()
    publish(page, "Published")
    assert promised == is_a_correction == bool(Chat(shop, "ana@example.com").say(LAMP).proposal)


def upload(desk, days, **options):
    text = f"# Swaps\n\nYou can swap a bicycle within {days} days."
    return desk.put("/v1/documents/swaps.md", content=text, params=options)


def swap(shop, days_ahead=0):
    at = shop.database.clock() + timedelta(days_ahead)
    return shop.answerer.answer("How long do I have to swap a bicycle?", at=at).text


def test_a_scheduled_document_takes_force_after_another_upload_unless_it_is_cancelled(desk, shop):
    upload(desk, 31)
    upload(desk, 11, effective=day(shop, 60))
    assert upload(desk, 21).status_code == upload(desk, 21, scheduled="keep", based_on=2).status_code == 409
    assert "version 2 is scheduled" in upload(desk, 21, scheduled="keep", based_on=1).json()["detail"]
    assert "21 days" in swap(shop) and "11 days" in swap(shop, 61)
    upload(desk, 22, scheduled="cancel")
    assert "22 days" in swap(shop, 61)


def test_the_same_text_can_become_a_correction_or_move_to_another_day(desk, shop):
    upload(desk, 31)
    upload(desk, 21)
    assert [upload(desk, 21, correction=True).json()["outcome"] for _ in range(2)] == ["updated", "unchanged"]
    assert "21 days" in swap(shop, -100)
    upload(desk, 11, effective=day(shop, 60))
    assert upload(desk, 11).json()["outcome"] == "unchanged" and "21 days" in swap(shop)
    upload(desk, 11, effective=day(shop, 90))
    assert "21 days" in swap(shop, 61) and "11 days" in swap(shop, 91)


def test_going_public_again_opens_what_was_public_and_nothing_else(desk, shop):
    upload(desk, 99, audience="staff")
    upload(desk, 31, audience="public")
    wait(shop, days=2)
    upload(desk, 21)
    for audience in ("staff", "public"):
        desk.patch("/v1/documents/swaps.md", json={"audience": audience})
    assert "99" not in swap(shop, -9) and "31 days" in swap(shop, -1) and "21 days" in swap(shop)


def test_saving_a_review_day_does_not_open_a_text_for_staff(desk, shop):
    upload(desk, 99, audience="staff")
    upload(desk, 31, audience="public", effective=day(shop, 30))
    desk.patch("/v1/documents/swaps.md", json={"audience": "public", "review_by": day(shop, 90)}).raise_for_status()
    assert "99" not in swap(shop)


def test_correcting_a_folder_leaves_the_history_of_its_unchanged_files(desk, shop, home, tmp_path):
    upload(desk, 31)
    upload(desk, 21)
    (folder := tmp_path / "folder").mkdir()
    (folder / "swaps.md").write_text("# Swaps\n\nYou can swap a bicycle within 21 days.")
    assert "unchanged" in run("ingest", folder, "--correction", "--home", home)
    assert "31 days" in swap(shop, -100)


def test_saving_a_document_east_of_utc_keeps_its_review_day(shop, office):
    with shop.database.write() as db:
        rule_sets.publish(db, THIRTY.replace("America/Denver", "Pacific/Auckland"))
    with serving(server.app_for(shop)) as url:
        page = office(shop, url, at="/admin/documents/returns.md")
        page.get_by_label("Review by").fill("2031-05-20")
        for saves in (1, 2):
            with page.expect_navigation():
                page.get_by_role("button", name="Save").click()
            expect(page.get_by_label("Review by")).to_have_value("2031-05-20")
            assert (
                sum("review_by" in row.body and '"kim"' in row.body for row in rows(shop, tables.audit_payloads))
                == saves
            )
