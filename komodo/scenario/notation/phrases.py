"""The phrases that follow a line's colon: Specimens, lists of tiles, actions and answers."""

import re
from collections.abc import Mapping

from komodo.actions.action import Deliver, Move, Source
from komodo.model.dragon import KomodoPosition
from komodo.model.plate import SilverPlate
from komodo.model.reward import NOTHING, Reward, reward_of
from komodo.model.rulings import ObjectiveRuling
from komodo.model.specimen import SPECIMENS, Specimen
from komodo.model.tile import Tile, check_tile_count
from komodo.rulebook.errors import InvalidValue, quoted, suggestion
from komodo.rulebook.rules import RULES, Rule
from komodo.scenario.notation.lines import printable, unreadable
from komodo.scenario.position import missing_facts, unstated_tile
from komodo.scenario.script import Answer
from komodo.support import checks
from komodo.support.bonus_text import read_bonus, read_face

SOURCES = {
    Source.MAIN_BOARD: "",
    Source.SPECIAL_TILE: " by special tile",
    Source.BONUS: " by bonus",
    Source.REPEAT: " again",
}
RULINGS = {
    ObjectiveRuling.ONLY_FROM_TILES: "objective only from tiles",
    ObjectiveRuling.EVERY_DISCOVERY: "objective on every discovery",
}
ABOUT_MOVES = ("discovered", "removed", "research")
QUESTIONS = ("refused", "reward", *ABOUT_MOVES, "plate", "dragon")
_NONE = ("nothing", "empty", "none")


def one_of(word: str, choices: Mapping[str, object] | tuple[str, ...], what: str) -> str:
    if word not in choices:
        raise InvalidValue(
            f"unknown {what} {quoted(word)}; {suggestion(word, choices)}", "unknown-name"
        )
    return word


def specimen_name(text: str) -> str:
    """`bird (blue)` and `the blue-bird` both become `blue bird`."""
    text = text.removeprefix("the ").replace("-", " ")
    return re.sub(r"^(\w+) ?\( ?(\w+) ?\)$", r"\2 \1", text)


def specimen(text: str, otherwise: str = "") -> Specimen | None:
    """A Specimen, or None for the word `otherwise`."""
    name = specimen_name(text)
    if name in SPECIMENS:
        return Specimen(name)
    if otherwise and name == otherwise:
        return None
    form = "name one by colour and kind, like 'blue bird'"
    if otherwise:
        form += f", or write {otherwise!r}"
    hint = suggestion(name, [*map(str, SPECIMENS), otherwise], otherwise=form)
    raise InvalidValue(f"unknown Specimen {quoted(name)}; {hint}", "unknown-name")


def dragon(text: str) -> KomodoPosition:
    return KomodoPosition(specimen(text.removeprefix("on ").replace("silver ", ""), "plate"))


def items(text: str) -> list[str]:
    if re.search("[0-9][,.][0-9]", text):
        raise unreadable("an amount is a whole number; write two tiles as '1 coin, 5 coins'")
    parts = [part.strip() for part in re.split("[,;]", re.sub("[,;]$", "", text))]
    if not all(parts):
        raise unreadable("an item is missing from the list; write '?' for an unknown tile")
    return parts


def read_tile(text: str, spellings: Mapping[str, str]) -> Tile:
    return Tile(reward_of(read_face(text, spellings)))


def plate(text: str, spellings: Mapping[str, str]) -> SilverPlate:
    faces = [] if text in _NONE else items(text)
    check_tile_count(len(faces))
    return SilverPlate(
        unstated_tile(f"in place {place} of the plate")
        if item == "?"
        else read_tile(item, spellings)
        for place, item in enumerate(faces, start=1)
    )


def deliver(text: str) -> Deliver:
    words = re.sub(r"\b(an?|the) ", "", text)
    two_words = re.match(r"\w+( ?\( ?\w+ ?\)|[ -]\w+)", words)
    name = two_words[0] if two_words else words
    delivered, how = str(specimen(name)), words.removeprefix(name).strip(", ")
    sources = {ending.strip() or "by main board": source for source, ending in SOURCES.items()}
    source = sources[one_of(how, sources, "way to deliver")] if how else Source.MAIN_BOARD
    return Deliver(delivered, source)


def move(piece: str, text: str) -> tuple[Move, str]:
    """The move, and what it went past."""
    match = re.fullmatch(r"([0-9]{1,9}) ?spaces? to (.+?)(?:,? past (.+))?", text)
    if not match or re.search(r"\b(to|stop\w*)\b", match[3] or ""):
        raise unreadable(
            f"write a move as '{piece}: 2 spaces to blue bird' "
            f"or '{piece}: 3 spaces to elsewhere past blue bird'"
        )
    past = checks.name(printable(match[3] or "").lower().rstrip(". "))
    if specimen_name(past) in SPECIMENS:
        past = f"the {specimen_name(past)}"
    return Move(piece, specimen(match[2], "elsewhere"), int(match[1])), past


def distance(move: Move) -> str:
    return "1 space" if move.spaces == 1 else f"{move.spaces} spaces"


def answer(question: str, text: str, spellings: Mapping[str, str]) -> Answer:
    """What an `expect` line expects."""
    match question:
        case "reward":
            return _reward(text, spellings)
        case "plate":
            expected = plate(text, spellings)
            if missing_facts(expected.tiles):
                raise unreadable("an expectation states every tile, so '?' has no place in it")
            return expected
        case "dragon":
            return dragon(text)
        case "discovered":
            return one_of(text, ("yes", "no"), "answer") == "yes"
    if text in (*_NONE, "no"):
        return None
    if question == "removed":
        return read_tile(text, spellings)
    if question == "research":
        return specimen(text)
    if text.upper() not in RULES:
        raise unreadable("name the rule that refuses the action, as in 'expect refused: B3'")
    return RULES[text.upper()]


def _reward(text: str, spellings: Mapping[str, str]) -> Reward:
    if text in _NONE:
        return NOTHING
    separator = r"(?<=[^+ ]) ?\+|(?:^| )(?:and|&) (?=\+?[0-9])"
    bonuses = [bonus for item in items(text) for bonus in re.split(separator, item) if bonus]
    return reward_of(read_bonus(bonus, spellings) for bonus in bonuses)


def say(value: Answer) -> str:
    """The inverse of `answer`."""
    match value:
        case None:
            return "nothing"
        case bool():
            return "yes" if value else "no"
        case SilverPlate():
            return ", ".join(map(str, value.tiles)) or "empty"
        case Reward():
            return str(value).replace(" + ", ", ")
        case Rule():
            return value.id
    return str(value)
