"""What follows `past` in a move. It is free text, so only what is certain is read."""

import re

from komodo.model.specimen import SPECIMENS, Specimen
from komodo.scenario.notation.phrases import COLOR, DRAGON, SPECIMEN, specimen_name
from komodo.support import checks
from komodo.support.text import printable

_FIGURE = rf"(?:{DRAGON}|(?:(?:\w+'s|an?|{COLOR}) )?(?:explorer|ship|tent))"
# The dragon or a Specimen, said in a way that cannot mean anything more.
_PASSED = re.compile(
    r"(?:past )?(?:both )?(?:the )?"
    rf"(?:{DRAGON}|(?:{_FIGURE} (?:on|at) (?:the )?)?(?P<specimen>{SPECIMEN}))"
    r"(?:'s)?(?: (?:space|spot|location|tile|token))?(?: by \w+ spaces?| without stopping)?!*"
)
_AND = re.compile(r"( ?[,;&] ?(?:and )?| and )")


def remark(text: str) -> str:
    """The remark as it is kept."""
    past = checks.name(printable(text).lower().rstrip(". "))
    name = specimen_name(past)
    return f"the {name}" if name in SPECIMENS or name == "dragon" else past


def passed(past: str) -> set[str]:
    """The Specimens that a remark surely says were passed, and "dragon" if that was."""
    sure = [match for item in _items(past) if (match := _PASSED.fullmatch(item))]
    specimens = {specimen_name(match["specimen"]) for match in sure if match["specimen"]}
    return specimens | {"dragon" for match in sure if re.search(DRAGON, match[0])}


def under_the_dragon(past: str) -> Specimen | None:
    """The Specimen on which a remark says that the dragon stands, if it says."""
    named = (passed(item) for item in _items(past))
    return next((Specimen(min(each - {"dragon"})) for each in named if len(each) == 2), None)


def unread(past: str) -> str:
    """The stretch of a remark from the first item that is not recognised to the last."""
    places = [place for place, item in enumerate(_items(past)) if _is_unread(item)]
    return "".join(_AND.split(past)[2 * places[0] : 2 * places[-1] + 1]) if places else ""


def may_name_a_stop(past: str) -> bool:
    """A bare "no dragon" names no place."""
    named = rf"(?<!\bno )(?<!\bnot )(?<!without )\b(?:{DRAGON}|{SPECIMEN})(?!\w)"
    return any(re.search(named, item) for item in filter(_is_unread, _items(past)))


def _items(past: str) -> list[str]:
    return _AND.split(past)[::2]


def _is_unread(item: str) -> bool:
    return bool(item) and not _PASSED.fullmatch(item)
