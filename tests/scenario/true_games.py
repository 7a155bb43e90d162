"""Games of the independent model, of which only some true facts are told."""

from random import Random
from typing import NamedTuple

from by_hand import COLORS, KINDS, ByHand

from komodo import SAMPLE_TILES, Deliver, Move, Specimen, new_game

NAMES = ["Ann", "Bo", "Cy", "Di"]


class Told(NamedTuple):
    lines: list[str]
    ends: list[int]  # how many of the lines lead up to the end of each action
    truths: list[dict]  # each action's true answers
    players: list[str]  # who played each

    @property
    def text(self):
        return "\n".join(self.lines)


def plate_line(faces):
    return f"plate: {'1 tile' if faces == ['?'] else ', '.join(faces) or 'empty'}"


def board(table, chance, share, now="now "):
    def told():
        return chance.random() < share

    for color, row in zip(COLORS, table.grid, strict=True):
        for kind, tile in zip(KINDS, row, strict=True):
            if told():
                yield f"{now}{color} {kind}: {'empty' if tile and not told() else tile or 'filled'}"
        if told():
            yield f"{now}{color} coin: {'there' if color in table.row_coins() else 'gone'}"
    faces = [str(tile) if told() or told() else "?" for row in table.rows for tile in row]
    if told() or told():
        yield now + plate_line(faces)
    else:
        yield now + chance.choice(["plate: ?", "plate: ?", f"plate: {len(faces)} tiles"])
    if told():
        yield f"{now}dragon: {table.dragon_at or 'plate'}"


def some_action(table, chance, refusals=False):
    empty, anywhere = list(map(Specimen, table.museum())), chance.choice(list(Specimen))
    if chance.random() < 0.5:
        stop = chance.choice([*[table.dragon_at] * 4, anywhere, None])
        words = stop or "elsewhere"
        if stop and stop == table.dragon_at:
            words = chance.choice([stop, "the dragon", "the dragon", f"the dragon on the {stop}"])
        return Move("ship", stop, 1), f"ship: to {words}"
    specimen = anywhere if not empty or chance.random() < 0.25 else chance.choice(empty)
    source = chance.choice(["main board", "main board", "main board", "bonus"])
    if specimen not in empty and not (refusals and chance.random() < 0.5):
        source = "repeat"
    repeat = chance.choice([" again", " by special tile"])
    how = {"main board": "", "bonus": " by bonus", "repeat": repeat}[source]
    return Deliver(specimen, source), f"deliver: {specimen}{how}"


def amounts(thing):
    return thing and dict(thing.reward.items())


def told_game(seed, completely):
    """`completely` tells the setup, one whole board and each removed tile."""
    chance = Random(seed)
    table = ByHand(new_game(SAMPLE_TILES, seed=seed, players=(seats := chance.randint(1, 4))))
    count, share = chance.randint(1, 24), chance.choice([0.05, 0.2, 0.6])
    if completely:
        lines = [f"players: {seats}", "dragon: plate", "plate: 4 tiles"]
        lines += [f"{space}: filled" for space in Specimen if space not in table.museum()]
    else:
        for _ in range(chance.choice([0, 4, 20])):
            table.play(some_action(table, chance)[0])
        lines = [*board(table, chance, chance.choice([0, share]), now="")]
        lines += [f"players: {seats}"] * chance.randint(0, 1)
    told, whole = Told(lines, [], [], []), chance.randint(0, count) if completely else None
    player, delivered = None, 0  # how many Specimens this player's visit has delivered
    for turn in range(count + 1):
        if turn == whole or chance.random() < 0.2:
            lines += board(table, chance, 1 if turn == whole else share)
        if turn == count:
            return told
        if (name := chance.choice([player or "Ann", chance.choice(NAMES[:seats])])) != player:
            player, delivered = name, 0
            lines.append(f"player: {name}")
        action, line = some_action(table, chance, refusals=not completely)
        is_a_visit = getattr(action, "source", "") == "main board"
        is_second = is_a_visit and delivered and chance.random() < 0.7
        reward = None if is_second and delivered == 2 else table.play(action)  # B9 refuses a third
        if is_a_visit and reward is not None:
            delivered = 2 if is_second else 1
        lines.append(line + " in the same visit" * bool(is_second))
        if reward is None or (not completely and chance.random() < 0.03):
            lines.append("expect refused: no")  # so that nothing is assumed of its space
        truth = {
            "reward": dict(reward.items()) if reward else {},
            "plate": [amounts(tile) for row in table.rows for tile in row],
            "dragon": table.dragon_at,
        }
        if isinstance(action, Move):
            truth["discovered"] = bool(action.stop) and action.stop == table.dragon_at
            truth |= {"removed": amounts(table.removed), "research": table.researched}
            if truth["discovered"] and (completely or chance.random() < 0.4):
                lines.append(f"removed: {table.removed or 'nothing'}")
        told.ends.append(len(lines))
        told.truths.append(truth)
        told.players.append(player)
