/**
 * Where the player is, and the browser's history of that. A tap changes `place`, the open game or
 * the open sheets at once. After each draw, `record` brings the history and the address into line.
 */

import { redraw } from "../dom.js";
import { answerInLink, linkTo, linkToAnswer, readLink, ruleInLink } from "./link.js";
import { keep, latest, shelf, shelved, withoutHistory } from "./shelf.js";
import { closeDownTo, closeSheets, stack } from "./stack.js";
import { upgraded } from "./stored.js";
import { newGame, newId, openGame, shownTurn, showTurn, table } from "./table.js";

/** @import { Sheet } from "./stack.js" */
/** @import { Game } from "./stored.js" */
/**
 * @typedef {object} Place
 * @property {string} visit tells this visit to the screen from others
 * @property {"start" | "ruling" | "game" | "ask" | "share" | "rule" | "answer" | "lost"} screen
 * @property {string} detail a rule's or an answer's id, or why an address leads nowhere
 * @property {string} words what is being searched for
 * @property {boolean} searched whether the visit has had a search
 * @property {string[]} unfolded
 *
 * @typedef {object} Entry what an entry of the history remembers
 * @property {Place} place
 * @property {string} game its id
 * @property {Game | null} copy the game itself, if the browser's storage does not have it
 * @property {number} turn
 * @property {boolean} after
 * @property {number} sheets each open sheet has an entry of its own, for Back to close it
 */

const ADDRESS = /^#(?:(ruling|game|share)(?:\/([\w-]+)(?:\/(\d+))?)?|(start|ask|)(?:\?(.*))?)$/;
const NOT_HERE = "This address is of a ruling that is not kept in this browser.";

/** @type {(screen: Place["screen"], detail?: string) => Place} */
const visitTo = (screen, detail = "") => ({
  visit: newId(),
  screen,
  detail,
  words: "",
  searched: false,
  unfolded: [],
});

export const place = visitTo("start");
export const showsGame = () => ["ruling", "game", "share"].includes(place.screen);

/** @type {Map<string, number>} How far each visit was scrolled when it was left. */
export const scrolls = new Map();

/** @type {Map<string, Sheet[]>} The sheets from which a visit was left, for Back to return to. */
const leftOpen = new Map();

/** @param {Place} next */
function moveTo(next, returning = false) {
  scrolls.set(place.visit, scrollY);
  leftOpen.set(place.visit, returning ? [...stack] : []);
  closeSheets();
  Object.assign(place, next);
}

/**
 * @param {Place["screen"]} screen
 * @param {{game?: Game, turn?: number, detail?: string}} [shown]
 */
export function go(screen, { game, turn, detail = "" } = {}) {
  const same = screen === place.screen && detail === place.detail && !game;
  // Other sheets are finished with once they lead somewhere, but a case is only looked at.
  moveTo(
    { ...visitTo(screen, detail), ...(same && { visit: place.visit, searched: place.searched }) },
    game?.kind === "link",
  );
  if (game) openGame(game, turn);
  else if (turn !== undefined) showTurn(turn);
  if (same) scrollTo(0, 0);
}

/** @param {string} words Searching is one visit of its own, so that Back returns from the results. */
export function searchFor(words) {
  if (!place.words && !place.searched) place.visit = newId();
  Object.assign(place, { words, searched: true, unfolded: [] });
}

/**
 * Go to an address that came from outside: typed, pasted or followed.
 * @param {string} hash
 */
export function follow(hash) {
  const [known, gameScreen, id, action, otherScreen, query] = ADDRESS.exec(hash || "#") ?? [];
  const [rule, answer] = [ruleInLink(hash), answerInLink(hash)];
  if (rule) return moveTo(visitTo("rule", rule));
  if (answer) return moveTo(visitTo("answer", answer));
  if (!known) {
    const link = readLink(hash);
    if ("fault" in link) return moveTo(visitTo("lost", link.fault));
    return go("ruling", { game: newGame("link", link.text), turn: link.turn });
  }
  const game = id ? shelved(id) : undefined;
  if (id && !game) return moveTo(visitTo("lost", NOT_HERE));
  const screen = /** @type {Place["screen"]} */ (gameScreen || otherScreen || "start");
  moveTo({ ...visitTo(screen), words: new URLSearchParams(query).get("q") ?? "" });
  if (game) openGame(game, action ? Number(action) - 1 : undefined);
}

