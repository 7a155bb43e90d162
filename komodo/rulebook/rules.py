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


_CATALOGUE = (
    Rule(
        "S1",
        "Twenty tiles and a dragon",
        "The expansion is one dragon and 20 Museum Bonus tiles. The rulebook does not list what "
        "the tiles show.",
        "printed",
        'Rulebook, section "Components", both lines.',
    ),
    Rule(
        "S2",
        "The deal",
        "Once the base game's step 16 is done, tiles are dealt at random, face up: one to each "
        "Museum space, four to the silver plate.",
        "printed",
        'Rulebook, section "Setup", second and third steps.',
    ),
    Rule(
        "S3",
        "Where the dragon starts",
        "The dragon starts on the plate, above its tiles.",
        "printed",
        'Rulebook, section "Setup", fourth step.',
    ),
    Rule(
        "S4",
        "Special Wax Seals",
        "The purple Special Wax Seals wait beside the board, since the plate now holds tiles.",
        "printed",
        'Rulebook, section "Setup", first step.',
    ),
    Rule(
        "D1",
        "Empty spaces pay their tiles",
        "In a delivery, each other empty space in the Specimen's row and column pays its tile at "
        "once, in place of its printed coin.",
        "printed",
        'Rulebook, section "Deliver Specimen", first paragraph.',
    ),
    Rule(
        "D2",
        "Evolution is unchanged",
        "Each filled space in the Specimen's row and column gives one Evolution step, as in the "
        "base game.",
        "printed",
        'Rulebook, section "Deliver Specimen", first paragraph.',
    ),
    Rule(
        "D3",
        "The Specimen's own space pays nothing",
        "The space being filled pays nothing.",
        "printed",
        'Rulebook, section "Deliver Specimen", first paragraph.',
    ),
    Rule(
        "D4",
        "The tile goes to the plate",
        "The tile of the space being filled goes last on the silver plate. A row holds four; a "
        "fifth tile opens a new row.",
        "printed",
        'Rulebook, section "Deliver Specimen", second paragraph.',
    ),
    Rule(
        "D5",
        "The dragon moves to the delivered Specimen",
        "The dragon goes to where the delivered Specimen lies on an Island or Ocean track. Moving "
        "it is not optional.",
        "printed",
        'Rulebook, section "Deliver Specimen", third paragraph.',
    ),
    Rule(
        "D6",
        "A Special tile or bonus leaves the dragon",
        "Only the main board's action moves the dragon. After a delivery by Special tile or other "
        "bonus it stays put.",
        "printed",
        'Rulebook, section "Deliver Specimen", the note marked Important.',
    ),
    Rule(
        "K1",
        "Discovering the dragon",
        "An Explorer or Ship that stops on the dragon discovers it, and every tile on the plate "
        "pays at once.",
        "printed",
        'Rulebook, section "Discovering the Komodo Dragon", first paragraph.',
    ),
    Rule(
        "K2",
        "The first tile is removed and the rest shift",
        "After paying, the plate's first tile leaves the game. The others close up across the "
        "rows and keep their order.",
        "printed",
        'Rulebook, section "Discovering the Komodo Dragon", second paragraph, and the Example.',
    ),
    Rule(
        "K3",
        "Standing still finds nothing",
        "To discover the dragon the piece must have moved one space or more; zero is no move.",
        "printed",
        'Rulebook, section "Discovering the Komodo Dragon", first sentence of the Note.',
    ),
    Rule(
        "K4",
        "Stopping elsewhere, or passing the dragon",
        "A piece that stops anywhere else discovers nothing. Going past the dragon is allowed, "
        "and pays nothing.",
        "printed",
        'Rulebook, section "Discovering the Komodo Dragon", first paragraph, and second sentence '
        "of the Note.",
    ),
    Rule(
        "K5",
        "Research follows",
        "After the discovery the player researches the Specimen there.",
        "printed",
        'Rulebook, section "Discovering the Komodo Dragon", the paragraph after the Note.',
    ),
    Rule(
        "K6",
        "Taking an Objective from the discard pile",
        "An Objective offered by this expansion is optional and may be any one in the discard "
        "pile. An empty pile gives none. This is printed for a discovery. We take it to hold in a "
        "delivery too (X1).",
        "printed",
        'Rulebook, section "Discovering the Komodo Dragon", the last paragraph before the '
        "Example, and the Example.",
    ),
    Rule(
        "B1",
        "The Museum's layout",
        "The Museum is four by four. Rows: green, blue, red, yellow. Columns: reptile, plant, "
        "bird, fossil.",
        "base game",
        'Base rulebook, sections "Main Board Setup" and "Theory of Evolution Track Scoring". Step '
        "10 and the scoring give 16 spaces in rows of four. That a row is a colour is not in the "
        "text: it rests on the data of the fan engine github.com/Llefort-19/dj_engine. The rules "
        "about rows depend on it: B7, B8, B13 and R14.",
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
        "A delivery fills an empty space, unless it is a repeat (R12). The player must have "
        "researched the Specimen.",
        "base game",
        'Base rulebook, section "Deliver Specimen".',
    ),
    Rule(
        "B4",
        "The row and column count",
        "A delivery counts the six other spaces in the Specimen's row and column. Each empty one "
        "pays, and each filled one gives an Evolution step.",
        "base game",
        'Base rulebook, section "Deliver Specimen".',
    ),
    Rule(
        "B5",
        "Explorers on Islands, Ships on the Ocean",
        "Explorers move on Islands and Ships on the Ocean. When a piece stops on a Specimen, its "
        "player may research it.",
        "base game",
        'Base rulebook, sections "Navigation", "Exploration" and "Research Galapagos Specimen".',
    ),
    Rule(
        "B6",
        "Sharing and blocking a space",
        "Ships share spaces. An Explorer skips a spot where an opponent's Explorer stands, so one "
        "parked on the dragon keeps the others from it. An Island's first and last spots hold "
        "any number.",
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
        "Filling the last space of a row gives one more Evolution step. Filling a column gives "
        "none. The player may decline the step.",
        "base game",
        'Base rulebook, section "Deliver Specimen".',
    ),
    Rule(
        "B9",
        "A second delivery costs 3 Coins",
        "One visit to the Museum delivers up to two Specimens. The second costs 3 Coins, which "
        "may come out of what the first paid.",
        "base game",
        'Base rulebook, section "Deliver Specimen".',
    ),
    Rule(
        "B10",
        "Room for an Objective",
        "A player's reserve holds two Objectives, and both of its slots are full when the game "
        "starts. While it is full, a further Objective needs an empty space of its type on the "
        "player's board, at that space's cost.",
        "base game",
        'Base rulebook, sections "Gain Objective" and "Drafting Starting Personal Objective '
        'Tiles".',
    ),
    Rule(
        "B11",
        "The Repeat Delivery Special tile",
        "This tile pays for a Specimen that has been delivered before, as if it were being "
        "placed. The player must have researched it. No other Special tile or crew card of the "
        "base game names a delivery.",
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
        "At the end of the game, each Book that a player has reached on the Evolution track is "
        "worth 2 points, plus 1 for each full row of the Museum. An Objective can add one Book. "
        "The expansion adds nothing to final scoring.",
        "base game",
        'Base rulebook, sections "Theory of Evolution Track Scoring" and "Objective Actions".',
    ),
    Rule(
        "B14",
        "A piece may stop short",
        "A move is up to its value, so a piece may stop short on the dragon. A spot that an "
        "Explorer skips costs no movement. Alfred's pieces always go the whole way.",
        "base game",
        'Base rulebook, sections "Navigation" and "Exploration", both in the main rules and in '
        '"Solo Rules".',
    ),
    Rule(
        "R1",
        "A space that starts filled has no tile in play",
        "A space that starts filled needs no tile. If one is dealt there, it is out of play.",
        "inferred",
        "Only empty spaces pay, and only a delivery moves a tile.",
    ),
    Rule(
        "R2",
        "Museum tiles pay again",
        "Tiles that pay in a delivery stay where they are and can pay again.",
        "inferred",
        "The rulebook takes a tile out of the Museum only from the space that is being filled.",
    ),
    Rule(
        "R3",
        "Every delivery pays",
        "A delivery by Special tile or bonus still pays. If it fills a space, that space's tile "
        "still goes to the plate.",
        "inferred",
        "The rulebook's Important note makes an exception for such deliveries, and it names the "
        "dragon alone. In the base game, the only Special tile that delivers is Repeat Delivery, "
        "which fills no space.",
    ),
    Rule(
        "R4",
        "One action is finished before the next",
        "One action is finished before the next begins. A second delivery sees the position that "
        "the first one left, and an action that a plate tile grants follows the discovery. "
        "For a move that a Museum tile grants, see R22.",
        "inferred",
        "The rulebooks give the steps of one delivery or discovery at a time, and this order is "
        "our choice.",
    ),
    Rule(
        "R5",
        "The dragon cannot be discovered on the plate",
        "The dragon cannot be discovered while it is on the plate.",
        "inferred",
        "A discovery needs a piece to stop on the dragon, and no track leads to the plate.",
    ),
    Rule(
        "R6",
        "The dragon's arrival is no discovery",
        "The dragon arriving where a piece already stands is no discovery.",
        "inferred",
        "The rulebook asks for a piece that moves at least one space and stops on the dragon. "
        "Here only the dragon has moved.",
    ),
    Rule(
        "R7",
        "An empty plate still allows a discovery",
        "With an empty plate the discovery still happens: no tile pays and none is removed.",
        "inferred",
        "The rulebook does not make a discovery depend on there being tiles.",
    ),
    Rule(
        "R8",
        "A bonus move or an Extra Stop can discover",
        "A move that comes from a bonus can discover the dragon, and so can an Extra Stop on the "
        "way. Placing a piece is not moving it.",
        "inferred",
        "The rulebook asks only that a piece moves at least one space and stops on the dragon. It "
        "limits deliveries to the main board's action, but sets no such limit on moves. The base "
        "game has such moves: Special tile 10, crew cards 2 and 8, Correspondence tiles and the "
        "golden Extra Stop.",
    ),
    Rule(
        "R9",
        "Earlier research does not prevent a discovery",
        "Having researched that Specimen already does not prevent the discovery.",
        "inferred",
        "The rulebook asks only that the piece stops on the dragon. It sets no condition on "
        "research.",
    ),
    Rule(
        "R10",
        "The dragon can be discovered again",
        "The dragon stays after a discovery, and anyone may discover it again. Nothing sends it "
        "back to the plate.",
        "inferred",
        "The rulebook lets only a main-board delivery move the dragon, and its steps for a "
        "discovery do not mention moving it. No official ruling is known.",
    ),
    Rule(
        "R11",
        "A discovery cannot be declined",
        "A piece that stops on the dragon discovers it: the first tile goes even if the player "
        "wants nothing. A player who does not want that can stop elsewhere.",
        "inferred",
        "The expansion words only the Objective as a choice. Against us, the base game lets a "
        "player skip the actions of a worker's location, and the action where a Ship stops. But "
        "those are action icons, and the dragon is not one. No official ruling is known.",
    ),
    Rule(
        "R12",
        "A repeat pays as usual, and moves nothing",
        "Delivering again a Specimen that is already in the Museum pays as usual, even if it was "
        "placed there at setup. No tile moves, nor the dragon.",
        "inferred",
        "Repeat Delivery pays like a first delivery, but the space has no tile left to move, and "
        "a Special tile never moves the dragon. The base rulebook speaks of a Specimen that was "
        "delivered, so allowing one that was placed at setup is our inference.",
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
        "A repeat gives a full row's step, but no row Coin",
        "A repeat in a full row gives the Evolution step for completing that row. The base "
        "rulebook may mean that only for the Specimen that came last, so a table should agree on "
        "it. A repeat never takes a row's Coin.",
        "inferred",
        "Repeat Delivery includes the bonus for a row's last space. That can mean only the "
        "Specimen that really came last. A digital game can know which that was, but nothing on "
        "the table records it, so we give the step for any Specimen of the row. The rulebook "
        "rules out the Coin only for the Specimen that was delivered first in its row. We rule it "
        "out for one placed at setup too, since a repeat places nothing.",
    ),
    Rule(
        "R15",
        "Objectives cleared from the board form the discard pile",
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
        "The rulebook lets pieces pass the dragon, and lets only a delivery move it. It adds "
        "nothing to Cleanup.",
    ),
    Rule(
        "R18",
        "Alfred follows these rules like a player",
        "These rules bind Alfred like a player: his deliveries at the Museum move the dragon, and "
        "he discovers it only where his piece stops. For each bonus, use the nearest solo rule. "
        "Each Coin over 12 moves his Bonus worker one space. For an Objective, he discards one "
        "from the board and moves his Bonus worker. For Temporary Knowledge, he takes 3 Coins.",
        "inferred",
        "The expansion has no solo rules, and asks a piece to stop on the dragon. Against us, "
        "Alfred researches every Specimen that he passes, and the expansion calls the dragon a "
        "Specimen. His Ship also performs every action that it sails through, and his Explorer "
        "the last two on its way. A table could fairly let him discover the dragon in passing.",
    ),
    Rule(
        "R19",
        "The plate is never refilled",
        "The plate is never refilled. Only a delivery adds a tile to it.",
        "inferred",
        "The rulebook puts tiles on the plate at setup and in a delivery, and at no other time. "
        "It leaves no supply to draw from.",
    ),
    Rule(
        "R20",
        "A delivery pays nothing from the plate",
        "A delivery pays nothing from the plate. The tiles there pay only in a discovery.",
        "inferred",
        "The rulebook calls both sets Museum Bonus tiles. But in a delivery they replace the "
        "coins printed in the Museum's empty spaces, and it names the plate's tiles as a reward "
        "only for a discovery.",
    ),
    Rule(
        "R21",
        "Only a piece that stops there discovers",
        "Only an Explorer or Ship that stops on the dragon discovers it, and only that piece's "
        "player gains. The Beagle, a Tent, and researching that Specimen from afar discover "
        "nothing.",
        "inferred",
        "The rulebook names only the active player's Explorer or Ship. The base game can research "
        "a Specimen without going there, by a Special tile, a crew card or an Objective, but no "
        "piece stops on the dragon then.",
    ),
    Rule(
        "R22",
        "A move that a Museum tile grants comes before the dragon moves",
        "A move that a Museum tile grants is played at once, before the plate gains its tile and "
        "the dragon moves. So enter that move before the delivery, whose reward is the same.",
        "inferred",
        "The expansion pays a delivery's tiles at once, and only then moves the tile and the "
        "dragon. The base game plays an action as soon as it is gained. We do not know whether "
        "any real tile grants a move.",
    ),
    Rule(
        "R23",
        "A piece does not move backwards",
        "An Explorer or Ship moves only forwards, so it cannot go back to a dragon behind it.",
        "inferred",
        "The base rulebook's text does not give the tracks a direction, and the expansion adds no "
        "way to move. We go by the data of the fan engine github.com/Llefort-19/dj_engine, whose "
        "tracks are one-way. Go by your board.",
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
