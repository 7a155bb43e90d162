/** What the players have said about their table. It holds facts only, and knows no rule. */

import { cellsOf, seenAt } from "./sightings.js";

/** @import { Board, Cell, Deliver, ExplainedAction, Explanation, Reward } from "../engine/documents.js" */
/** @import { Sighting } from "./sightings.js" */
/**
 * @typedef {object} Move a move as it was told. What was not said is "" or null.
 * @property {"move"} type
 * @property {string} piece
 * @property {number | null} distance
 * @property {boolean} [stays] the piece is said to stand there, which a log's move of 0 does not say
 * @property {string} to a Specimen, "the dragon", "the beagle" or "elsewhere"
 * @property {string} by what granted it
 * @property {string} past
 *
 * @typedef {object} Turn
 * @property {Deliver | Move} action the page counts the two kinds of visit among a delivery's sources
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
 * @property {Sighting[]} seen
 * @property {Turn[]} turns
 * @property {string[]} [unread] lines that belong to no action, but have words that were not read
 */

/** The comments that list the rules of a built-in case, and of a game that began as one. */
export const [CASE, FROM_A_CASE] = ["# shows: ", "# from a case on "];
export const SAME_VISIT = "same visit";
export const SEPARATE_VISIT = "separate visit";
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
  seen: [],
  turns: [],
};

/**
 * The scenario that Python read from a text. The page never parses the notation itself.
 * @param {Explanation} explanation
 * @param {string} text
 * @returns {Scenario}
 */
export function scenarioOf(explanation, text) {
  const { stated, start, players } = explanation;
  const isDealt = players && start.dragon === "plate" && start.museum.every(({ coin }) => coin);
  const isSetup = isDealt || stated.some(({ after }) => after === 0);
  return {
    title: explanation.title,
    notes: explanation.notes,
    comments: text.match(/^#.*/gm) ?? [],
    kinds: explanation.other_bonuses,
    readings: explanation.ruling_lines,
    players: explanation.players,
    seen: stated.map(({ fact, value, after }) => ({
      fact,
      value,
      at: after ?? 0,
      when: after === null && isSetup ? "setup" : "after",
    })),
    turns: explanation.actions.map(turnOf),
    unread: explanation.notices.flatMap(({ line }) => line ?? []),
  };
}

const STAYS = /^\w+: stays on /;

/** @type {(explained: ExplainedAction) => Turn} */
const turnOf = ({
  action,
  same_visit,
  separate_visit,
  distance,
  to,
  by,
  past,
  player,
  notes,
  lines,
}) => ({
  action:
    action.type === "deliver"
      ? {
          type: "deliver",
          specimen: action.specimen,
          source:
            (same_visit && SAME_VISIT) ||
            (separate_visit && SEPARATE_VISIT) ||
            (by === "special tile" ? by : action.source),
        }
      : {
          type: "move",
          piece: action.piece,
          distance,
          stays: STAYS.test(lines[0] ?? ""),
          to,
          by,
          past,
        },
  player,
  notes,
  expectations: lines.slice(1),
});

/**
 * A case's position and actions, without the answer that was written for them. Its rules stay.
 * @type {(scenario: Scenario) => Scenario}
 */
export const unanswered = (scenario) => ({
  ...scenario,
  title: "",
  notes: [],
  comments: scenario.comments.map((comment) => comment.replace(CASE, FROM_A_CASE)),
  turns: scenario.turns.map((turn) => ({ ...turn, notes: [], expectations: [] })),
});

/**
 * Just what was seen after so many actions, to draw until Python has explained the game.
 * @type {(scenario: Scenario, at: number) => Board}
 */
export function statedBoard(scenario, at) {
  /** @type {(fact: string) => any} */
  const said = (fact) => seenAt(scenario, fact, at)?.value;
  /** @type {Cell[] | undefined} */
  const plate = said("plate");
  return {
    museum: COLORS.map((color) => ({
      color,
      coin: said(`${color} coin`) ?? null,
      spaces: rowOf(color).map((specimen) => ({ ...(said(specimen) ?? UNKNOWN), specimen })),
    })),
    plate: [
      (plate ?? [UNKNOWN]).map((cell, place) => ({
        ...cell,
        from: { space: null, place: plate ? place : null },
      })),
    ],
    dragon: said("dragon") ?? null,
  };
}

/** @param {Scenario} scenario The faces of its tiles. */
export const tilesOf = ({ seen }) =>
  seen.flatMap(cellsOf).flatMap(({ reward }) => (reward ? [reward] : []));
