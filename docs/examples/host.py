"""A small digital Darwin's Journey with the expansion added. See docs/integration.md."""

import json
from dataclasses import asdict, dataclass, field

import komodo

# The host's own game

# Each track's spaces in a game for two, with the host's id of the Specimen that lies there.
TRACKS: dict[str, list[str | None]] = {
    "island": [None, "B-bird", "G-plant", None, "R-plant", "Y-reptile", "R-bird"],
    "ocean": [None, "G-fossil", "B-reptile", None, "R-fossil", "Y-bird", "B-plant"],
}


@dataclass
class Player:
    purse: dict[str, int] = field(default_factory=dict)
    places: dict[str, int] = field(default_factory=lambda: {"island": 0, "ocean": 0})
    researched: list[str] = field(default_factory=list)
    reserve: list[str] = field(default_factory=list)
    slots: int = 2


@dataclass
class Game:
    players: dict[str, Player]
    discards: list[str]
    expansion: komodo.State


# Stand-ins. Type in the 20 faces from your own box.
FACES = ["1 coin", "2 coins", "2 points", "1 objective", "1 wax seal"] * 4

# The glue

COLORS = {"G": "green", "B": "blue", "R": "red", "Y": "yellow"}
PIECES = {"island": "explorer", "ocean": "ship"}


def specimen(own_id: str) -> komodo.Specimen:
    return komodo.Specimen(COLORS[own_id[0]] + own_id[1:])


def set_up(names: list[str], discards: list[str], seed: int) -> Game:
    tiles = [komodo.Tile.parse(f, name=f"t{n}", other=["wax seal"]) for n, f in enumerate(FACES)]
    sites = {
        specimen(own_id): komodo.Location(f"{track} {place}", track)
        for track, spaces in TRACKS.items()
        for place, own_id in enumerate(spaces)
        if own_id
    }
    expansion = komodo.new_game(tiles, seed=seed, players=len(names), sites=sites)
    return Game({name: Player() for name in names}, discards, expansion)


def deliver(game: Game, player: Player, own_id: str, source: str) -> None:
    if own_id not in player.researched:  # B3 leaves this check to the host
        raise ValueError(f"{own_id} has not been researched")
    settle(game, player, komodo.deliver(game.expansion, specimen(own_id), source=source))


def deliver_second(game: Game, player: Player, own_id: str) -> None:
    if player.purse.get("coins", 0) < 3:  # B9: what the first delivery paid counts
        raise ValueError("a second delivery costs 3 Coins")
    deliver(game, player, own_id, "main board")
    player.purse["coins"] -= 3


def move(game: Game, player: Player, track: str, spaces: int) -> None:
    spaces = min(spaces, len(TRACKS[track]) - 1 - player.places[track])
    own_id = TRACKS[track][player.places[track] + spaces]
    stop = specimen(own_id) if own_id else None
    outcome = komodo.discover(game.expansion, PIECES[track], stop=stop, spaces=spaces)
    player.places[track] += spaces
    settle(game, player, outcome)
    if own_id and outcome.research and own_id not in player.researched:
        player.researched.append(own_id)


def settle(game: Game, player: Player, outcome: komodo.Outcome) -> None:
    game.expansion = outcome.after  # store first...
    room = player.slots - len(player.reserve)  # B10
    chosen = game.discards[: min(outcome.reward.objectives, room)]  # a real host asks the player
    game.discards = list(komodo.take_objectives(outcome, game.discards, chosen))
    player.reserve += chosen
    for kind, amount in outcome.reward.items():  # ...then pay
        if kind != "objectives":
            player.purse[kind] = player.purse.get(kind, 0) + amount


# Saving and loading


def save(game: Game) -> str:
    players = {name: asdict(player) for name, player in game.players.items()}
    return json.dumps([players, game.discards, komodo.to_dict(game.expansion)])


def load(text: str) -> Game:
    saved, discards, expansion = json.loads(text)
    players = {name: Player(**fields) for name, fields in saved.items()}
    return Game(players, discards, komodo.from_dict(expansion, komodo.State))
