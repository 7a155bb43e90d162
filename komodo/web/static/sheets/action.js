/** Saying what happened: a delivery or a move. */

import { h } from "../dom.js";
import { boardAt, explainedActions } from "../model/shown.js";
import { actionLine } from "../model/notation.js";
import { place } from "../model/place.js";
import { SAME_VISIT, SEPARATE_VISIT, SPECIMENS } from "../model/scenario.js";
import { rearranged } from "../model/sightings.js";
import { closeSheets, openSheet } from "../model/stack.js";
import { newGame, openGame, stated, table, tryChange } from "../model/table.js";
import { button, capital, segments, stepper } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { placeAction, placeMissing } from "./order.js";
import { chosenPlayer, playerChoice } from "./players.js";
import { removalSheet } from "./removal.js";
import { specimenGrid } from "./specimens.js";

/** @import { Board, Deliver } from "../engine/documents.js" */
/** @import { Move, Turn } from "../model/scenario.js" */
/** @import { Sighting } from "../model/sightings.js" */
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

/** @type {(draft: Draft, at: number) => Turn} A visit's second delivery is by the same player. */
function turnOf({ action, who }, at) {
  const isSecond = action.type === "deliver" && action.source === SAME_VISIT;
  const first = stated()
    .turns.slice(0, at)
    .findLast((each) => each.action.type === "deliver");
  const player = chosenPlayer(who) || (isSecond && first?.player) || "";
  return { action: { ...action }, player, notes: [], expectations: [] };
}

/**
 * Ask for a further action.
 * @param {"deliver" | "move"} type
 * @param {number | null} at its place in the open game, or null if it starts a new question
 */
export function addAction(type, at, begun = blank(type)) {
  const key = () => `${actionLine(begun.action)} ${at} ${place.visit} ${table.game.changed}`;
  if (unfinished.key !== key()) unfinished = { key: key(), draft: structuredClone(begun) };
  const { draft } = unfinished;
  const to = at ?? 0;
  openActionSheet(draft, at, () => {
    if (at === null) openGame(newGame("question"));
    return placeAction({ turn: turnOf(draft, to), from: null, to, seenLater: [] });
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

/** @type {(type: "deliver" | "move", seen: Sighting) => void} One that would explain a sighting. */
export function addMissingAction(type, seen) {
  const draft = blank(type);
  const specimen = SPECIMENS.find((each) => each === seen.fact || each === seen.value);
  if (draft.action.type === "deliver") draft.action.specimen = specimen ?? "";
  const { length } = stated().turns;
  openActionSheet(draft, length, () => placeMissing(turnOf(draft, seen.at), seen));
}

/** @param {number} turn */
export function editAction(turn) {
  const old = stated().turns[turn];
  if (!old) return;
  const draft = { action: { ...old.action }, who: { player: old.player, value: "" } };
  const save = (to = turn) => {
    // What was expected of the old action says nothing of a different one.
    const same = to === turn && actionLine(draft.action) === actionLine(old.action);
    const expectations = same ? old.expectations : [];
    const edited = { ...turnOf(draft, to), notes: old.notes, expectations };
    return placeAction({ turn: edited, from: turn, to, seenLater: [] }, to !== turn);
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
    (scenario) => (scenario.turns[turn] === old ? rearranged(scenario, turn) : {}),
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
  const remove = () => removeAction(turn);
  openSheet(removalSheet(`Remove action ${turn + 1}?`, () => summary, "Remove", remove));
}

/**
 * @param {Draft} draft
 * @param {number | null} turn its place in the open game, or null if it starts another
 * @param {() => unknown} save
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
  const board = turn === null ? null : boardAt(turn);
  const players = playerChoice(who, turn === null ? [] : stated().turns.map((each) => each.player));
  const inDoubt =
    buttons && explainedActions()[turn ?? 0]?.cautions.some(({ rule }) => rule === "B9");
  const ways = {
    ...WAYS,
    ...(turn ? { [SAME_VISIT]: "Second of a visit" } : {}),
    ...(inDoubt ? { [SEPARATE_VISIT]: "Separate visit" } : {}),
  };
  const questions =
    action.type === "deliver" ? delivery(action, board, ways, done) : move(action, board, done);
  const choice = () => `${chosenPlayer(who)}\n${actionLine(action)}`;
  const saved = choice();
  const isInserted = !buttons && turn && turn < stated().turns.length;
  openSheet({
    beforeClosing: () =>
      Boolean(buttons) && // a new action's choices are kept anyway
      choice() !== saved &&
      removalSheet("Drop your change?", () => "It is not saved yet.", "Drop", closeSheets),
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
 * @param {Record<string, string>} offered the ways to deliver
 * @param {() => unknown} done
 */
function delivery(action, board, offered, done) {
  const ways = choices(offered, action.source);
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
        stepper("spaces", action.distance, (distance) =>
          Object.assign(action, { distance, stays: distance === 0 }),
        ),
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
