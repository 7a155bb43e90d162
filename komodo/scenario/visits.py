"""B9: a visit to the Museum delivers one Specimen for free, and a second for 3 Coins."""

from typing import NamedTuple

from komodo.model.reward import Reward
from komodo.scenario.script import Turn

SECOND_DELIVERY = Reward(coins=3)


class Visit(NamedTuple):
    """The latest visit. It is over once another player has acted."""

    latest: Turn | None = None  # its latest delivery

    def objection(self, turn: Turn) -> str:
        """Why this turn cannot be the visit's second delivery, if it cannot."""
        if not (self.latest and self.latest.may_share_player(turn)):
            return (
                "a visit's second delivery needs a first, by the same player at the Museum; "
                "only the second is marked as the same visit"
            )
        return "one visit delivers at most two Specimens" if self.latest.same_visit else ""

    def after(self, turn: Turn, is_refused: bool) -> "Visit":
        if turn.is_at_the_museum and not is_refused:
            return Visit(turn)
        goes_on = self.latest and (turn.shows_a_piece or self.latest.may_share_player(turn))
        return self if goes_on else Visit()
