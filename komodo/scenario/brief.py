"""A ruling cut down to a chat message: the verdicts, and the rules that decided them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from komodo.documents.guards import Document
from komodo.rulebook.rules import RULES

_MOST_ACTIONS = 100


def brief(actions: Sequence[Document]) -> str:
    lines = []
    for lead, action in islice(led(actions), _MOST_ACTIONS):
        # A rule that the rulebooks do not print says so.
        ids = (
            f"{rule.id} {rule.basis}" if rule.basis in ("inferred", "disputed") else rule.id
            for rule in map(RULES.__getitem__, action["decided_by"])
        )
        lines.append(f"{lead}{action['verdict']} ({', '.join(ids)})")
        lines += [*(failure["text"] for failure in action["failures"]), *reservations(action)]
    if len(actions) > _MOST_ACTIONS:
        lines.append(f"That is the first {_MOST_ACTIONS} of {len(actions)} actions.")
    return "\n".join(lines) or "There is no action to rule on."


def led(actions: Sequence[Document]) -> Iterator[tuple[str, Document]]:
    """Each action, with what tells its verdict from the others'."""
    for number, action in enumerate(actions, start=1):
        who = action["player"] and f"{action['player']}: "
        yield (f"{number}. {who}" if len(actions) > 1 else ""), action


def reservations(action: Document) -> list[str]:
    """What is not known, and what was assumed."""
    return [*filter(None, [action["unknown"]]), *(each["text"] for each in action["assumed"])]
