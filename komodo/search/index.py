"""Finding which of our questions a player asked, and telling when it is none of them.

Every wording of a question is boiled down to terms. An entry scores for the terms that it shares
with what was asked, and for its closest wording. It loses when the two differ in subject: an answer
about Alfred needs a question about Alfred, and the other way round. It also loses when it takes a
discovery for granted, and the question names a reason why there is none, such as passing.
"""

import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from importlib.resources import files
from itertools import chain, pairwise
from math import fsum, log, sqrt

from komodo.search.questions import Question
from komodo.search.terms import Vocabulary

# How to rank. tests/search/test_rates.py measures any change to these weights.
_OFTEN = 0.12  # a term in this share of an entry's wordings earns half of its weight
_PAIR = 0.2  # what two terms side by side are worth, beside a single term
_CLOSEST = 6.0  # what a wording with exactly the terms asked is worth
_UNASKED = 1.1  # the cost of a term that is in all of an entry's wordings, but was not asked
_IGNORED = 0.45  # the cost of an asked term that this entry never has, and another always has
_OVERRULED = 8.0  # the cost of taking a discovery for granted, when a reason against one was named
_USUAL = 0.5  # what it is worth to have many wordings, as the likeliest questions do

# Whether to answer at all.
_FAMILIAR = 2.0  # what it is worth to use the terms of the questions that we answer
_CLOSER = 7.5  # what it is worth to be closer to the best entry than to any unanswered question
_SWAPPED = 20.0  # the cost of naming something else where the best entry's subject would be
_ENOUGH = 7.9  # the least that the best score must come to, with those three counted

_CLOSE = 2.0  # a runner-up within this many points is as likely to be what was meant
_ON_SUBJECT = 0.3  # an entry is about a term in its question, or in this share of its wordings
_SHORTLIST = 10  # how many entries have their wordings compared one by one


class _Wordings:
    """Some ways to ask, as terms, and how many of them have each term and each pair of terms."""

    def __init__(self, lines: Sequence[list[str]]) -> None:
        self.lines = [set(line) for line in lines]
        self.terms = Counter(chain.from_iterable(self.lines))
        self.pairs = {pair for line in lines for pair in pairwise(line)}

    def share(self, term: str, doubt: int = 1) -> float:
        """The share of the wordings that have a term. `doubt` lowers it most where they are few."""
        return self.terms[term] / (len(self.lines) + doubt)


