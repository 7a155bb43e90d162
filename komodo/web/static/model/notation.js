/** A scenario written as text: what Python is asked, and what a link carries. */

import { COLORS, rowOf, tilesOf, UNKNOWN } from "./scenario.js";

/** @import { Cell, Reward } from "../engine/documents.js" */
/** @import { Deliver, Move, Position, Scenario } from "./scenario.js" */

/** The usual kinds of bonus, each with its singular. */
export const USUAL_KINDS = new Map([
  ["coins", "coin"],
  ["points", "point"],
  ["objectives", "objective"],
  ["evolution", "evolution"],
]);

/** @type {Record<string, string>} */
const SOURCE_WORDS = {
  "special tile": " by special tile",
  bonus: " by bonus",
  repeat: " again",
};

/** @type {(kind: string, amount: number) => string} */
export const kindWord = (kind, amount) => (amount === 1 && USUAL_KINDS.get(kind)) || kind;

/** @param {Reward} reward */
export const tileText = (reward) =>
  Object.entries(reward)
    .map(([kind, amount]) => `${amount} ${kindWord(kind, amount)}`)
    .join(" + ");

/**
 * The kinds beyond the usual that a scenario declares or shows.
 * @param {Scenario} scenario
 */
export const furtherKinds = ({ kinds, position }) =>
  [...new Set([...kinds, ...tilesOf(position).flatMap(Object.keys)])].filter(
    (kind) => !USUAL_KINDS.has(kind),
  );

/** @param {Deliver | Move} action */
export function actionLine(action) {
  if (action.type === "deliver") {
    return `deliver: ${action.specimen}${SOURCE_WORDS[action.source] ?? ""}`;
  }
  const { piece, distance, to, by, past } = action;
  const stays = action.stays && !past;
  const phrases = [
    distance !== null && !stays && `${distance} ${distance === 1 ? "space" : "spaces"}`,
    to && `${stays ? "stays on" : "to"} ${to}`,
    by && `by ${by}`,
    past && `past ${past}`,
  ];
  return `${piece}: ${phrases.filter(Boolean).join(" ")}`;
}

/** @param {Scenario} scenario */
export function write(scenario) {
  const { player, action, remarks, after } = scenario;
  const blocks = [
    [...headLines(scenario), ...positionLines(scenario.position)],
    [player && freeText("player", player), actionLine(action), ...remarks.map(noteLine), ...after],
  ];
  return blocks
    .filter((lines) => lines.length)
    .map((lines) => `${lines.filter(Boolean).join("\n")}\n`)
    .join("\n");
}

/** @param {Scenario} scenario */
function* headLines(scenario) {
  if (scenario.title) yield freeText("title", scenario.title);
  yield* scenario.comments;
  yield* scenario.notes.map(noteLine);
  const kinds = furtherKinds(scenario);
  if (kinds.length) yield `other bonuses: ${kinds.join(", ")}`;
  yield* scenario.readings;
  if (scenario.players) yield `players: ${scenario.players}`;
}

/** @param {Position} position */
function* positionLines({ spaces, coins, plate, dragon }) {
  for (const color of COLORS) {
    const row = rowOf(color).map((specimen) => spaceWord(spaces[specimen] ?? UNKNOWN));
    if (row.some((word) => word !== "?")) yield `${color}: ${row.join(", ")}`;
  }
  for (const color of COLORS) {
    if (typeof coins[color] === "boolean")
      yield `${color} coin: ${coins[color] ? "there" : "gone"}`;
  }
  if (plate) yield `plate: ${plateWords(plate)}`;
  if (dragon) yield `dragon: ${dragon}`;
}

/** @param {Cell[]} tiles A lone `?` would say that nothing is known of the plate. */
function plateWords(tiles) {
  const words = tiles.map(({ reward }) => (reward ? tileText(reward) : "?")).join(", ");
  return words === "?" ? "1 tile" : words || "empty";
}

/** @param {Cell} cell */
function spaceWord({ holds, reward }) {
  if (reward) return tileText(reward);
  return { specimen: "filled", "unknown tile": "empty", unknown: "?", tile: "?" }[holds];
}

/**
 * A `#` that stands alone would start a comment.
 * @param {string} text
 */
export const escaped = (text) => text.replace(/(^| )(\\*#)(?= |$)/g, "$1\\$2");

/** @param {string} note */
const noteLine = (note) => `note: ${escaped(note)}`;

/**
 * The reader drops a name's lone final full stop, so one that is meant needs a second.
 * @type {(key: string, text: string) => string}
 */
const freeText = (key, text) => `${key}: ${escaped(text)}${text.endsWith(".") ? " ." : ""}`;
