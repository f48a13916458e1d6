"""A customer attaches a photo in the chat, and staff see it with the return."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from storage import tables
from tests.helpers import Chat, rows, say, use_rules

DAMAGED = "all 3 mugs arrived cracked, I want to return them. Order 1042, ana@example.com"


def photo(format="JPEG", size=(600, 400)):
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0110], exif[0x0112] = "Secret Phone", 6  # the camera's model, and that it was held on its side
    picture = Image.new("RGB", size, "teal")
    if format == "HEIF":
        import pillow_heif

        pillow_heif.from_pillow(picture).save(file, exif=exif.tobytes())
    else:
        picture.save(file, format, exif=exif)
    return file.getvalue()


def send(http, chat, file, id="p"):
    headers = {"Authorization": f"Bearer {chat.token}"}
    return http.post(f"/v1/conversations/{chat.id}/photos", params={"id": id}, content=file, headers=headers)


@pytest.fixture(autouse=True)
def rule(shop):
    use_rules(shop, photos=[{"when": {"reason": "damaged"}}])


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_it_is_kept_upright_with_no_metadata_and_only_once(http, shop, format):
    chat = Chat(shop)
    assert chat.say(DAMAGED, "yes").awaiting == "photo"
    first, again = (send(http, chat, photo(format)).json() for _ in range(2))
    (row,) = rows(shop, tables.photos)
    assert first == again and first["proposal"]["arguments"]["photos"] == [row.id]
    kept = Image.open(io.BytesIO(row.jpeg))
    assert (kept.format, kept.size) == ("JPEG", (400, 600)) and b"Secret" not in row.jpeg


@pytest.mark.parametrize(
    ("file", "status", "said"),
    [
        (b"%PDF-1.7", 422, "isn't a JPEG"),
        (photo("GIF"), 422, "isn't a JPEG"),
        (photo()[:900], 422, "damaged"),
        (b"\xff" * (15 * 2**20 + 1), 413, "is over"),
    ],
    ids=["pdf", "gif", "cut short", "too large"],
)
def test_anything_else_is_refused(http, shop, file, status, said):
    response = send(http, Chat(shop), file)
    assert response.status_code == status and said in response.json()["detail"] and rows(shop, tables.photos) == []


def test_only_staff_see_it_and_it_is_erased_with_the_customer(http, shop, as_role):
    chat = Chat(shop, "ana@example.com")
    send(http, chat, photo())
    path, admin = f"/v1/photos/{rows(shop, tables.photos)[0].id}", as_role("admin")
    assert http.get(path, headers={"Authorization": f"Bearer {chat.token}"}).status_code == 401
    assert http.get(path, headers=admin).headers["content-type"] == "image/jpeg"
    http.post("/v1/customers/erasure", json={"customer": "ana@example.com"}, headers=admin).raise_for_status()
    assert http.get(path, headers=admin).status_code == 404


def test_it_is_attached_on_a_phone_and_seen_with_the_return(shop, url, browse, office, picture):
    page = browse(url, has_touch=True, is_mobile=True, viewport={"width": 375, "height": 720})
    say(page, DAMAGED)
    for name, file in (("notes.jpg", b"notes"), ("mugs.heic", photo("HEIF"))):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Attach a photo").tap()
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": file})
        expect(page.get_by_role("main")).to_contain_text("isn't a JPEG" if file == b"notes" else "Shall I go ahead?")
    picture(page, "photo-attached")
    say(page, "yes")
    staff = office(shop, url, at=f"/admin/actions/{rows(shop, tables.actions)[0].id}")
    expect(staff.get_by_alt_text("The customer's photo 1")).to_have_js_property("naturalWidth", 400)
    picture(staff, "photo-seen", full_page=True)
