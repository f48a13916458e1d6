"""Staff accounts and API tokens."""

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel

from api.access import Admin, Reader
from api.fields import Body, Name
from api.site import TheSite
from shop import accounts
from shop.errors import Conflict
from storage import staff
from storage.staff import Caller, Role, Staff, Token

router = APIRouter(tags=["Staff"])


class Team(BaseModel):
    members: list[Staff]
    tokens: list[Token]


class NewRole(Body):
    role: Role


class NewPassword(Body):
    password: Name


class Account(NewRole, NewPassword):
    pass


class NewToken(NewRole):
    name: Name


class OwnPassword(NewPassword):
    current: Name


@router.get("/staff")
def read_team(site: TheSite, _: Admin) -> Team:
    with site.database.read() as db:
        return Team(members=staff.members(db), tokens=staff.tokens(db))


@router.put("/staff/{name}")
def add_member(name: Name, body: Account, site: TheSite, admin: Admin) -> Staff:
    """A name that is taken gets 409."""
    with site.database.write() as db:
        return accounts.add(db, name, body.role, body.password, admin.name)


@router.put("/staff/{name}/role")
def change_role(name: Name, body: NewRole, site: TheSite, admin: Admin) -> Staff:
    """It signs them out, and revokes their tokens and those that they made."""
    _refuse_own(name, admin, "You can't change your own role: ask another admin.")
    with site.database.write() as db:
        return accounts.change_role(db, name, body.role, admin.name)


@router.put("/staff/{name}/password")
def reset_password(name: Name, body: NewPassword, site: TheSite, admin: Admin) -> Staff:
    """It signs them out, and lifts any lock."""
    with site.database.write() as db:
        return accounts.set_password(db, name, body.password, admin.name)


@router.delete("/staff/{name}", status_code=204)
def remove_member(name: Name, site: TheSite, admin: Admin) -> None:
    """With their tokens, and those that they made."""
    _refuse_own(name, admin, "You can't remove yourself: ask another admin.")
    with site.database.write() as db:
        accounts.remove(db, name, admin.name)


@router.post("/password", status_code=204)
def change_own_password(body: OwnPassword, site: TheSite, caller: Reader) -> None:
    member = accounts.check_password(site.database, caller.name, body.current, "signed in")
    with site.database.write() as db:
        accounts.set_password(db, member.name, body.password, member.name)


@router.post("/tokens")
def issue_token(body: NewToken, site: TheSite, admin: Admin) -> dict[str, str]:
    """It can't be shown again."""
    with site.database.write() as db:
        return {"token": staff.issue_token(db, Staff(body.name, body.role), admin)}


@router.delete("/tokens/{token}", status_code=204)
def revoke_token(token: Name, site: TheSite, admin: Admin) -> None:
    """By its id, from `GET /v1/staff`."""
    with site.database.write() as db:
        if not staff.revoke(db, token, admin.name):
            raise HTTPException(404, "No token has that id.")


def _refuse_own(name: str, admin: Caller, words: str) -> None:
    """Also through their own token, or a shop could be left with no admin."""
    if accounts.normal(name) in (admin.name, admin.member):
        raise Conflict(words)
