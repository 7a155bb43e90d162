"""A player's name is free text. Where it may have been meant as more, the ruling says so."""

import re

from komodo.scenario.notation import facts, turns
from komodo.scenario.notation.lines import Notice
from komodo.scenario.notation.phrases import COLOR
from komodo.scenario.notation.writer import player_line

_AN_ACTION = rf"\b(?:deliver\w*|ship|explorer|spaces?|expect|{turns.VERBS})\b"
# A colon after a colour may be a team's. After a Museum row's, a list would follow.
_A_FACT = rf"\b(?!(?:{COLOR}) ?:[^,]*$)(?:{'|'.join(facts.KEYS)}|player|note) ?:"


def notice(name: str, acts: bool) -> Notice | None:
    words, line = name.lower(), None if acts else player_line(name)
    text = f'We took "{name}" to be only the name of a player{"" if acts else " with no action"}.'
    if re.fullmatch(f"(?:{turns.NUMBER})(?: players?)?", words):
        return Notice(name, text, "The line for how many are playing starts 'players:'.", line)
    if re.search(f"{_AN_ACTION}|{_A_FACT}", words) or not acts:
        return Notice(name, text, "Give each action or fact a line of its own.", line)
    return None
