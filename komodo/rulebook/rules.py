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
        "A delivery gains Evolution as in the base game.",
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
        "Passing the dragon",
        "Going past the dragon is allowed and pays nothing.",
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
        "An Objective offered by this expansion is optional and may be any one in the "
        "discard pile. An empty pile gives none.",
        "printed",
        _DISCOVER,
    ),
    Rule(
        "B1",
        "The Museum's layout",
        "The Museum is four by four. Rows: green, blue, red, yellow. "
        "Columns: reptile, plant, bird, fossil.",
        "base game",
        "The data of the fan engine github.com/Llefort-19/dj_engine.",
    ),
    Rule(
        "B2",
        "Six Specimens start in the Museum",
        "Ten Specimens lie on the tracks. The other six start in the Museum.",
        "base game",
        "The setup of the fan engine github.com/Llefort-19/dj_engine.",
    ),
    Rule(
        "B3",
        "A delivery needs an empty space",
        "A delivery fills an empty space (but see R12). "
        "The player must have researched the Specimen, which this library does not check.",
        "base game",
        "Not checked against the base rulebook.",
    ),
    Rule(
        "B4",
        "The row and column count",
        "A delivery counts the six other spaces in the Specimen's row and column. "
        "Each empty one pays; each filled one is one Evolution step.",
        "base game",
        'Published reviews confirm coins and Evolution. "Row and column" is not checked '
        "against the base rulebook, and every delivery's total rests on it.",
    ),
    Rule(
        "B5",
        "Explorers on Islands, Ships on the Ocean",
        "Explorers move on Islands and Ships on the Ocean. "
        "A piece that ends a move on a Specimen researches it.",
        "base game",
        "Board Game Arena's rules summary, and published previews.",
    ),
    Rule(
        "B6",
        "Sharing and blocking a space",
        "Ships share spaces; Explorers skip occupied ones. So an Explorer parked on the dragon "
        "keeps others from it. This library is told where a piece stops.",
        "base game",
        "Board Game Arena's rules summary, of which only the beginning was seen.",
    ),
    Rule(
        "R1",
        "Tiles on spaces that start filled",
        "A tile dealt to a space that starts filled is out of play.",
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
        "The rulebook pays before it moves the tile and the dragon, "
        "but does not say that an action may interrupt another.",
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
        "K1 asks only that a move ends there, with no main-board limit like D6's. "
        "K3 asks for a space moved.",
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
        "The dragon stays after a discovery, and anyone may discover it again.",
        "inferred",
        "By D6 nothing but a main-board delivery moves it.",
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
        "A bonus that lets a Specimen already in the Museum be delivered again pays as usual. "
        "No tile moves, nor the dragon.",
        "inferred",
        "The space has no tile, and D6 keeps the dragon still. A fan engine marks its one "
        'delivery Special tile "repeat"; that tile\'s text has not been seen.',
    ),
    Rule(
        "X1",
        "Does every discovery offer an Objective?",
        "By default, only a tile that shows an Objective offers one, in a delivery as in a "
        "discovery. On the other reading, every discovery also offers one, on top of the tiles.",
        "disputed",
        "The rulebook's sentence on Objectives stands last among the discovery's steps, which "
        "suggests one for every discovery. But it reads like the legend of a tile's icon, and "
        "the example gives the Objective together with the plate's Coins and Points, before "
        "the tile is removed and the Specimen researched.",
    ),
)

RULES: Mapping[str, Rule] = MappingProxyType({rule.id: rule for rule in _CATALOGUE})
