/** The games that this browser keeps. Each has its own key, so no game or tab overwrites another. */

/** @import { Scenario } from "./scenario.js" */
/**
 * @typedef {object} Version
 * @property {string} text the notation
 * @property {Scenario | null} scenario null until Python has read a text that was not tapped in
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {number} changed when it was last changed; 0 if never, and then it is not on the shelf
 * @property {boolean} borrowed whether it began as a link or a case
 * @property {string} label
 * @property {Version[]} past
 * @property {Version} now
 * @property {Version[]} future
 */

const GAME = "komodo game 1 "; // the number is this format's
const OPEN = "komodo open game 1";

export const shelf = {
  /** The latest first. */
  games: load(),
  /** Whether the browser refused to store the last change. */
  refused: false,
};

/**
 * @param {string | null} stored
 * @returns {Game | undefined}
 */
function parse(stored) {
  try {
    const game = JSON.parse(stored ?? "");
    return typeof game.now.text === "string" && game.past && game.future ? game : undefined;
  } catch {
    return undefined;
  }
}

function load() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(GAME))
      .flatMap((key) => parse(localStorage.getItem(key)) ?? [])
      .sort((one, other) => other.changed - one.changed);
  } catch {
    return []; // storage is switched off
  }
}

/** @param {() => void} use */
function attempt(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/**
 * Note the game as this tab's, and shelve it if it has been changed.
 * @param {Game} game
 */
export function keep(game) {
  attempt(() => sessionStorage.setItem(OPEN, JSON.stringify(withoutHistory(game))));
  if (!game.changed) return;
  shelf.games = [game, ...shelf.games.filter(({ id }) => id !== game.id)];
  shelf.games.sort((one, other) => other.changed - one.changed);
  // When there is no room, undo histories make way: first the other games', then this one's.
  shelf.refused = !store(game);
  if (!shelf.refused) return;
  for (const other of shelf.games) if (other !== game) store(withoutHistory(other));
  shelf.refused = !store(game) && !store(withoutHistory(game));
}

/** @type {(game: Game) => Game} */
const withoutHistory = (game) => ({ ...game, past: [], future: [] });

/** @param {Game} game */
const store = (game) => attempt(() => localStorage.setItem(GAME + game.id, JSON.stringify(game)));

/** @param {Game} game */
export function discard(game) {
  shelf.games = shelf.games.filter(({ id }) => id !== game.id);
  attempt(() => localStorage.removeItem(GAME + game.id));
}

/** The latest game that is the players' own. */
export const ownGame = () => shelf.games.find((game) => !game.borrowed);

/** The game that this tab had open before a reload, or else the players' own. */
export function lastOpen() {
  /** @type {Game | undefined} */
  let open;
  attempt(() => (open = parse(sessionStorage.getItem(OPEN))));
  return shelf.games.find(({ id }) => id === open?.id) ?? open ?? ownGame();
}

/** @param {() => void} listener called when another tab has changed the shelf */
export function watchShelf(listener) {
  addEventListener("storage", () => {
    shelf.games = load();
    listener();
  });
}
