"""A real game on a real table, played by the independent model. It shares nothing with the page."""

import re
from collections import Counter
from typing import NamedTuple

from by_hand import COLORS, KINDS, ByHand

from komodo import Deliver, Move, Tile, new_game

SPECIMENS = [f"{color} {kind}" for color in COLORS for kind in KINDS]
FACES = ["1 coin", "2 coins", "3 coins", "1 point", "2 points", "3 points", "1 evolution"]
NAMES = ["Red", "Blue", "Green", "Yellow"]


class Board(NamedTuple):
    spaces: dict  # a face, or "Filled"
    coins: list
    plate: list
    dragon: str | None


class Action(NamedTuple):
    player: str
    taps: list  # on the action's sheet, the last of which enters it
    before: Board
    reward: Counter
    removed: str | None
    cost: int

    @property
    def kind(self):
        return "move" if self.taps[0] == "Ship" else "delivery"


def amounts(words):
    """The bonuses in a text such as `2 coins + 1 point`."""
    found = re.findall(r"(-?\d+) (coin|point|objective|evolution)", words)
    return Counter({kind + "s" * (kind != "evolution"): int(amount) for amount, kind in found})


class RealTable:
    def __init__(self, chance):
        self.chance, self.players = chance, chance.choice([2, 3, 4])
        box = [Tile.parse(chance.choice(FACES)) for _ in range(20)]
        self.model = ByHand(new_game(box, seed=chance.randrange(10**6), players=self.players))
        self.actions = []

    @property
    def board(self):
        model = self.model
        spaces = {space: str(model.museum().get(space, "Filled")) for space in SPECIMENS}
        plate = [str(tile) for row in model.plate() for tile in row]
        return Board(spaces, model.row_coins(), plate, model.dragon())

    def play(self):
        before, (player, action, taps) = self.board, self._choose()
        reward = Counter(dict(self.model.play(action).items()))
        removed, cost = self.model.removed and str(self.model.removed), 3 * ("Second" in taps[0])
        self.actions.append(Action(player, taps, before, reward, removed, cost))

    def _choose(self):
        pick, roll, dragon = self.chance.choice, self.chance.random(), self.model.dragon()
        player, empty = pick(NAMES[: self.players]), list(self.model.museum())
        specimen = pick(empty or SPECIMENS)
        if roll < 0.45 and dragon:
            return player, Move("ship", dragon, 1), ["Ship", pick(["On the dragon"] * 2 + [dragon])]
        if roll < 0.5:
            stop = pick(SPECIMENS)
            return player, Move("ship", stop, 1), ["Ship", stop]
        if not empty or (roll < 0.55 and len(empty) < 16):
            specimen = pick([each for each in SPECIMENS if each not in empty])
            return player, Deliver(specimen, "repeat"), ["Repeat Delivery", specimen]
        if roll < 0.62:
            return player, Deliver(specimen, "bonus"), ["Another bonus", specimen]
        last = self.actions[-1] if self.actions else None
        if roll < 0.8 and last and last.taps[0] == "Museum action":
            return last.player, Deliver(specimen, "main board"), ["Second of a visit", specimen]
        return player, Deliver(specimen, "main board"), ["Museum action", specimen]
