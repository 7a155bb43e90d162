"""An independent model of the expansion, which shares no rule with the library.

It keeps a real grid with a Coin beside each row, and a plate of real rows whose tiles it shifts
one by one as the rulebook describes.
"""

from collections import Counter

from komodo import Deliver, Reward

COLORS = ["green", "blue", "red", "yellow"]
KINDS = ["reptile", "plant", "bird", "fossil"]


class ByHand:
    def __init__(self, state):
        self.grid = [[state.museum[f"{color} {kind}"] for kind in KINDS] for color in COLORS]
        self.coins_beside = [int(color in state.museum.row_coins) for color in COLORS]
        self.rows = []
        for tile in state.plate.tiles:
            self.put_on_plate(tile)
        self.dragon_at = state.dragon.specimen
        self.tracks = {specimen: site.track for specimen, site in state.sites.items()}
        self.free_objective = state.rulings.objective == "every discovery"

    def play(self, action):
        """The reward, or None if the action is illegal."""
        self.purse, self.researched, self.removed = Counter(), None, None
        if isinstance(action, Deliver):
            legal = self.deliver(action.specimen, action.source)
        else:
            legal = self.move(action.piece, action.stop, action.spaces)
        usual = {k: self.purse.pop(k, 0) for k in ("coins", "points", "objectives", "evolution")}
        return Reward(**usual, other=self.purse) if legal else None

    def pay(self, tile):
        self.purse.update(dict(tile.reward.items()))

    def deliver(self, specimen, source):
        color, kind = specimen.split()
        row, column = COLORS.index(color), KINDS.index(kind)
        tile = self.grid[row][column]
        if (tile is None) != (source == "repeat"):
            return False
        in_row = [self.grid[row][other] for other in range(4) if other != column]
        in_column = [self.grid[other][column] for other in range(4) if other != row]
        for space in in_row + in_column:
            if space is None:
                self.purse["evolution"] += 1
            else:
                self.pay(space)
        if tile is not None:
            self.grid[row][column] = None
            self.take_from_museum(tile)
            self.take_coin(row)
        if self.grid[row] == [None] * 4:
            self.complete_row(source)
        if self.moves_dragon(source):
            self.dragon_at = specimen
        return True

    def take_coin(self, row):
        self.purse["coins"] += self.coins_beside[row]
        self.coins_beside[row] = 0

    def complete_row(self, source):
        self.purse["evolution"] += 1

    def moves_dragon(self, source):
        return source == "main board"

    def take_from_museum(self, tile):
        self.put_on_plate(tile)

    def put_on_plate(self, tile):
        if not self.rows or len(self.rows[-1]) == 4:
            self.rows.append([])
        self.rows[-1].append(tile)

    def move(self, piece, stop, spaces):
        own_track = "ocean" if piece == "ship" else "island"
        if stop and self.tracks and self.tracks.get(stop) != own_track:
            return False
        if stop and stop == self.dragon_at and self.far_enough(spaces):
            self.purse["objectives"] += self.free_objective
            self.discover()
        if spaces:
            self.researched = stop
        return True

    def pass_through(self, piece, specimen):
        self.purse = Counter()
        self.pass_over(specimen)
        return Reward.of(self.purse)

    def pass_over(self, specimen):
        """Nothing happens on the way."""

    def far_enough(self, spaces):
        return spaces >= 1

    def discover(self):
        self.pay_plate()
        self.shift()

    def pay_plate(self):
        for row in self.rows:
            for tile in row:
                self.pay(tile)

    def shift(self):
        if self.rows:
            self.removed = self.rows[0].pop(0)
        for upper, lower in zip(self.rows, self.rows[1:], strict=False):
            upper.append(lower.pop(0))
        self.rows = [row for row in self.rows if row]

    def museum(self):
        return {
            f"{color} {kind}": tile
            for color, row in zip(COLORS, self.grid, strict=True)
            for kind, tile in zip(KINDS, row, strict=True)
            if tile is not None
        }

    def row_coins(self):
        return [color for color, coins in zip(COLORS, self.coins_beside, strict=True) if coins]

    def plate(self):
        return self.rows

    def dragon(self):
        return self.dragon_at
