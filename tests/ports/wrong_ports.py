"""Ports that are wrong on purpose, as changes to the reference port."""

PAY = "museum[space]?.reward ?? { evolution: 1 }"
COIN = "if (tile && coins.includes(color))"
FULL_ROW = "if (!row.some((space) => museum[space]))"
TO_PLATE = "tile ? [...state.plate, tile] : state.plate"
MOVES = 'source === "main board" ? specimen'
PLATE_PAYS = "state.plate.map((tile) => tile.reward)"
READING = 'state.rulings.objective === "every discovery"'
SHIFT = "const [, ...plate] = state.plate"
AFTER = "...state, plate"
FOUND, MISSED = "plate }, research: stop", "state, research: stop"
FILLS, DEALS, PLATE_DEALT = "FILLED_AT_THE_START[players]", "const pile", "pile.splice(0, 4)"
SAME = "JSON.stringify(t) === JSON.stringify(state.plate[0])"


def only(amounts: str, condition: str) -> str:
    return f"Object.fromEntries(Object.entries({amounts}).filter(([k, n]) => {condition}))"


def delivered_tiles_pay(condition: str) -> str:
    face = only("museum[space].reward", condition)
    return f"museum[space] ? {face} : {{ evolution: 1 }}"


# The rule that it breaks, what it does, and the change to the reference port.
WRONG = [
    ("D1", "pays the printed coins", PAY, "museum[space] ? { coins: 1 } : { evolution: 1 }"),
    ("D1", "ignores Evolution on tiles", PAY, delivered_tiles_pay('k !== "evolution"')),
    ("D1", "ignores further kinds", PAY, delivered_tiles_pay('k !== "stamp"')),
    ("D1", "gives no Objective in a delivery", PAY, delivered_tiles_pay('k !== "objectives"')),
    ("D2", "gives no Evolution for filled spaces", PAY, "museum[space]?.reward ?? {}"),
    (
        "D3",
        "pays the Specimen's own tile",
        FULL_ROW,
        f"if (tile) gains.push(tile.reward); {FULL_ROW}",
    ),
    (
        "D3",
        "counts its own space as filled",
        FULL_ROW,
        f"gains.push({{ evolution: 1 }}); {FULL_ROW}",
    ),
    ("B4", "counts the row alone", "[...row, ...column]", "row"),
    ("B4", "counts the column alone", "[...row, ...column]", "column"),
    (
        "R12",
        "counts a repeat's own space",
        FULL_ROW,
        f"if (!tile) gains.push({{ evolution: 1 }}); {FULL_ROW}",
    ),
    (
        "R12",
        "pays nothing for a repeat",
        FULL_ROW,
        "if (!tile) gains.length = 0; else if (!row.some((space) => museum[space]))",
    ),
    ("B3", "delivers to a filled space", 'source !== "repeat" && !tile', "false"),
    ("R12", "repeats what was never delivered", 'source === "repeat" && tile', "false"),
    ("R12", "refuses every repeat", 'source === "repeat" && tile', 'source === "repeat"'),
    (
        "R3",
        "pays for the main board alone",
        "{ reward: total(gains), after: { ...state, museum",
        '{ reward: total(tile && source !== "main board" ? [] : gains), after: { ...state, museum',
    ),
    (
        "R2",
        "takes away tiles that paid",
        "delete museum[specimen]",
        "for (const s of [specimen, ...row]) delete museum[s]",
    ),
    ("B7", "pays no row Coin", "gains.push({ coins: 1 });", ""),
    ("B7", "pays the Coin every time", COIN, "if (tile)"),
    (
        "B7",
        "pays the Coin of a wholly empty row only",
        COIN,
        "if (tile && row.every((space) => museum[space]))",
    ),
    ("B7", "leaves the Coin lying", "coins = coins.filter((each) => each !== color);", ""),
    ("B7", "drops the Coins from the state", "row_coins: coins", "row_coins: undefined"),
    ("R14", "lets a repeat take the Coin", COIN, "if (coins.includes(color))"),
    (
        "R14",
        "gives a repeat no step for a full row",
        FULL_ROW,
        "if (tile && !row.some((space) => museum[space]))",
    ),
    ("B8", "gives no step for a full row", FULL_ROW, "if (false)"),
    (
        "B8",
        "gives the step for a column instead",
        FULL_ROW,
        "if (!column.some((space) => museum[space]))",
    ),
    (
        "B8",
        "gives the step for a column too",
        FULL_ROW,
        f"if (!column.some((space) => museum[space])) gains.push({{ evolution: 1 }}); {FULL_ROW}",
    ),
    (
        "B8",
        "never gives both row bonuses",
        FULL_ROW,
        "if (gains.length === 6 && !row.some((space) => museum[space]))",
    ),
    ("D4", "puts the tile first", TO_PLATE, "tile ? [tile, ...state.plate] : state.plate"),
    ("D4", "has room for 16 tiles", TO_PLATE, f"({TO_PLATE}).slice(0, 16)"),
    ("D4", "has room for 19 tiles", TO_PLATE, f"({TO_PLATE}).slice(0, 19)"),
    ("D4", "leaves the space empty", "...state, museum,", "...state,"),
    ("D5", "never moves the dragon", MOVES, "false ? specimen"),
    ("D6", "moves the dragon for a Special tile", MOVES, 'tile && source !== "bonus" ? specimen'),
    ("D6", "moves the dragon for any delivery", MOVES, "true ? specimen"),
    ("D6", "moves the dragon for a repeat", MOVES, '!tile || source === "main board" ? specimen'),
    ("K3", "discovers without moving", "spaces < 1", "false"),
    ("K1", "misses after a long move", "spaces < 1", "spaces < 1 || spaces > 9"),
    (
        "K1",
        "lets only Explorers discover",
        "spaces < 1",
        'spaces < 1 || arguments[1].piece === "ship"',
    ),
    ("R5", "finds the dragon on the plate", "!state.dragon", "false"),
    ("K4", "discovers from any Specimen", "stop !== state.dragon", "!stop"),
    ("K1", "pays the top row alone", PLATE_PAYS, f"{PLATE_PAYS}.slice(0, 4)"),
    ("K1", "pays four rows at most", PLATE_PAYS, f"{PLATE_PAYS}.slice(0, 16)"),
    ("K1", "removes before it pays", PLATE_PAYS, f"{PLATE_PAYS}.slice(1)"),
    (
        "K1",
        "pays twins once",
        PLATE_PAYS,
        f"[...new Set({PLATE_PAYS}.map((r) => JSON.stringify(r)))].map((r) => JSON.parse(r))",
    ),
    (
        "K1",
        "ignores Evolution on the plate",
        PLATE_PAYS,
        "state.plate.map((t) => ({ ...t.reward, evolution: 0 }))",
    ),
    (
        "K1",
        "takes one Objective from a tile at most",
        PLATE_PAYS,
        "state.plate.map((t) => ({ ...t.reward, objectives: t.reward.objectives ? 1 : 0 }))",
    ),
    ("X1", "always offers an Objective", READING, "true"),
    ("X1", "knows the default reading alone", READING, "false"),
    ("X1", "drops the ruling from the state", AFTER, f"{AFTER}, rulings: undefined"),
    ("K2", "removes the last tile", SHIFT, "const plate = state.plate.slice(0, -1)"),
    (
        "K2",
        "removes the first tile's twins too",
        SHIFT,
        f"const plate = state.plate.filter((t) => !({SAME}))",
    ),
    ("K2", "keeps the last tile", SHIFT, "const plate = state.plate.slice(state.plate.length > 1)"),
    (
        "R7",
        "refuses on an empty plate",
        "const gains = state.plate",
        'if (!state.plate.length) return { type: "error" }; const gains = state.plate',
    ),
    ("R10", "sends the dragon back to the plate", AFTER, f"{AFTER}, dragon: null"),
    (
        "K5",
        "always researches the green plant",
        "const [, ...",
        'stop = "green plant"; const [, ...',
    ),
    ("K5", "researches nothing in a discovery", FOUND, "plate }, research: null"),
    ("K5", "researches the dragon", FOUND, 'plate }, research: "komodo dragon"'),
    ("B5", "researches in a discovery alone", MISSED, "state, research: null"),
    ("K3", "researches without moving", "research: null", "research: stop"),
    (
        "K4",
        "researches the dragon's Specimen in passing",
        MISSED,
        "state, research: stop ?? state.dragon",
    ),
    (
        "K2",
        "puts the first tile last",
        SHIFT,
        "const plate = [...state.plate.slice(1), ...state.plate.slice(0, 1)]",
    ),
    (
        "K2",
        "fills the gap with the last tile",
        SHIFT,
        "const plate = [...state.plate.slice(1).slice(-1), ...state.plate.slice(1, -1)]",
    ),
    ("K2", "clears the plate", SHIFT, "const plate = []"),
    ("K2", "removes the top row", SHIFT, "const plate = state.plate.slice(4)"),
    ("K1", "pays the first tile alone", PLATE_PAYS, f"{PLATE_PAYS}.slice(0, 1)"),
    ("K1", "needs two spaces", "spaces < 1", "spaces < 2"),
    (
        "K1",
        "pays the Museum's tiles too",
        PLATE_PAYS,
        "[...state.plate, ...Object.values(state.museum)].map((t) => t.reward)",
    ),
    (
        "K4",
        "refuses a move that misses",
        "!== state.dragon) return nothing",
        '!== state.dragon) return { type: "error" }',
    ),
    (
        "K4",
        "discovers on any Specimen of that colour",
        "stop !== state.dragon",
        'stop?.split(" ")[0] !== state.dragon.split(" ")[0]',
    ),
    (
        "R5",
        "pays the plate while the dragon is on it",
        "(!state.dragon) return nothing",
        "(!state.dragon) return { ...nothing, reward: total(state.plate.map((t) => t.reward)) }",
    ),
    (
        "R7",
        "pays a coin for an empty plate",
        PLATE_PAYS,
        f"state.plate.length ? {PLATE_PAYS} : [{{ coins: 1 }}]",
    ),
    (
        "R10",
        "sends the dragon back to an empty plate",
        AFTER,
        f"{AFTER}, dragon: state.plate.length ? stop : null",
    ),
    ("X1", "offers no Objective on an empty plate", READING, f"{READING} && gains.length"),
    (
        "X1",
        "offers no Objective on top of a tile's",
        READING,
        f"{READING} && !gains.some((g) => g.objectives)",
    ),
    (
        "X1",
        "offers an Objective in a delivery too",
        FULL_ROW,
        f"if ({READING}) gains.push({{ objectives: 1 }}); {FULL_ROW}",
    ),
    (
        "D1",
        "pays the printed coin on top",
        PAY,
        "museum[space] ? total([museum[space].reward, { coins: 1 }]) : { evolution: 1 }",
    ),
    ("D2", "gives two steps for a filled space", PAY, "museum[space]?.reward ?? { evolution: 2 }"),
    ("D2", "gives points for filled spaces", PAY, "museum[space]?.reward ?? { points: 1 }"),
    ("R20", "pays the plate in a delivery", FULL_ROW, f"gains.push(...{PLATE_PAYS}); {FULL_ROW}"),
    (
        "R3",
        "keeps a bonus delivery's tile off the plate",
        TO_PLATE,
        'tile && source !== "bonus" ? [...state.plate, tile] : state.plate',
    ),
    (
        "R3",
        "refuses a bonus delivery",
        'source !== "repeat" && !tile',
        'source === "bonus" || (source !== "repeat" && !tile)',
    ),
    (
        "R12",
        "copies a plate tile in a repeat",
        TO_PLATE,
        "[...state.plate, ...(tile ? [tile] : state.plate.slice(0, 1))].slice(0, 20)",
    ),
    (
        "B3",
        "takes a Special tile for a repeat",
        'source !== "repeat" && !tile',
        '!["repeat", "special tile"].includes(source) && !tile',
    ),
    (
        "D4",
        "pushes the first tile off the plate",
        TO_PLATE,
        "tile ? [...state.plate.slice(1), tile] : state.plate",
    ),
    ("D5", "moves the dragon only from the plate", MOVES, f"!state.dragon && {MOVES}"),
    ("D5", "moves no dragon to a fossil", MOVES, f'kind !== "fossil" && {MOVES}'),
    (
        "D6",
        "sends the dragon home after a bonus",
        ": state.dragon;",
        ': source === "bonus" ? null : state.dragon;',
    ),
    (
        "B7",
        "pays the Coin for the main board alone",
        COIN,
        'if (source === "main board" && coins.includes(color))',
    ),
    ("B7", "takes every row's Coin away", "coins.filter((each) => each !== color)", "[]"),
    ("B7", "lists a Coin twice", "coins.filter((each) => each !== color)", "[...coins, color]"),
    ("B7", "pays two Coins", "gains.push({ coins: 1 });", "gains.push({ coins: 2 });"),
    (
        "B8",
        "gives a point for a full row",
        "gains.push({ evolution: 1 })",
        "gains.push({ points: 1 })",
    ),
    (
        "B8",
        "gives the step one Specimen early",
        FULL_ROW,
        "if (row.filter((space) => museum[space]).length < 2)",
    ),
    (
        "B8",
        "gives the step for the main board alone",
        FULL_ROW,
        'if (source === "main board" && !row.some((space) => museum[space]))',
    ),
    (
        "R19",
        "refills the plate",
        SHIFT,
        f"{SHIFT}; while (plate.length < 4) plate.push({{ reward: {{ coins: 7 }} }})",
    ),
    (
        "R12",
        "pays a repeat no tiles",
        PAY,
        "museum[space] ? (tile ? museum[space].reward : {}) : { evolution: 1 }",
    ),
    (
        "R3",
        "pays a Special tile the printed coins",
        PAY,
        f'museum[space] && source === "special tile" ? {{ coins: 1 }} : {PAY}',
    ),
]

