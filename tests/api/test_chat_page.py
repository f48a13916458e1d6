"""The chat page in a real browser. Set SENDBACK_TEST_SCREENSHOTS to a folder to keep pictures of it."""

import io
import os
import re
import shutil

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from sendback import folders, server
from storage import tables
from tests.helpers import JACKET, rows, serving

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "google-chrome", "chromium-browser"))), None)
pytestmark = pytest.mark.skipif(
    CHROMIUM is None, reason="needs Chromium or Chrome on the PATH: apt-get install chromium"
)


@pytest.fixture
def page(shop):
    with serving(server.app_for(shop, folders.sample_guide())) as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(device_scale_factor=1.5)
        errors = []
        page.on("pageerror", errors.append)
        page.goto(url)
        yield page
        assert errors == []


def say(page, text):
    replies = page.locator(".agent").count()
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".agent")).to_have_count(replies + 1, timeout=15_000)


def picture(page, name):
    if folder := os.environ.get("SENDBACK_TEST_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


@pytest.mark.parametrize(("device", "width", "height"), [("desktop", 1120, 900), ("phone", 375, 720)])
def test_a_customer_completes_a_return(page, shop, device, width, height):
    page.set_viewport_size({"width": width, "height": height})
    picture(page, f"{device}-empty")
    say(page, "Can I still return the jacket I bought last month? It's too small.")
    say(page, "1042, ana@example.com")
    page.get_by_role("button", name="Source: How long you have").click()
    expect(page.get_by_role("dialog").locator("mark")).to_contain_text("within 30 days of delivery")
    picture(page, f"{device}-source")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Visa 4242").click()
    expect(page.locator(".card .total")).to_contain_text("$90.17")
    picture(page, f"{device}-proposal")

    page.reload()
    expect(page.locator(".card")).to_contain_text("Return label fee")
    assert rows(shop, tables.actions) == []
    page.get_by_role("button", name="Yes, go ahead").press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Your return number is")
    expect(page.get_by_role("log")).to_contain_text(rows(shop, tables.returns)[0].number)
    expect(page.get_by_label("Your message")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    picture(page, f"{device}-done")


def test_the_demo_shows_the_emailed_code(page):
    say(page, "I want to return something but I lost the order number")
    say(page, "ana@example.com")
    say(page, re.search(r"\d{6}", page.locator(".email p").inner_text())[0])
    expect(page.get_by_role("group", name="Suggested replies")).to_contain_text("Rain Jacket")
    picture(page, "code")


def test_text_stays_text(page, shop):
    file, markup = folders.sample_orders(), "<img src=x onerror=alert(1)>"
    file["orders"][0]["lines"][0]["name"] = f"Rain Jacket {markup}"
    folders.add_orders(shop, file)
    say(page, markup)
    say(page, JACKET)
    expect(page.locator(".card")).to_contain_text(markup)
    expect(page.locator("img")).to_have_count(0)


def test_a_yes_whose_reply_is_lost_is_sent_again_and_acts_once(page, shop):
    say(page, JACKET)
    page.route("**/messages", lambda route: (route.fetch(), route.abort()), times=1)
    say(page, "yes")
    expect(page.get_by_role("log")).to_contain_text("Your return number is")
    assert len(rows(shop, tables.actions)) == 1


def test_the_return_slip_has_a_code_that_scans(page, shop):
    say(page, JACKET)
    say(page, "yes")
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Print the return slip").click()
    slip = popup.value
    picture(slip, "slip")
    slip.emulate_media(media="print")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(slip.screenshot())))
    assert code.text == rows(shop, tables.returns)[0].number
