/** The game that is open: its changes, their undoing, and what Python says of it. */

import { redraw } from "../dom.js";
import { engineEvents, explain } from "../engine/engine.js";
import { sightingAt, turnAt, write } from "./notation.js";
import { isCase } from "./reference.js";
import { BLANK, scenarioOf, unanswered } from "./scenario.js";
import { keep, makeOwn, putFirst, shelf, shelved, watchShelf } from "./shelf.js";
import { closeSheets, stack } from "./stack.js";

/** @import { ErrorDocument, Explanation } from "../engine/documents.js" */
/** @import { Fault } from "../engine/engine.js" */
/** @import { Ruled } from "./comparison.js" */
/** @import { Scenario, Turn } from "./scenario.js" */
/** @import { Game, Version } from "./stored.js" */
/** @typedef {(scenario: Scenario) => Partial<Scenario>} Edit */

const UNDO_STEPS = 100;
const TYPING_PAUSE_MS = 2000;
const LAST = Number.POSITIVE_INFINITY;

export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36) ?? "";

export const table = {
  game: newGame("question"),
  /** @type {Explanation | null} */
  explanation: null,
  /** @type {Turn[]} The turns that it explains, which lag behind those stated after an Undo. */
  explainedTurns: [],
  /** @type {ErrorDocument | Fault | null} Why there is no explanation. */
  error: null,
  /** The action on show, from 0. Beyond the end it is the last. */
  turn: LAST,
  /** Whether the board shows the position after that action. */
  after: false,
  /** How many changes are still waiting for Python's answer. */
  waiting: 0,
  /** What the last tap did, where the screen alone would not show it. */
  news: "",
  /**
   * The game before its last change, to compare with. Changes count as one until the player has
   * seen their outcome. `seen` is then that visit, and the action whose ruling it showed, or -1.
   * @type {Ruled & {text: string, turn: number, seen?: {visit: string, turn: number}} | null}
   */
  earlier: null,
};

/**
 * @param {Game["kind"]} kind
 * @returns {Game}
 */
export function newGame(kind, text = "") {
  const now = { text, scenario: text ? null : BLANK };
  return { id: newId(), kind, changed: 0, label: "", actions: 0, past: [], now, future: [] };
}

export const stated = () => table.game.now.scenario ?? BLANK;

/** The open game and the players' others, whose tiles all come from one box. */
export const sameBox = () => [
  stated(),
  ...shelf.games.flatMap(
    ({ kind, now }) => (kind !== "link" && kind !== "case" && now.scenario) || [],
  ),
];

export function shownTurn() {
  const turns = table.game.now.scenario?.turns ?? table.explanation?.actions ?? [];
  return Math.max(0, Math.min(table.turn, turns.length - 1));
}

/** @param {number} turn */
export function showTurn(turn, after = false) {
  Object.assign(table, { turn, after });
}

