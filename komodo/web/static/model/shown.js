/** The moment on show, and the one at which the players can look at their table. */

import { place } from "./place.js";
import { statedBoard, UNKNOWN_TILE } from "./scenario.js";
import { cellsOf } from "./sightings.js";
import { shownTurn, stated, table } from "./table.js";

/** @import { Cell, ExplainedAction, Fact, Origin } from "../engine/documents.js" */
/** @import { Moment, Sighting } from "./sightings.js" */

export const explainedActions = () => table.explanation?.actions ?? [];
export const shownAction = () => explainedActions()[shownTurn()];

/** @param {ExplainedAction | undefined} action */
export const isRefused = (action) => typeof action?.refused === "string";

/** How many actions the board on show has behind it. */
export function shownAt() {
  const { length } = stated().turns;
  return place.screen === "game" ? length : Math.min(shownTurn() + Number(table.after), length);
}

/**
 * The board after so many actions. Until Python has explained it, it has only what was seen then.
 * @param {number} at
 */
export function boardAt(at) {
  const { explanation, error, game } = table;
  if (!explanation) {
    return game.now.scenario && !(error && "sighting" in error) ? statedBoard(stated(), at) : null;
  }
  const { actions, start } = explanation;
  return actions[at]?.before ?? actions.at(-1)?.after ?? start;
}

/**
 * The table as it lies. While the last action is in dispute, it has not been carried out.
 * @param {boolean} matters whether that action may change what is looked at
 * @returns {Moment}
 */
export function present(matters = true) {
  const { turns, seen } = stated();
  const disputed = matters && shownAt() === turns.length - 1 && shownTurn() === shownAt();
  return disputed && !seen.some(({ at }) => at === turns.length)
    ? { at: turns.length - 1, when: "before" }
    : { at: turns.length, when: "after" };
}

/**
 * How to speak of one action of the open game.
 * @param {number} turn
 */
export function actionName(turn) {
  const { turns } = stated();
  if (turns.length > 1) return `action ${turn + 1}`;
  return turns[0]?.action.type === "move" ? "this move" : "this delivery";
}

/**
 * The first action that does something, if it is among the first so many.
 * @type {(test: (action: ExplainedAction) => unknown, count?: number) => number | null}
 */
export function firstTurn(test, count) {
  const turn = explainedActions().slice(0, count).findIndex(test);
  return turn < 0 ? null : turn;
}

/**
 * The action that sent a tile to the plate from a space, or from the row of that colour.
 * @type {(space: string, count?: number) => number | null}
 */
export const filling = (space, count) =>
  firstTurn(({ marks }) => marks.delivered?.startsWith(space) && marks.to_plate !== null, count);

/** @type {(from: Origin) => Fact} A tile is known by where it started. */
export function tileFact({ space, place }) {
  if (space) return { fact: "tile", space };
  return place === null ? { fact: "plate" } : { fact: "plate tile", place };
}

/**
 * Facts with the same name are asked on one sheet.
 * @param {Fact} fact
 */
export function factName({ fact, space, row, place }) {
  if (fact === "row coin") return `${row} coin`;
  return fact === "plate tile" ? `plate tile ${place}` : (space ?? fact);
}

/**
 * The sightings with another face, or none, wherever they gave one for this tile.
 * @type {(seen: Sighting[], tile: Fact, face?: Cell) => Sighting[]}
 */
export function refaced(seen, tile, face = UNKNOWN_TILE) {
  const name = factName(tile);
  return seen.flatMap((each) => {
    const { fact, value, at } = each;
    if (!Array.isArray(value)) {
      return fact === name && cellsOf(each)[0]?.reward ? { ...each, value: face } : each;
    }
    const lying = table.explanation && boardAt(at - Number(fact === "removed"))?.plate.flat();
    const spot = lying?.findIndex(({ from }) => factName(tileFact(from)) === name) ?? -1;
    if (spot < 0 || name === "plate" || !value[spot]?.reward) return each;
    return fact === "removed" && !face.reward ? [] : { ...each, value: value.with(spot, face) };
  });
}

/**
 * What the action on show still needs. With no action on show, that is the whole table.
 * @returns {Fact[]}
 */
export function wanted() {
  if (stated().turns.length && place.screen !== "game") return shownAction()?.missing ?? [];
  const { museum = [], plate = [], dragon } = boardAt(shownAt()) ?? {};
  const faceless = museum.flatMap((row) => row.spaces).filter(({ holds }) => /^unk/.test(holds));
  return /** @type {Fact[]} */ (
    [
      ...faceless.map(({ specimen }) => ({ fact: "space", space: specimen })),
      ...museum.map(({ color, coin }) => coin === null && { fact: "row coin", row: color }),
      plate.flat().some(({ reward }) => !reward) && { fact: "plate" },
      !dragon && { fact: "dragon" },
    ].filter(Boolean)
  );
}

/** @type {(facts: Fact[], fact: Fact) => boolean} */
export const isAmong = (facts, fact) => facts.some((each) => factName(each) === factName(fact));

/** Whether a case or a link, as it came, has all that it asks about. Its other facts can wait. */
export const answered = () =>
  table.game.kind === "link" && !table.game.changed && Boolean(table.explanation?.settled);
