"""Signing in and out."""

import re

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel

from api.access import COOKIE, Reader
from api.admin import devices
from api.admin.rendering import templates
from api.fields import Name
from api.site import TheSite, address_of, count_request
from shop import accounts
from storage import staff

router = APIRouter(prefix="/admin", include_in_schema=False)


class Credentials(BaseModel):
    name: Name
    password: Name


@router.get("/sign-in")
def sign_in_page(request: Request, site: TheSite, next: str = "") -> Response:
    # Only our own pages, so that a link can't send someone elsewhere once they have signed in.
    values = {"shop": site.name, "next": next if re.fullmatch(r"/admin(/[\w-]+)*", next) else "/admin"}
    return templates.TemplateResponse(request, "admin/sign_in.html", values)


@router.post("/sign-in", status_code=204)
def sign_in(body: Credentials, request: Request, response: Response, site: TheSite) -> None:
    if request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        raise HTTPException(403, "Sign in from the back office's own page.")
    with site.database.read() as db:
        source = devices.known_device(db, request, body.name) or address_of(request)
    count_request(site, "sign-ins", 10, source)
    member = accounts.check_password(site.database, body.name, body.password, source)
    with site.database.write() as db:
        session, device = staff.start_session(db, member), devices.new_device(db, member.name)
    is_local = request.url.scheme == "http" and request.url.hostname in ("127.0.0.1", "localhost", "::1")
    response.set_cookie(COOKIE, session, secure=not is_local, httponly=True, samesite="lax")
    life = int(devices.LIFE.total_seconds())
    response.set_cookie(devices.COOKIE, device, life, path="/admin", secure=not is_local, httponly=True, samesite="lax")


@router.post("/sign-out", status_code=204)
def sign_out(request: Request, response: Response, site: TheSite, _: Reader) -> None:
    with site.database.write() as db:
        staff.end_session(db, request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE)
