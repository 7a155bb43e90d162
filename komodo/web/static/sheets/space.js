/** Asking what a Museum space holds or, once it is filled, what the tile that lay there shows. */

import { classes, h } from "../dom.js";
import {
  actionName,
  boardAt,
  factName,
  filling,
  present,
  refaced,
  shownAt,
  wanted,
} from "../model/shown.js";
import { FILLED, SPECIMENS, tileCell, UNKNOWN, UNKNOWN_TILE } from "../model/scenario.js";
import { withSighting } from "../model/sightings.js";
import { stack } from "../model/stack.js";
import { stated, tryChange } from "../model/table.js";
import { button, capital, notice } from "../parts/controls.js";
import { cellWords, contents } from "../parts/pieces.js";
import { editAction } from "./action.js";
import { unmade } from "./maker.js";
import { askIfItCameEarlier } from "./order.js";
import { palette } from "./palette.js";

/** @import { Cell } from "../engine/documents.js" */

/**
 * @param {string} space
 * @param {() => void} done
 * @param {() => boolean} goAhead moves on at once, if it can
 * @returns {import("../model/stack.js").Sheet}
 */
export function spaceSheet(space, done, goAhead) {
  const [turn, draft] = [filling(space), unmade()];
  const moment = turn === null ? present() : /** @type {const} */ ({ at: turn, when: "before" });
  const hasLeft = turn !== null && turn < present().at;
  const spaces = boardAt(moment.at)?.museum.flatMap((row) => row.spaces);
  const holding = spaces?.find(({ specimen }) => specimen === space) ?? UNKNOWN;
  const inPlace = holding.reward && (hasLeft || shownAt() < moment.at);
  let saving = false;

  /** @param {Cell} cell */
  async function state(cell) {
    if (saving) return; // a second answer to one question is a slip
    saving = true;
    const made = tryChange(`the ${space} space, ${cellWords(cell)}`, ({ seen }) => {
      const tile = /** @type {const} */ ({ fact: "tile", space });
      if (inPlace && cell.reward) return { seen: refaced(seen, tile, cell) };
      const rest = cell === FILLED ? seen : refaced(seen, tile);
      if (cell !== UNKNOWN) return { seen: withSighting(rest, space, cell, moment) };
      return { seen: rest.filter(({ fact, when }) => fact !== space || when === "setup") };
    });
    if (stack.length === 1 && turn === null && goAhead()) return void (await made);
    if (await made) {
      done();
      if (turn !== null) askIfItCameEarlier(turn);
    }
    saving = false;
  }
  /** @type {(cell: Cell, words: string) => Element} */
  const option = (cell, words) =>
    button(
      ".pick.worded",
      {
        "aria-current": cell !== UNKNOWN && holding.holds === cell.holds,
        onclick: () => state(cell),
      },
      h("span.face", { "aria-hidden": true }, contents(cell, space)),
      words,
    );
  const faces = () => palette(holding.reward, (reward) => state(tileCell(reward)), draft);
  const tileThatLeft = (/** @type {number} */ turn) => [
    notice(`It went from the ${space} space to the plate with ${actionName(turn)}.`),
    h("p.label", {}, "It shows"),
    ...faces(),
    h(
      "div.pair",
      {},
      button(".plain", { onclick: () => state(UNKNOWN_TILE) }, "Don’t know"),
      button(".plain", { onclick: () => editAction(turn) }, `Change ${actionName(turn)}`),
    ),
  ];
  const spaceAsItLies = () => [
    turn !== null &&
      notice(h("p", {}, "What was here ", h("b", {}, `before ${actionName(turn)}`), "?")),
    turn === null && shownAt() < moment.at && notice("Enter it as it lies now."),
    h(
      "div.picks.three",
      {},
      option(FILLED, "Filled"),
      option(UNKNOWN_TILE, "Empty, tile not known"),
      option(UNKNOWN, "Don’t know"),
    ),
    h("p.label", {}, "Or it is empty, and its tile shows"),
    ...faces(),
  ];
  return {
    title: () => (hasLeft ? `The ${space}’s tile` : `${capital(space)} space`),
    emblem: () => locator(space),
    body: () => (hasLeft ? tileThatLeft(turn) : spaceAsItLies()),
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
