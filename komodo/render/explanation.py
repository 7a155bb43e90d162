"""The page that settles a dispute: the verdict first, then each step with its rule."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

from komodo.documents.guards import Document
from komodo.render.page import Block, Heading, Key, Listing, Paragraph, Scene, Steps, cite
from komodo.scenario.brief import advised, led, reservations
from komodo.scenario.verdicts import listed


def page(explanation: Document, most_pictures: int | None = None) -> Iterator[Block]:
    """The standing doubts go below the steps only if the scenario's expectations hold."""
    actions, notes = explanation["actions"], explanation["notes"]
    doubts = [*_doubts(explanation), *map(Paragraph, notes[1:])]
    doubts_first = not (explanation["passed"] and _expectations(explanation))
    if explanation["title"]:
        yield Heading(1, explanation["title"])
    yield from _verdicts(explanation)
    yield from map(_total, explanation["standings"] if len(actions) > 1 else ())
    yield from map(Paragraph, notes[:1])
    yield from doubts if doubts_first else ()
    yield from _what_is_left(explanation)
    if not actions:
        yield position(explanation)

    for number, action in enumerate(actions, start=1):
        yield Heading(2, f"{number}. " * (len(actions) > 1) + action["summary"].removesuffix("."))
        yield Steps(action["steps"], explanation["rules"])
        if most_pictures is None or number <= most_pictures:
            yield scene(action)
        elif number == most_pictures + 1:
            yield Paragraph(f"Only the first {most_pictures} actions have pictures.", "note")
    if doubts and not doubts_first:
        yield from (Heading(2, "Doubts and notes"), *doubts)
    yield from _citations(explanation)


def verdicts(explanation: Document) -> Iterator[Block]:
    """Each verdict, and a line each for whatever qualifies it."""
    yield from _verdicts(explanation)
    yield from _doubts(explanation)


def _verdicts(explanation: Document) -> Iterator[Block]:
    rules = explanation["rules"]
    for lead, action in led(explanation["actions"]):
        yield Paragraph(
            lead + action["verdict"], "result", [rules[r] for r in action["decided_by"]]
        )
        yield from (Paragraph(advised(notice), "failure") for notice in action["notices"])
        for failure in action["failures"]:
            yield Paragraph(failure["text"], "failure", [rules[failure["rule"]]])
        yield from (_caution(c, rules) for c in action["cautions"] if c["scope"] != "general")
        for rule in (rules[each] for each in action["decided_by"]):
            if rule["basis"] == "inferred":
                words = f"This rests on our own reading, {rule['id']}: {rule['title']}."
                yield Paragraph(words, "note")
        yield from (Paragraph(words, "note") for words in reservations(action))
        yield from map(Paragraph, action["notes"])
    yield from (Paragraph(advised(notice), "failure") for notice in explanation["notices"])


def _doubts(explanation: Document) -> Iterator[Block]:
    """What hangs over every Objective, or every discovery. Each is said once."""
    actions, changes = explanation["actions"], defaultdict[str, dict[int, str]](dict)
    cautions = (caution for action in actions for caution in action["cautions"])
    general = {each["text"]: each for each in cautions if each["scope"] == "general"}
    yield from (_caution(caution, explanation["rules"]) for caution in general.values())
    for index, action in enumerate(actions):
        for each in filter(itemgetter("difference"), action["readings"]):
            changes[f"{each['rule']} ({each['words']})"][index] = each["difference"]
    for reading, changed in changes.items():
        first, *others = changed
        where = f", in {_actions([first])}" if len(actions) > 1 else ""
        also = f" It changes {_actions(others)} too." if others else ""
        yield Paragraph(f"On the other reading of {reading}{where}: {changed[first]}{also}", "note")


def _caution(caution: Document, rules: Document) -> Paragraph:
    rule = rules[caution["rule"]]
    return Paragraph(f"Caution, by {cite(rule)}: {advised(caution)}", rules=[rule])


def _total(standing: Document) -> Paragraph:
    text = f"Total for {standing['player'] or 'the unnamed player'}: {standing['text']}."
    if standing["left_out"]:
        text += f" It leaves out what was refused in {_actions(standing['left_out'])}."
    if standing["cautioned"]:
        text += f" A caution on {_actions(standing['cautioned'])} may change it."
    return Paragraph(text)


def _actions(indexes: Sequence[int]) -> str:
    return f"action{'s' * (len(indexes) > 1)} {listed(str(index + 1) for index in indexes)}"


def brief(explanation: Document) -> Iterator[Block]:
    return map(Paragraph, explanation["brief"].split("\n"))


def _expectations(explanation: Document) -> int:
    return sum(len(action["lines"]) - 1 for action in explanation["actions"])


def _what_is_left(explanation: Document) -> Iterator[Block]:
    actions, expectations = explanation["actions"], _expectations(explanation)
    if explanation["passed"] and expectations:
        yield Paragraph(f"Expectations: {expectations} stated, all hold.", "note")
    if not explanation["settled"]:
        missing = {each["line"]: each["fact"] for action in actions for each in action["missing"]}
        advice = "We made up their missing values, so change those to match your table."
        advice += " A space is filled, or shows a tile." * ("space" in missing.values())
        yield Paragraph(f"To settle the rest, start with lines like these. {advice}", "note")
        yield Listing("\n".join(missing))


def position(explanation: Document) -> Scene:
    return Scene(explanation["start"], explanation["start"], ("museum", "plate", "dragon"), {})


def scene(action: Document) -> Scene:
    """The parts of the board that bear on an action, if anything is known of them."""
    boards, marks = (action["before"], action["after"]), action["marks"]
    spaces = (space for row in action["before"]["museum"] for space in row["spaces"])
    cells = (cell for board in boards for row in board["plate"] for cell in row)
    plate_matters = marks["to_plate"] is not None or action.get("discovered") is True
    matters = {
        "museum": any(s["holds"] != "unknown" for s in spaces if s["specimen"] in marks["counted"]),
        "plate": plate_matters
        and (any(cell["holds"] == "tile" for cell in cells) or not action["before"]["plate"]),
        "dragon": any(board["dragon"] for board in boards),
    }
    return Scene(*boards, [part for part in matters if matters[part]], marks)


def _citations(explanation: Document) -> Iterator[Block]:
    """What each cited rule rests on. Rules from one source share a line."""
    sources = defaultdict(list)
    for rule in explanation["rules"].values():
        sources[rule["basis"], rule["citation"]].append(rule["id"])
    if sources:
        yield from (Heading(2, "What these rules rest on"), Key())
        for (basis, citation), ids in sources.items():
            yield Paragraph(f"{', '.join(ids)} ({basis}): {citation}", "note")
        yield Paragraph("This ruling is unofficial.", "note")
