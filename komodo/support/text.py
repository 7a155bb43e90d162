"""Users' text: one form to compare it in, and one that is safe to show."""

import re
import unicodedata

# Joiners mean something inside an emoji or a Persian word, and only there.
JOINERS = "\u200c\u200d"
INVISIBLE = re.compile(rf"\x1b\[[0-9;]*m|(?<![^\0-\u05ff])[{JOINERS}]+")

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def composed(text: str) -> str:
    """One form for each accented letter. Composing is quadratic, so it goes piece by piece."""
    if text.isascii():
        return text
    return re.sub(r"\S{1,500}", lambda word: unicodedata.normalize("NFC", word[0]), text)


def normal(text: str) -> str:
    """Lower case with single spaces, and one form for each accented or full-width letter."""
    return " ".join(composed(text.translate(_NARROW).lower()).split())


def is_letter(character: str) -> bool:
    """A letter, or a mark such as the vowel signs of Hindi and Thai."""
    return unicodedata.category(character)[0] in "LM"


def printable(text: str) -> str:
    """`text` with whatever could steer a terminal, or spoil XML, spelled out as an escape."""
    if text.isprintable():
        return text
    return INVISIBLE.sub("", "".join(c if _is_harmless(c) else ascii(c)[1:-1] for c in text))


def _is_harmless(character: str) -> bool:
    # What this Python calls unassigned may be a newer emoji, unless it is reserved for good.
    reserved = ord(character) & 0xFFFE == 0xFFFE or "\ufdd0" <= character <= "\ufdef"
    newer = unicodedata.category(character) == "Cn" and not reserved
    return character.isprintable() or character in JOINERS or newer
