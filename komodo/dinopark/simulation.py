"""How hard is a set-up? Simulated players see only the `Table` and the tokens that they turn."""

from collections import Counter, deque
from collections.abc import Iterable
from math import sqrt
from random import Random

from komodo.dinopark.box import TYRANNOSAUR, Box
from komodo.dinopark.chance import deal, pick
from komodo.dinopark.game import Ending, Table, Variants
from komodo.dinopark.turn import legal_moves, move, reveal, roll


class Players:
    """A team that remembers the last `memory` object tokens that it saw; None for all."""

    def __init__(self, memory: int | None, chance: Random) -> None:
        self._seen: deque[tuple[str, int]] = deque(maxlen=memory)
        self._chance = chance

    def see(self, token: str, place: int) -> None:
        if (token, place) in self._seen:
            self._seen.remove((token, place))
        if token != TYRANNOSAUR:
            self._seen.append((token, place))

    def choose_dinosaur(self, table: Table) -> str:
        """Any whose move risks nothing: a rescue, a start, or an object that they can find."""
        moves, known, board = legal_moves(table), dict(self._seen), table.board
        safe = [
            color
            for color, stop in moves.items()
            if stop is None or board.is_start(stop) or board.spaces[stop] in known
        ]
        return pick(safe or list(moves), self._chance)

    def choose_token(self, table: Table, wanted: str) -> int:
        """The one that they remember, or else any that they do not know to be wrong."""
        known = dict(self._seen)
        if wanted in known:
            return known[wanted]
        return pick(
            [place for place in table.face_down if place not in known.values()], self._chance
        )


def simulate(box: Box, variants: Variants, memory: int | None, chance: Random) -> Table:
    """Play one game, and return the table at its end."""
    game, players = deal(box, variants, 1, chance), Players(memory, chance)
    while not (table := game.table).ending:
        if table.landed is not None:
            place = players.choose_token(table, table.board.spaces[table.landed])
            game, token = reveal(game, place)
            players.see(token, place)
        elif table.rolled:
            game = move(game, players.choose_dinosaur(table))
        else:
            game = roll(game, pick(box.die, chance))
    return table


def summary(ends: Iterable[Table]) -> dict[str, float]:
    """The win rate with its 95% Wilson interval, the causes of defeat, and the mean saved."""
    endings, saved = Counter[Ending | None](), 0
    for table in ends:
        endings[table.ending] += 1
        saved += table.saved
    games, won, z = endings.total(), endings[Ending.WON], 1.96
    centre = (won + z**2 / 2) / (games + z**2)
    margin = z * sqrt(won * (games - won) / games + z**2 / 4) / (games + z**2)
    return {
        "games": games,
        "won": won,
        "win_rate": won / games,
        "win_rate_low": abs(round(centre - margin, 6)),  # never -0.0
        "win_rate_high": round(centre + margin, 6),
        "lost_to_meteorite": endings[Ending.METEORITE],
        "lost_blocked": endings[Ending.BLOCKED],
        "mean_saved": saved / games,
    }
