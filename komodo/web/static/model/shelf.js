/** The games that this browser keeps. Each has its own key, so no game or tab overwrites another. */

import { EARLIER_KEYS, KEY, readGame } from "./stored.js";

/** @import { Game } from "./stored.js" */

export const shelf = {
  /** @type {Game[]} The one last changed comes first. */
  games: [],
  /** @type {Set<string>} The ids of those that the browser refused to store. */
  unsaved: new Set(),
};

/** @param {string} id */
export const shelved = (id) => shelf.games.find((game) => game.id === id);

/** @param {() => void} use */
function attempt(use) {
  try {
    use();
    return true;
  } catch {
    return false; // storage is full or switched off
  }
}

function load() {
  const found = shelf.games.filter(({ id }) => shelf.unsaved.has(id));
  attempt(() => {
    for (const key of Object.keys(localStorage)) {
      const game = readGame(key, localStorage.getItem(key));
      if (game) found.push(game);
    }
  });
  found.sort((one, other) => other.changed - one.changed);
  shelf.games = found.filter((game) => game === found.find(({ id }) => id === game.id));
}

/**
 * Shelve a game, if it has been changed.
 * @param {Game} game
 */
export function keep(game) {
  if (!game.changed) return;
  shelf.games = [game, ...shelf.games.filter(({ id }) => id !== game.id)];
  if (store(game) || storeWithLessHistory(game)) shelf.unsaved.delete(game.id);
  else shelf.unsaved.add(game.id);
}

/**
 * When there is no room, undo histories make way: first the other games', then this one's.
 * @param {Game} game
 */
function storeWithLessHistory(game) {
  for (const other of shelf.games) if (other !== game) store(withoutHistory(other));
  return store(game) || store(withoutHistory(game));
}

/** @type {(game: Game) => Game} */
export const withoutHistory = (game) => ({ ...game, past: [], future: [] });

/** @param {Game} game */
const store = (game) =>
  attempt(() => {
    localStorage.setItem(KEY + game.id, JSON.stringify(game));
    for (const key of EARLIER_KEYS) localStorage.removeItem(key + game.id);
  });

/** @param {Game} game */
export function discard({ id }) {
  shelf.games = shelf.games.filter((game) => game.id !== id);
  shelf.unsaved.delete(id);
  for (const key of [KEY, ...EARLIER_KEYS]) attempt(() => localStorage.removeItem(key + id));
}

export const latest = () => shelf.games.find(({ kind }) => kind !== "draft");

/** @param {() => void} listener called when another tab may have changed the shelf */
export function watchShelf(listener) {
  const reload = () => {
    load();
    listener();
  };
  addEventListener("storage", reload);
  // A page that was put to sleep, and is brought back by Back, has heard of no change.
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
}

load();
