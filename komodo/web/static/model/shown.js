/** The action and the board on show, and which of the board's facts a tap may change. */

import { statedBoard } from "./scenario.js";
import { shownTurn, stated, table } from "./table.js";

/** @import { ExplainedAction, Fact } from "../engine/documents.js" */

export const shownAction = () => table.explanation?.actions[shownTurn()];

/** @param {ExplainedAction | undefined} action */
export const isRefused = (action) => typeof action?.refused === "string";

/** The board before the action or after it. Without Python's ruling, it has only what was tapped. */
export function shownBoard(after = false) {
  const [explained, scenario] = [shownAction(), stated()];
  if (explained) return after ? explained.after : explained.before;
  return table.explanation?.start ?? (scenario && statedBoard(scenario.position));
}

/**
 * A delivery's taps are for the Museum, and a move's for the plate and the dragon. Otherwise a player
 * could enter what the action has already changed. If the dragon does not fit the Museum, either
 * may be wrong, so a board that cannot be opens both.
 * @param {Fact} fact
 */
export function canTap({ fact }) {
  const type = stated()?.action.type;
  if (fact === "plate" || fact === "plate tile") return type === "move";
  if (table.error?.type === "error") return Boolean(type);
  return type === (fact === "dragon" ? "move" : "deliver");
}

/** The facts that the ruling still needs, and that a tap can give. */
export const wanted = () => shownAction()?.missing.filter(canTap) ?? [];

/** @type {(fact: Fact) => string} Facts with the same name are asked on one sheet. */
export const factName = ({ fact, space, row }) => space ?? row ?? fact.replace(" tile", "");

/** @param {Fact} fact */
export const isWanted = (fact) => wanted().map(factName).includes(factName(fact));

/** Whether a case or a link, as it came, has all that it asks about. Its other facts can wait. */
export const answered = () =>
  table.game.kind === "link" && !table.game.changed && Boolean(table.explanation?.settled);

/** The moment that every question is about, whether or not the action has been carried out since. */
export function moment() {
  const action = stated()?.action;
  if (action?.type !== "deliver") return "when the piece stopped";
  return `when the ${action.specimen} was delivered${action.source === "repeat" ? " again" : ""}`;
}
