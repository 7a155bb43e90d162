from itertools import islice
from random import Random

import pytest

from komodo import SAMPLE_TILES, Delivery, Discovery, Rulings
from komodo.conformance.games import attempts, planned_games
from komodo.model.rulings import EACH_READING
from komodo.testing import VARIED_TILES


def played(games, seed, tiles=VARIED_TILES, rulings=EACH_READING):
    planned = islice(planned_games(tiles, rulings, Random(seed)), games)
    return [tried for game in planned for tried in attempts(game)]


@pytest.mark.parametrize("seed", range(3))
def test_a_few_games_reach_every_corner(seed):
    outcomes = [tried.outcome for tried in played(28, seed)]
    found = [each for each in outcomes if isinstance(each, Discovery) and each]
    for rulings in EACH_READING:
        plates = {len(each.before.plate.tiles) for each in found if each.before.rulings == rulings}
        assert plates == set(range(21))
    assert {each.action.spaces for each in found} >= {1, 2, 5, 10, 20, 999}
    faces = [[tile.reward for tile in each.before.plate.tiles] for each in found]
    assert any(plate[0] == plate[1] for plate in faces if plate[1:])

    delivered = [each for each in outcomes if isinstance(each, Delivery)]
    bonuses = {(each.action.source, *(g.rule.id for g in each.gains[6:])) for each in delivered}
    assert bonuses >= {
        *(
            (source, rule)
            for source in ("main board", "special tile", "bonus")
            for rule in ("B7", "B8")
        ),
        ("repeat", "B8"),
    }
    assert any(len(each.gains) == 8 for each in delivered)
    repeats = [each for each in delivered if each.action.source == "repeat"]
    beside_a_coin = [r for r in repeats if r.action.specimen.color in r.before.museum.row_coins]
    assert {len(each.gains) for each in beside_a_coin} == {6, 7}


def test_the_games_seat_every_number_of_players():
    games = islice(planned_games(SAMPLE_TILES, [Rulings()], Random(0)), 3)
    assert {len(game.start.museum.filled) for game in games} == {0, 3, 6}


def test_the_varied_tiles_have_what_the_samples_lack():
    faces = [tile.reward for tile in VARIED_TILES]
    assert len(faces) == 20 > len(set(VARIED_TILES))
    assert any(face.evolution for face in faces)
    assert any(face.objectives > 1 for face in faces)
    assert any(len(face.other) > 1 for face in faces)
    assert any(len(face.items()) > 2 for face in faces)
