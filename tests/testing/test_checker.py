import pytest
from by_hand import ByHand
from helpers import python

from komodo import Rulings
from komodo.scenario import read
from komodo.testing import Disagreement, check_host


class ShiftsOnlyTheTopRow(ByHand):
    def shift(self):
        if self.rows:
            del self.rows[0][0]
        self.rows = [row for row in self.rows if row]


class PaysTheFilledSpace(ByHand):
    def take_from_museum(self, tile):
        self.pay(tile)
        self.put_on_plate(tile)


class MovesTheDragonOnASpecialTile(ByHand):
    def moves_dragon(self, source):
        return source in ("main board", "special tile")


class DiscoversWithoutMoving(ByHand):
    def far_enough(self, spaces):
        return True


class RemovesBeforePaying(ByHand):
    def discover(self):
        self.shift()
        self.pay_plate()


class AlwaysOffersAnObjective(ByHand):
    def __init__(self, state):
        super().__init__(state)
        self.free_objective = True


class AllowsAnything(ByHand):
    def deliver(self, specimen, source):
        return super().deliver(specimen, source) or source != "repeat"


class ForgetsEvolution(ByHand):
    def deliver(self, specimen, source):
        legal = super().deliver(specimen, source)
        self.purse["evolution"] = 0
        return legal


class CrashesOnAnEmptyPlate(ByHand):
    def discover(self):
        self.rows[0][0]
        super().discover()


class TiresOfDiscovering(ByHand):
    """A fault that no single action shows."""

    tired = False

    def discover(self):
        if not self.tired:
            super().discover()
        self.tired = True


@pytest.mark.parametrize(
    ("host", "rule", "actions"),
    [
        (ShiftsOnlyTheTopRow, "K2", 1),
        (PaysTheFilledSpace, "D3", 1),
        (MovesTheDragonOnASpecialTile, "D6", 1),
        (DiscoversWithoutMoving, "K3", 1),
        (RemovesBeforePaying, "K1", 1),
        (AlwaysOffersAnObjective, "X1", 1),
        (AllowsAnything, "B3", 1),
        (ForgetsEvolution, "D2", 1),
        (CrashesOnAnEmptyPlate, "K1", 1),
        (TiresOfDiscovering, "K1", 2),
    ],
)
def test_a_wrong_host_is_caught_with_the_rule_and_the_shortest_game(komodo, host, rule, actions):
    with pytest.raises(Disagreement, match=f"breaks {rule} ") as caught:
        check_host(host)
    scenario = caught.value.scenario
    assert (caught.value.rule.id, len(read(scenario).game_log().actions)) == (rule, actions)
    assert komodo("explain", "-", stdin=scenario.encode()).status == 0


@pytest.mark.parametrize("objective", ["only from tiles", "every discovery"])
def test_a_right_host_passes(objective):
    started = []

    def start(state):
        started.append(state.rulings.objective)
        return ByHand(state)

    check_host(start, rulings=Rulings(objective=objective), games=30)
    assert started == [objective] * 30


def test_without_hypothesis_the_error_names_the_extra():
    run = python("-c", "import sys; sys.modules['hypothesis'] = None; import komodo.testing")
    assert b"'testing' extra" in run.stderr
