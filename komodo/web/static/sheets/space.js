/** Asking what a Museum space holds, or what the tile that lay there shows. */

import { classes, h } from "../dom.js";
import {
  actionName,
  explainedActions,
  factName,
  fills,
  firstTurn,
  played,
  wanted,
} from "../model/moment.js";
import { FILLED, SPECIMENS, tileCell, UNKNOWN, UNKNOWN_TILE } from "../model/scenario.js";
import { stated, tryChange } from "../model/table.js";
import { button, capital, notice } from "../parts/controls.js";
import { cellWords, contents } from "../parts/pieces.js";
import { editAction } from "./action.js";
import { arrivalSheet } from "./arrival.js";
import { unmade } from "./maker.js";
import { palette } from "./palette.js";

/** @import { Cell } from "../engine/documents.js" */
/** @import { Sheet } from "../model/stack.js" */

/** @param {string} space */
const holding = (space) => stated().spaces[space] ?? UNKNOWN;

/**
 * @param {string} space
 * @param {() => void} done
 */
function answers(space, done) {
  const draft = unmade();
  /** @param {Cell} cell */
  async function state(cell) {
    const words = `the ${space} space, ${cellWords(cell)}`;
    if (await tryChange(words, ({ spaces }) => ({ spaces: { ...spaces, [space]: cell } }))) done();
  }
  const faces = () => palette(holding(space).reward, (reward) => state(tileCell(reward)), draft);
  return { state, faces };
}

/**
 * @param {string} space
 * @param {() => void} done
 * @returns {Sheet}
 */
export function spaceSheet(space, done) {
  if (played().some(fills(space))) return museumTileSheet(space, done);
  const arrival = arrivalSheet(space);
  if (arrival) return arrival;
  const { state, faces } = answers(space, done);
  const delivery = firstTurn(explainedActions(), ({ marks }) => marks.delivered === space);
  /** @type {(cell: Cell, words: string) => Element} */
  const option = (cell, words) =>
    button(
      ".pick.worded",
      {
        "aria-current": cell !== UNKNOWN && holding(space).holds === cell.holds,
        onclick: () => state(cell),
      },
      h("span.face", { "aria-hidden": true }, contents(cell, space)),
      words,
    );
  return {
    title: () => `${capital(space)} space`,
    emblem: () => locator(space),
    body: () => [
      delivery !== null &&
        notice(h("p", {}, "What was here ", h("b", {}, `before ${actionName(delivery)}`), "?")),
      h(
        "div.picks.three",
        {},
        option(FILLED, "Filled"),
        option(UNKNOWN_TILE, "Empty, tile not known"),
        option(UNKNOWN, "Don’t know"),
      ),
      h("p.label", {}, "Or it is empty, and its tile shows"),
      ...faces(),
    ],
  };
}

/**
 * The face of a tile that is known to have started on a space, wherever it lies by now.
 * @param {string} space
 * @param {() => void} done
 * @returns {Sheet}
 */
export function museumTileSheet(space, done) {
  const { state, faces } = answers(space, done);
  const turn = firstTurn(explainedActions(), fills(space));
  return {
    title: () => `The ${space}’s tile`,
    emblem: () => locator(space),
    body: () => [
      turn !== null &&
        notice(`It went from the ${space} space to the plate with ${actionName(turn)}.`),
      h("p.label", {}, "It shows"),
      ...faces(),
      h(
        "div.pair",
        {},
        button(".plain", { onclick: () => state(UNKNOWN_TILE) }, "Don’t know"),
        turn !== null &&
          button(".plain", { onclick: () => editAction(turn) }, `Change ${actionName(turn)}`),
      ),
    ],
  };
}

/**
 * A small Museum that shows which space is meant, and which are still to come.
 * @param {string} space
 */
function locator(space) {
  const needed = stated().turns.length ? wanted().map(factName) : [];
  return h(
    "span.locator",
    { "aria-hidden": true },
    SPECIMENS.map((each) =>
      h(`span.${each.split(" ")[0]}`, {
        class: classes({ here: each === space, needed: needed.includes(each) }),
      }),
    ),
  );
}
