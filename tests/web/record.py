"""A plain record of what a player has told the referee, and the table that it adds up to.

It shares nothing with the page or the scenario package. `ByHand` plays it.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from types import SimpleNamespace as Bag
from typing import NamedTuple

from by_hand import COLORS, KINDS, ByHand

from komodo import Deliver

SPECIMENS = [f"{color} {kind}" for color in COLORS for kind in KINDS]
FACELESS = "a tile, face not known"
SAME_VISIT = " in the same visit"


class Action(NamedTuple):
    player: str
    piece: str  # or "deliver"
    words: str  # as the notation has them

    @property
    def specimen(self):
        return " ".join(self.words.split()[:2]) if self.piece == "deliver" else None

    @property
    def source(self):
        ways = {"": "main board", " again": "repeat", " by bonus": "bonus"}
        return ways[self.words.removeprefix(self.specimen).removesuffix(SAME_VISIT)]

    @property
    def same_visit(self):
        return self.words.endswith(SAME_VISIT)

    def may_be_by(self, other):
        return self.player == other.player or not (self.player and other.player)


class Tile(NamedTuple):
    origin: str | int | None  # a space, a place on the plate, or None on a plate not stated
    face: str

    @property
    def reward(self):
        return amounts(self.face) or {"unknown": 1}


def amounts(words):
    """The bonuses in a text such as `2 coins + 1 point`."""
    found = re.findall(r"(-?\d+) (coin|point|objective|evolution)", words)
    return Counter({kind + "s" * (kind != "evolution"): int(amount) for amount, kind in found})


@dataclass
class Told:
    spaces: dict = field(default_factory=dict)  # a face, "filled" or "empty"
    coins: dict = field(default_factory=dict)
    plate: list | None = None  # faces, or "?"
    players: int | None = None
    dragon: str | None = None
    actions: list = field(default_factory=list)

    def start(self):
        """Each space's words. A delivery's space was empty, and the dragon's is filled."""
        spaces = dict.fromkeys(SPECIMENS, "not known")
        for action in reversed(self.actions):
            if action.specimen:
                spaces[action.specimen] = "filled" if action.source == "repeat" else FACELESS
        spaces |= {self.dragon: "filled"} if self.dragon in spaces else {}
        return spaces | {s: FACELESS if w == "empty" else w for s, w in self.spaces.items()}

    def start_coins(self):
        spaces = self.start()
        coins = dict.fromkeys(COLORS)
        for color in COLORS:
            if all(spaces[f"{color} {kind}"] not in ("filled", "not known") for kind in KINDS):
                coins[color] = True
            elif (self.dragon or "").startswith(color):
                coins[color] = False
        return coins | self.coins

    def played(self, count=None):
        """The table after so many actions. A refused action has None for its reward.

        It is None if the table is impossible, or if the record cannot say what happens.
        """
        table = self._played(count)
        return table if isinstance(table, Bag) else None

    def obstacle(self):
        """The action that makes the game impossible, if it is an action that does."""
        action = self._played(None)
        return action if isinstance(action, Action) else None

    def _played(self, count):
        start, coins = self.start(), self.start_coins()
        museum = _Museum({s: None if w == "filled" else Tile(s, w) for s, w in start.items()})
        museum.row_coins = [color for color, there in coins.items() if there]
        faces = [FACELESS if face == "?" else face for face in self.plate or []]
        plate = [Tile(None, "")] * 99 if self.plate is None else map(Tile, range(20), faces)
        if museum.get(self.dragon):
            return None
        unknown = sum(words == "not known" for words in start.values())
        if unknown and sum(words in ("filled", "not known") for words in start.values()) < 3:
            return None  # so little is left open that the page would work out the rest
        table = ByHand(
            Bag(
                museum=museum,
                plate=Bag(tiles=plate),
                dragon=Bag(specimen=self.dragon or "somewhere"),
                sites={},
                rulings=Bag(objective=""),
            )
        )
        rewards, rulings, left, visit = [], [], [], None
        for action in self.actions[:count]:
            stop = re.sub("^to | by .*", "", action.words)
            if action.specimen:
                move = Deliver(action.specimen, action.source)
            elif (stop, table.dragon_at) == ("the dragon", "plate"):
                return action
            elif stop in SPECIMENS and table.dragon_at == "somewhere":
                return None  # it may or may not discover
            else:
                stop = table.dragon_at if stop == "the dragon" else stop
                move = Bag(piece=action.piece, stop=stop, spaces=1)
            visit = visit if visit and visit.may_be_by(action) else None
            allowed = not action.same_visit or (visit and not visit.same_visit)
            lay = [tile for row in table.plate() for tile in row]
            reward = table.play(move) if allowed else None
            left += lay[: len(lay) > sum(map(len, table.plate()))]
            if reward is not None:
                reward = Counter(dict(reward.items()))
                if action.specimen and action.source != "repeat":
                    coins[action.specimen.split()[0]] = False
                if action.specimen and action.source == "main board":
                    visit = action
            rewards.append(reward)
            rulings.append((stop, self._certain(action, reward)))
        return Bag(
            spaces={s: t.face if (t := table.museum().get(s)) else "filled" for s in SPECIMENS},
            coins=coins,
            plate=[tile for row in table.plate() for tile in row],
            dragon=table.dragon_at,
            left=left,
            rewards=rewards,
            rulings=rulings,
        )

    def _certain(self, action, reward):
        """What a ruling can say of a reward. Of a plate that is not stated it can say little."""
        if not reward or "unknown" not in reward:
            return reward
        sure = reward if action.specimen or self.plate is not None else {}
        return {**sure, "unknown": True}

    def notation(self):
        lines = [f"{space}: {words}" for space, words in self.spaces.items()]
        lines += [f"plate: {', '.join(self.plate)}", f"dragon: {self.dragon}"]
        return "\n".join(lines + [f"{each.piece}: {each.words}" for each in self.actions])


class _Museum(dict):
    row_coins = ()


def told_by(notation):
    """Every fact in a text as the page writes it. ValueError if it has any other line."""
    told, player = Told(), ""
    for line in filter(None, notation.splitlines()):
        key, _, value = line.partition(": ")
        items = value.split(", ")
        if key in COLORS:
            row = zip(KINDS, items, strict=True)
            told.spaces |= {f"{key} {kind}": words for kind, words in row if words != "?"}
        elif key.endswith(" coin"):
            told.coins[key.split()[0]] = value == "there"
        elif key == "row coins":
            told.coins = {color: color in items for color in COLORS}
        elif key == "plate":
            told.plate = [] if value == "empty" else items
        elif key == "players":
            told.players = int(value)
        elif key == "dragon":
            told.dragon = value
        elif key in ("player", "unnamed player"):
            player = value.partition(" # ")[0].replace("\\#", "#")
        elif key in ("deliver", "explorer", "ship"):
            told.actions.append(Action(player, key, value))
        else:
            raise ValueError(line)
    return told
