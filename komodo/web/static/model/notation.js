/** A scenario written as text: what Python is asked, and what a link carries. */

import { COLORS, rowOf, SAME_VISIT, tilesOf, UNKNOWN } from "./scenario.js";

/** @import { Cell, Deliver, Reward } from "../engine/documents.js" */
/** @import { Move, Scenario } from "./scenario.js" */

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
  [SAME_VISIT]: " in the same visit",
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
export const furtherKinds = (scenario) =>
  [...new Set([...scenario.kinds, ...tilesOf(scenario).flatMap(Object.keys)])].filter(
    (kind) => !USUAL_KINDS.has(kind),
  );

/** @param {Deliver | Move} action */
export function actionLine(action) {
  if (action.type === "deliver") {
    return `deliver: ${action.specimen}${SOURCE_WORDS[action.source] ?? ""}`;
  }
  const { piece, distance, to, by, past } = action;
  const phrases = [
    distance !== null && `${distance} ${distance === 1 ? "space" : "spaces"}`,
    to && `to ${to}`,
    by && `by ${by}`,
    past && `past ${past}`,
  ];
  return `${piece}: ${phrases.filter(Boolean).join(" ")}`;
}

/** @param {Scenario} scenario */
export function write(scenario) {
  const blocks = [[...position(scenario)]];
  let player = "";
  for (const turn of scenario.turns) {
    blocks.push([
      ...(turn.player === player ? [] : [playerLine(turn.player)]),
      actionLine(turn.action),
      ...turn.notes.map(noteLine),
      ...turn.expectations,
    ]);
    player = turn.player;
  }
  return [...blocks, scenario.unread ?? []]
    .filter((lines) => lines.length)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

/**
 * The action, from 0, that a line of a text from `write` belongs to. For the position it is -1.
 * @type {(text: string, line: number | null) => number}
 */
export const turnAt = (text, line) =>
  text.split("\n", line ?? 0).filter((each) => /^(deliver|explorer|ship):/.test(each)).length - 1;

/** @param {Scenario} scenario */
function* position(scenario) {
  const { title, spaces, coins, plate, dragon } = scenario;
  if (title) yield freeText("title", title);
  yield* scenario.comments;
  yield* scenario.notes.map(noteLine);
  const kinds = furtherKinds(scenario);
  if (kinds.length) yield `other bonuses: ${kinds.join(", ")}`;
  yield* scenario.readings;
  if (scenario.players) yield `players: ${scenario.players}`;
  for (const color of COLORS) {
    const words = rowOf(color).map((specimen) => spaceWord(spaces[specimen] ?? UNKNOWN));
    if (words.some((word) => word !== "?")) yield `${color}: ${words.join(", ")}`;
  }
  for (const color of COLORS) {
    if (color in coins) yield `${color} coin: ${coins[color] ? "there" : "gone"}`;
  }
  if (plate) {
    const words = plate.map(({ reward }) => (reward ? tileText(reward) : "?"));
    yield `plate: ${words.join(", ") || "empty"}`;
  }
  if (dragon) yield `dragon: ${dragon}`;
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

/** @param {string} name */
const playerLine = (name) => (name ? freeText("player", name) : "unnamed player");

/**
 * The reader drops a name's lone final full stop, so one that is meant needs a second.
 * @type {(key: string, text: string) => string}
 */
const freeText = (key, text) => `${key}: ${escaped(text)}${text.endsWith(".") ? " ." : ""}`;
