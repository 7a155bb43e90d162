/** Choosing a tile: a plain amount, one that has been used before, or a new one. */

import { h } from "../dom.js";
import { tileText } from "../model/notation.js";
import { tilesOf } from "../model/scenario.js";
import { sameBox } from "../model/table.js";
import { button, described } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { tile } from "../parts/pieces.js";
import { openMaker } from "./maker.js";

/** @import { Reward } from "../engine/documents.js" */
/** @import { Choose, Unmade } from "./maker.js" */

/** @type {Reward[]} Short cuts to small amounts. They are no list of the real tiles' faces. */
const PLAIN = [
  ...[1, 2, 3].map((coins) => ({ coins })),
  { objectives: 1 },
  ...[1, 2, 3].map((points) => ({ points })),
  { evolution: 1 },
];
const MOST_USED = 11;

function usedTiles() {
  const [here, ...others] = sameBox().map(({ position }) => tilesOf(position));
  /** @param {Reward[]} tiles */
  const named = (tiles) => new Map(tiles.map((reward) => [tileText(reward), reward]));
  const used = named(here ?? []);
  const plain = named(PLAIN);
  for (const text of plain.keys()) used.delete(text);
  for (const [text, reward] of named(others.flat())) {
    if (used.size < MOST_USED && !plain.has(text)) used.set(text, reward);
  }
  // In a fixed order, so that a button does not move from under a finger.
  return [...used].sort(([one], [other]) => one.localeCompare(other)).map(([, reward]) => reward);
}

/**
 * @param {Reward | null} current
 * @param {Choose} choose
 * @param {Unmade} draft belongs to the sheet that asks, so that it is never offered for another tile
 */
export function palette(current, choose, draft) {
  /** @param {Reward} reward */
  const option = (reward) =>
    button(
      ".pick",
      {
        "aria-current": Boolean(current) && tileText(current ?? {}) === tileText(reward),
        onclick: () => choose(reward),
      },
      described(tileText(reward), tile(reward)),
    );
  const used = usedTiles();
  return [
    h("div.picks", { role: "group", "aria-label": "Tiles with one bonus" }, PLAIN.map(option)),
    used.length > 0 && h("p.label", { id: "used" }, "Already used"),
    used.length > 0 &&
      h("div.picks", { role: "group", "aria-labelledby": "used" }, used.map(option)),
    button(
      ".plain.wide",
      { onclick: () => openMaker(current, choose, draft) },
      drawing("plus"),
      "It shows something else",
    ),
    h("p.footnote", {}, "These are short cuts, not a list of the printed tiles."),
  ];
}