WRONG_IN_SETUP = [
    ("B2", "fills no space", FILLS, "0"),
    ("B2", "deals every game as for two", FILLS, "6"),
    ("B2", "fills four spaces for three players", "3: 3", "3: 4"),
    ("B2", "fills no space for one player", "1: 6", "1: 0"),
    ("B2", "refuses one player", DEALS, f'if (players < 2) return {{ type: "error" }}; {DEALS}'),
    (
        "B2",
        "may draw a filled Specimen twice",
        f"shuffled(spaces, random).slice({FILLS})",
        f"[...Array({FILLS})].map(() => shuffled(spaces, random)[0])"
        ".reduce((left, drawn) => left.filter((s) => s !== drawn), spaces)",
    ),
    ("S2", "refuses to deal", DEALS, f'return {{ type: "error" }}; {DEALS}'),
    ("S2", "leaves an empty space without a tile", "empty.map(", "empty.slice(1).map("),
    (
        "S2",
        "never has a tile for the last space",
        "pile[place]",
        'space === "yellow fossil" ? null : pile[place]',
    ),
    ("S2", "deals blank tiles", "pile[place]", "{ reward: {} }"),
    ("S2", "puts three tiles on the plate", PLATE_DEALT, "pile.splice(0, 3)"),
    ("S2", "leaves the plate empty", PLATE_DEALT, "[]"),
    ("S2", "puts all the spare tiles on the plate", PLATE_DEALT, "pile.splice(empty.length)"),
    ("S1", "deals the plate's tiles again", PLATE_DEALT, "pile.slice(0, 4)"),
    (
        "S1",
        "deals from a box of its own",
        "shuffled(tiles, random)",
        "tiles.map(() => ({ reward: { coins: 7 } }))",
    ),
    (
        "S1",
        "deals only the first bonus of a tile",
        "shuffled(tiles, random)",
        "tiles.map((t) => ({ reward: Object.fromEntries(Object.entries(t.reward).slice(0, 1)) }))",
    ),
    ("B7", "puts out no Coins", "[...COLORS]", "[]"),
    ("B7", "leaves the Coins out of the state", "[...COLORS]", "undefined"),
    (
        "B7",
        "puts no Coin beside a row that starts full",
        "[...COLORS]",
        "COLORS.filter((c) => empty.filter((s) => s.startsWith(c)).length > 0)",
    ),
    ("B7", "puts two Coins beside a row", "[...COLORS]", '[...COLORS, "red"]'),
    (
        "S3",
        "starts the dragon on a Specimen",
        "dragon: null",
        "dragon: spaces.find((s) => !museum[s])",
    ),
]
