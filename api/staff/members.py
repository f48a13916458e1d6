"""Staff accounts and API tokens."""

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel

from api.access import Admin, Reader
from api.fields import Name
from api.site import TheSite
from commerce import accounts
from storage import staff
from storage.staff import Role, Staff, Token

router = APIRouter(tags=["Staff"])


class Team(BaseModel):
    members: list[Staff]
    tokens: list[Token]


class Account(BaseModel):
    role: Role
    password: Name | None = None


class NewToken(BaseModel):
    name: Name
    role: Role


class NewPassword(BaseModel):
    current: Name
    password: Name


@router.get("/staff")
def read_team(site: TheSite, _: Admin) -> Team:
    with site.database.read() as db:
        return Team(members=staff.members(db), tokens=staff.tokens(db))


@router.put("/staff/{name}")
def save_member(name: Name, body: Account, site: TheSite, admin: Admin) -> Staff:
    """Add a member, or change their role or password. It signs them out."""
    with site.database.write() as db:
        return accounts.save(db, name, body.role, body.password, admin.name)


@router.delete("/staff/{name}", status_code=204)
def remove_member(name: Name, site: TheSite, admin: Admin) -> None:
    with site.database.write() as db:
        accounts.remove(db, name, admin.name)


@router.post("/password", status_code=204)
def change_own_password(body: NewPassword, site: TheSite, caller: Reader) -> None:
    member = accounts.check_password(site.database, caller.name, body.current)
    with site.database.write() as db:
        accounts.save(db, member.name, member.role, body.password, member.name)


@router.post("/tokens")
def issue_token(body: NewToken, site: TheSite, admin: Admin) -> dict[str, str]:
    """It can't be shown again."""
    with site.database.write() as db:
        return {"token": staff.issue_token(db, Staff(body.name, body.role), admin.name)}


@router.delete("/tokens/{token}", status_code=204)
def revoke_token(token: Name, site: TheSite, admin: Admin) -> None:
    """By its id, from `GET /v1/staff`."""
    with site.database.write() as db:
        if not staff.revoke(db, token, admin.name):
            raise HTTPException(404, "No token has that id.")
