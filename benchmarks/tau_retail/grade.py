"""Compares what a conversation did with what its task expects to be written.

Orders, items, replacements and where a return's refund goes must all match. Sendback records neither a cancellation's
reason nor the payment method for an exchange's difference, so those two aren't compared.
"""

from typing import Any

from storage.actions import Action

Write = tuple[str, ...]


def expected(task: dict[str, Any], db: dict[str, Any]) -> list[Write]:
    writes: list[Write] = []
    for action in task["evaluation_criteria"]["actions"]:
        given = action["arguments"]
        order = given.get("order_id", "")
        match action["name"]:
            case "cancel_pending_order":
                writes.append(("cancel", order))
            case "return_delivered_order_items":
                is_original = given["payment_method_id"] == _paid_with(db, order)
                writes += [
                    ("return", order, item, "original" if is_original else "store_credit") for item in given["item_ids"]
                ]
            case "exchange_delivered_order_items":
                writes += [
                    ("exchange", order, *swap) for swap in zip(given["item_ids"], given["new_item_ids"], strict=True)
                ]
    return sorted(writes)


def written(actions: list[Action], db: dict[str, Any]) -> list[Write]:
    done = [action for action in actions if action.status == "succeeded"]
    withdrawn = {action.result["number"] for action in done if action.tool == "withdraw_return"}
    writes: list[Write] = []
    for action in (action for action in done if action.result.get("number") not in withdrawn):
        order = f"#{action.arguments['order']}"
        writes += [("cancel", order)] if action.tool == "cancel_order" else []
        for line in action.arguments.get("lines", []):
            item = db["orders"][order]["items"][int(line["line"])]["item_id"]
            if action.tool == "create_exchange":
                writes.append(("exchange", order, item, line["replacement"]))
            else:
                # On an order paid by gift card, the two destinations are one.
                is_gift_card = _paid_with(db, order).startswith("gift_card")
                writes.append(("return", order, item, "original" if is_gift_card else action.arguments["refund_to"]))
    return sorted(writes)


def unsaid(task: dict[str, Any], replies: list[str]) -> list[str]:
    """The facts that the task expects the agent to tell the customer, and that it didn't."""
    text = " ".join(replies).casefold().replace(",", "")
    return [fact for fact in task["evaluation_criteria"]["communicate_info"] or [] if fact.casefold() not in text]


def _paid_with(db: dict[str, Any], order: str) -> str:
    return str(db["orders"][order]["payment_history"][0]["payment_method_id"])
