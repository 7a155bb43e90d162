"""`Scenario` to text: the inverse of the reader."""

from collections.abc import Iterator

from komodo.actions.action import Deliver
from komodo.actions.log import GameLog
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.rulings import DEFAULT_RULINGS
from komodo.model.specimen import ROWS
from komodo.model.tile import Tile
from komodo.scenario.notation import phrases
from komodo.scenario.position import Perhaps, Position, Unstated
from komodo.scenario.script import Scenario, Turn
from komodo.support import checks


def write(game: Scenario | GameLog) -> str:
    """A scenario, or any stretch of a game, as text. Sites and tiles' names are left out."""
    checks.instance(game, Scenario | GameLog, "the game")
    if isinstance(game, GameLog):
        game = Scenario("", Position.of(game.start), tuple(map(Turn, game.actions)))
    checks.action_count(len(game.turns))
    text = "".join(f"{line}\n" for line in _lines(game))
    checks.document_size(text)
    return text


def _lines(scenario: Scenario) -> Iterator[str]:
    position = scenario.position
    if scenario.title:
        yield _free_text("title", scenario.title)
    if further := _further_kinds(scenario):
        yield f"other bonuses: {', '.join(further)}"
    if position.rulings != DEFAULT_RULINGS:
        yield f"ruling: {phrases.RULINGS[position.rulings.objective]}"
    for color, row in zip(ROWS, position.museum.rows, strict=True):
        yield f"{color + ':':7} {', '.join(map(space_word, row))}"
    if not position.plate_is_open:
        yield f"plate: {phrases.say(position.plate)}"
    if position.dragon:
        yield f"dragon: {position.dragon}"

    player = ""
    for turn in scenario.turns:
        yield ""
        if turn.player != player:
            player = turn.player
            yield _free_text("player", player)
        yield _action_line(turn)
        for expectation in turn.expectations:
            yield f"expect {expectation.question}: {phrases.say(expectation.answer)}"


def _free_text(key: str, text: str) -> str:
    """The reader drops a lone final full stop, so one that is meant needs a second."""
    return f"{key}: {text} ." if text.endswith(".") else f"{key}: {text}"


def space_word(tile: Tile | None) -> str:
    if isinstance(tile, Unstated):
        return "?" if isinstance(tile, Perhaps) else "empty"
    return str(tile or "filled")


def _action_line(turn: Turn) -> str:
    action = turn.action
    if isinstance(action, Deliver):
        return f"deliver: {action.specimen}{phrases.SOURCES[action.source]}"
    past = f" past {turn.past}" if turn.past else ""
    return f"{action.piece}: {phrases.distance(action)} to {action.stop or 'elsewhere'}{past}"


def _further_kinds(scenario: Scenario) -> list[str]:
    rewards = [tile.reward for tile in scenario.position.tiles]
    for answer in (e.answer for turn in scenario.turns for e in turn.expectations):
        if isinstance(answer, Tile | SilverPlate):
            answer = answer.reward
        if isinstance(answer, Reward):
            rewards.append(answer)
    return sorted({kind for reward in rewards for kind in reward.other})
