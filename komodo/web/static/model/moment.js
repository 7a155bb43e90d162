/**
 * The moment on show. Only the start is stated, so this reads from the explanation how the start
 * became what is shown, and what is still wanted of it.
 */

import { SPECIMENS, statedBoard, UNKNOWN } from "./scenario.js";
import { shownTurn, stated, table } from "./table.js";

/** @import { Board, ExplainedAction, Fact } from "../engine/documents.js" */

export const explainedActions = () => table.explanation?.actions ?? [];
export const shownAction = () => explainedActions()[shownTurn()];

/** @param {ExplainedAction | undefined} action */
export const isRefused = (action) => typeof action?.refused === "string";

/** The actions that the board on show has behind it. */
export const played = () => explainedActions().slice(0, shownTurn() + Number(table.after));

/** The start, with what follows from the stated facts and what the actions take for granted. */
export function startBoard() {
  const { scenario } = table.game.now;
  const explained = explainedActions()[0]?.before ?? table.explanation?.start;
  return explained ?? (scenario && statedBoard(scenario));
}

export const shownBoard = () => shownAction()?.[table.after ? "after" : "before"] ?? startBoard();

/**
 * How to speak of one action of the open game.
 * @param {number} turn
 */
export function actionName(turn) {
  const { turns } = stated();
  if (turns.length > 1) return `action ${turn + 1}`;
  return turns[0]?.action.type === "move" ? "this move" : "this delivery";
}

/** @typedef {(action: ExplainedAction) => unknown} Test */

/** @type {(actions: ExplainedAction[], test: Test) => number | null} */
export function firstTurn(actions, test) {
  const turn = actions.findIndex(test);
  return turn < 0 ? null : turn;
}

/** @type {(space: string) => Test} Whether an action sends that space's tile to the plate. */
export const fills =
  (space) =>
  ({ marks }) =>
    marks.delivered === space && marks.to_plate !== null;

/** @type {(board: Board | null, color: string) => boolean | null} */
export const coinOn = (board, color) =>
  board?.museum.find((row) => row.color === color)?.coin ?? null;

/**
 * Facts with the same name are asked on one sheet.
 * @param {Fact} fact
 */
export function factName({ fact, space, row, place }) {
  if (fact === "row coin") return `${row} coin`;
  return fact === "plate tile" ? `plate tile ${place}` : (space ?? fact);
}

/**
 * What the action on show still needs. While a board is set up, before any action, that is all of it.
 * @returns {Fact[]}
 */
export function wanted() {
  const { spaces, plate, dragon, turns } = stated();
  if (turns.length) return shownAction()?.missing ?? [];
  const faceless = SPECIMENS.filter((space) =>
    (spaces[space] ?? UNKNOWN).holds.startsWith("unknown"),
  );
  const unsure = startBoard()?.museum.filter(({ coin }) => coin === null) ?? [];
  return /** @type {Fact[]} */ (
    [
      ...faceless.map((space) => ({ fact: "space", space })),
      ...unsure.map(({ color }) => ({ fact: "row coin", row: color })),
      !plate?.every(({ reward }) => reward) && { fact: "plate" },
      !dragon && { fact: "dragon" },
    ].filter(Boolean)
  );
}

/** Whether a case or a link, as it came, has all that it asks about. Its other facts can wait. */
export const answered = () =>
  table.game.kind === "link" && !table.game.changed && Boolean(table.explanation?.settled);
