"""Owning up to words that were not read, or that may have been meant as more than we took them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from komodo.model.dragon import ON_THE_PLATE
from komodo.scenario.notation import facts, remarks, turns
from komodo.scenario.notation.phrases import COLOR
from komodo.scenario.notation.writer import player_line
from komodo.scenario.script import ELSEWHERE, Scenario, Turn
from komodo.support.text import printable

_AN_ACTION = rf"\b(?:deliver\w*|ship|explorer|spaces?|expect|{turns.VERBS})\b"
# A colon after a colour may be a team's. After a Museum row's, a list would follow.
_A_FACT = rf"\b(?!(?:{COLOR}) ?:[^,]*$)(?:{'|'.join(facts.KEYS)}|player|note) ?:"


class Notice(NamedTuple):
    words: str
    text: str
    hint: str  # advice on the notation
    line: str | None = None  # their line, if no action would keep it


def on_remark(turn: Turn) -> Iterator[Notice]:
    if words := remarks.unread(turn.past):
        stop = turns.stop_in_words(turn.to or ELSEWHERE)
        text = f'We did not read "{words}". We took the move to stop on {stop}, and nowhere else.'
        yield Notice(words, text, "Give any further stop or action a line of its own.")


def on_names(names: Iterable[str], scenario: Scenario) -> Iterator[Notice]:
    acting = {turn.player for turn in scenario.turns}
    for name in names:
        line, idle = (None, "") if name in acting else (player_line(name), " with no action")
        text = f'We took "{name}" to be only the name of a player{idle}.'
        if re.fullmatch(f"(?:{turns.NUMBER})(?: players?)?", name.lower()):
            yield Notice(name, text, "The line for how many are playing starts 'players:'.", line)
        elif idle or re.search(f"{_AN_ACTION}|{_A_FACT}", name.lower()):
            yield Notice(name, text, "Give each action or fact a line of its own.", line)


def on_sightings(scenario: Scenario) -> Iterator[Notice]:
    """Those that were not used, and an early `now` that is no second look at a whole setup."""
    if line := scenario.unused:
        text = f"We did not use {line}, or any like it, since a delivery above may be refused."
        yield Notice(printable(line.text), text, "State that delivery's space.")
    start, is_early = scenario.position, any(not each.after for each in scenario.sightings)
    if is_early and scenario.turns and not (start.players and start.dragon == ON_THE_PLATE):
        text = 'We took a "now" line above every action to be the board before them all.'
        yield Notice("now", text, "If it is the board afterwards, put it below the actions.")


def on_windows_1252(text: str) -> Iterator[Notice]:
    """Another code page gives wrong letters, so this shows the first word that may have one."""
    if word := printable(next((word for word in text.split() if not word.isascii()), "")[:100]):
        said = f'This file is not UTF-8, so we read it as Windows-1252, which gives "{word}".'
        yield Notice(word, said, "If that is wrong, save it as UTF-8.")