/** @param {Game} game */
export function openGame(game, turn = LAST) {
  const same = game.id === table.game.id && game.now.text === table.game.now.text;
  if (!same) Object.assign(table, { explanation: null, error: null, earlier: null });
  table.game = game;
  showTurn(turn);
  if (game.changed) putFirst(game);
  if (!same || !game.now.scenario) refresh();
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
const explained = async (text) => (text.trim() ? explain(text) : null);

/**
 * Take in Python's answer about the game as it now stands.
 * @param {Explanation | ErrorDocument | Fault | null} answer
 */
function accept(answer) {
  const { game } = table;
  const explanation = answer?.type === "explanation" ? answer : null;
  Object.assign(table, { explanation, error: explanation ? null : answer });
  const { now, label, kind, actions } = game;
  const { scenario } = now;
  if (scenario && answer?.type === "error") {
    const sighting = sightingAt(scenario, now.text, answer.line);
    Object.assign(answer, { turn: turnAt(now.text, answer.line) }, sighting && { sighting });
  }
  if (explanation) now.scenario ??= scenarioOf(explanation, now.text);
  else if (!now.text.trim()) now.scenario = BLANK;
  if (!now.scenario) return;

  table.explainedTurns = now.scenario.turns;
  game.actions = now.scenario.turns.length;
  if (explanation || !now.text) game.label = explanation ? labelOf(explanation) : "";
  if (explanation && kind === "draft") game.kind = "question";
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

let refreshing = false;

/** Ask about the game as it stands. While one such question waits its turn, it does for all. */
export function refresh() {
  if (refreshing) return;
  refreshing = true;
  inOrder(async () => {
    refreshing = false;
    const { now, past } = table.game;
    const answer = await explained(now.text);
    const checked = now.unchecked && past.findLast(({ unchecked }) => !unchecked);
    const before = checked && answer && (await explained(checked.text));
    if (now.text !== table.game.now.text) return;
    if (checked && before && before.type === "explanation") {
      const turns = checked.scenario?.turns ?? [];
      table.earlier = { text: checked.text, turn: -1, turns, actions: before.actions };
    }
    if (now.unchecked && answer?.type === "explanation") {
      now.unchecked = false;
      keep(table.game);
    }
    accept(answer);
  }).then(redraw);
}

/** @param {Partial<Game>} changes */
function amend(changes) {
  const { game, explanation, explainedTurns: turns, earlier } = table;
  if (!earlier || earlier.seen) {
    table.earlier = explanation && {
      text: game.now.text,
      turn: shownTurn(),
      turns,
      actions: explanation.actions,
    };
  }
  const kind = game.kind === "link" && isCase(stated()) ? "case" : game.kind;
  table.game = { ...game, kind, ...changes, changed: Math.max(Date.now(), game.changed + 1) };
  keep(table.game);
}

/** Make the open game the one that is being played. Nothing else does. */
export function adopt() {
  amend({ kind: "game" });
  makeOwn(table.game);
}

/** @param {Version} now */
function advance(now) {
  const { game } = table;
  amend({ past: [...game.past, game.now].slice(-UNDO_STEPS), now, future: [] });
}

/**
 * Change the scenario, unless Python finds that this would make it impossible. A sighting that does
 * not fit is kept, since it may be the actions that are wrong.
 * @param {string} words for the change, should it be undone
 * @param {Edit} edit
 * @param {number} [turn] the action that it concerns
 * @returns {Promise<ErrorDocument | null>} why the change was not made
 */
export function change(words, edit, turn = shownTurn()) {
  const { id } = table.game;
  return inOrder(async () => {
    const { now } = table.game;
    if (!now.scenario || id !== table.game.id) return null;
    const edited = { ...now.scenario, ...edit(now.scenario) };
    // Two actions that read alike may still have changed places.
    const { turns } = now.scenario;
    const moved = edited.turns.some((each, place) => ![-1, place].includes(turns.indexOf(each)));
    if (!moved && write(edited) === write(now.scenario)) return null;
    const scenario = isCase(edited) ? unanswered(edited) : edited;
    const text = write(scenario);
    const answer = await explained(text);
    if (now.text !== table.game.now.text || id !== table.game.id) return null;
    // A position that is impossible already may need several changes to mend.
    const isNews = answer?.type === "error" && table.error?.type !== "error";
    if (isNews && !sightingAt(scenario, text, answer.line)) {
      // The action in its way is named by the number that it has without the change.
      const obstacle = edited.turns[turnAt(text, answer.line)];
      return { ...answer, turn: obstacle ? turns.indexOf(obstacle) : -1 };
    }
    advance({ text, scenario, change: words, turn, unchecked: !answer || answer.type === "fault" });
    accept(answer);
    return null;
  });
}

/**
 * Make the top sheet's change, or leave the reason against it for the sheet to show.
 * @type {(...made: Parameters<typeof change>) => Promise<boolean>} whether it was made, and the
 *   sheet is still open
 */
export async function tryChange(...made) {
  const asking = stack.at(-1);
  const error = await change(...made);
  const top = stack.at(-1);
  if (top && (error || top === asking)) top.error = error;
  if (!error && table.error && "sighting" in table.error) {
    closeSheets();
    scrollTo(0, 0);
  }
  return !error && asking === stack.at(-1);
}

let typedAt = 0;

/**
 * Take the notation as typed, readable or not. A burst of typing is one step to undo.
 * @param {string} text
 */
export function type(text, fresh = false) {
  const now = { text, scenario: null, change: "typing in the notation" };
  const burst = table.game.changed === typedAt && Date.now() - typedAt < TYPING_PAUSE_MS;
  if (burst && !fresh) amend({ now });
  else advance(now);
  typedAt = table.game.changed;
  refresh();
}

/** @param {number} place in `past`, of the version to go back to */
export function undoTo(place) {
  const { past, now, future } = table.game;
  const [earlier, first, ...rest] = [...past, now].slice(place);
  if (!earlier || !first) return;
  amend({ past: past.slice(0, place), now: earlier, future: [first, ...rest, ...future] });
  tell(rest.length ? `Undone, with ${rest.length} more` : "Undone", first);
}

export const undo = () => undoTo(table.game.past.length - 1);

export function redo() {
  const { past, now, future } = table.game;
  const [later, ...rest] = future;
  if (!later) return;
  amend({ past: [...past, now], now: later, future: rest });
  tell("Redone", later);
}

/** @type {(done: string, version: Version) => void} */
function tell(done, { change: words = "one change", turn = table.turn }) {
  table.news = `${done}: ${words}.`;
  if (turn !== shownTurn()) showTurn(turn);
  refresh();
}

watchShelf(() => {
  const newer = shelved(table.game.id);
  if (newer && newer.changed > table.game.changed) {
    closeSheets();
    Object.assign(table, { game: newer, explanation: null, error: null, earlier: null });
    refresh();
  }
  redraw();
});
engineEvents.addEventListener("ready", refresh);
