"""The page that settles a dispute: the result first, then each step with its rule."""

from collections import defaultdict
from collections.abc import Iterator

from komodo.actions.action import Deliver
from komodo.render.page import Block, Board, Heading, Paragraph, Steps
from komodo.render.scene import Scene
from komodo.rulebook.rules import RULES
from komodo.scenario.notation.phrases import RULINGS, SOURCES, distance
from komodo.scenario.partial import Unknown
from komodo.scenario.runner import Report, Verdict
from komodo.scenario.script import Turn


def explanation(report: Report) -> Iterator[Block]:
    yield Heading(1, report.scenario.title or "Komodo Dragon ruling")
    yield from results(report)
    for player, total in report.totals.items() if len(report.verdicts) > 1 else ():
        yield Paragraph(f"Total for {player}: {total}.")
    for failure in report.failures:
        yield Paragraph(f"FAILED {failure}", "failure")
    if report.expectations and not report.failures:
        yield Paragraph(f"Expectations: {report.expectations} stated, all hold.", "note")

    yield Board(report.scenario.position, in_scene=bool(report.verdicts))
    for number, verdict in enumerate(report.verdicts, start=1):
        yield Heading(2, f"{number}. {_action(verdict.turn)}")
        yield Steps(verdict.result.steps)
        yield scene(verdict)
    yield from _citations(report)


def results(report: Report) -> Iterator[Block]:
    for number, verdict in enumerate(report.verdicts, start=1):
        prefix = f"{number}. " if len(report.verdicts) > 1 else ""
        yield Paragraph(f"{prefix}{_action(verdict.turn)}. {_result(verdict)}", "result")
        for reading, reward in verdict.other_readings():
            other = f"On the other reading of X1 ({RULINGS[reading]}) the reward is {reward}."
            yield Paragraph(other, "note")


def scene(verdict: Verdict) -> Scene:
    return Scene.of(verdict.before, verdict.after, verdict.result.outcome)


def _action(turn: Turn) -> str:
    action = turn.action
    if isinstance(action, Deliver):
        who = turn.player or "A player"
        return f"{who} delivers the {action.specimen}{SOURCES[action.source]}"
    whose = f"{turn.player}'s" if turn.player else "The"
    past = f", past {turn.past}," if turn.past else ""
    stop = f"to the {action.stop}" if action.stop else "to a space with no Specimen"
    return f"{whose} {action.piece.capitalize()} moves {distance(action)}{past} {stop}"


def _result(verdict: Verdict) -> str:
    answers, first = verdict.result.answers, verdict.result.steps[0]
    if answers["refused"]:
        return f"Refused by {first.rule}. Nothing changes."
    reward = f"Reward: {answers['reward']}."
    if isinstance(verdict.turn.action, Deliver):
        if verdict.after.dragon == verdict.before.dragon:
            return f"{reward} The dragon stays put."
        return f"{reward} The dragon goes to the {verdict.after.dragon}."
    if isinstance(answers["discovered"], Unknown):
        return f"Discovery: {answers['discovered']}. {reward}"
    found = (
        "The dragon is discovered" if answers["discovered"] else f"No discovery, by {first.rule}"
    )
    return f"{found}. {reward}"


def _citations(report: Report) -> Iterator[Block]:
    """What each cited rule rests on. Rules from one source share a line."""
    cited = {step.rule for verdict in report.verdicts for step in verdict.result.steps}
    if not cited:
        return
    ids = defaultdict(list)
    for rule in RULES.values():
        if rule in cited:
            ids[rule.basis, rule.citation].append(rule.id)
    yield Heading(2, "What these rules rest on")
    for (basis, citation), rules in ids.items():
        yield Paragraph(f"{', '.join(rules)} ({basis}): {citation}", "note")
    yield Paragraph("This ruling is unofficial.", "note")