/**
 * Come back to an entry, by Back, Forward or a reload.
 * @param {Entry} entry
 */
function restore(
  { place: remembered, game: id, copy: held, turn, after, sheets },
  reloaded = false,
) {
  // The history outlasts an upgrade, and may hold a game in an earlier format.
  const copy = held?.now.scenario && !held.now.scenario.position ? upgraded(held) : held;
  moveTo(remembered);
  stack.push(...(leftOpen.get(place.visit) ?? []).slice(0, sheets));
  const kept = shelved(id);
  if (copy?.changed && copy.changed > (kept?.changed ?? 0)) keep(copy);
  const game = shelved(id) ?? copy;
  if (showsGame()) {
    if (!game) {
      table.news = "That ruling has been deleted.";
      return moveTo({ ...remembered, screen: "start" });
    }
  } else if (!game?.now.text || (table.game.changed && !reloaded)) {
    // Going back to a screen that shows no game must not put the player's own ruling away.
    const own = !table.game.changed && latest();
    return own ? openGame(own) : undefined;
  }
  openGame(game, turn);
  table.after = after;
}

function address() {
  const { screen, detail, words } = place;
  const { id, kind, changed, now, actions } = table.game;
  if (screen === "rule") return `#${detail}`;
  if (screen === "answer") return linkToAnswer(detail);
  if (screen === "lost") return location.hash;
  if (!showsGame()) return `#${screen}${words && `?${new URLSearchParams({ q: words })}`}`;
  if (changed) return `#${screen}/${id}${actions > 1 ? `/${shownTurn() + 1}` : ""}`;
  return kind === "link" && screen === "ruling" ? linkTo(now.text, shownTurn()) : `#${screen}`;
}

/** @type {(sheets: number) => Entry} */
function entry(sheets) {
  const { game, after } = table;
  const stored = game.changed && !shelf.unsaved.has(game.id);
  const copy = stored ? null : withoutHistory(game);
  return { place: { ...place }, game: game.id, copy, turn: shownTurn(), after, sheets };
}

/** @returns {Entry | null} */
const current = () => (history.state?.place ? history.state : null);

/** The visit whose sheets' entries the browser is stepping back over. It does so in its own time. */
let rewinding = "";
export const settled = () => !rewinding;

export function record() {
  if (rewinding) return;
  const { place: left = place, sheets: depth = 0 } = current() ?? {};
  const moved = left.visit !== place.visit;
  // A new visit takes over the entry of the sheet that led to it.
  const takesOver = moved && depth > 0 && !leftOpen.get(left.visit)?.length;
  const surplus = moved ? Number(takesOver) * (depth - 1) : depth - stack.length;
  if (surplus > 0) {
    rewinding = left.visit;
    history.go(-surplus);
    return;
  }
  const here = entry(moved ? 0 : depth);
  try {
    if (moved && !takesOver) history.pushState(here, "", address());
    else if (JSON.stringify(here) !== JSON.stringify(current()) || address() !== location.hash) {
      history.replaceState(here, "", address());
    }
    for (let sheets = here.sheets + 1; sheets <= stack.length; sheets += 1) {
      history.pushState(entry(sheets), "");
    }
  } catch {
    // Safari limits how often a page may do this. A later draw catches up.
  }
}

/** @param {() => void} catchUp is all that stepping back over closed sheets needs, with no draw */
export function watchHistory(catchUp) {
  const last = latest();
  const remembered = current();
  if (last && !remembered) openGame(last);
  if (remembered) restore(remembered, true);
  else follow(location.hash);

  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    const arrived = current();
    const rewound = rewinding;
    rewinding = "";
    if (!rewound) table.news = "";
    if (!arrived) follow(location.hash);
    else if (arrived.place.visit !== (rewound || place.visit)) restore(arrived);
    else if (rewound) return catchUp();
    else closeDownTo(arrived.sheets);
    redraw();
  });
}
