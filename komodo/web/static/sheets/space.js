/** Asking what a Museum space held or, of the delivered one, which tile lay there. */

import { classes, h } from "../dom.js";
import { FILLED, SPECIMENS, tileCell, UNKNOWN, UNKNOWN_TILE } from "../model/scenario.js";
import { isWanted, moment, shownBoard } from "../model/shown.js";
import { changeBoard, stated } from "../model/table.js";
import { button, capital } from "../parts/controls.js";
import { cellWords, contents } from "../parts/pieces.js";
import { unmade } from "./maker.js";
import { palette } from "./palette.js";

/** @import { Cell } from "../engine/documents.js" */

/** @type {(space: string, done: () => void) => import("../model/stack.js").Sheet} */
export function spaceSheet(space, done) {
  const [scenario, draft] = [stated(), unmade()];
  const action = scenario?.action;
  // A repeat leaves its space as it was. Any other delivery may have filled it by now.
  const isFilledNow =
    action?.type === "deliver" &&
    action.specimen === space &&
    !["repeat", "special tile"].includes(action.source);
  const shown = shownBoard()?.museum.flatMap(({ spaces }) => spaces)[SPECIMENS.indexOf(space)];
  const holding = scenario?.position.spaces[space] ?? shown ?? UNKNOWN;

  /** @param {Cell} cell */
  function state(cell) {
    changeBoard(`the ${space} space, ${cellWords(cell)}`, ({ spaces }) => ({
      spaces: { ...spaces, [space]: cell },
    }));
    done();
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
  const tileThatLeft = () => [
    h("p.asking", {}, `Which tile lay on the ${space}’s space until it was delivered?`),
    ...faces(),
    button(".plain.wide", { onclick: () => state(UNKNOWN_TILE) }, "A tile that I can’t read"),
  ];
  const anythingThere = () => [
    h(
      "p.asking",
      {},
      `${capital(moment())}, what was on the `,
      h("b", {}, `${space}’s`),
      " space?",
    ),
    h(
      "div.picks.three",
      {},
      option(FILLED, "Filled by its Specimen"),
      option(UNKNOWN_TILE, "A tile that I can’t read"),
      option(UNKNOWN, "Don’t know"),
    ),
    h("p.label", {}, "Or a tile that shows"),
    ...faces(),
  ];
  return {
    title: () => `${capital(space)} space`,
    emblem: () => locator(space),
    body: isFilledNow ? tileThatLeft : anythingThere,
  };
}

/**
 * A small Museum that shows which space is meant, and which are still to come.
 * @param {string} here
 */
const locator = (here) =>
  h(
    "span.locator",
    { "aria-hidden": true },
    SPECIMENS.map((space) =>
      h(`span.${space.split(" ")[0]}`, {
        class: classes({ here: space === here, needed: isWanted({ fact: "space", space }) }),
      }),
    ),
  );
