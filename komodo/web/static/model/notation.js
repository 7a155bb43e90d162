/** A scenario written as text: what Python is asked, and what a link carries. */

import { COLORS, rowOf, SAME_VISIT, SEPARATE_VISIT, tilesOf } from "./scenario.js";

/** @import { Cell, Deliver, Reward } from "../engine/documents.js" */
/** @import { Move, Scenario } from "./scenario.js" */
/** @import { Sighting } from "./sightings.js" */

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
  [SEPARATE_VISIT]: " in a separate visit",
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
  const stays = action.stays && !past;
  const phrases = [
    distance !== null && !stays && `${distance} ${distance === 1 ? "space" : "spaces"}`,
    to && `${stays ? "stays on" : "to"} ${to}`,
    by && `by ${by}`,
    past && `past ${past}`,
  ];
  return `${piece}: ${phrases.filter(Boolean).join(" ")}`;
}

/**
 * The sightings that are written with `now` or `removed`, in order. The others are the start.
 * @param {Scenario} scenario
 */
function later({ seen }) {
  const hasSetup = seen.some(({ when }) => when === "setup");
  const rank = (/** @type {Sighting} */ { at, fact }) => 2 * at + Number(fact !== "removed");
  return seen
    .filter(({ at, when }) => at > 0 || (hasSetup && when !== "setup"))
    .sort((one, other) => rank(one) - rank(other));
}

/** @param {Scenario} scenario */
export function write(scenario) {
  const sightings = later(scenario);
  const start = scenario.seen.filter((each) => !sightings.includes(each));
  const blocks = [[...position(scenario, start)]];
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
  for (const { fact, value, at } of sightings) {
    blocks[at]?.push(`${fact === "removed" ? "" : "now "}${fact}: ${words(value)}`);
  }
  return [...blocks, scenario.unread ?? []]
    .filter((lines) => lines.length)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

/**
 * Which of the lines that start so is this line of a text from `write`, from 0. If none, it is -1.
 * @type {(start: RegExp, text: string, line: number | null) => number}
 */
function ordinal(start, text, line) {
  const lines = text.split("\n", line ?? 0);
  return start.test(lines.at(-1) ?? "") ? lines.filter((each) => start.test(each)).length - 1 : -1;
}

/** @type {(text: string, line: number | null) => number} */
export const turnAt = (text, line) => ordinal(/^(deliver|explorer|ship):/, text, line);

/** @type {(scenario: Scenario, text: string, line: number | null) => Sighting | undefined} */
export const sightingAt = (scenario, text, line) =>
  later(scenario)[ordinal(/^(now |removed:)/, text, line)];

/** @type {(scenario: Scenario, start: Sighting[]) => Iterable<string>} */
function* position(scenario, start) {
  if (scenario.title) yield freeText("title", scenario.title);
  yield* scenario.comments;
  yield* scenario.notes.map(noteLine);
  const kinds = furtherKinds(scenario);
  if (kinds.length) yield `other bonuses: ${kinds.join(", ")}`;
  yield* scenario.readings;
  if (scenario.players) yield `players: ${scenario.players}`;
  const said = new Map(start.map(({ fact, value }) => [fact, words(value)]));
  for (const color of COLORS) {
    const row = rowOf(color).map((specimen) => said.get(specimen) ?? "?");
    if (row.some((word) => word !== "?")) yield `${color}: ${row.join(", ")}`;
  }
  for (const fact of [...COLORS.map((color) => `${color} coin`), "plate", "dragon"]) {
    if (said.has(fact)) yield `${fact}: ${said.get(fact)}`;
  }
}

/** @param {Sighting["value"]} value */
function words(value) {
  if (typeof value === "boolean") return value ? "there" : "gone";
  if (typeof value === "string") return value;
  if (!Array.isArray(value)) return spaceWord(value);
  return value.map(({ reward }) => (reward ? tileText(reward) : "?")).join(", ") || "empty";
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
