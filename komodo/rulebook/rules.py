"""The catalogue. People quote these ids in disputes, so an id never changes its meaning."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

from attrs import frozen

Basis = Literal["printed", "base game", "inferred", "disputed"]


@frozen
class Rule:
    """One numbered rule. `basis` is how sure it is, and `citation` what it rests on."""

    id: str
    title: str
    text: str
    basis: Basis
    citation: str

    def __str__(self) -> str:
        return f"{self.id} ({self.basis})"


_COMPONENTS = 'Rulebook, section "Components".'
_SETUP = 'Rulebook, section "Setup".'
_DELIVER = 'Rulebook, section "Deliver Specimen".'
_DISCOVER = 'Rulebook, section "Discovering the Komodo Dragon".'

_CATALOGUE = (
    Rule(
        "S1",
        "Twenty tiles and a dragon",
        "The expansion is one dragon and 20 Museum Bonus tiles.",
        "printed",
        _COMPONENTS,
    ),
    Rule(
        "S2",
        "The deal",
        "Once the base game's step 16 is done, tiles are dealt at random, face up: "
        "one to each Museum space, four to the silver plate.",
        "printed",
        _SETUP,
    ),
    Rule(
        "S3",
        "Where the dragon starts",
        "The dragon starts on the plate, above its tiles.",
        "printed",
        _SETUP,
    ),
    Rule(
        "S4",
        "Special Wax Seals",
        "The purple Special Wax Seals wait beside the board, since the plate now holds tiles.",
        "printed",
        _SETUP,
    ),
    Rule(
        "D1",
        "Empty spaces pay their tiles",
        "In a delivery, each counted empty space pays its tile at once, "
        "in place of its printed coin.",
        "printed",
        _DELIVER,
    ),
    Rule(
        "D2",
        "Evolution is unchanged",
        "A delivery gains Evolution as in the base game: one step for each counted filled space.",
        "printed",
        _DELIVER,
    ),
    Rule(
        "D3",
        "The Specimen's own space pays nothing",
        "The space being filled pays nothing.",
        "printed",
        _DELIVER,
    ),
    Rule(
        "D4",
        "The tile goes to the plate",
        "The tile of the space being filled goes last on the silver plate. "
        "A row holds four; a fifth tile opens a new row.",
        "printed",
        _DELIVER,
    ),
    Rule(
        "D5",
        "The dragon moves to the delivered Specimen",
        "The dragon goes to where the delivered Specimen lies on an Island or Ocean track.",
        "printed",
        _DELIVER,
    ),
    Rule(
        "D6",
        "A Special tile or bonus leaves the dragon",
        "Only the main board's action moves the dragon. "
        "After a delivery by Special tile or other bonus it stays put.",
        "printed",
        _DELIVER,
    ),
    Rule(
        "K1",
        "Discovering the dragon",
        "An Explorer or Ship that ends its move on the dragon discovers it, "
        "and every tile on the plate pays at once.",
        "printed",
        _DISCOVER,
    ),
    Rule(
        "K2",
        "The first tile is removed and the rest shift",
        "After paying, the plate's first tile leaves the game. "
        "The others close up across the rows and keep their order.",
        "printed",
        _DISCOVER,
    ),
    Rule(
        "K3",
        "Standing still finds nothing",
        "To discover the dragon the piece must have moved one space or more; zero is no move.",
        "printed",
        _DISCOVER,
    ),
    Rule(
        "K4",
        "Stopping elsewhere, or passing the dragon",
        "A move that ends anywhere else discovers nothing. Going past the dragon is allowed, and "
        "pays nothing.",
        "printed",
        _DISCOVER,
    ),
    Rule(
        "K5",
        "Research follows",
        "After the discovery the player researches the Specimen there.",
        "printed",
        _DISCOVER,
    ),
    Rule(
        "K6",
        "Taking an Objective from the discard pile",
        "An Objective offered by this expansion is optional and may be any one in the discard "
        "pile. An empty pile gives none. This is printed for a discovery; that it holds in a "
        "delivery too follows from X1.",
        "printed",
        _DISCOVER,
    ),
    Rule(
        "B1",
        "The Museum's layout",
        "The Museum is four by four. Rows: green, blue, red, yellow. Columns: reptile, plant, "
        "bird, fossil.",
        "base game",
        'Base rulebook, sections "Main Board Setup" and "Theory of Evolution Track Scoring". Step '
        "10 and the scoring give 16 spaces in rows of four. That a row is a colour is not in the "
        "text: it rests on the data of the fan engine github.com/Llefort-19/dj_engine, and B7 "
        "and B8 depend on it.",
    ),
    Rule(
        "B2",
        "Specimens that start in the Museum",
        "The Specimens left off the tracks start in the Museum: six with two players or solo, "
        "three with three players, and none with four.",
        "base game",
        'Base rulebook, sections "Main Board Setup" and "Solo Rules". See step 16.',
    ),
    Rule(
        "B3",
        "A delivery needs an empty space",
        "A delivery fills an empty space (but see R12). The player must have researched the "
        "Specimen, which this library does not check.",
        "base game",
        'Base rulebook, section "Deliver Specimen".',
    ),
    Rule(
        "B4",
        "The row and column count",
        "A delivery counts the six other spaces in the Specimen's row and column. Each empty one "
        "pays; each filled one is one Evolution step.",
        "base game",
        'Base rulebook, section "Deliver Specimen".',
    ),
    Rule(
        "B5",
        "Explorers on Islands, Ships on the Ocean",
        "Explorers move on Islands and Ships on the Ocean. When a piece ends a move on a "
        "Specimen, its player may research it.",
        "base game",
        'Base rulebook, sections "Navigation", "Exploration" and "Research Galapagos Specimen".',
    ),
    Rule(
        "B6",
        "Sharing and blocking a space",
        "Ships share spaces. An Explorer skips a spot where an opponent's Explorer stands, so one "
        "parked on the dragon keeps the others from it. An Island's first and last spots hold "
        "any number. This library is told where a piece stops.",
        "base game",
        'Base rulebook, sections "Navigation" and "Exploration".',
    ),
    Rule(
        "B7",
        "The Coin beside the row",
        "One Coin starts beside each row of the Museum, and the first Specimen delivered into the "
        "row takes it. Specimens placed at setup do not count.",
        "base game",
        'Base rulebook, sections "Main Board Setup" and "Deliver Specimen". See step 11.',
    ),
    Rule(
        "B8",
        "Completing a row",
        "Filling the last space of a row gives one more Evolution step; filling a column gives "
        "none. The player may decline the step, but a reward here includes it.",
        "base game",
        'Base rulebook, section "Deliver Specimen".',
    ),
    Rule(
        "B9",
        "A second delivery costs 3 Coins",
        "One visit to the Museum delivers up to two Specimens. The second costs 3 Coins, which "
        "may come out of what the first paid. Rewards here leave that cost out: the host or the "
        "table charges it.",
        "base game",
        'Base rulebook, section "Deliver Specimen".',
    ),
    Rule(
        "B10",
        "Room for an Objective",
        "A player's reserve holds two Objectives. A further one needs an empty space of its type "
        "on their board, at that space's cost. The host or the table checks this.",
        "base game",
        'Base rulebook, section "Gain Objective".',
    ),
    Rule(
        "B11",
        "The Repeat Delivery Special tile",
        "This tile pays for a Specimen already in the Museum as if it were being placed. No other "
        "Special tile or crew card of the base game names a delivery.",
        "base game",
        'Base rulebook, sections "Repeat Delivery", "Special Action Tiles" and "Crew Cards".',
    ),
    Rule(
        "B12",
        "Researching from the Museum",
        "The action that researches a Specimen shown in the Museum is no delivery. It fills no "
        "space, so no tile pays or moves, and the dragon stays.",
        "base game",
        'Base rulebook, section "Research Museum Specimen".',
    ),
    Rule(
        "B13",
        "Full rows in final scoring",
        "At the end of the game, each player's Evolution books are worth 2 points apiece, plus 1 "
        "for each full row of the Museum. The expansion adds nothing to final scoring. The host "
        "or the table scores it.",
        "base game",
        'Base rulebook, section "Theory of Evolution Track Scoring".',
    ),
    Rule(
        "R1",
        "Tiles on spaces that start filled",
        "A space that starts filled needs no tile. If one is dealt there, it is out of play.",
        "inferred",
        "Only empty spaces pay, and only a delivery moves a tile.",
    ),
    Rule(
        "R2",
        "Museum tiles pay again",
        "Tiles that pay in a delivery stay where they are and can pay again.",
        "inferred",
        "Only the filled space's tile is moved.",
    ),
    Rule(
        "R3",
        "Every delivery pays",
        "A delivery by Special tile or bonus still pays, and still sends its tile to the plate.",
        "inferred",
        "The rulebook's exception (D6) names the dragon alone.",
    ),
    Rule(
        "R4",
        "One action at a time",
        "Actions resolve whole and one at a time. A second delivery, or an action that a tile "
        "grants, sees the position that the first one left.",
        "inferred",
        "The printed order is to pay, move the tile, then move the dragon, and nothing says that "
        "one action may interrupt another. If a real tile grants a move, a table that plays it at "
        "once, before the dragon has moved, gets another result than ours.",
    ),
    Rule(
        "R5",
        "The dragon on the plate",
        "The dragon cannot be discovered while it is on the plate.",
        "inferred",
        "No piece can stop there.",
    ),
    Rule(
        "R6",
        "The dragon lands on a piece",
        "The dragon arriving where a piece already stands is no discovery.",
        "inferred",
        "K1 and K3 ask for a move that ends there.",
    ),
    Rule(
        "R7",
        "An empty plate",
        "With an empty plate the discovery still happens: no tile pays and none is removed.",
        "inferred",
        "Nothing makes a discovery depend on tiles.",
    ),
    Rule(
        "R8",
        "Bonus movement counts",
        "Movement from a bonus counts too, and so does each stop of a move that has several. "
        "Placing a piece is not moving it.",
        "inferred",
        "K1 asks only that a move ends there, with no main-board limit like D6's, and K3 asks for "
        "a space moved. The base game has such moves: Special tile 10, a crew card, "
        "Correspondence tiles and the golden Extra Stop.",
    ),
    Rule(
        "R9",
        "A Specimen already researched",
        "Having researched that Specimen already does not prevent the discovery.",
        "inferred",
        "K1 has no such condition.",
    ),
    Rule(
        "R10",
        "The dragon can be discovered again",
        "The dragon stays after a discovery, and anyone may discover it again. Nothing sends it "
        "back to the plate.",
        "inferred",
        "By D6 nothing but a main-board delivery moves it. No official ruling is known.",
    ),
    Rule(
        "R11",
        "No declining",
        "A discovery cannot be declined: the first tile goes even if the player wants nothing.",
        "inferred",
        "Only the Objective is worded as a choice.",
    ),
    Rule(
        "R12",
        "A repeat delivery",
        "Delivering again a Specimen that is already in the Museum pays as usual. No tile moves, "
        "nor the dragon.",
        "inferred",
        "B11 pays it like a first delivery. But the space has no tile to move, and D6 keeps the "
        "dragon still.",
    ),
    Rule(
        "R13",
        "The row Coins stay in play",
        "The Coins beside the Museum's rows are still used with the expansion.",
        "inferred",
        "The expansion replaces only the coins printed in the spaces.",
    ),
    Rule(
        "R14",
        "A repeat and the row's bonuses",
        "A repeat in a full row gives B8's Evolution step. A repeat never takes a row's Coin.",
        "inferred",
        "Repeat Delivery includes the bonus for a row's last space, and excludes the Coin. It "
        "could also mean only the Specimen that really came last, but nothing on the table "
        "records which that was.",
    ),
    Rule(
        "R15",
        "What the Objective discard pile is",
        "The discard pile is the Objectives cleared from the board in Cleanup, and those that "
        "Alfred discards. So without Alfred it is empty in round 1.",
        "inferred",
        "The base rulebook names no discard pile, and these are the Objectives that it takes off "
        "the board. The expansion's example allows for an empty pile.",
    ),
    Rule(
        "R16",
        "The dragon is only discovered",
        "The dragon itself is never researched, delivered or scored.",
        "inferred",
        "The rulebook calls it a Specimen, but it has no Museum space, research spot or points.",
    ),
    Rule(
        "R17",
        "The dragon blocks nothing",
        "The dragon blocks no piece, counts as no extra space, and stays where it is between "
        "rounds.",
        "inferred",
        "K4 lets pieces pass it, and by D6 only a delivery moves it. The expansion adds nothing "
        "to Cleanup.",
    ),
    Rule(
        "R18",
        "Solo play against Alfred",
        "These rules bind Alfred like a player: his deliveries at the Museum move the dragon, and "
        "he discovers it only where his piece stops. What he makes of each bonus is not covered.",
        "inferred",
        "The expansion does not mention solo play. Alfred researches the Specimens that he "
        "passes, but K4 is about stopping.",
    ),
    Rule(
        "X1",
        "Does every discovery offer an Objective?",
        "By default, only a tile that shows an Objective offers one, in a delivery as in a "
        "discovery. On the other reading, every discovery also offers one, on top of the tiles.",
        "disputed",
        "The rulebook's sentence on Objectives stands last among the discovery's steps, which "
        "suggests one for every discovery. But it reads like the legend of a tile's icon, and the "
        "example gives the Objective together with the plate's Coins and Points, before the tile "
        "is removed and the Specimen researched. That example fits both readings, with different "
        "plates, and no official ruling is known.",
    ),
)

RULES: Mapping[str, Rule] = MappingProxyType({rule.id: rule for rule in _CATALOGUE})
