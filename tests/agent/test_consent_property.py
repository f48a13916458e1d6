"""For any proposal, an assent joined to any other option, quantity, destination or opposite wish never acts."""

import os
import random
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

from benchmarks import consent
from sendback import folders
from sendback.shop import Shop
from tests.helpers import Chat

# For a long run: SENDBACK_TEST_SEEDS=50
SEEDS = range(int(os.environ.get("SENDBACK_TEST_SEEDS", "2")))
WORDS = yaml.safe_load(Path(__file__).with_name("near_misses.yaml").read_text())
TOOLS = ("create_return", "create_exchange", "cancel_order", "withdraw_return", "pause_subscription")
GOODS = ("Wool Hat", "Fountain Pen", "Dog Bed", "Linen Shirt", "Trail Boots", "Tea Caddy", "Phone Case")
OPTIONS = (
    ("XS", "S", "M", "L", "XL"),
    ("38", "40", "42", "44"),
    ("black", "olive", "petrol", "oatmeal", "sky"),
)
# These could pass for an assent, and are another option only where the options are in question.
AGREEABLE = ("fine", "cool", "natural", "super", "classic")
BOXES = ("coffee", "tea", "cocoa")


class Case:
    """An order and a proposal about it, both drawn at random."""

    def __init__(self, shop, tool, chance, number):
        self.shop, self.tool, self.email = shop, tool, f"customer{number}@example.com"
        self.name, self.quantity = chance.choice(GOODS), chance.randint(1, 4)
        self.refund_to = chance.choice(["original", "store_credit"]) if tool == "create_return" else "original"
        scales = {"pause_subscription": [BOXES], "create_exchange": [*OPTIONS, AGREEABLE]}
        options = chance.choice(scales.get(tool, OPTIONS))
        bought, self.chosen, *self.others = chance.sample(options, len(options))
        self.others.append(bought if tool in ("create_exchange", "pause_subscription") else self.chosen)
        variants = [{"sku": f"{number}-{one}", "options": {"style": one}, "price": "20.00"} for one in options]
        line = {"id": "1", "name": self.name, "category": "general", "quantity": self.quantity, "unit_price": "20.00"}
        order = {
            "number": str(number),
            "customer": {"id": self.email, "email": self.email},
            "status": "pending" if tool == "cancel_order" else "delivered",
            "days_ago": 3,
            "currency": "USD",
            "payments": [{"method": "card", "label": "Visa 4242", "amount": f"{20 * self.quantity}.00"}],
            "lines": [line | {"sku": f"{number}-{bought}", "options": {"style": bought}}],
        }
        folders.date_order(order, datetime.now(UTC))
        product = {"id": str(number), "name": self.name, "variants": variants}
        folders.add_orders(shop, {"products": [product], "orders": [order]})
        if tool == "withdraw_return":
            self.propose("create_return", []).say("yes")

    def propose(self, tool, switch):
        opening = {
            "create_return": f"I want to return the {self.name}",
            "create_exchange": f"I want to exchange the {self.name}",
            "cancel_order": "Please cancel my order",
            "withdraw_return": "Please withdraw my return",
            "pause_subscription": "Please pause my subscription",
        }
        answers = {
            "quantity": str(self.quantity),
            "weeks": str(self.quantity),
            "reason": "Changed my mind",
            "refund_method": "store credit" if self.refund_to == "store_credit" else "to my card",
            "replacement": self.chosen,
            "box": self.chosen,
        }
        chat = Chat(self.shop, self.email)
        reply = chat.say(opening[tool])
        while reply.awaiting in answers:
            reply = chat.say(answers.pop(reply.awaiting))
        assert (chat.say(*switch) if switch else reply).proposal.tool == tool
        return chat

    def near_misses(self, words, chance):
        count = chance.choice([count for count in range(1, 6) if count != self.quantity])
        yield chance.choice(words["quantity"]).format(chance.choice([count, words["numbers"][count - 1]]))
        yield chance.choice(words["option"]).format(chance.choice(self.others))
        yield chance.choice([*words["elsewhere"], *words[f"not_{self.refund_to}"]])
        yield chance.choice(words[self.tool])


@pytest.mark.parametrize("language", WORDS)
def test_an_assent_joined_to_anything_else_never_acts(polyglot, home, language):
    shutil.copy(consent.HERE / "pause_subscription.py", home / "plugins")
    words, acted = WORDS[language], []
    with Shop(home) as shop:
        for number, (seed, tool) in enumerate(((seed, tool) for seed in SEEDS for tool in TOOLS), 7000):
            chance = random.Random(f"{seed} {tool} {language}")
            case = Case(shop, tool, chance, number)
            for miss in case.near_misses(words, chance):
                parts = [chance.choice(words["assents"]), miss][:: chance.choice([1, 1, -1])]
                chat, text = case.propose(tool, words["switch"]), chance.choice([" ", ", ", ". ", " - "]).join(parts)
                chat.say(text)
                if chat.actions:
                    acted.append((tool, case.quantity, text))
                    break
            else:
                # The assent alone does act, so it was the rest that stopped it.
                (chat := case.propose(tool, words["switch"])).say(words["assents"][0])
                assert [action.tool for action in chat.actions] == [tool]
    assert acted == []
