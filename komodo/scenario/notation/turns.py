"""The phrases for actions: how a Specimen is delivered, and where a piece goes."""

import re
from collections.abc import Container

from komodo.actions.action import Deliver, Move, Source
from komodo.model.specimen import Specimen
from komodo.rulebook.errors import quoted
from komodo.scenario.notation import phrases, remarks
from komodo.scenario.notation.lines import RewriteAs
from komodo.scenario.script import BEAGLE, ELSEWHERE, THE_DRAGON, Turn

SOURCES = {
    Source.MAIN_BOARD: "",
    Source.SPECIAL_TILE: " by special tile",
    Source.BONUS: " by bonus",
    Source.REPEAT: " again",
}
VISITS = {"same": "in the same visit", "separate": "in a separate visit"}
_VISIT = re.compile(
    r"\(?(?:(?:in|on|during) )?(?:(same)|separate|another|later|different|new|next) visit\)?"
)
_WAYS = {
    **{ending.strip() or "by main board": source for source, ending in SOURCES.items()},
    **dict.fromkeys(VISITS.values(), Source.MAIN_BOARD),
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
_STOPS = {THE_DRAGON: "the dragon", BEAGLE: "the Beagle", ELSEWHERE: "a space with no Specimen"}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER = f"[0-9]{{1,9}}|{'|'.join(_NUMBERS)}"

# A move is a few clauses, in any order: a verb, a distance, a stop, a means, and what it passed.
_GOES = r"move[sd]?|(?:sail|walk)(?:s|ed)?|go(?:es)?|went"
_LANDS = r"stop(?:s|ped|ping)?|(?:land|end)(?:s|ed|ing)?"
_STAYS = r"stay(?:s|ed)?"
_PAST = r"past|pass(?:es|ed|ing)"
VERBS = f"{_GOES}|{_LANDS}|{_STAYS}|{_PAST}"
_SPACES = rf"(?:{NUMBER})(?: ?spaces?\b|(?= to ))"
_TO = rf"(?:to|onto|(?:{_LANDS}) (?:on|at)) "
_BY = r"(?:by|with|via|using) (?:an? |the )?"
_JOINT = r",? ?\b(?:and )?"
_CLAUSE = re.compile(
    rf"(?:(?:{_GOES})(?!{_JOINT}(?:{_GOES})\b)"
    rf"|(?P<spaces>{_SPACES})|{_TO}(?P<stop>.+?)|{_BY}(?P<means>.+?))"
    rf"(?:$|{_JOINT}(?=(?:{_GOES})\b|{_SPACES}|{_TO}|{_BY}))"
)
_STANDS = re.compile(f"(?:(?:0|zero) spaces{_JOINT})?(?:{_STAYS}|already) (?:on|at) ")


def deliver(text: str) -> Turn:
    words = re.sub(r"\b(an?|the) ", "", text)
    two_words = re.match(r"\w+( ?\( ?\w+ ?\)|[ -]\w+)", words)
    name = two_words[0] if two_words else words
    delivered = str(phrases.specimen(name))
    how = re.sub("^(with|via|using) ", "by ", words.removeprefix(name).strip(", "))
    how = re.sub("^(again,? by special tile|by special tile,? again)$", "again", how)
    if said := _VISIT.fullmatch(how):
        return Turn(Deliver(delivered, Source.MAIN_BOARD), visit="same" if said[1] else "separate")
    if re.search(phrases.SPECIMEN, how):
        raise RewriteAs(f"each delivery takes a line of its own, like 'deliver: {delivered}'")
    if "visit" in how:
        raise RewriteAs(
            f"write 'deliver: {delivered} {VISITS['same']}' for a visit's second delivery, or end "
            f"it with '{VISITS['separate']}'; only the Museum's action on the main board is a visit"
        )
    source = _WAYS[phrases.one_of(how, _WAYS, "way to deliver")] if how else Source.MAIN_BOARD
    return Turn(Deliver(delivered, source))


def move(piece: str, text: str) -> Turn:
    """A move that states no distance is played as one space, since any distance gives the same."""
    stands = _STANDS.match(text)
    text = f"0 spaces to {text[stands.end() :]}" if stands else text
    before, *after = re.split(rf"{_JOINT}(?:{_PAST}) ", text, maxsplit=1)
    said = _clauses(before, piece)
    if stands and (after or re.search(rf"\b(?:{_GOES})\b", before)):
        raise _two_places(piece)
    past, rest = _remark("".join(after), said)
    said |= _clauses(rest, piece, said)
    if "stop" not in said and not past:
        raise _not_a_move(piece)
    if "stop" not in said and remarks.may_name_a_stop(past):
        raise RewriteAs(
            f"cannot read {quoted(remarks.unread(past))}, which may say where the move stops; "
            f"write its stop first, as in '{piece}: 3 spaces to red bird past red plant'"
        )
    to, stop = _stop(said["stop"]) if "stop" in said else ("", None)
    number = said.get("spaces", "1").partition("space")[0].strip()
    return Turn(
        Move(piece, stop, _NUMBERS.index(number) if number in _NUMBERS else int(number)),
        past=past,
        by=phrases.one_of(said["means"], MEANS, "way to move") if "means" in said else "",
        to=to,
        has_distance="spaces" in said,
        stays=bool(stands),
    )


def _clauses(text: str, piece: str, earlier: Container[str] = ()) -> dict[str, str]:
    """The words of each clause, by its kind. The text must hold nothing else."""
    said: dict[str, str] = {}
    while text:
        if not (match := _CLAUSE.match(text)):
            raise _not_a_move(piece)
        clause = {kind: words for kind, words in match.groupdict().items() if words}
        if any(kind in said or kind in earlier for kind in clause):
            raise _not_a_move(piece)
        said, text = said | clause, text[match.end() :]
        # A piece that stops, and then moves, ends somewhere else.
        has_stopped = "stop" in clause and re.search(f"^(?:{_LANDS})|and $", match[0])
        if has_stopped and re.match(_GOES, text):
            raise _two_places(piece)
    return said


def _remark(text: str, said: Container[str]) -> tuple[str, str]:
    """The remark, and the clauses after it. A stop may follow only a remark that is read."""
    stop = re.search(f"{_JOINT}({_TO}.*)", text)
    if stop and "stop" not in said and not remarks.unread(text[: stop.start()]):
        return remarks.remark(text[: stop.start()]), stop[1]
    means = re.search(f",? ({_BY}(?:{'|'.join(MEANS)}))$", text)
    if means and "means" not in said:
        return remarks.remark(text[: means.start()]), means[1]
    return remarks.remark(text), ""


def _two_places(piece: str) -> RewriteAs:
    return RewriteAs(
        f"this has the piece both stop and move on. Say only where it ends, as in "
        f"'{piece}: 2 spaces to elsewhere past the dragon'; an Extra Stop takes a line of its own"
    )


def _not_a_move(piece: str) -> RewriteAs:
    return RewriteAs(
        f"write a move as '{piece}: 2 spaces to blue bird', '{piece}: 2 spaces to the dragon', "
        f"'{piece}: 3 spaces past blue bird' or '{piece}: stays on blue bird'"
    )


def _stop(text: str) -> tuple[str, Specimen | None]:
    """The stop as it is kept, and its Specimen if that is named."""
    if dragon := re.fullmatch(f"(?:the )?{phrases.DRAGON}(?:,? (?:on|at) (.+))?", text):
        return THE_DRAGON, phrases.specimen(dragon[1]) if dragon[1] else None
    if re.fullmatch("(the )?(hms )?beagle", text):
        return BEAGLE, None
    if text == "somewhere else":
        return ELSEWHERE, None
    if more := text.partition(",")[2].strip():
        raise RewriteAs(
            f"cannot read {quoted(more)}. A move says only how far, where to, past what and by "
            f"what; if another piece stands there, first give its player a move that stays there"
        )
    specimen = phrases.specimen(text, ELSEWHERE, (THE_DRAGON, BEAGLE))
    return str(specimen or ELSEWHERE), specimen


def stop_in_words(to: str) -> str:
    return _STOPS.get(to, to and f"the {to}")


def distance(turn: Turn) -> str:
    """A move's spaces in words, or nothing if they were not stated."""
    return {None: "", 1: "1 space"}.get(turn.distance, f"{turn.distance} spaces")
