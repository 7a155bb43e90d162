"""A real game on a real table, played by the independent model. It shares nothing with the page."""

import re
from collections import Counter
from typing import NamedTuple

from by_hand import COLORS, KINDS, ByHand

from komodo import Deliver, Move, Tile, new_game

SPECIMENS = [f"{color} {kind}" for color in COLORS for kind in KINDS]
FACES = ["1 coin", "2 coins", "3 coins", "1 point", "2 points", "3 points", "1 evolution"]


class Action(NamedTuple):
    kind: str  # "delivery" or "move"
    taps: list  # on the action's sheet, the last of which enters it
    before: dict
    after: dict
    reward: Counter
    removed: str | None


def amounts(words):
    """The bonuses in a text such as `2 coins + 1 point`."""
    found = re.findall(r"(\d+) (coin|point|objective|evolution)", words)
    return Counter({kind + "s" * (kind != "evolution"): int(amount) for amount, kind in found})


class RealTable:
    def __init__(self, chance):
        self.chance, self.last = chance, None
        box = [Tile.parse(chance.choice(FACES)) for _ in range(20)]
        start = new_game(box, seed=chance.randrange(10**6), players=chance.choice([2, 3, 4]))
        self.model = ByHand(start)

    def board(self):
        """Each space, each row's Coin, the plate and the dragon, in the notation's words."""
        model, coins = self.model, self.model.row_coins()
        return {
            **{space: str(model.museum().get(space, "filled")) for space in SPECIMENS},
            **{f"{row} coin": "there" if row in coins else "gone" for row in COLORS},
            "plate": [str(tile) for row in model.plate() for tile in row],
            "dragon": str(model.dragon() or "plate"),
        }

    def play(self):
        before, (action, taps) = self.board(), self._choose()
        reward = Counter(dict(self.model.play(action).items()))
        kind = "move" if isinstance(action, Move) else "delivery"
        removed = self.model.removed and str(self.model.removed)
        self.last = Action(kind, taps, before, self.board(), reward, removed)
        return self.last

    def _choose(self):
        pick, roll, dragon = self.chance.choice, self.chance.random(), self.model.dragon()
        empty = list(map(str, self.model.museum()))
        specimen = pick(empty or SPECIMENS)
        if roll < 0.4 and dragon:
            return Move("ship", dragon, 1), ["Ship", pick(["On the dragon", str(dragon)])]
        if roll < 0.45:
            stop = pick(SPECIMENS)
            return Move("ship", stop, 1), ["Ship", stop]
        if not empty or (roll < 0.53 and len(empty) < 16):
            specimen = pick([each for each in SPECIMENS if each not in empty])
            return Deliver(specimen, "repeat"), ["Repeat Delivery", specimen]
        if roll < 0.6:
            return Deliver(specimen, "bonus"), ["Some other bonus", specimen]
        is_second = roll < 0.8 and self.last and self.last.taps[0] == "Museum action"
        way = "Second Specimen" if is_second else "Museum action"
        return Deliver(specimen, "main board"), [way, specimen]
