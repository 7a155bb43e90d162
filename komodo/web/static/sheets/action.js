/** Saying what happened: a delivery or a move. */

import { h } from "../dom.js";
import { explainedActions, startBoard } from "../model/moment.js";
import { actionLine } from "../model/notation.js";
import { go, place } from "../model/place.js";
import { SAME_VISIT } from "../model/scenario.js";
import { closeSheets, openSheet } from "../model/stack.js";
import { newGame, openGame, stated, table, tryChange } from "../model/table.js";
import { button, capital, segments, stepper } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { arrivalSheet } from "./arrival.js";
import { chosenPlayer, playerChoice } from "./players.js";
import { confirmRemoval } from "./removal.js";
import { specimenGrid } from "./specimens.js";

/** @import { Board, Deliver } from "../engine/documents.js" */
/** @import { Move, Turn } from "../model/scenario.js" */
/** @import { Who } from "./players.js" */
/** @typedef {{action: Deliver | Move, who: Who}} Draft */

/** Choices in a sheet that was closed by a slip. They last until the screen or the game changes. */
let unfinished = { key: "", draft: blank("deliver") };

/**
 * @param {"deliver" | "move"} type
 * @returns {Draft}
 */
function blank(type) {
  return {
    action:
      type === "deliver"
        ? { type, specimen: "", source: "main board" }
        : { type, piece: "explorer", distance: null, to: "", by: "", past: "" },
    who: { player: "", value: "" },
  };
}

/** @type {(draft: Draft) => Turn} */
const turnOf = ({ action, who }) => ({
  action: { ...action },
  player: chosenPlayer(who),
  notes: [],
  expectations: [],
});

/**
 * Ask for a further action.
 * @param {"deliver" | "move"} type
 * @param {number | null} at its place in the open game, or null if it starts a new question
 */
export function addAction(type, at, begun = blank(type)) {
  const key = `${actionLine(begun.action)} ${at} ${place.visit} ${table.game.changed}`;
  if (unfinished.key !== key) unfinished = { key, draft: begun };
  const { draft } = unfinished;
  const turn = at ?? 0;
  openActionSheet(draft, at, async () => {
    if (at === null) openGame(newGame("question"));
    const added = turnOf(draft);
    const words = `adding action ${turn + 1} (${actionLine(added.action)})`;
    if (await tryChange(words, ({ turns }) => ({ turns: turns.toSpliced(turn, 0, added) }), turn)) {
      unfinished.key = "";
      showRuling(turn);
    }
  });
}

/**
 * @param {string} player who has just delivered at the Museum
 * @param {number} turn
 */
export const addSecondDelivery = (player, turn) =>
  addAction("deliver", turn, {
    action: { type: "deliver", specimen: "", source: SAME_VISIT },
    who: { player, value: "" },
  });

/** @param {number} turn the action that was just entered */
function showRuling(turn) {
  go("ruling", { turn });
  const action = stated().turns[turn]?.action;
  const question = action?.type === "deliver" && arrivalSheet(action.specimen);
  if (question) openSheet(question);
}

/** @param {number} turn */
export function editAction(turn) {
  const old = stated().turns[turn];
  if (!old) return;
  const draft = { action: { ...old.action }, who: { player: old.player, value: "" } };
  const save = async (to = turn) => {
    // What was expected of the old action says nothing of a different one.
    const same = to === turn && actionLine(draft.action) === actionLine(old.action);
    const edited = {
      ...turnOf(draft),
      notes: old.notes,
      expectations: same ? old.expectations : [],
    };
    const made = await tryChange(
      `the change to action ${turn + 1}`,
      ({ turns }) => ({ turns: turns.toSpliced(turn, 1).toSpliced(to, 0, edited) }),
      to,
    );
    if (made) showRuling(to);
  };
  closeSheets();
  openActionSheet(draft, turn, save, () => [
    turn > 0 && button(".quiet", { onclick: () => save(turn - 1) }, `Put it before action ${turn}`),
    h(
      "div.pair.last",
      {},
      button(".plain", { onclick: () => removeAction(turn) }, drawing("bin"), "Remove"),
      button(".primary", { onclick: () => save() }, "Save"),
    ),
  ]);
}

/** @param {number} turn */
async function removeAction(turn) {
  const old = stated().turns[turn];
  const made = await tryChange(
    `removing action ${turn + 1}`,
    ({ turns }) => ({ turns: turns.filter((each) => each !== old) }),
    turn,
  );
  if (!made) return;
  closeSheets();
  table.news = `Action ${turn + 1} is removed. Undo brings it back.`;
}

