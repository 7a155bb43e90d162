"""What a scenario says: a position, then actions, each with what is expected of it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from attrs import Factory, field, frozen

from komodo.actions.action import Action, Deliver, Move, Source
from komodo.actions.log import GameLog
from komodo.model.dragon import KomodoPosition
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.specimen import Specimen
from komodo.model.tile import Tile
from komodo.rulebook.errors import InvalidValue
from komodo.rulebook.rules import RULES, Rule
from komodo.scenario.notation.lines import Line
from komodo.scenario.position import DRAGON_FACT, Fact, Position, missing_facts

# The answer to one question about an action: its reward, the plate after it, and so on.
Answer = Reward | SilverPlate | KomodoPosition | Tile | Specimen | Rule | bool | None

UNWRITTEN = Line(0, "")

# The stops that a move may name besides a Specimen.
THE_DRAGON, BEAGLE, ELSEWHERE = "the dragon", "the beagle", "elsewhere"
# What a move says about a dragon whose place is not known.
Clue = Literal["", "stopped on it", "passed it"]

# What a line can state of the board, and how that lies: a tile or none, whether a Coin is there,
# the dragon's place, or the plate.
Coin = Literal["green coin", "blue coin", "red coin", "yellow coin"]
Subject = Specimen | Coin | Literal["plate", "dragon", "removed"]
Seen = Tile | bool | KomodoPosition | SilverPlate | None


class Bar(NamedTuple):
    """A refusal that the core cannot make, since it knows neither visits nor pieces."""

    rule: str
    reason: str


@frozen
class Sighting:
    """One fact of a `now` line, or a `removed:` line, below so many actions."""

    after: int
    fact: Subject
    value: Seen
    line: Line = field(eq=False, repr=False)


class History(NamedTuple):
    """A start that fits all that was seen: its plate, and the faces that the Museum must show."""

    dragon: Specimen | None
    plate: tuple[Tile, ...]
    museum: Mapping[Specimen, Tile]


@frozen
class Expectation:
    question: str
    answer: Answer
    line: Line = field(default=UNWRITTEN, eq=False, repr=False)


# With this, "by special tile" is never read as Repeat Delivery.
SPACE_IS_FILLED = Expectation("refused", RULES["B3"])


def _stop(turn: "Turn") -> str:
    return str(turn.action.stop or ELSEWHERE) if isinstance(turn.action, Move) else ""


@frozen
class Turn:
    """One action, with who plays it and the words in which it was told."""

    action: Action
    player: str = ""
    past: str = ""
    expectations: tuple[Expectation, ...] = ()
    line: Line = field(default=UNWRITTEN, eq=False, repr=False)
    notes: tuple[str, ...] = ()
    by: str = ""  # what granted a move, or the Special tile that a repeat was read from
    clue: Clue = ""
    to: str = field(default=Factory(_stop, takes_self=True), eq=False)  # empty if none was stated
    has_distance: bool = field(default=True, eq=False)
    places_the_dragon: bool = field(default=False, eq=False)  # and no other line may have
    stays: bool = False  # the piece is said to stand there
    visit: Literal["", "same", "separate"] = ""  # as that of the delivery before, if that is said
    barred: Bar | None = None
    hangs_on: Fact | None = None  # the space of a delivery that would make B9 refuse this, or not
    assumed: str = field(default="", eq=False)  # what its unstated space is taken to be

    @property
    def same_visit(self) -> bool:
        return self.visit == "same"

    @property
    def shows_a_piece(self) -> bool:
        """Whether it only describes the board. A log has no players, and may hold a move of 0."""
        return self.stays or (bool(self.player) and self.distance == 0)

    @property
    def is_at_the_museum(self) -> bool:
        return isinstance(self.action, Deliver) and self.action.source is Source.MAIN_BOARD

    @property
    def is_a_repeat(self) -> bool:
        return isinstance(self.action, Deliver) and self.action.source is Source.REPEAT

    def may_share_player(self, other: "Turn") -> bool:
        return self.player == other.player or not (self.player and other.player)

    @property
    def distance(self) -> int | None:
        """A move's spaces, if they were stated."""
        return self.action.spaces if isinstance(self.action, Move) and self.has_distance else None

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
    sightings: tuple[Sighting, ...] = field(default=(), kw_only=True)
    # The position with all that follows from the rest, and each way in which it may have been.
    start: Position = field(
        default=Factory(lambda self: self.position, takes_self=True), eq=False, kw_only=True
    )
    histories: tuple[History, ...] = field(default=(), eq=False, repr=False, kw_only=True)
    unused: Line | None = field(default=None, eq=False, repr=False, kw_only=True)

    def game_log(self) -> GameLog:
        """The position and the actions, if every tile and the dragon's place are known.

        A log knows no visits or standing pieces, so it leaves out what B9 or B6 refuses.
        """
        position = self.start
        facts = missing_facts(position.tiles) + (() if position.dragon else (DRAGON_FACT,))
        if facts:
            reason = f"the position does not state {', '.join(map(str, facts))}"
            raise InvalidValue(reason, "too-partial")
        start = position.completed()
        return GameLog(start, [turn.action for turn in self.turns if not turn.barred])


def scenario_of(game: GameLog) -> Scenario:
    start, turns = game.start, tuple(map(Turn, game.actions))
    history = History(start.dragon.specimen, start.plate.tiles, {})
    return Scenario("", Position.of(start), turns, histories=(history,))
