"""Arguments that are lines, addresses, lists, or looked up while the customer waits."""

from tests.helpers import Chat, events

REPAIR = '''
from typing import Annotated

from sendback import Choices, Context, Line, Refusal, tool

FREE = {"a": "Monday morning", "b": "Tuesday afternoon", "c": "Friday evening"}


def free_slots(context: Context) -> dict[str, str]:
    return FREE


def is_open(context: Context, item: Line, slot: str) -> None:
    if slot == "c":
        raise Refusal("The workshop has just closed that evening.", ask_again="slot")


@tool(check=is_open, examples=["can you repair it?", "I need something mended"])
def book_repair(context: Context, item: Line, slot: Annotated[str, Choices(free_slots)]) -> str:
    """Book a repair at our workshop."""
    return f"Booked {item.sku} for {slot}."
'''
CATALOGUE = '''
from typing import Literal

from sendback import Address, Context, tool


@tool(needs="nothing", examples=["post me your catalogues", "can I get a printed catalogue?"])
def send_catalogues(context: Context, kinds: list[Literal["tents", "boots", "maps"]], address: Address) -> list[str]:
    """Post our printed catalogues."""
    return [f"{kind} to {address.city}" for kind in kinds]
'''
OWN_ADDRESS = '''
from sendback import Context, tool


@tool(examples=["change my delivery address", "send it somewhere else", "I have moved"])
def change_address(context: Context, street: str) -> str:
    """Change the delivery address."""
    return f"Now going to {street}."
'''


def test_a_line_and_a_choice_that_is_looked_up_and_chosen_again(start):
    chat = Chat(shop := start(repair_py=REPAIR), "ana@example.com")
    assert [one.text for one in chat.say("I need something mended, order 1042").choices] == [
        "Rain Jacket (M, blue)",
        "Enamel Mug",
    ]
    assert "• Tuesday afternoon" in chat.say("the raincoat").text
    again = chat.say("friday please")
    assert again.awaiting == "slot" and "just closed" in again.text
    assert "Slot: Tuesday afternoon" in chat.say("the second one").proposal.summary
    assert chat.say("yes").text == "Booked RJ-M-BLU for b." and events(shop) == ["action.finished"]


def test_a_list_and_an_address_in_the_first_message_are_not_asked_for_again(start):
    chat = Chat(start(catalogue_py=CATALOGUE))
    reply = chat.say("please post me your catalogues for tents and maps, 455 Oak Ave, Madeupton, IL 62704")
    assert "tents, maps" in reply.proposal.summary and "455 Oak Ave, Madeupton" in reply.proposal.summary
    assert chat.say("yes").text == "• tents to Madeupton\n• maps to Madeupton"


def test_a_plugin_is_reached_while_another_question_is_open(start):
    chat = Chat(start(), "ana@example.com")
    assert chat.say("I want to return the jacket").awaiting == "reason"
    reply = chat.say("is voucher code SPRING20 still valid?")
    assert reply.topic == "check_voucher" and reply.awaiting == "reason"


def test_a_plugin_takes_the_place_of_a_newer_flow_of_its_name(start):
    chat = Chat(start(moving_py=OWN_ADDRESS), "ana@example.com")
    assert chat.say("change the delivery address of order 1066", "Oak Avenue", "yes").text == "Now going to Oak Avenue."
