/** The game that is open: its changes, their undoing, and what Python says of it. */

import { redraw } from "../dom.js";
import { engine, engineEvents, explain } from "../engine/engine.js";
import { write } from "./notation.js";
import { BLANK, OPENING, scenarioOf, statedBoard } from "./scenario.js";
import { keep, lastOpen, shelf, watchShelf } from "./shelf.js";

/** @import { ErrorDocument, Explanation } from "../engine/documents.js" */
/** @import { Scenario } from "./scenario.js" */
/** @import { Game, Version } from "./shelf.js" */

const UNDO_STEPS = 100;
const TYPING_PAUSE_MS = 2000;

export const table = {
  game: lastOpen() ?? newGame(),
  /** @type {Explanation | null} */
  explanation: null,
  /** @type {ErrorDocument | null} */
  error: null,
  /** The action on show, from 0. Beyond the end it is the last. */
  turn: Number.POSITIVE_INFINITY,
  /** Whether the board shows the position after that action. */
  after: false,
  /** How many changes are still waiting for Python's answer. */
  waiting: 0,
  /** The id of the game whose notation was replaced to make this one. */
  replaced: "",
};

/**
 * @param {string} [borrowed] the text of a link or a case
 * @returns {Game}
 */
export function newGame(borrowed) {
  return {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    changed: 0,
    borrowed: Boolean(borrowed),
    label: "",
    past: [],
    now: { text: borrowed ?? "", scenario: borrowed ? null : BLANK },
    future: [],
  };
}

/** @returns {Game} */
export const wholeGame = () => ({ ...newGame(), now: { text: write(OPENING), scenario: OPENING } });

export const turns = () => table.explanation?.actions ?? table.game.now.scenario?.turns ?? [];
export const shownTurn = () => Math.max(0, Math.min(table.turn, turns().length - 1));
export const shownRuling = () => table.explanation?.actions[shownTurn()];

export function startBoard() {
  const { scenario } = table.game.now;
  return table.explanation?.start ?? (scenario && statedBoard(scenario));
}

/** @param {number} turn */
export function showTurn(turn) {
  Object.assign(table, { turn, after: false });
}

/** @param {Game} game */
export function openGame(game, turn = Number.POSITIVE_INFINITY) {
  Object.assign(table, { game, explanation: null, error: null, replaced: "" });
  showTurn(turn);
  keep(game);
  refresh();
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Run jobs one at a time, so that a quick tap builds on the one before it.
 * @template T
 * @param {() => Promise<T>} job
 */
function inOrder(job) {
  table.waiting += 1;
  const done = queue.then(job).finally(() => {
    table.waiting -= 1;
  });
  queue = done.catch(reportError);
  return done;
}

/** @param {string} text */
const rulingOn = async (text) => (text.trim() ? explain(text) : null);

/**
 * Take in Python's answer about the game as it now stands.
 * @param {Explanation | ErrorDocument | null} answer
 */
function accept(answer) {
  const { game } = table;
  const explanation = answer?.type === "explanation" ? answer : null;
  Object.assign(table, { explanation, error: answer?.type === "error" ? answer : null });
  const { now, label } = game;
  const { scenario } = now;
  if (explanation) {
    now.scenario ??= scenarioOf(explanation, now.text);
    game.label = labelOf(explanation);
  } else if (!now.text.trim()) now.scenario = BLANK;
  if (now.scenario !== scenario || game.label !== label) keep(game);
}

/** @param {Explanation} explanation */
function labelOf({ title, actions }) {
  const players = new Set(actions.map(({ player }) => player).filter(Boolean));
  // A lone action is a question, and is best known by what happened.
  const names = actions.length > 1 && new Intl.ListFormat("en-GB").format(players);
  return title || names || (actions.at(-1)?.summary ?? "");
}

let refreshing = false;

/** Ask about the game as it stands. While one such question waits its turn, it does for all. */
function refresh() {
  if (refreshing) return;
  refreshing = true;
  inOrder(async () => {
    refreshing = false;
    const { now } = table.game;
    const answer = await rulingOn(now.text);
    if (now === table.game.now) accept(answer);
  }).then(redraw);
}

/** @param {Partial<Game>} changes */
function amend(changes) {
  table.game = { ...table.game, ...changes, changed: Date.now() };
  keep(table.game);
}

/** @param {Version} now */
function advance(now) {
  const { game } = table;
  amend({ past: [...game.past, game.now].slice(-UNDO_STEPS), now, future: [] });
}

/**
 * Change the scenario, unless Python finds that this would make it impossible.
 * @param {(scenario: Scenario) => Partial<Scenario>} edit
 * @returns {Promise<ErrorDocument | null>} why the change was not made
 */
export function change(edit) {
  return inOrder(async () => {
    const { now } = table.game;
    if (!now.scenario) return null;
    const scenario = { ...now.scenario, ...edit(now.scenario) };
    const text = write(scenario);
    if (text === now.text) return null;
    const answer = await rulingOn(text);
    if (now !== table.game.now) return null;
    // A position that is impossible already may need several changes to mend.
    if (answer?.type === "error" && !table.error) return answer;
    advance({ text, scenario });
    accept(answer);
    return null;
  });
}

let typedAt = 0;

/**
 * Take the notation as typed, readable or not. A burst of typing is one step to undo.
 * @param {string} text
 */
export function type(text) {
  const now = { text, scenario: null };
  if (table.game.changed === typedAt && Date.now() - typedAt < TYPING_PAUSE_MS) amend({ now });
  else advance(now);
  typedAt = table.game.changed;
  refresh();
}

/** Carry on in a copy, so that the game stays on the shelf as it is when its text is replaced. */
export function setAside() {
  const { id, changed, now } = table.game;
  if (changed && now.text.trim()) {
    Object.assign(table, { game: { ...newGame(), now }, replaced: id });
    typedAt = 0;
  }
}

export function undo() {
  const { past, now, future } = table.game;
  const earlier = past.at(-1);
  if (earlier) amend({ past: past.slice(0, -1), now: earlier, future: [now, ...future] });
  refresh();
}

export function redo() {
  const { past, now, future } = table.game;
  const [later, ...rest] = future;
  if (later) amend({ past: [...past, now], now: later, future: rest });
  refresh();
}

watchShelf(() => {
  const shelved = shelf.games.find(({ id }) => id === table.game.id);
  if (shelved && shelved.changed > table.game.changed) openGame(shelved, table.turn);
  redraw();
});
engineEvents.addEventListener("ready", refresh);
if (engine.state === "ready") refresh();
