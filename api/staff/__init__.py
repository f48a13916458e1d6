"""The back office's functions as routes. Its pages make every change through these."""

from fastapi import APIRouter

from api.access import ANY_STAFF
from api.staff import actions, documents, handoffs, members, orders, oversight, rules

router = APIRouter(prefix="/v1", dependencies=[ANY_STAFF])
for routes in (actions, orders, handoffs, documents, rules, oversight, members):
    router.include_router(routes.router)
