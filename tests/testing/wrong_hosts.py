"""Hosts that are wrong on purpose, each with the rule that it breaks."""

from typing import ClassVar

from by_hand import COLORS, KINDS, ByHand

from komodo import Move, Reward

WRONG = []


def breaks(rule, actions=1, varied=False):
    """`actions` is the length of the shortest game. With `varied`, the sample tiles hide it."""

    def listed(host):
        WRONG.append((host, rule, actions, varied))
        return host

    return listed


def column_is_full(host, specimen):
    return all(row[KINDS.index(specimen.kind)] is None for row in host.grid)


class InDeliveries(ByHand):
    delivering = False

    def deliver(self, specimen, source):
        self.delivering = True
        legal = super().deliver(specimen, source)
        self.delivering = False
        return legal


@breaks("D1")
class PaysThePrintedCoins(InDeliveries):
    def pay(self, tile):
        if self.delivering:
            self.purse["coins"] += 1
        else:
            super().pay(tile)


@breaks("D1", varied=True)
class IgnoresEvolutionOnTiles(InDeliveries):
    def pay(self, tile):
        super().pay(tile)
        self.purse["evolution"] -= tile.reward.evolution * self.delivering


@breaks("D2")
class ForgetsEvolution(ByHand):
    def take_coin(self, row):
        super().take_coin(row)
        self.purse["evolution"] = 0


@breaks("D3")
class PaysTheFilledSpace(ByHand):
    def take_from_museum(self, tile):
        self.pay(tile)
        self.put_on_plate(tile)


@breaks("D3")
class CountsItsOwnSpace(ByHand):
    def moves_dragon(self, source):
        self.purse["evolution"] += 1
        return super().moves_dragon(source)


@breaks("D4")
class HasRoomForFourRows(ByHand):
    def take_from_museum(self, tile):
        super().take_from_museum(tile)
        del self.rows[4:]


@breaks("D6")
class MovesTheDragonOnASpecialTile(ByHand):
    def moves_dragon(self, source):
        return source in ("main board", "special tile")


@breaks("B3")
class AllowsAnything(ByHand):
    def deliver(self, specimen, source):
        return super().deliver(specimen, source) or source != "repeat"


@breaks("R12")
class KnowsNoRepeat(ByHand):
    def deliver(self, specimen, source):
        return source != "repeat" and super().deliver(specimen, source)


@breaks("B7")
class PaysNoRowCoin(ByHand):
    def take_coin(self, row):
        self.coins_beside[row] = 0


@breaks("B7")
class LeavesTheCoinLying(ByHand):
    def take_coin(self, row):
        self.purse["coins"] += self.coins_beside[row]


@breaks("B7", actions=2)
class LeavesTheCoinLyingUnseen(LeavesTheCoinLying):
    row_coins = None


class PaysNeitherRowBonus(PaysNoRowCoin):
    def complete_row(self, source):
        pass


@breaks("B7")
class PaysOneRowBonusAtMost(ByHand):
    def take_coin(self, row):
        if self.grid[row] == [None] * 4:
            self.coins_beside[row] = 0
        super().take_coin(row)


@breaks("R14")
class RepeatsTakeTheCoin(ByHand):
    def deliver(self, specimen, source):
        legal = super().deliver(specimen, source)
        if legal:
            self.take_coin(COLORS.index(specimen.color))
        return legal


@breaks("R14")
class RepeatsGetNoStep(ByHand):
    def complete_row(self, source):
        self.purse["evolution"] += source != "repeat"


@breaks("B8")
class NoStepForARow(ByHand):
    def complete_row(self, source):
        pass


@breaks("B8")
class AStepForAColumnToo(ByHand):
    def deliver(self, specimen, source):
        legal = super().deliver(specimen, source)
        self.purse["evolution"] += column_is_full(self, specimen)
        return legal


@breaks("K1")
class RemovesBeforePaying(ByHand):
    def discover(self):
        self.shift()
        self.pay_plate()


@breaks("K1")
class PaysFourRows(ByHand):
    def pay_plate(self):
        for row in self.rows[:4]:
            for tile in row:
                self.pay(tile)


@breaks("K1")
class PaysTwinsOnce(ByHand):
    def pay_plate(self):
        for tile in {tile for row in self.rows for tile in row}:
            self.pay(tile)


@breaks("K1")
class MissesAfterALongMove(ByHand):
    def far_enough(self, spaces):
        return 1 <= spaces <= 9


@breaks("K1", actions=2)
class TiresOfDiscovering(ByHand):
    """A fault that no single action shows."""

    tired = False

    def discover(self):
        if not self.tired:
            super().discover()
        self.tired = True


@breaks("K1", varied=True)
class DropsFurtherKinds(ByHand):
    def play(self, action):
        paid = super().play(action)
        if isinstance(action, Move):
            return Reward(**{kind: n for kind, n in paid.items() if kind not in paid.other})
        return paid


@breaks("K2")
class ShiftsOnlyTheTopRow(ByHand):
    def shift(self):
        if self.rows:
            del self.rows[0][0]
        self.rows = [row for row in self.rows if row]


@breaks("K3")
class DiscoversWithoutMoving(ByHand):
    def far_enough(self, spaces):
        return True


@breaks("K4")
class PaysForPassing(ByHand):
    def pass_over(self, specimen):
        if specimen == self.dragon_at:
            self.pay_plate()


@breaks("K4")
class LosesATileInPassing(ByHand):
    def pass_over(self, specimen):
        if specimen == self.dragon_at:
            self.shift()


class SeatsTwoOrThree(ByHand):
    def __init__(self, state):
        if not state.museum.filled:
            raise IndexError("no fourth seat")
        super().__init__(state)


def sharing_one_plate():
    """A new class each time, since its fault outlasts a check."""

    class KeepsItsPlateInTheClass(ByHand):
        tiles: ClassVar = []

        def __init__(self, state):
            self.tiles.extend(state.plate.tiles)
            super().__init__(state)
            self.rows = []
            for tile in self.tiles:
                self.put_on_plate(tile)

    return KeepsItsPlateInTheClass


class ReadsX1TheOtherWayAndPaysItsOwnSpace(PaysTheFilledSpace):
    def __init__(self, state):
        super().__init__(state)
        self.free_objective = True


class CrashesOnAnEmptyPlate(ByHand):
    def discover(self):
        self.rows[0][0]
        super().discover()


@breaks("R10")
class SendsTheDragonHome(ByHand):
    def discover(self):
        super().discover()
        self.dragon_at = None


@breaks("X1")
class AlwaysOffersAnObjective(ByHand):
    def __init__(self, state):
        super().__init__(state)
        self.free_objective = True
