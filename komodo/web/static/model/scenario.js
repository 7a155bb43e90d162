/** What the players have said about their table. It holds facts only, and knows no rule. */

/** @import { Board, Cell, Deliver, ExplainedAction, Explanation, Reward } from "../engine/documents.js" */
/**
 * @typedef {object} Move a move as it was told. What was not said is "" or null.
 * @property {"move"} type
 * @property {string} piece
 * @property {number | null} distance
 * @property {string} to a Specimen, "the dragon", "the beagle" or "elsewhere"
 * @property {string} by what granted it
 * @property {string} past
 *
 * @typedef {object} Turn
 * @property {Deliver | Move} action the page counts `SAME_VISIT` among a delivery's sources
 * @property {string} player
 * @property {string[]} notes
 * @property {string[]} expectations its `expect` lines
 *
 * @typedef {object} Scenario
 * @property {string} title
 * @property {string[]} notes
 * @property {string[]} comments
 * @property {string[]} kinds the further kinds of bonus that it declares
 * @property {string[]} readings its `ruling` lines
 * @property {number | null} players how many are playing
 * @property {Record<string, Cell>} spaces
 * @property {Record<string, boolean>} coins whether a row's Coin is there, for the rows stated
 * @property {Cell[] | null} plate
 * @property {string | null} dragon
 * @property {Turn[]} turns
 * @property {string[]} [unread] lines that belong to no action, but have words that were not read
 */

export const SAME_VISIT = "same visit";
export const COLORS = ["green", "blue", "red", "yellow"];
export const COLUMNS = ["reptile", "plant", "bird", "fossil"];
/** @param {string} color */
export const rowOf = (color) => COLUMNS.map((column) => `${color} ${column}`);
export const SPECIMENS = COLORS.flatMap(rowOf);

/** @type {Cell} */
export const UNKNOWN = { holds: "unknown", reward: null };
/** @type {Cell} */
export const UNKNOWN_TILE = { holds: "unknown tile", reward: null };
/** @type {Cell} */
export const FILLED = { holds: "specimen", reward: null };
/** @type {(reward: Reward) => Cell} */
export const tileCell = (reward) => ({ holds: "tile", reward });

/** @type {Scenario} */
export const BLANK = {
  title: "",
  notes: [],
  comments: [],
  kinds: [],
  readings: [],
  players: null,
  spaces: {},
  coins: {},
  plate: null,
  dragon: null,
  turns: [],
};

/**
 * The scenario that Python read from a text. The page never parses the notation itself.
 * @param {Explanation} explanation
 * @param {string} text
 * @returns {Scenario}
 */
export function scenarioOf(explanation, text) {
  const { museum, plate, dragon } = explanation.start;
  const spaces = museum
    .flatMap((row) => row.spaces)
    .filter(({ specimen }) => explanation.stated_spaces.includes(specimen));
  /** @type {(cell: Cell) => Cell} */
  const bare = ({ holds, reward }) => ({ holds, reward });
  return {
    title: explanation.title,
    notes: explanation.notes,
    comments: text.match(/^#.*/gm) ?? [],
    kinds: explanation.other_bonuses,
    readings: explanation.ruling_lines,
    players: explanation.players,
    spaces: Object.fromEntries(spaces.map((space) => [space.specimen, bare(space)])),
    coins: explanation.stated_coins,
    plate: plate.flat().some((cell) => cell.holds === "unknown") ? null : plate.flat().map(bare),
    dragon,
    turns: explanation.actions.map(turnOf),
    unread: explanation.notices.flatMap(({ line }) => line ?? []),
  };
}

/** @type {(explained: ExplainedAction) => Turn} */
const turnOf = ({ action, same_visit, distance, to, by, past, player, notes, lines }) => ({
  action:
    action.type === "deliver"
      ? {
          type: "deliver",
          specimen: action.specimen,
          source: (same_visit && SAME_VISIT) || (by === "special tile" ? by : action.source),
        }
      : { type: "move", piece: action.piece, distance, to, by, past },
  player,
  notes,
  expectations: lines.slice(1),
});

/**
 * A case's position and actions, without the question and answer that were written for them.
 * @type {(scenario: Scenario) => Scenario}
 */
export const unanswered = (scenario) => ({
  ...scenario,
  title: "",
  notes: [],
  comments: [],
  turns: scenario.turns.map((turn) => ({ ...turn, notes: [], expectations: [] })),
});

/**
 * The start just as it was stated, to draw until Python has explained it.
 * @param {Scenario} scenario
 * @returns {Board}
 */
export function statedBoard({ spaces, coins, plate, dragon }) {
  return {
    museum: COLORS.map((color) => ({
      color,
      coin: coins[color] ?? null,
      spaces: rowOf(color).map((specimen) => ({ ...(spaces[specimen] ?? UNKNOWN), specimen })),
    })),
    plate: [
      (plate ?? [UNKNOWN]).map((cell, place) => ({
        ...cell,
        from: { space: null, place: plate && place },
      })),
    ],
    dragon,
  };
}

/**
 * The faces of its tiles.
 * @param {Scenario} scenario
 */
export const tilesOf = ({ spaces, plate }) =>
  [...Object.values(spaces), ...(plate ?? [])].flatMap(({ reward }) => (reward ? [reward] : []));
