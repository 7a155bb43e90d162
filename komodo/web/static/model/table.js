/** The game that is open: its changes, their undoing, and what Python says of it. */

import { redraw } from "../dom.js";
import { engineEvents, explain } from "../engine/engine.js";
import { write } from "./notation.js";
import { isCase } from "./reference.js";
import { scenarioOf, unanswered } from "./scenario.js";
import { keep, shelf, shelved, watchShelf } from "./shelf.js";
import { closeSheets } from "./stack.js";
import { TYPING } from "./stored.js";

/** @import { ErrorDocument, Explanation } from "../engine/documents.js" */
/** @import { Fault } from "../engine/engine.js" */
/** @import { Position, Scenario } from "./scenario.js" */
/** @import { Game, Version } from "./stored.js" */

const UNDO_STEPS = 100;
const TYPING_PAUSE_MS = 2000;
const LAST = Number.POSITIVE_INFINITY;

export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36) ?? "";

export const table = {
  game: newGame("question"),
  /** @type {Explanation | null} */
  explanation: null,
  /** @type {ErrorDocument | Fault | null} Why there is no explanation. */
  error: null,
  /** The action on show, from 0. Beyond the end it is the last. */
  turn: LAST,
  /** Whether the board shows the position after that action. */
  after: false,
  /** Whether Python has yet to answer the last change. Its answer to the one before still shows. */
  waiting: false,
  /** Whether there is a change whose ruling has yet to be brought into view. */
  unseen: false,
  /** What the last tap did, where the screen alone would not show it. */
  news: "",
};

/**
 * @param {Game["kind"]} kind
 * @returns {Game}
 */
export function newGame(kind, text = "") {
  const now = { text, scenario: null };
  return { id: newId(), kind, changed: 0, label: "", actions: 0, past: [], now, future: [] };
}

/** What a tap changes, if the open game can be changed by one. */
export const stated = () => table.game.now.scenario;

/** The open ruling and the players' others, whose tiles all come from one box. */
export const sameBox = () =>
  [table.game, ...shelf.games.filter(({ kind }) => kind === "question")].flatMap(
    ({ now }) => now.scenario ?? [],
  );

export function shownTurn() {
  const { turn, game } = table;
  if (game.actions) return Math.max(0, Math.min(turn, game.actions - 1));
  return turn === LAST ? 0 : turn;
}

/** @param {number} turn */
export function showTurn(turn) {
  Object.assign(table, { turn, after: false });
}

/** @param {Game} game */
export function openGame(game, turn = LAST) {
  const same = game.id === table.game.id && game.now.text === table.game.now.text;
  if (!same) Object.assign(table, { explanation: null, error: null });
  table.game = game;
  showTurn(turn);
  if (!same || !game.now.scenario) refresh();
}

/** @type {Promise<void>} */
let asking = Promise.resolve();

/** Resolves once Python has answered the last change. */
export const ruled = () => asking;

/** Ask about the game as it stands. A question that is already out follows any change. */
export function refresh() {
  if (table.waiting) return;
  asking = ask();
  asking.then(redraw); // which draws after all that waits for `ruled`, and so only once
}

async function ask() {
  table.waiting = true;
  let text;
  let answer;
  do {
    ({ text } = table.game.now);
    answer = await (text.trim() ? explain(text) : null);
  } while (text !== table.game.now.text);
  table.waiting = false;
  accept(answer);
}

/**
 * Take in Python's answer about the game as it now stands.
 * @param {Explanation | ErrorDocument | Fault | null} answer
 */
function accept(answer) {
  const explanation = answer?.type === "explanation" ? answer : null;
  if (answer?.type === "error" && !table.error) closeSheets(); // they would hide the reason
  Object.assign(table, { explanation, error: explanation ? null : answer });
  const { game } = table;
  const { now, label, kind, actions } = game;
  const { scenario } = now;
  if (explanation) {
    now.scenario ??= scenarioOf(explanation, now.text);
    Object.assign(game, { label: labelOf(explanation), actions: explanation.actions.length });
    if (kind === "draft") game.kind = "question";
  } else if (!now.text.trim()) Object.assign(game, { label: "", actions: 0 });
  const same = game.label === label && game.kind === kind && game.actions === actions;
  if (!same || now.scenario !== scenario) keep(game);
}

/** @param {Explanation} explanation */
function labelOf({ title, actions }) {
  const players = new Set(actions.map(({ player }) => player).filter(Boolean));
  // A lone action is a question, and is best known by what happened.
  const names = actions.length > 1 && new Intl.ListFormat("en-GB").format(players);
  return title || names || (actions.at(-1)?.summary ?? "");
}

/** @param {Partial<Game>} changes */
function amend(changes) {
  const { game } = table;
  table.game = { ...game, ...changes, changed: Math.max(Date.now(), game.changed + 1) };
  Object.assign(table, { after: false, unseen: true });
  refresh();
  keep(table.game);
}

/** @param {Version} now */
function advance(now) {
  const { game } = table;
  amend({ past: [...game.past, game.now].slice(-UNDO_STEPS), now, future: [] });
}

/**
 * Begin a ruling of its own, and leave the open game as it is.
 * @param {Scenario} scenario
 */
export function begin(scenario) {
  Object.assign(table, { game: newGame("question"), explanation: null, error: null, turn: 0 });
  amend({ now: { text: write(scenario), scenario } });
}

/**
 * Change the ruling at once. If the board then cannot be true, Python says why, and it can still
 * be tapped.
 * @param {string} words for the change, should it be undone
 * @param {Partial<Scenario>} changes
 */
export function change(words, changes) {
  const before = stated();
  if (!before) return;
  const edited = { ...before, ...changes };
  if (write(edited) === write(before)) return;
  const remarks = edited.remarks.filter((remark) => !before.remarks.includes(remark));
  const scenario = isCase(edited) ? { ...unanswered(edited), remarks } : edited;
  advance({ text: write(scenario), scenario, change: words });
}

/** @type {(words: string, edit: (position: Position) => Partial<Position>) => void} */
export function changeBoard(words, edit) {
  const position = stated()?.position;
  if (position) change(words, { position: { ...position, ...edit(position) } });
}

let typedAt = 0;

/**
 * Take the notation as typed, readable or not. A burst of typing is one step to undo.
 * @param {string} text
 */
export function type(text, fresh = false) {
  const now = { text, scenario: null, change: TYPING };
  const burst = table.game.changed === typedAt && Date.now() - typedAt < TYPING_PAUSE_MS;
  if (burst && !fresh) amend({ now });
  else advance(now);
  typedAt = table.game.changed;
}

export function undo() {
  const { past, now, future } = table.game;
  const earlier = past.at(-1);
  if (!earlier) return;
  amend({ past: past.slice(0, -1), now: earlier, future: [now, ...future] });
  table.news = `Undone: ${now.change ?? "one change"}.`;
}

export function redo() {
  const { past, now, future } = table.game;
  const [later, ...rest] = future;
  if (!later) return;
  amend({ past: [...past, now], now: later, future: rest });
  table.news = `Redone: ${later.change ?? "one change"}.`;
}

watchShelf(() => {
  const newer = shelved(table.game.id);
  if (newer && newer.changed > table.game.changed) {
    closeSheets();
    Object.assign(table, { game: newer, explanation: null, error: null });
    refresh();
  }
  redraw();
});
engineEvents.addEventListener("ready", refresh);
