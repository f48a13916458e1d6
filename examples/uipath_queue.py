"""A slow robot: puts a repair request on a UiPath Orchestrator queue, and follows it until a robot has dealt with it.

Copy this into plugins/, and set UIPATH_URL (https://cloud.uipath.com/ORGANISATION/TENANT), UIPATH_CLIENT_ID,
UIPATH_CLIENT_SECRET (an external application with the scope OR.Queues), UIPATH_FOLDER_ID and UIPATH_QUEUE.
"""

import os
import time
from datetime import timedelta
from typing import Annotated, Any
from urllib.parse import urljoin

from sendback import Context, NotDone, Refusal, Started, tool
from sendback.http import send

URL, FOLDER, QUEUE = (os.environ[f"UIPATH_{name}"] for name in ("URL", "FOLDER_ID", "QUEUE"))
CLIENT = {"client_id": os.environ["UIPATH_CLIENT_ID"], "client_secret": os.environ["UIPATH_CLIENT_SECRET"]}
UNDER_WAY = "I've sent that to our workshop."
grant: dict[str, Any] = {}


def token() -> str:
    if time.time() > grant.get("good_until", 0):
        form = CLIENT | {"grant_type": "client_credentials", "scope": "OR.Queues"}
        response = send("POST", urljoin(URL, "/identity_/connect/token"), repeatable=True, data=form)
        if not response.is_success:
            raise NotDone(f"UiPath refused the credentials: {response.status_code}")
        grant.update(response.json(), good_until=time.time() + response.json()["expires_in"] - 60)
    return str(grant["access_token"])


def odata(method: str, path: str, **request: Any) -> Any:
    headers = {"Authorization": f"Bearer {token()}", "X-UIPATH-OrganizationUnitId": FOLDER}
    response = send(method, f"{URL.rstrip('/')}/orchestrator_/odata/{path}", headers=headers, **request)
    if response.is_client_error:
        grant.clear()
        raise NotDone(f"UiPath answered {response.status_code}")
    return response.json()


def find_item(context: Context, problem: str) -> Started | None:
    """A queue drops a repeated reference only if it was made to, so after a lost reply we look and don't resend."""
    items = odata("GET", "QueueItems", params={"$filter": f"Reference eq '{context.idempotency_key}'"})["value"]
    return Started(str(items[0]["Id"]), UNDER_WAY) if items else None


def follow_item(context: Context, reference: str) -> str | None:
    item = odata("GET", f"QueueItems({reference})")
    if item["Status"] == "Retried":
        item = odata("GET", f"QueueItems({reference})/UiPath.Server.Configuration.OData.GetItemLastRetry")
    if item["Status"] == "Successful":
        return str((item.get("Output") or {}).get("Message") or "Your repair is booked.")
    if item["Status"] == "Failed" and (item.get("ProcessingException") or {}).get("Type") == "BusinessException":
        raise Refusal(item["ProcessingException"]["Reason"])
    # A robot that crashed or was abandoned may have done half the work, so that waits for the deadline and staff.
    return None


@tool(
    examples=["can you repair it?", "I'd like to have it mended", "send it in to be fixed"],
    look_up=find_item,
    poll=follow_item,
    deadline=timedelta(hours=4),
)
def request_repair(context: Context, problem: Annotated[str, "What needs repairing?"]) -> Started:
    """Ask our workshop for a repair."""
    content = {"Order": context.order.number, "Email": context.customer.email, "Problem": problem}
    item = {"Name": QUEUE, "Priority": "Normal", "Reference": context.idempotency_key, "SpecificContent": content}
    return Started(str(odata("POST", "Queues/UiPathODataSvc.AddQueueItem", json={"itemData": item})["Id"]), UNDER_WAY)
