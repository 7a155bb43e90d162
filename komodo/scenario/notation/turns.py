"""The phrases for actions: how a Specimen is delivered, and where a piece goes."""

import re

from komodo.actions.action import Deliver, Move, Source
from komodo.model.specimen import ROWS, SPECIMENS
from komodo.scenario.notation import phrases
from komodo.scenario.notation.lines import unreadable
from komodo.support import checks
from komodo.support.text import printable

SOURCES = {
    Source.MAIN_BOARD: "",
    Source.SPECIAL_TILE: " by special tile",
    Source.BONUS: " by bonus",
    Source.REPEAT: " again",
}
_WAYS = {ending.strip() or "by main board": source for source, ending in SOURCES.items()}
_WAYS["by crew card"] = Source.BONUS

_DRAGON = r"(?:komodo dragon|komodo|dragon)"
_COLOR, _KIND = "|".join(ROWS), "|".join(specimen.kind for specimen in ROWS["green"])
_SPECIMEN = rf"(?:(?:{_COLOR})[ -](?:{_KIND})|(?:{_KIND}) ?\( ?(?:{_COLOR}) ?\))"
_FIGURE = rf"(?:{_DRAGON}|(?:(?:\w+'s|an?|{_COLOR}) )?(?:explorer|ship|tent))"
# Something that was passed, said in a way that cannot mean anything more.
_PASSED = (
    rf"(?:past )?(?:both )?(?:the )?(?:{_DRAGON}|(?:{_FIGURE} (?:on|at) (?:the )?)?{_SPECIMEN})"
    r"(?:'s)?(?: (?:space|spot|location|tile|token))?"
)
# Words that make a remark about a place sound like a stop, an action or another line.
_MORE_THAN_A_PLACE = (
    r":|\b(?:to|onto|into|until|till|then|but|stop\w*|halt\w*"
    r"|(?<!the )(?<!'s )(?:end|land)(?:s|ed|ing)?"
    r"|finish\w*|reach\w*|arriv\w*|stay\w*|rest(?:s|ed|ing)|mov(?:e|es|ed|ing)|deliver\w*"
    r"|discover\w*|research\w*|expect\w*|plate|filled|elsewhere|[0-9]+ ?(?:space|coin|point)s?"
    rf"|(?:on|at) (?:the )?(?:{_COLOR})|{_DRAGON}|{_SPECIMEN})(?!\w)"
)


def deliver(text: str) -> Deliver:
    words = re.sub(r"\b(an?|the) ", "", text)
    two_words = re.match(r"\w+( ?\( ?\w+ ?\)|[ -]\w+)", words)
    name = two_words[0] if two_words else words
    delivered = str(phrases.specimen(name))
    how = re.sub("^(with|via|using) ", "by ", words.removeprefix(name).strip(", "))
    if re.search(_SPECIMEN, how):
        raise unreadable(f"each delivery takes a line of its own, like 'deliver: {delivered}'")
    source = _WAYS[phrases.one_of(how, _WAYS, "way to deliver")] if how else Source.MAIN_BOARD
    return Deliver(delivered, source)


def move(piece: str, text: str) -> tuple[Move, str, bool]:
    """The move, what it went past, and whether its stop is only given as the dragon."""
    text = re.sub("^stays? (on|at) ", "0 spaces to ", text)
    match = re.fullmatch(r"([0-9]{1,9}) ?spaces?(?: to (.+?))?(?:,? past (.+))?", text)
    if re.search(r"\b(by|with|via|using) ", text.partition(" past ")[0]):
        raise unreadable(
            f"a move counts the same whatever granted it (R8), so just write it as "
            f"'{piece}: 2 spaces to blue bird'"
        )
    if not match or not (match[2] or match[3]):
        raise unreadable(
            f"write a move as '{piece}: 2 spaces to blue bird', '{piece}: 2 spaces to the dragon', "
            f"'{piece}: 3 spaces past blue bird' or '{piece}: stays on blue bird'"
        )
    spaces, stop, past = int(match[1]), match[2] or "elsewhere", _past(match[3] or "", piece)
    if re.fullmatch(f"(the )?{_DRAGON}", stop):
        return Move(piece, None, spaces), past, True
    return Move(piece, phrases.specimen(stop, "elsewhere"), spaces), past, False


def _past(text: str, piece: str) -> str:
    past = checks.name(printable(text).lower().rstrip(". "))
    for item in re.split(r" ?[,;&] ?(?:and )?| and ", past):
        if not re.fullmatch(_PASSED, item) and re.search(_MORE_THAN_A_PLACE, item):
            raise unreadable(
                f"only what was passed may follow 'past'; write a move with its stop first, as in "
                f"'{piece}: 3 spaces to red bird past red plant', and each action on its own line"
            )
    name = phrases.specimen_name(past)
    return f"the {name}" if name in SPECIMENS or name == "dragon" else past


def distance(move: Move) -> str:
    return "1 space" if move.spaces == 1 else f"{move.spaces} spaces"
