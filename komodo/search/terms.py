"""Boiling a sentence down to terms: stems, with the game's word for each player's word."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import pairwise


class Vocabulary:
    """The words that search knows. `meanings` gives each term the phrases that stand for it, and
    `irregular` gives a word those of its forms that no ending explains."""

    def __init__(self, meanings: Mapping[str, Iterable[str]], irregular: Mapping[str, str]) -> None:
        self._stems = {  # by spelling
            form: _stem(word) for word, forms in irregular.items() for form in _words(forms)
        }
        self._pairs: Counter[tuple[str, str]] = Counter()  # of spellings, side by side
        self._meanings = {
            tuple(self._learn(phrase)): term
            for term, phrases in meanings.items()
            for phrase in phrases
        }
        self._openers = {phrase[0] for phrase in self._meanings if len(phrase) > 1}

    def learn(self, text: str) -> list[str]:
        """The terms of our own text, whose spellings are taken to be right."""
        return self._terms(self._learn(text))

    def read(self, text: str) -> list[str]:
        """The terms of a player's text, which may have typos."""
        known = set(self._stems.values())
        words = (w if self._stem_of(w) in known else self._respell(w) for w in _words(text))
        return self._terms([self._stem_of(word) for word in words])

    def finish(self, text: str) -> str:
        """The text with its last word taken for the start of the likeliest longer one."""
        *words, start = ["", *_words(text)]
        longer = [pair for pair in self._pairs if pair[1].startswith(start) and pair[1] != start]
        if not (longer and start and text[-1].isalpha()):
            return text
        _, last = max(longer, key=lambda pair: (pair[0] == words[-1], self._pairs[pair]))
        return " ".join([*words, last])

    def _learn(self, text: str) -> list[str]:
        words = _words(text)
        self._pairs.update(pairwise(words))
        return [self._stems.setdefault(word, self._stem_of(word)) for word in words]

    def _stem_of(self, word: str) -> str:
        return self._stems.get(word) or _stem(word)

    def _respell(self, word: str) -> str:
        """The known word that a typo was meant for, or else the word as it is."""
        if not 4 <= len(word) <= 20:
            return word
        alike = sorted(known for known in self._stems if known[0] == word[0])
        jumbled = [known for known in alike if sorted(known) == sorted(word)]
        return (jumbled or get_close_matches(word, alike, n=1, cutoff=0.8) or [word])[0]

    def _terms(self, stems: list[str]) -> list[str]:
        """The longest known phrase at each place gives its term. Filler's term is empty."""
        terms, at = [], 0
        while at < len(stems):
            phrase = tuple(stems[at : at + (3 if stems[at] in self._openers else 1)])
            while len(phrase) > 1 and phrase not in self._meanings:
                phrase = phrase[:-1]
            terms.append(self._meanings.get(phrase, phrase[0]))
            at += len(phrase)
        return [term for term in terms if term]


def _words(text: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()
    return [word for word in re.findall(r"[^\W_]+", plain) if word not in ("a", "an", "the")]


def _stem(word: str) -> str:
    """What a word's forms have in common: stop, stops, stopped and stopping all give "stop"."""
    word = re.sub("(?<=..)ie[sd]$", "y", word)
    word = re.sub("(?<=..[^su])s$", "", word)
    word = re.sub("(?<=...)(ing|ed|able)$|(?<=....)(?<!pp)ly$", "", word)
    return re.sub(r"(?<=...)e$|(?<=..)(.)\1e?$", r"\1", word)
