"""A host's fault as a scenario, which expects the right results and has the host's in a note."""

from collections.abc import Iterator

from attrs import evolve

from komodo.actions.action import Deliver, Move, Piece, Source
from komodo.actions.discovery import Discovery
from komodo.actions.log import GameLog
from komodo.conformance.check import Fault
from komodo.conformance.comparison import Difference, Part, counted
from komodo.conformance.deals import Misdeal
from komodo.conformance.games import Attempt, attempts
from komodo.conformance.shortening import up_to
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import Rule
from komodo.scenario.notation.writer import write
from komodo.scenario.position import Position
from komodo.scenario.script import Expectation, Scenario, Turn
from komodo.support.text import printable

_LONGEST_NOTE = 1000


def fault_report(fault: Fault, remark: str = "") -> str:
    wrong, tried = fault.wrong, fault.trial.tried
    notes = [f"The host {wrong.words}"]
    if wrong.part == "crash":
        title = f"The host raised {type(wrong.error).__name__}"
    elif wrong.part == "adapter":
        title = "The host's adapter could not be read"
    else:
        title = _breaks(fault.rule)
        notes.append(f"{fault.rule.id}: {fault.rule.text}")
    notes += filter(None, [remark, *_advice(wrong, tried)])
    return _scenario(title, notes, up_to(fault.trial), wrong.part)


def misdeal_report(misdeal: Misdeal) -> str:
    rule, deal, words = misdeal
    notes = [
        f"In a game for {counted(deal.players, 'player')}, the host {words}",
        f"{rule.id}: {rule.text}",
        "Here is a right deal. The host's may be shuffled in any other way.",
        "The move changes nothing. It is there because an expectation must follow an action.",
    ]
    return _scenario(_breaks(rule), notes, GameLog(deal.right, [Move(Piece.SHIP, None, 0)]))


def _breaks(rule: Rule) -> str:
    return f"The host breaks {rule}: {rule.title}"


def _advice(wrong: Difference, tried: Attempt) -> Iterator[str]:
    """For a host whose rules may be right, but which is checked or adapted in the wrong way."""
    action, legal = tried.action, not isinstance(tried.outcome, IllegalAction)
    if isinstance(wrong.error, IllegalAction) and not legal:
        yield "To refuse an action, the adapter's play returns None."
    unplayed = wrong.part == "crash" or (wrong.part == "verdict" and legal)
    if unplayed and isinstance(action, Deliver) and action.source is not Source.MAIN_BOARD:
        yield f"If the host has no '{action.source}' deliveries, leave them out of the sources."
    if unplayed and isinstance(action, Move) and action.stop and not tried.before.sites:
        yield "This game has no sites. A host in Python with tracks of its own must pass `sites`."


def _scenario(title: str, notes: list[str], game: GameLog, part: Part | None = None) -> str:
    turns = [
        Turn(tried.action, expectations=tuple(_expectations(tried, part == "research")))
        for tried in attempts(game)
    ]
    if part == "passing":
        turns[-1] = evolve(turns[-1], past="the dragon")
    lines = tuple(map(_one_line, notes))
    return write(Scenario(_one_line(title), Position.of(game.start), tuple(turns), notes=lines))


def _expectations(tried: Attempt, with_research: bool) -> Iterator[Expectation]:
    if isinstance(tried.outcome, IllegalAction):
        yield Expectation("refused", tried.outcome.rule)
    else:
        yield Expectation("reward", tried.outcome.reward)
    yield Expectation("plate", tried.after.plate)
    yield Expectation("dragon", tried.after.dragon)
    if with_research and isinstance(tried.outcome, Discovery):
        yield Expectation("research", tried.outcome.research)


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))[:_LONGEST_NOTE]
