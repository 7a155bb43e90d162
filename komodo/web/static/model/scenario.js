/** What the players have said about their table. It holds facts only, and knows no rule. */

/** @import { Board, Cell, Deliver, Explanation, Move, Reward } from "../engine/documents.js" */
/**
 * @typedef {object} Turn
 * @property {Deliver | Move} action
 * @property {string} player
 * @property {string} past what a move went past
 * @property {string[]} notes
 * @property {string[]} expectations its `expect` lines
 *
 * @typedef {object} Scenario
 * @property {string} title
 * @property {string[]} notes
 * @property {string[]} comments
 * @property {string[]} kinds the further kinds of bonus that it declares
 * @property {string[]} rulings its `ruling` lines
 * @property {Record<string, Cell>} spaces
 * @property {string[] | null} coins the rows whose Coin is there; null is not stated
 * @property {Cell[] | null} plate
 * @property {string | null} dragon
 * @property {Turn[]} turns
 */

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
  rulings: [],
  spaces: {},
  coins: null,
  plate: null,
  dragon: null,
  turns: [],
};

/** @type {Scenario} What a whole game states to begin with. The players can change either fact. */
export const OPENING = { ...BLANK, coins: COLORS, dragon: "plate" };

/**
 * The scenario that Python read from a text. The page never parses the notation itself.
 * @param {Explanation} explanation
 * @param {string} text
 * @returns {Scenario}
 */
export function scenarioOf(explanation, text) {
  const { museum, plate, dragon } = explanation.start;
  const spaces = museum.flatMap((row) => row.spaces);
  /** @type {(cell: Cell) => Cell} */
  const bare = ({ holds, reward }) => ({ holds, reward });
  return {
    title: explanation.title,
    notes: explanation.notes,
    comments: text.match(/^#.*/gm) ?? [],
    kinds: explanation.other_bonuses,
    rulings: explanation.ruling_lines,
    spaces: Object.fromEntries(spaces.map((space) => [space.specimen, bare(space)])),
    coins: museum.some((row) => row.coin === null)
      ? null
      : museum.filter((row) => row.coin).map((row) => row.color),
    plate: plate.flat().some((cell) => cell.holds === "unknown") ? null : plate.flat().map(bare),
    dragon,
    turns: explanation.actions.map(({ action, player, past, notes, lines }) => ({
      action,
      player,
      past,
      notes,
      expectations: lines.slice(1),
    })),
  };
}

/**
 * The start just as it was stated, to draw until Python has explained it.
 * @param {Scenario} scenario
 * @returns {Board}
 */
export function statedBoard({ spaces, coins, plate, dragon }) {
  return {
    museum: COLORS.map((color) => ({
      color,
      coin: coins ? coins.includes(color) : null,
      spaces: rowOf(color).map((specimen) => ({ ...(spaces[specimen] ?? UNKNOWN), specimen })),
    })),
    plate: [plate ?? [UNKNOWN]],
    dragon,
  };
}

/**
 * The faces of its tiles.
 * @param {Scenario} scenario
 */
export const tilesOf = ({ spaces, plate }) =>
  [...Object.values(spaces), ...(plate ?? [])].flatMap(({ reward }) => (reward ? [reward] : []));
