"""The benchmark's own criterion: the database must end as the task's actions leave it, and each fact must be said.

Both lists of actions are replayed on what the benchmark's tools would change. An action that its tools refuse changes
nothing if it is the task's, and fails the task if it is Sendback's.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from benchmarks.tau_retail.shop import Record, address_of
from storage.actions import Action

# What is changed, of which order or user, and to what.
Write = tuple[str, str, Any]
REASONS = {"changed_mind": "no longer needed", "mistake": "ordered by mistake"}
STATUS_NEEDED = {"cancel": "pending", "items": "pending", "return": "delivered", "exchange": "delivered"}


def differences(task: Record, actions: list[Action], replies: list[str], db: Record) -> list[str]:
    """Empty if the task passes."""
    wanted, _ = _replayed(_expected(task), db)
    found, refused = _replayed(_written(actions, db), db)
    text = " ".join(replies).casefold().replace(",", "")
    facts = task["evaluation_criteria"]["communicate_info"] or []
    return [
        *(
            f"{key}: expected {wanted.get(key)}, found {found.get(key)}"
            for key in wanted | found
            if wanted.get(key) != found.get(key)
        ),
        *(f"the benchmark would refuse {one}" for one in refused),
        *(f"never said {fact}" for fact in facts if fact.casefold() not in text),
    ]


def _replayed(writes: Iterator[Write], db: Record) -> tuple[dict[tuple[str, str], Any], list[Write]]:
    state, refused = dict[tuple[str, str], Any](), list[Write]()
    statuses = {number: order["status"] for number, order in db["orders"].items()}
    for kind, subject, value in writes:
        if kind in STATUS_NEEDED:
            is_allowed = statuses.get(subject) == STATUS_NEEDED[kind]
            statuses[subject] = f"{statuses[subject]} ({kind})" if is_allowed else statuses.get(subject)
        else:
            is_allowed = kind == "home" or statuses.get(subject) in ("pending", "pending (items)")
        if not is_allowed:
            refused.append((kind, subject, value))
        elif kind in ("home", "address") and value == address_of(
            db["users" if kind == "home" else "orders"][subject]["address"]
        ):
            state.pop((kind, subject), None)
        else:
            state[kind, subject] = value
    return state, refused


def _expected(task: Record) -> Iterator[Write]:
    for action in task["evaluation_criteria"]["actions"]:
        given = action["arguments"]
        order, method = given.get("order_id", ""), given.get("payment_method_id")
        swaps = Counter(zip(given.get("item_ids", ()), given.get("new_item_ids", ()), strict=False))
        match action["name"]:
            case "cancel_pending_order":
                yield "cancel", order, given["reason"]
            case "return_delivered_order_items":
                yield "return", order, (sorted(given["item_ids"]), method)
            case "exchange_delivered_order_items":
                yield "exchange", order, (sorted(swaps.elements()), method)
            case "modify_pending_order_items":
                yield "items", order, (sorted(swaps.elements()), method)
            case "modify_pending_order_payment":
                yield "payment", order, method
            case "modify_pending_order_address":
                yield "address", order, address_of(given)
            case "modify_user_address":
                yield "home", given["user_id"], address_of(given)


def _written(actions: list[Action], db: Record) -> Iterator[Write]:
    """The benchmark can't withdraw a return, so a withdrawal is no way back."""
    for action in (one for one in actions if one.status in ("succeeded", "awaiting_approval")):
        given, number = action.arguments, f"#{action.arguments.get('order')}"
        if action.tool == "change_account_address":
            user = next(id for id, one in db["users"].items() if one["email"].casefold() == action.customer)
            yield "home", user, {"line2": ""} | given["address"]
        elif action.tool == "change_address":
            yield "address", number, {"line2": ""} | given["address"]
        elif action.tool == "cancel_order":
            yield "cancel", number, REASONS.get(given.get("reason", ""))
        elif action.tool == "change_payment":
            yield "payment", number, given["method"]
        else:
            yield _of_goods(action, db["orders"][number], db)


def _of_goods(action: Action, order: Record, db: Record) -> Write:
    given, number = action.arguments, order["order_id"]
    items = [(order["items"][int(one["line"])]["item_id"], one.get("replacement")) for one in given.get("lines", ())]
    # Where the customer chose none, Sendback settles with the order's own payment.
    method = given.get("payment_method") or order["payment_history"][0]["payment_method_id"]
    if given.get("refund_to") == "store_credit":
        method = next((id for id in db["users"][order["user_id"]]["payment_methods"] if "gift" in id), None)
    if action.tool == "create_return":
        return "return", number, (sorted(item for item, _ in items), method)
    kind = {"create_exchange": "exchange", "change_items": "items"}.get(action.tool, action.tool)
    return kind, number, (sorted(items), method)
