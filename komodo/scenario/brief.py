"""A ruling cut down to a chat message: the verdicts, and the rules that decided them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter

from komodo.documents.guards import Document
from komodo.rulebook.rules import RULES

_MOST_ACTIONS = 100


def brief(actions: Sequence[Document], notices: Sequence[Document]) -> str:
    shown = islice(led(actions), _MOST_ACTIONS)
    lines = [lead + "\n".join(ruled(action, hints=True)) for lead, action in shown]
    if len(actions) > _MOST_ACTIONS:
        lines.append(f"That is the first {_MOST_ACTIONS} of {len(actions)} actions.")
        notices = [*notices, *(n for each in actions[_MOST_ACTIONS:] for n in each["notices"])]
    return "\n".join([*(lines or ["There is no action to rule on."]), *map(advised, notices)])


def ruled(action: Document, hints: bool) -> Iterator[str]:
    """One action's verdict, and a line each for whatever qualifies it."""
    words = advised if hints else itemgetter("text")
    yield f"{action['verdict']} ({', '.join(map(_cited, action['decided_by']))})"
    yield from map(words, action["notices"])
    yield from (f["text"] for f in action["failures"] if hints or f["question"] != "action")
    yield from reservations(action)
    yield from (f"Caution: {words(c)} ({_cited(c['rule'])})" for c in action["cautions"])


def advised(doubt: Document) -> str:
    """A caution or a notice, with its advice on the notation."""
    return " ".join(filter(None, [doubt["text"], doubt["hint"]]))


def _cited(rule: str) -> str:
    """A rule that the rulebooks do not print says so."""
    basis = RULES[rule].basis
    return f"{rule} {basis}" if basis in ("inferred", "disputed") else rule


def led(actions: Sequence[Document]) -> Iterator[tuple[str, Document]]:
    """Each action, with what tells its verdict from the others'."""
    for number, action in enumerate(actions, start=1):
        who = action["player"] and f"{action['player']}: "
        yield (f"{number}. {who}" if len(actions) > 1 else ""), action


def reservations(action: Document) -> list[str]:
    """What is not known, and what was assumed."""
    return [*filter(None, [action["unknown"]]), *(each["text"] for each in action["assumed"])]
