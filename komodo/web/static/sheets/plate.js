/** Asking for the tiles that were on the silver plate when the piece stopped. */

import { classes, h } from "../dom.js";
import { tileText } from "../model/notation.js";
import { tileCell, UNKNOWN_TILE } from "../model/scenario.js";
import { isWanted, shownAction } from "../model/shown.js";
import { changeBoard, stated } from "../model/table.js";
import { button, counted, described } from "../parts/controls.js";
import { cellWords, tile } from "../parts/pieces.js";
import { unmade } from "./maker.js";
import { palette } from "./palette.js";

/** @import { Cell, Reward } from "../engine/documents.js" */

/** The largest count on offer. Python judges whether a plate can have so many. */
const MOST_TILES = 20;

const tiles = () => stated()?.position.plate ?? [];

/** @type {(words: string, plate: Cell[] | null) => void} */
const layOut = (words, plate) => changeBoard(words, () => ({ plate }));

/**
 * @param {number | null} tapped the place of the tile to begin with
 * @param {() => void} done
 * @param {boolean} isCarried the tiles come from the ruling before, so the player is to check them
 * @returns {import("../model/stack.js").Sheet}
 */
export function plateSheet(tapped, done, isCarried = false) {
  const isFilling = isCarried || isWanted({ fact: "plate" }) || !tiles().length;
  /** Whether the first tile has left the table by now. It only says how to show the tiles. */
  let takenOff = false;
  /** @type {"taken off" | "count" | "faces"} */
  let step = isFilling ? "taken off" : "faces";
  /** @type {Set<number>} The tiles whose faces the player does not know. */
  const skipped = new Set();
  const faceless = () => tiles().findIndex(({ reward }, place) => !reward && !skipped.has(place));
  let chosen = (isFilling ? null : tapped) ?? Math.max(0, faceless());
  let draft = unmade();

  /** @param {number} place */
  function choose(place) {
    [step, chosen, draft] = ["faces", place, unmade()];
  }

  /** @param {Cell} cell */
  function put(cell) {
    layOut(`plate tile ${chosen + 1}, ${cellWords(cell)}`, tiles().with(chosen, cell));
    if (!cell.reward) skipped.add(chosen);
    if (faceless() >= 0) choose(faceless());
    else if (!isCarried) done();
  }

  /** @type {(words: string, isOff: boolean) => Element} */
  function takenOffButton(words, isOff) {
    const onclick = () => {
      takenOff = isOff;
      step = tiles().length ? "faces" : "count";
    };
    return button(".plain.wide", { onclick }, words);
  }

  /** @param {number} lying how many are on the table now */
  function countButton(lying) {
    const count = lying + Number(takenOff);
    const onclick = () => {
      layOut(`a plate of ${counted(count, "tile")}`, Array(count).fill(UNKNOWN_TILE));
      if (count) choose(0);
      else done();
    };
    return button(".plain", { "aria-label": counted(lying, "tile"), onclick }, lying);
  }

  /** @type {(words: string, plate: Cell[], next: number) => Element} */
  function tool(words, plate, next) {
    const onclick = () => {
      layOut(`“${words}” on the plate`, plate.length ? plate : null);
      skipped.clear();
      // The slot in front is for the tile that was taken off, and no other tile takes that name.
      if (!next) takenOff = false;
      if (plate.length) choose(Math.min(next, plate.length - 1));
      else step = "taken off";
    };
    return button(".plain", { onclick }, words);
  }

  /** @param {number} place As on the board, which has the plate as it was. */
  const tileName = (place) =>
    takenOff && !place ? "The tile that was taken off" : `Tile ${place + 1}`;

  /** @type {(cell: Cell, place: number) => Element} */
  const slot = (cell, place) =>
    button(
      ".cell",
      {
        class: classes({ gone: takenOff && !place }),
        "aria-current": place === chosen,
        onclick: () => choose(place),
      },
      described(
        `${tileName(place)}: ${cellWords(cell)}`,
        tile(cell.reward),
        takenOff && !place && h("small", {}, "taken off"),
      ),
    );

  const steps = {
    "taken off": () => [
      h("p.asking", {}, "Has a tile been taken off the plate for this discovery yet?"),
      takenOffButton("No, not yet", false),
      takenOffButton("Yes, the first one", true),
    ],
    count: () => [
      h("p.asking", {}, "How many tiles are on it now?"),
      takenOff && h("p.remark", {}, "Do not count the one that was taken off."),
      h("div.counts", {}, [...Array(MOST_TILES + Number(!takenOff)).keys()].map(countButton)),
    ],
    faces: () => [
      isCarried && h("p.asking", {}, "Do these match your table? If not, correct them."),
      !isFilling && h("p.footnote", {}, "Include the first tile, even if it has been taken off."),
      h(
        "div.plate.compact",
        { role: "group", "aria-label": "The plate’s tiles" },
        tiles().map(slot),
      ),
      h(
        "div.pair.three",
        {},
        tool("Add at the start", [UNKNOWN_TILE, ...tiles()], 0),
        tool("Remove this tile", tiles().toSpliced(chosen, 1), chosen),
        tool("Add at the end", [...tiles(), UNKNOWN_TILE], tiles().length),
      ),
      h("p.label", { role: "status" }, `${tileName(chosen)} shows`),
      ...palette(tiles()[chosen]?.reward ?? null, (reward) => put(tileCell(reward)), draft),
      button(".plain.wide", { onclick: () => put(UNKNOWN_TILE) }, "Don’t know"),
      h(
        "div.tally.last",
        {},
        h("p.grow", {}, tally()),
        button(".primary", { onclick: done }, "Done"),
      ),
    ],
  };
  return { title: () => "The silver plate", body: () => steps[step]() };
}

/** The reward, since the sheet hides the verdict. */
function tally() {
  const reward = shownAction()?.reward;
  if (!reward || "not_known" in reward) return "The reward is not known yet.";
  return `The reward is ${tileText(/** @type {Reward} */ (reward)) || "nothing"}.`;
}
