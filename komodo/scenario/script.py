"""What a scenario says: a position, then actions, each with what is expected of it."""

from attrs import field, frozen

from komodo.actions.action import Action
from komodo.actions.log import GameLog
from komodo.model.dragon import KomodoPosition
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.specimen import Specimen
from komodo.model.tile import Tile
from komodo.rulebook.errors import InvalidValue
from komodo.rulebook.rules import Rule
from komodo.scenario.notation.lines import Line
from komodo.scenario.position import THE_DRAGON, Position, missing_facts

# The answer to one question about an action: its reward, the plate after it, and so on.
Answer = Reward | SilverPlate | KomodoPosition | Tile | Specimen | Rule | bool | None

UNWRITTEN = Line(0, "")


@frozen
class Expectation:
    question: str
    answer: Answer
    line: Line = field(default=UNWRITTEN, eq=False, repr=False)


@frozen
class Turn:
    """One action, with who plays it. `past` is a remark for the reader."""

    action: Action
    player: str = ""
    past: str = ""
    expectations: tuple[Expectation, ...] = ()
    line: Line = field(default=UNWRITTEN, eq=False, repr=False)
    notes: tuple[str, ...] = ()

    @property
    def questions(self) -> tuple[str, ...]:
        """What it asks. With no expectation, that is its reward."""
        return tuple(dict.fromkeys(each.question for each in self.expectations)) or ("reward",)


@frozen
class Scenario:
    """What `read` returns and `write` takes. Only `title` and `game_log` are public."""

    title: str
    position: Position
    turns: tuple[Turn, ...]
    notes: tuple[str, ...] = ()

    def game_log(self) -> GameLog:
        """The position and the actions, if the position is stated in full."""
        position = self.position
        facts = missing_facts(position.tiles) + (() if position.dragon else (THE_DRAGON,))
        if facts:
            reason = f"the position does not state {', '.join(map(str, facts))}"
            raise InvalidValue(reason, "too-partial")
        start = position.completed()
        return GameLog(start, [turn.action for turn in self.turns])


def scenario_of(game: GameLog) -> Scenario:
    return Scenario("", Position.of(game.start), tuple(map(Turn, game.actions)))
