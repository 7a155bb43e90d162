/** A game as the browser stores it, in this format and in those before. */

import { escaped } from "./notation.js";

/** @import { Scenario } from "./scenario.js" */
/**
 * @typedef {object} Version
 * @property {string} text the notation
 * @property {Scenario | null} scenario null until Python has read a text that was not tapped in
 * @property {string} [change] what made it differ from the version before, for Undo to tell
 * @property {number} [turn] the action that was on show then
 * @property {boolean} [unchecked] it was made while Python could not answer
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {"game" | "question" | "link" | "case" | "draft"} kind A game is or was being played,
 *   and the others are asked on the side. A case is a link until it is changed. A draft is notation
 *   that was never readable.
 * @property {number} changed when it was last changed; 0 if never, and then it is not on the shelf
 * @property {string} label
 * @property {number} actions how many it had when it was last read
 * @property {Version[]} past
 * @property {Version} now
 * @property {Version[]} future
 */

/** What stands before a game's id in its key, for each format. */
export const KEY = "komodo game 3 ";
export const EARLIER_KEYS = /** @type {const} */ (["komodo game 1 ", "komodo game 2 "]);

/**
 * @param {string} key
 * @param {string | null} value
 * @returns {Game | undefined} nothing if it is damaged, or is no game
 */
export function readGame(key, value) {
  try {
    const game = JSON.parse(value ?? "");
    if (typeof game.now.text !== "string" || !game.past || !game.future) return undefined;
    if (key.startsWith(EARLIER_KEYS[0])) return reread(fromFormat1(game));
    if (key.startsWith(EARLIER_KEYS[1])) return reread(game);
    return key.startsWith(KEY) ? game : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @typedef {{turns: {player: string}[], coins: string[] | null, dragon: string | null}} Facts1
 * @typedef {{text: string, scenario: Facts1 | null}} Version1
 * @typedef {{borrowed: boolean, past: Version1[], now: Version1, future: Version1[]}} Game1
 * @param {Game1 & Pick<Game, "id" | "changed" | "label">} game
 * @returns {Texts}
 */
function fromFormat1({ id, changed, label, borrowed, past, now, future }) {
  const facts = now.scenario;
  const actions = facts?.turns.length ?? 0;
  /** @type {Game["kind"]} */
  let kind = "question";
  if (borrowed) kind = actions > (past[0]?.scenario?.turns.length ?? actions) ? "game" : "link";
  else if (!facts && !label) kind = "draft";
  else if (actions > 1 || (facts?.dragon === "plate" && facts.coins?.length === 4)) kind = "game";
  return {
    id,
    kind,
    changed,
    label,
    actions,
    past: past.map(withEscapes),
    now: withEscapes(now),
    future: future.map(withEscapes),
  };
}

/**
 * Earlier formats held only the start, and Python reads the same facts from each text again.
 * @typedef {Omit<Version, "scenario">} Text
 * @typedef {Omit<Game, "past" | "now" | "future"> & {past: Text[], now: Text, future: Text[]}} Texts
 * @type {(game: Texts) => Game}
 */
export function reread({ past, now, future, ...game }) {
  const unread = (/** @type {Text} */ version) => ({ ...version, scenario: null });
  return { ...game, past: past.map(unread), now: unread(now), future: future.map(unread) };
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
