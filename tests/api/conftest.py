import os

import pytest
from playwright.sync_api import expect, sync_playwright

from shop import accounts
from storage import staff
from tests.helpers import CHROMIUM, QUIET

PASSWORD = "a long test password"


@pytest.fixture
def as_role(shop):
    def headers(role, name="kim"):
        with shop.database.write() as db:
            return {"Authorization": f"Bearer {staff.issue_token(db, staff.Staff(name, role))}"}

    return headers


@pytest.fixture
def desk(http, as_role):
    """The API, as an admin."""
    http.headers.update(as_role("admin"))
    return http


@pytest.fixture(scope="module")
def chromium():
    if CHROMIUM is None:
        pytest.skip("needs Chromium or Chrome on the PATH: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def browse(chromium):
    """Opens an address in a browser of its own. A script error or a breach of the page's policy fails the test."""
    pages, errors = [], []

    def browse(url, **options):
        pages.append(page := chromium.new_page(**options))
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        return page

    yield browse
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def picture():
    """Set SENDBACK_TEST_SCREENSHOTS to a folder to keep pictures of the pages."""

    def picture(page, name, **options):
        if folder := os.environ.get("SENDBACK_TEST_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}.png", **options)

    return picture


@pytest.fixture
def url(http):
    return str(http.base_url)


@pytest.fixture
def office(browse):
    """Adds a member of staff, and gives their browser, signed in and at a page."""

    def sign_in(page, name):
        page.get_by_label("Name").fill(name.title())
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Sign out", exact=True)).to_be_visible()

    def office(shop, url, role="admin", name="kim", at="/admin/queues"):
        with shop.database.write() as db:
            accounts.add(db, name, role, PASSWORD)
        sign_in(page := browse(url + at), name)
        page.goto(url + at)
        return page

    office.sign_in = sign_in
    return office
