"""The phrases that follow a line's colon: Specimens, lists of tiles, and answers."""

import re
from collections.abc import Mapping

from komodo.actions.deal import FILLED_AT_THE_START
from komodo.model.bonus_text import read_bonus, read_face
from komodo.model.dragon import KomodoPosition
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import NOTHING, Reward, reward_of
from komodo.model.rulings import READINGS, Reading
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.model.tile import Tile, check_tile_count
from komodo.rulebook.errors import InvalidValue, quoted
from komodo.rulebook.rules import RULES, Rule
from komodo.scenario.notation.lines import RewriteAs, unreadable
from komodo.scenario.position import Fact, Perhaps, Unstated, missing_facts
from komodo.scenario.script import Answer
from komodo.support.spelling import nearest, suggestion

ABOUT_MOVES = ("discovered", "removed", "research")
QUESTIONS = ("refused", "reward", *ABOUT_MOVES, "plate", "dragon")
_NONE = ("nothing", "empty", "none")

# Patterns for the game's names inside a longer text.
DRAGON = r"(?:komodo dragon|komodo|dragon)"
COLOR, _KIND = "|".join(ROWS), "|".join(specimen.kind for specimen in ROWS["green"])
SPECIMEN = rf"(?:(?:{COLOR})[ -](?:{_KIND})|(?:{_KIND}) ?\( ?(?:{COLOR}) ?\))"

# What players call each kind of Specimen. These words only ever lead to a suggestion.
_CALLED = {
    "reptile": "lizard iguana tortoise turtle snake",
    "plant": "flower tree cactus leaf",
    "bird": "finch",
    "fossil": "bone bones shell skull",
}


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


def specimen(text: str, otherwise: str = "", also: tuple[str, ...] = ()) -> Specimen | None:
    """A Specimen, or None for the word `otherwise`. A slip may `also` have meant some others."""
    name = specimen_name(text)
    if name in SPECIMENS:
        return Specimen(name)
    if otherwise and name == otherwise:
        return None
    form = "name one by colour and kind, like 'blue bird'"
    if otherwise:
        form += f", or write {otherwise!r}"
    near = nearest_specimen(name) or nearest(name, [otherwise]) or nearest(f"the {name}", also)
    hint = f"did you mean {near!r}?" if near else form
    raise InvalidValue(f"unknown Specimen {quoted(name)}; {hint}", "unknown-name")


def nearest_specimen(name: str) -> str | None:
    """Each word must be close by itself, or `green lizard` would come out as `green bird`."""
    for color, _, kind in (name.partition(" "), name.partition(" ")[::-1]):
        kind = next((usual for usual, words in _CALLED.items() if kind in words.split()), kind)
        if (meant := f"{nearest(color, ROWS)} {nearest(kind, _CALLED)}") in SPECIMENS:
            return meant
    return None


def dragon(text: str) -> KomodoPosition:
    return KomodoPosition(specimen(text.removeprefix("on ").replace("silver ", ""), "plate"))


def items(text: str) -> list[str]:
    if re.search("[0-9][,.][0-9]", text):
        raise unreadable("an amount is a whole number; write two tiles as '1 coin, 5 coins'")
    parts = [part.strip() for part in re.split("[,;]", re.sub("[,;]$", "", text))]
    if not all(parts):
        raise unreadable("an item is missing from the list; write '?' for an unknown tile")
    return parts


def _listed(text: str) -> list[str]:
    return [] if text in _NONE else items(text)


def tile(text: str, spellings: Mapping[str, str]) -> Tile:
    return Tile(reward_of(read_face(text, spellings)))


def plate(text: str, spellings: Mapping[str, str]) -> SilverPlate:
    """Its tiles, or just how many there are."""
    counted = "tile" not in spellings and re.fullmatch("([0-9]{1,9}) ?tiles?", text)
    faces = [] if counted else _listed(text)
    check_tile_count(count := int(counted[1]) if counted else len(faces))
    return SilverPlate(
        Unstated(fact=Fact("plate tile", place=place)) if item == "?" else tile(item, spellings)
        for place, item in enumerate(faces or "?" * count)
    )


def removed(text: str, spellings: Mapping[str, str]) -> Tile | None:
    return None if text in (*_NONE, "no") else tile(text, spellings)


def reading(text: str) -> Reading:
    readings = {each.words: each for each in READINGS}
    return readings[one_of(text, readings, "ruling")]


def row_coins(text: str) -> tuple[str, ...]:
    return tuple(ROWS) if text == "all" else Museum({}, _listed(text)).row_coins


def players(text: str) -> int:
    if text not in map(str, FILLED_AT_THE_START):
        raise RewriteAs(
            "give the number of players, as in 'players: 3'; name one with 'player: Yellow'"
        )
    return int(text)


def coin(text: str) -> bool:
    """Whether one row's Coin is there."""
    return one_of(text, ("there", "gone", "taken"), "word for a Coin") == "there"


def space_word(lying: Tile | None) -> str:
    if isinstance(lying, Unstated):
        return "?" if isinstance(lying, Perhaps) else "empty"
    return str(lying or "filled")


def answer(question: str, text: str, spellings: Mapping[str, str]) -> Answer:
    """What an `expect` line expects."""
    match question:
        case "reward":
            return _reward(text, spellings)
        case "plate":
            expected = plate(text, spellings)
            if missing_facts(expected.tiles):
                raise RewriteAs("an expectation states every tile's face; 'now plate:' need not")
            return expected
        case "dragon":
            return dragon(text)
        case "removed":
            return removed(text, spellings)
        case "discovered":
            return one_of(text, ("yes", "no"), "answer") == "yes"
    if text in (*_NONE, "no"):
        return None
    if question == "research":
        return specimen(text)
    if text.upper() not in RULES:
        raise RewriteAs("name the rule that refuses the action, as in 'expect refused: B3'")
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
        case SilverPlate(tiles=[Unstated()]):
            return "1 tile"
        case SilverPlate():
            return ", ".join(map(str, value.tiles)) or "empty"
        case Reward():
            return str(value).replace(" + ", ", ")
        case Rule():
            return value.id
    return str(value)
