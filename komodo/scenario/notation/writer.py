"""`Scenario` to text: the inverse of the reader."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import starmap

from komodo.actions.action import Deliver, Source
from komodo.actions.log import GameLog
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.rulings import DEFAULT_RULINGS, READINGS, Rulings
from komodo.model.specimen import ROWS
from komodo.model.tile import Tile
from komodo.scenario.notation import phrases, turns
from komodo.scenario.position import Position
from komodo.scenario.script import SPACE_IS_FILLED, THE_DRAGON, Scenario, Sighting, Turn
from komodo.support import checks

UNNAMED = "unnamed player"


def write(game: Scenario | GameLog) -> str:
    """A scenario, or any stretch of a game, as text. Sites and tiles' names are left out."""
    checks.instance(game, Scenario | GameLog, "the game")
    if isinstance(game, GameLog):
        game = Scenario("", Position.of(game.start), tuple(_turns(game)))
    checks.action_count(len(game.turns))
    text = "".join(f"{line}\n" for line in _lines(game))
    checks.document_size(text)
    return text


def _turns(game: GameLog) -> Iterator[Turn]:
    """A Special tile's delivery to a filled space says that it is refused, or it would repeat."""
    filled = set(game.start.museum.filled)
    for action in game.actions:
        refused = False
        if isinstance(action, Deliver) and action.source is not Source.REPEAT:
            refused = action.source is Source.SPECIAL_TILE and action.specimen in filled
            filled.add(action.specimen)
        yield Turn(action, expectations=(SPACE_IS_FILLED,) * refused)


def _lines(scenario: Scenario) -> Iterator[str]:
    position = scenario.position
    if scenario.title:
        yield _free_text("title", scenario.title)
    if position.players:
        yield f"players: {position.players}"
    if further := further_kinds(scenario):
        yield f"other bonuses: {', '.join(further)}"
    yield from (f"note: {_escaped(note)}" for note in scenario.notes)
    yield from ruling_lines(position.rulings)
    for color, row in zip(ROWS, position.museum.rows, strict=True):
        yield f"{color + ':':7} {', '.join(map(phrases.space_word, row))}"
    if len(position.coins) == len(ROWS):
        yield f"row coins: {', '.join(position.museum.row_coins) or 'none'}"
    else:
        yield from starmap(coin_line, position.coins.items())
    if not position.plate_is_open:
        yield f"plate: {phrases.say(position.plate)}"
    if position.dragon:
        yield f"dragon: {position.dragon}"

    seen = defaultdict[int, list[str]](list)
    for sighting in scenario.sightings:
        seen[sighting.after].append(_sighting_line(sighting))
    yield from seen[0]

    player = ""
    for count, turn in enumerate(scenario.turns, start=1):
        yield ""
        if turn.player != player:
            player = turn.player
            yield player_line(player)
        yield from turn_lines(turn)
        yield from (f"note: {_escaped(note)}" for note in turn.notes)
        yield from seen[count]


def _sighting_line(seen: Sighting) -> str:
    match seen.value:
        case bool():
            return f"now {coin_line(seen.fact.split()[0], seen.value)}"
        case Tile() | None if seen.fact != "removed":
            return f"now {seen.fact}: {phrases.space_word(seen.value)}"
    return f"{'now ' * (seen.fact != 'removed')}{seen.fact}: {phrases.say(seen.value)}"


def ruling_lines(rulings: Rulings) -> list[str]:
    """A line for each reading that is chosen and is not the default."""
    chosen = (each for each in READINGS if each.is_chosen(rulings))
    return [f"ruling: {each.words}" for each in chosen if not each.is_chosen(DEFAULT_RULINGS)]


def turn_lines(turn: Turn) -> list[str]:
    expected = (f"expect {e.question}: {phrases.say(e.answer)}" for e in turn.expectations)
    return [_action_line(turn), *expected]


def player_line(name: str) -> str:
    return _free_text("player", name) if name else UNNAMED


def coin_line(row: str, is_there: bool) -> str:
    return f"{row} coin: {'there' if is_there else 'gone'}"


def _free_text(key: str, text: str) -> str:
    """The reader drops a lone final full stop, so one that is meant needs a second."""
    return f"{key}: {_escaped(text)}{' .' * text.endswith('.')}"


def _escaped(text: str) -> str:
    """A lone `#` would start a comment."""
    return re.sub(r"(?<!\S)\\*#(?!\S)", r"\\\g<0>", text)


def _action_line(turn: Turn) -> str:
    action, by = turn.action, turn.by and f"by {turn.by}"
    if isinstance(action, Deliver):
        how = turns.VISITS.get(turn.visit) or by or turns.SOURCES[action.source].strip()
        return f"deliver: {action.specimen} {how}".strip()
    says_where = turn.places_the_dragon and turn.to == THE_DRAGON
    stop = f"{turn.to} on the {action.stop}" if says_where else turn.to
    if turn.stays:
        return f"{action.piece}: stays on {stop} {by}".strip()
    to, past = stop and f"to {stop}", turn.past and f"past {turn.past}"
    return " ".join(filter(None, [f"{action.piece}:", turns.distance(turn), to, by, past]))


def further_kinds(scenario: Scenario) -> list[str]:
    rewards = [tile.reward for tile in scenario.position.tiles]
    expected = (each.answer for turn in scenario.turns for each in turn.expectations)
    for answer in (*expected, *(each.value for each in scenario.sightings)):
        if isinstance(answer, Tile | SilverPlate):
            answer = answer.reward
        if isinstance(answer, Reward):
            rewards.append(answer)
    return sorted({kind for reward in rewards for kind in reward.other})
