"""`Scenario` to text: the inverse of the reader."""

from collections.abc import Container, Iterator

from komodo.actions.action import Action, Deliver
from komodo.actions.log import GameLog
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.rulings import DEFAULT_RULINGS, READINGS, Rulings
from komodo.model.specimen import ROWS
from komodo.model.tile import Tile
from komodo.scenario.notation import phrases, turns
from komodo.scenario.position import Fact, Position, Unstated, certain
from komodo.scenario.script import Scenario, Turn, scenario_of
from komodo.support import checks


def write(game: Scenario | GameLog) -> str:
    """A scenario, or any stretch of a game, as text. Sites and tiles' names are left out."""
    checks.instance(game, Scenario | GameLog, "the game")
    if isinstance(game, GameLog):
        game = scenario_of(game)
    checks.action_count(len(game.turns))
    text = "".join(f"{line}\n" for line in _lines(game))
    checks.document_size(text)
    return text


def _lines(scenario: Scenario) -> Iterator[str]:
    position = scenario.position
    if scenario.title:
        yield _free_text("title", scenario.title)
    if further := further_kinds(scenario):
        yield f"other bonuses: {', '.join(further)}"
    yield from (f"note: {note}" for note in scenario.notes)
    yield from ruling_lines(position.rulings)
    for color, row in zip(ROWS, position.museum.rows, strict=True):
        yield f"{color + ':':7} {', '.join(map(phrases.space_word, row))}"
    if not position.unsure_coins:
        yield f"row coins: {', '.join(position.museum.row_coins) or 'none'}"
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
        yield from turn_lines(turn)
        yield from (f"note: {note}" for note in turn.notes)


def ruling_lines(rulings: Rulings) -> list[str]:
    """A line for each reading that is chosen and is not the default."""
    chosen = (each for each in READINGS if each.is_chosen(rulings))
    return [f"ruling: {each.words}" for each in chosen if not each.is_chosen(DEFAULT_RULINGS)]


def turn_lines(turn: Turn) -> list[str]:
    expected = (f"expect {e.question}: {phrases.say(e.answer)}" for e in turn.expectations)
    return [_action_line(turn), *expected]


def example_line(fact: Fact, start: Position, action: Action, coins: Container[str | None]) -> str:
    """A line that would state a missing fact, in a way that fits the rest."""
    match fact.kind:
        case "space":
            return f"{fact.space}: filled"
        case "tile":
            return f"{fact.space}: 2 coins"
        case "plate":
            return f"plate: {', '.join(['2 coins', '1 point'][: start.spare_tiles]) or 'empty'}"
        case "plate tile":
            faces = ("2 coins" if isinstance(t, Unstated) else str(t) for t in start.plate.tiles)
            return f"plate: {', '.join(faces)}"
        case "dragon":
            stop = None if isinstance(action, Deliver) else action.stop
            return f"dragon: {stop if stop and stop not in certain(start.museum) else 'plate'}"
    rows = (row for row in ROWS if row in coins or row in start.museum.row_coins)
    return f"row coins: {', '.join(rows)}"


def _free_text(key: str, text: str) -> str:
    """The reader drops a lone final full stop, so one that is meant needs a second."""
    return f"{key}: {text} ." if text.endswith(".") else f"{key}: {text}"


def _action_line(turn: Turn) -> str:
    action = turn.action
    if isinstance(action, Deliver):
        return f"deliver: {action.specimen}{turns.SOURCES[action.source]}"
    past = f" past {turn.past}" if turn.past else ""
    return f"{action.piece}: {turns.distance(action)} to {action.stop or 'elsewhere'}{past}"


def further_kinds(scenario: Scenario) -> list[str]:
    rewards = [tile.reward for tile in scenario.position.tiles]
    for answer in (e.answer for turn in scenario.turns for e in turn.expectations):
        if isinstance(answer, Tile | SilverPlate):
            answer = answer.reward
        if isinstance(answer, Reward):
            rewards.append(answer)
    return sorted({kind for reward in rewards for kind in reward.other})
