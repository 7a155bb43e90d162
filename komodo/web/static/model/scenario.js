/** One action and the board that it was played on, as they are tapped in. It knows no rule. */

/** @import { Cell, ExplainedAction, Explanation, Reward } from "../engine/documents.js" */
/**
 * @typedef {{type: "deliver", specimen: string, source: string}} Deliver
 *
 * @typedef {object} Move a move as it was told. What was not said is "" or null.
 * @property {"move"} type
 * @property {string} piece
 * @property {number | null} distance
 * @property {boolean} stays the piece is said to stand there, which a log's move of 0 does not say
 * @property {string} to a Specimen, "the dragon", "the beagle" or "elsewhere"
 * @property {string} by what granted it
 * @property {string} past
 *
 * @typedef {object} Position what is known of the board before the action
 * @property {Record<string, Cell>} spaces by Specimen
 * @property {Record<string, boolean | null>} coins by row
 * @property {Cell[] | null} plate null if it is not known how many tiles it has
 * @property {string | null} dragon a Specimen or "plate"
 *
 * @typedef {object} Setting all that comes before the action
 * @property {string} title
 * @property {string[]} notes
 * @property {string[]} comments
 * @property {string[]} kinds the further kinds of bonus that it declares
 * @property {string[]} readings its `ruling` lines
 * @property {number | null} players how many are playing
 * @property {Position} position
 *
 * @typedef {object} Turn
 * @property {Deliver | Move} action
 * @property {string} player
 * @property {string[]} remarks the notes on the action
 * @property {string[]} after the `expect` lines, and any line with words that were not read
 *
 * @typedef {Setting & Turn} Scenario
 */

/** The comments that list the rules of a built-in case, and of a ruling that began as one. */
export const [CASE, FROM_A_CASE] = ["# shows: ", "# from a case on "];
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
/** @type {(cell: Cell) => Cell} Without the rest of what Python says of it. */
export const bareCell = ({ holds, reward }) => ({ holds, reward });

/** @type {Omit<Scenario, "action">} */
export const BLANK = {
  title: "",
  notes: [],
  comments: [],
  kinds: [],
  readings: [],
  players: null,
  position: { spaces: {}, coins: {}, plate: null, dragon: null },
  player: "",
  remarks: [],
  after: [],
};

/**
 * The scenario that Python read from a text. The page never parses the notation itself.
 * @param {Explanation} explanation
 * @param {string} text
 * @returns {Scenario | null} null unless it is one action and the board before it
 */
export function scenarioOf(explanation, text) {
  const { stated, actions, notices } = explanation;
  const [only, other] = actions;
  if (!only || other || only.same_visit || stated.some(({ after }) => after !== null)) return null;
  /** @type {(name: string) => any} */
  const said = (name) => stated.find(({ fact }) => fact === name)?.value;
  return {
    title: explanation.title,
    notes: explanation.notes,
    comments: text.match(/^#.*/gm) ?? [],
    kinds: explanation.other_bonuses,
    readings: explanation.ruling_lines,
    players: explanation.players,
    position: {
      spaces: Object.fromEntries(SPECIMENS.filter(said).map((s) => [s, bareCell(said(s))])),
      coins: Object.fromEntries(COLORS.map((color) => [color, said(`${color} coin`) ?? null])),
      plate: said("plate")?.map(bareCell) ?? null,
      dragon: said("dragon") ?? null,
    },
    action: actionOf(only),
    player: only.player,
    remarks: only.notes,
    after: [...only.lines.slice(1), ...notices.flatMap(({ line }) => line ?? [])],
  };
}

/** @type {(explained: ExplainedAction) => Deliver | Move} */
export function actionOf({ action, distance, to, by, past, lines }) {
  if (action.type === "deliver") {
    const source = by === "special tile" ? by : action.source;
    return { type: "deliver", specimen: action.specimen, source };
  }
  const stays = /^\w+: stays on /.test(lines[0] ?? "");
  return { type: "move", piece: action.piece, distance, stays, to, by, past };
}

/**
 * A case's position and action, without the answer that was written for them. Its rules stay.
 * @type {(scenario: Scenario) => Scenario}
 */
export const unanswered = (scenario) => ({
  ...scenario,
  title: "",
  notes: [],
  comments: scenario.comments.map((comment) => comment.replace(CASE, FROM_A_CASE)),
  after: [],
});

/**
 * Just what was tapped in, to draw while Python has not explained it.
 * @param {Position} position
 */
export const statedBoard = ({ spaces, coins, plate, dragon }) => ({
  museum: COLORS.map((color) => ({
    color,
    coin: coins[color] ?? null,
    spaces: rowOf(color).map((specimen) => ({ ...(spaces[specimen] ?? UNKNOWN), specimen })),
  })),
  plate: [plate ?? [UNKNOWN]],
  dragon,
});

/** @param {Position} position The faces of its tiles. */
export const tilesOf = ({ spaces, plate }) =>
  [...Object.values(spaces), ...(plate ?? [])].flatMap(({ reward }) => (reward ? [reward] : []));
