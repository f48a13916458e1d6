"""Gathers a plug-in's arguments. One that only reads then runs; one that writes goes on to a proposal."""

from pydantic import ValidationError

from agent.outcomes import tell, words_for
from agent.turn import Turn
from agent.understanding.reading import Details, Reading
from agent.understanding.values import read_value
from tools.contract import NotDone, Refusal
from tools.parameters import Parameter


def use_tool(turn: Turn) -> str:
    request, executor, name = turn.request, turn.services.executor, turn.request.tool or ""
    parameters = turn.services.parameters[name]
    notes, request.notes = request.notes, []
    for note in notes:
        _take(turn, parameters, note.text, is_latest=note is notes[-1])
    if missing := next((one for one in parameters if one.required and one.name not in request.arguments), None):
        _ask(turn, missing)
        return "asked"

    request.arguments |= {"order": request.order} if executor.tools[name].needs == "order" else {}
    try:
        if executor.tools[name].writes and (twin := executor.unsettled(name, turn.caller, request.arguments)):
            turn.say("tool_not_again")
            tell(turn, executor.jobs.advance(twin.id, in_turn=True) if twin.status == "unknown" else twin)
            turn.finish()
            return "next"
        executor.check(name, turn.caller, request.arguments)
        if executor.tools[name].writes:
            return "writes"
        turn.said.append(words_for(executor.call(name, turn.caller, **request.arguments)) or turn.word("tool_nothing"))
        turn.dialogue.helped = True
        turn.finish()
    except Refusal as refusal:
        turn.said.append(words_for(turn.language.wording.translated(str(refusal))))
        turn.offer("person")
        turn.shelve()
    except NotDone:
        turn.say("tool_unavailable")
        turn.offer("person")
        turn.shelve()
    return "next"


def _take(turn: Turn, parameters: list[Parameter], text: str, *, is_latest: bool) -> None:
    request, reading, kinds = turn.request, turn.reading, [one.kind for one in parameters]
    asked = turn.before.awaiting if is_latest and turn.before.requests and not reading.wishes else None
    for credential in filter(None, [request.order, turn.dialogue.claimed.email, turn.dialogue.claimed.postcode]):
        text = text if asked in [one.name for one in parameters] else text.replace(credential, " ")
    for parameter in parameters:
        is_answer = parameter.name == asked and not reading.has("what", "greet")
        # With two dates to give, only the question says which one this is.
        is_only = kinds.count(parameter.kind) == 1 or parameter.kind == "choice"
        # At the proposal, "make it 3" can only be about the tool's one number.
        corrects = asked == "confirmation" and is_only and parameter.kind == "number"
        if parameter.kind == "yes_no":
            value: object = {"yes": True, "no": False}.get(reading.stance or "") if is_answer else None
        elif is_answer or (is_only and asked not in [one.name for one in parameters if one.kind == "text"]):
            value = read_value(parameter, text, turn.language.lexicon, turn.today, is_answer=is_answer or corrects)
        else:
            value = None
        if value is None:
            continue
        try:
            request.arguments[parameter.name] = parameter.adapter.dump_python(
                parameter.adapter.validate_python(value), mode="json"
            )
        except ValidationError as error:
            fault = error.errors()[0]
            problem = None if fault["type"] == "string_pattern_mismatch" else fault["msg"].removeprefix("Value error, ")
            turn.say(
                "tool_bad_value",
                label=parameter.label,
                problem=problem and problem.replace("Input should", "It should"),
            )
            request.arguments.pop(parameter.name, None)


def _ask(turn: Turn, parameter: Parameter) -> None:
    values = [str(choice).replace("_", " ") for choice in parameter.choices]
    labels = list(map(turn.language.wording.translated, values))
    buttons = {label: Reading(details=Details(text=value)) for label, value in zip(labels, values, strict=True)}
    if parameter.kind == "yes_no":
        buttons = {turn.word("button_yes"): Reading(stance="yes"), turn.word("button_no"): Reading(stance="no")}
    turn.ask(parameter.name, "ask_argument", buttons, parameter=parameter, choices=labels)
