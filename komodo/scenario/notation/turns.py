"""The phrases for actions: how a Specimen is delivered, and where a piece goes."""

import re

from komodo.actions.action import Deliver, Move, Source
from komodo.model.specimen import SPECIMENS
from komodo.scenario.notation import phrases, remarks
from komodo.scenario.notation.lines import RewriteAs
from komodo.scenario.script import BEAGLE, ELSEWHERE, THE_DRAGON, Turn

SOURCES = {
    Source.MAIN_BOARD: "",
    Source.SPECIAL_TILE: " by special tile",
    Source.BONUS: " by bonus",
    Source.REPEAT: " again",
}
SAME_VISIT = "in the same visit"
_WAYS = {
    **{ending.strip() or "by main board": source for source, ending in SOURCES.items()},
    "by crew card": Source.BONUS,
    **dict.fromkeys(["by repeat delivery", "by repeat delivery tile", "repeat"], Source.REPEAT),
}
# What may grant a move, as a line and as a sentence names it.
MEANS = {
    "bonus": "a bonus",
    "extra stop": "an Extra Stop",
    "special tile": "a Special tile",
    "crew card": "a crew card",
}
_BY = r"(?:by|with|via|using) (?:an? |the )?"
_MOVE = re.compile(
    rf"(?:(?P<spaces>[0-9]{{1,9}}) ?spaces?)?(?: ?\bto (?P<stop>.+?))??"
    rf"(?:,? {_BY}(?P<means>.+?))?(?:,? ?\bpast (?P<past>.+?))?"
    rf"(?:,? {_BY}(?P<last>{'|'.join(MEANS)}))?"
)


def deliver(text: str) -> Turn:
    words = re.sub(r"\b(an?|the) ", "", text)
    two_words = re.match(r"\w+( ?\( ?\w+ ?\)|[ -]\w+)", words)
    name = two_words[0] if two_words else words
    delivered = str(phrases.specimen(name))
    how = re.sub("^(with|via|using) ", "by ", words.removeprefix(name).strip(", "))
    how = re.sub("^(again,? by special tile|by special tile,? again)$", "again", how)
    if re.search(phrases.SPECIMEN, how):
        raise RewriteAs(f"each delivery takes a line of its own, like 'deliver: {delivered}'")
    if re.fullmatch(r"\(?((in|on|during) )?same visit\)?", how):
        return Turn(Deliver(delivered, Source.MAIN_BOARD), same_visit=True)
    if "visit" in how:
        raise RewriteAs(
            f"write a visit's second delivery as 'deliver: {delivered} {SAME_VISIT}'; "
            f"only the Museum's action on the main board has one"
        )
    source = _WAYS[phrases.one_of(how, _WAYS, "way to deliver")] if how else Source.MAIN_BOARD
    return Turn(Deliver(delivered, source))


def move(piece: str, text: str) -> Turn:
    """A move that states no distance is played as one space, since any distance gives the same."""
    text = re.sub("^stays? (on|at) ", "0 spaces to ", text)
    match = _MOVE.fullmatch(re.sub("^stop(s|ped)? (on|at) ", "to ", text))
    if not match or not (match["stop"] or match["past"]):
        raise RewriteAs(
            f"write a move as '{piece}: 2 spaces to blue bird', '{piece}: 2 spaces to the dragon', "
            f"'{piece}: 3 spaces past blue bird' or '{piece}: stays on blue bird'"
        )
    to = _stop(match["stop"]) if match["stop"] else ""
    means = match["means"] or match["last"]
    return Turn(
        Move(piece, to if to in SPECIMENS else None, int(match["spaces"] or 1)),
        past=remarks.remark(match["past"] or "", piece, to),
        by=phrases.one_of(means, MEANS, "way to move") if means else "",
        to=to,
        has_distance=bool(match["spaces"]),
    )


def _stop(text: str) -> str:
    if re.fullmatch(f"(the )?{phrases.DRAGON}", text):
        return THE_DRAGON
    if re.fullmatch("(the )?(hms )?beagle", text):
        return BEAGLE
    return str(phrases.specimen(text, ELSEWHERE, (THE_DRAGON, BEAGLE)) or ELSEWHERE)


def distance(turn: Turn) -> str:
    """A move's spaces in words, or nothing if they were not stated."""
    return {None: "", 1: "1 space"}.get(turn.distance, f"{turn.distance} spaces")