/** @param {number} turn */
export function askToRemove(turn) {
  const action = stated().turns[turn]?.action;
  const summary = explainedActions()[turn]?.summary ?? (action && capital(actionLine(action)));
  confirmRemoval(
    `Remove action ${turn + 1}?`,
    () => summary,
    "Remove",
    () => removeAction(turn),
  );
}

/**
 * @param {Draft} draft
 * @param {number | null} turn its place in the open game, or null if it starts another
 * @param {() => Promise<void>} save
 * @param {() => (Element | false)[]} [buttons]
 */
function openActionSheet({ action, who }, turn, save, buttons) {
  let saving = false;
  const done = async () => {
    if (saving) return; // Python has yet to answer the tap before
    saving = true;
    await save();
    saving = false;
  };
  const before = turn ? explainedActions()[turn - 1]?.after : startBoard();
  const board = turn === null ? null : before;
  const players = playerChoice(who, turn === null ? [] : stated().turns.map((each) => each.player));
  const questions =
    action.type === "deliver" ? delivery(action, board, !turn, done) : move(action, board, done);
  const choice = () => `${chosenPlayer(who)}\n${actionLine(action)}`;
  const saved = choice();
  const isInserted = !buttons && turn && turn < stated().turns.length;
  openSheet({
    unsaved: () => Boolean(buttons) && choice() !== saved, // a new action's choices are kept anyway
    title: () =>
      `${action.type === "deliver" ? "A delivery" : "A move"}${isInserted ? ` after action ${turn}` : ""}`,
    body: () => [players(), questions(), buttons?.()],
  });
}

/**
 * The usual choices, and the one that a link or the notation made if it is none of them.
 * @type {(usual: Record<string, string>, given: string) => [string, string][]}
 */
const choices = (usual, given) =>
  Object.entries({ ...usual, [given]: usual[given] ?? capital(given) });

const WAYS = {
  "main board": "Museum action",
  repeat: "Repeat Delivery Special tile",
  bonus: "Another bonus",
};
const MEANS = { "": "Usual move", bonus: "Bonus move", "extra stop": "Extra Stop" };

/**
 * @param {Deliver} action
 * @param {Board | null | undefined} board as it is before the action
 * @param {boolean} first whether no action comes before it
 * @param {() => unknown} done
 */
function delivery(action, board, first, done) {
  const ways = choices(
    first ? WAYS : { ...WAYS, [SAME_VISIT]: "Second of a visit" },
    action.source,
  );
  const filled = (board?.museum ?? [])
    .flatMap((row) => row.spaces)
    .filter(({ holds }) => holds === "specimen")
    .map(({ specimen }) => specimen);
  /** @param {string} specimen */
  const deliver = (specimen) => {
    action.specimen = specimen;
    return done();
  };
  return () => [
    h("p.label", {}, "How?"),
    segments("How it was delivered", ways, action.source, (source) => (action.source = source)),
    h("p.label", {}, "Which Specimen?"),
    specimenGrid("The Specimen delivered", action.specimen, deliver, { filled }),
  ];
}

/**
 * @param {Move} action
 * @param {Board | null | undefined} board as it is before the action
 * @param {() => unknown} done
 */
function move(action, board, done) {
  const means = choices(MEANS, action.by);
  /** @type {(to: string, past?: string) => unknown} */
  const stopAt = (to, past = "") => {
    Object.assign(action, { to, past });
    return done();
  };
  /** @type {(words: string, to: string, past?: string) => Element} */
  const option = (words, to, past = "") =>
    button(
      ".plain",
      { "aria-current": action.to === to && action.past === past, onclick: () => stopAt(to, past) },
      words,
    );
  return () => [
    h(
      "div.travel",
      {},
      h(
        "div.field",
        {},
        h("p.label", {}, "Which piece?"),
        segments(
          "The piece",
          [
            ["explorer", drawing("explorer"), "Explorer"],
            ["ship", drawing("ship"), "Ship"],
          ],
          action.piece,
          (piece) => (action.piece = piece),
        ),
      ),
      h(
        "div.field",
        {},
        h("p.label", {}, "Spaces moved"),
        stepper("spaces", action.distance, (distance) => (action.distance = distance)),
      ),
    ),
    segments("What granted the move", means, action.by, (by) => (action.by = by)),
    h("p.label", {}, "Where did it stop?"),
    h(
      "div.pair.three.stops",
      {},
      option("On the dragon", "the dragon"),
      option("Past the dragon", "", "the dragon"),
      option("Elsewhere", "elsewhere"),
    ),
    specimenGrid("The Specimen where it stopped", action.to, stopAt, { dragon: board?.dragon }),
  ];
}
