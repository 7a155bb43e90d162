/** A game as the browser stores it, in this format and in those before. */

import { escaped } from "./notation.js";

/** @import { Scenario } from "./scenario.js" */
/**
 * @typedef {object} Version
 * @property {string} text the notation
 * @property {Scenario | null} scenario what a tap changes. It is null for a text that Python has
 *   not read, or that can be changed only as notation.
 * @property {string} [change] what made it differ from the version before, for Undo to tell
 *
 * @typedef {object} Game one ruling, or a scenario of several actions
 * @property {string} id
 * @property {"question" | "link" | "draft"} kind A draft is notation that was never readable.
 * @property {number} changed when it was last changed; 0 if never, and then it is not on the shelf
 * @property {string} label
 * @property {number} actions how many it had when it was last read
 * @property {Version[]} past
 * @property {Version} now
 * @property {Version[]} future
 */

/** What stands before a game's id in its key, for each format. */
export const KEY = "komodo game 4 ";
export const EARLIER_KEYS = ["komodo game 1 ", "komodo game 2 ", "komodo game 3 "];

export const TYPING = "typing in the notation";

/**
 * @param {string} key
 * @param {string | null} value
 * @returns {Game | undefined} nothing if it is damaged, or is no game
 */
export function readGame(key, value) {
  try {
    const game = JSON.parse(value ?? "");
    if (typeof game.now.text !== "string" || !game.past || !game.future) return undefined;
    const format = EARLIER_KEYS.findIndex((start) => key.startsWith(start)) + 1;
    if (format) return upgraded(format === 1 ? fromFormat1(game) : game);
    return key.startsWith(KEY) ? game : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @typedef {Omit<Version, "scenario">} Text
 * @typedef {{kind: Game["kind"] | "game" | "case", past: Text[], now: Text, future: Text[]}} Texts
 * @typedef {Omit<Game, keyof Texts> & Texts} EarlierGame
 * @type {(game: EarlierGame) => Game}
 */
export const upgraded = ({ kind, past, now, future, ...game }) => ({
  ...game,
  kind: kind === "game" ? "question" : kind === "case" ? "link" : kind,
  past: past.map(unread),
  now: unread(now),
  future: future.map(unread),
});

/**
 * Only the text is kept, for Python to read again. Earlier pages wrote a plate of one tile whose
 * face is not known as a lone `?`, which now says that nothing is known of it.
 * @type {(version: Text) => Version}
 */
const unread = ({ text, change }) => ({
  text: change === TYPING ? text : text.replace(/^(now )?plate: \?$/gm, "$1plate: 1 tile"),
  scenario: null,
  change,
});

/**
 * @typedef {{text: string, scenario: {turns: {player: string}[]} | null}} Version1
 * @typedef {{borrowed: boolean, past: Version1[], now: Version1, future: Version1[]}} Game1
 * @param {Game1 & Pick<Game, "id" | "changed" | "label">} game
 * @returns {EarlierGame}
 */
function fromFormat1({ id, changed, label, borrowed, past, now, future }) {
  const ownKind = now.scenario || label ? "question" : "draft";
  return {
    id,
    kind: borrowed ? "link" : ownKind,
    changed,
    label,
    actions: now.scenario?.turns.length ?? 0,
    past: past.map(withEscapes),
    now: withEscapes(now),
    future: future.map(withEscapes),
  };
}

/**
 * Format 1 wrote names unescaped, so `Ann # 2` would come out as Ann.
 * @type {(version: Version1) => Text}
 */
const withEscapes = ({ text, scenario }) => ({
  text: text.replace(/^player: (.*?)( \.)?$/gm, (line, name, stop = "") =>
    scenario?.turns.some(({ player }) => player === name)
      ? `player: ${escaped(name)}${stop}`
      : line,
  ),
});
