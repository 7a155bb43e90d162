"""A host that has the rules in its own code and its own terms. test_engine.py checks it."""

from collections import Counter
from dataclasses import dataclass, field

Face = dict[str, int]

# Stand-ins. Type in the 20 faces from your own box.
FACES: list[Face] = [
    *[{"coins": 1}, {"coins": 2}, {"points": 1}, {"points": 2}] * 3,
    *[{"coins": 3}, {"points": 3}, {"objectives": 1}, {"temporary knowledge": 1}] * 2,
]
# In this game for two, the other six Specimens start in the Museum.
TRACKS = {
    "island": ["blue bird", "green plant", "red plant", "yellow reptile", "red bird"],
    "ocean": ["green fossil", "blue reptile", "red fossil", "yellow bird", "blue plant"],
}
COLORS = ["green", "blue", "red", "yellow"]
KINDS = ["reptile", "plant", "bird", "fossil"]


class Refused(Exception):
    pass


@dataclass
class Engine:
    """Each action returns what it offers. The player's turn then decides what they take."""

    museum: dict[str, Face]
    coins: set[str]
    plate: list[Face]
    dragon: str | None
    tracks: dict[str, list[str]] = field(default_factory=TRACKS.copy)

    def deliver(self, specimen: str, repeat: bool) -> Counter[str]:
        if repeat == (specimen in self.museum):
            raise Refused
        color, kind = specimen.split()
        row = [f"{color} {other}" for other in KINDS if other != kind]
        column = [f"{other} {kind}" for other in COLORS if other != color]
        offer = Counter[str]()
        for space in row + column:
            offer.update(self.museum.get(space, {"evolution": 1}))
        if not any(space in self.museum for space in row):
            offer["evolution"] += 1
        if not repeat:
            offer["coins"] += color in self.coins
            self.coins.discard(color)
            self.plate.append(self.museum.pop(specimen))
            self.dragon = specimen
        return offer

    def travel(self, track: str, start: int, spaces: int) -> Counter[str]:
        """Move a piece from a place on its track, one space at a time."""
        way, offer = self.tracks[track][start + 1 :][:spaces], Counter[str]()
        for step, specimen in enumerate(way, start=1):
            if step == len(way):
                offer += self.stop(track, specimen, has_moved=True)
        return offer

    def stop(self, track: str, specimen: str | None, has_moved: bool) -> Counter[str]:
        if specimen and specimen not in self.tracks[track]:
            raise Refused
        offer = Counter[str]()
        if has_moved and specimen and specimen == self.dragon:
            for face in self.plate:
                offer.update(face)
            del self.plate[:1]
        return offer