class Index:
    """The wordings of each question that we answer, and of those that we do not."""

    def __init__(self, questions: Iterable[Question]) -> None:
        words = tomllib.loads(files("komodo.search").joinpath("words.toml").read_text("utf-8"))
        same = {word: f"{word},{others}" for word, others in words["same"].items()}
        meanings = {"": words["filler"], "<uncovered>": words["uncovered"], **same}
        phrases = {term: each.split(",") for term, each in meanings.items()}
        self.vocabulary = Vocabulary(phrases, words["irregular"])

        def wordings(*lines: str) -> _Wordings:
            return _Wordings([self.vocabulary.learn(line) for line in lines])

        self._reasons = set(self.vocabulary.learn(words["no_discovery"]["reasons"]))
        self._overruled = words["no_discovery"]["topics"]
        self._unanswered = wordings(*words["unanswered"].splitlines())
        self._entries = {
            each: wordings(each.question, each.answer, *each.also_asked) for each in questions
        }
        self._uses: dict[str, list[int]] = {}  # a term's count in each entry that has it
        for entry in self._entries.values():
            for term, count in entry.terms.items():
                self._uses.setdefault(term, []).append(count)
        self._weights = {term: self._weight(uses) for term, uses in self._uses.items()}
        self._unseen = self._weight([1])  # the weight of a term that no entry has

    def search(self, question: str) -> tuple[list[Question], int]:
        """Entries that share a term with the question, best first, and how many lead the reply."""
        asked = self.vocabulary.read(question)
        terms, entries = set(asked), self._entries
        scores = dict(self._scores(asked))
        shortlist = sorted(scores, key=lambda found: -scores[found])[:_SHORTLIST]
        for found in shortlist:
            scores[found] += _CLOSEST * self._closest(terms, entries[found])
        ranked = sorted(shortlist, key=lambda found: -scores[found])
        if not (ranked and self._answers(terms, entries[ranked[0]], best := scores[ranked[0]])):
            return ranked, 0
        return ranked, sum(best - scores[found] < _CLOSE for found in ranked[:2])

    def on_subject(self, words: str) -> list[Question]:
        """The entries on these few words, the likeliest first, and then those that mention them."""
        terms = set(self.vocabulary.read(words))
        about, mentioning = [], []
        for question in sorted(
            self._entries, key=lambda q: 0 if q.likely else 1 / len(q.also_asked)
        ):
            entry = self._entries[question]
            asked, answered, *_ = entry.lines
            if all(term in asked or entry.share(term) >= _ON_SUBJECT for term in terms):
                about.append(question)
            elif terms <= answered:
                mentioning.append(question)
        return about + mentioning if terms and about else []

    def _scores(self, asked: list[str]) -> Iterator[tuple[Question, float]]:
        """Each entry that has any of the terms, with its score but for its closest wording."""
        terms, weights, entries = (
            self._weights.keys() & asked,
            self._weights,
            self._entries.values(),
        )
        users = Counter(pair for pair in set(pairwise(asked)) for e in entries if pair in e.pairs)
        pairs = {pair: self._weight([1] * count) for pair, count in users.items()}
        subjects = {term: max(entry.share(term) for entry in entries) ** 2 for term in terms}
        reasons = terms & self._reasons
        for question, entry in self._entries.items():
            has = entry.terms.keys()
            if terms & has:
                parts = (
                    *(self._earned(term, entry) for term in terms & has),
                    *(_PAIR * pairs[pair] for pair in entry.pairs & pairs.keys()),
                    *(-_UNASKED * weights[term] * entry.share(term) ** 3 for term in has - terms),
                    *(-_IGNORED * weights[term] * subjects[term] for term in terms - has),
                    -_OVERRULED * (question.topic in self._overruled) * len(reasons - has),
                    _USUAL * log(len(entry.lines)),
                )
                yield question, fsum(parts)

    def _weight(self, uses: list[int]) -> float:
        """High for a term that is nearly all in one entry, and low for one spread over many."""
        spread = sum(uses) ** 2 / sum(count**2 for count in uses)
        return log(1 + len(self._entries) / spread)

    def _earned(self, term: str, entry: _Wordings) -> float:
        """More for a term that the entry often has, and less for one that we have seldom seen."""
        share, seen = entry.share(term, doubt=5), sum(self._uses[term])
        return self._weights[term] * share / (share + _OFTEN) * seen / (seen + 2)

    def _total(self, terms: Set[str]) -> float:
        return fsum(self._weights.get(term, self._unseen) for term in terms)

    def _closest(self, terms: Set[str], entry: _Wordings) -> float:
        """From 0 to 1: the weight that the closest wording has in common with the terms."""
        return max(self._total(terms & line) / self._total(terms | line) for line in entry.lines)

    def _answers(self, terms: Set[str], best: _Wordings, score: float) -> bool:
        """Whether the best entry is good enough, given how much the question sounds like ours."""
        theirs = self._unanswered.terms
        ratio = sum(map(sum, self._uses.values())) / theirs.total()
        odds = (
            log((sum(self._uses.get(term, ())) + 2) / (theirs[term] * ratio + 2)) for term in terms
        )
        familiar = fsum(odds) / sqrt(len(terms))
        closer = self._closest(terms, best) - self._closest(terms, self._unanswered)
        foreign = self._total(terms - best.terms.keys()) / self._total(terms)
        unnamed = max(map(best.share, best.terms.keys() - terms), default=0)
        worth = score + _FAMILIAR * familiar + _CLOSER * closer - _SWAPPED * foreign * unnamed
        return worth >= _ENOUGH
