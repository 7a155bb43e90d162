/**
 * The silver plate, as it lies at the moment on show: first how many tiles it has, and then their
 * faces. Each answer is recorded where that tile started.
 */

import { classes, h } from "../dom.js";
import { actionName, explainedActions, firstTurn, played, startBoard } from "../model/moment.js";
import { reference } from "../model/reference.js";
import { SPECIMENS, tileCell, UNKNOWN_TILE } from "../model/scenario.js";
import { closeDownTo, stack } from "../model/stack.js";
import { stated, table, tryChange } from "../model/table.js";
import { button, counted, described, notice } from "../parts/controls.js";
import { cellWords, tile, token } from "../parts/pieces.js";
import { unmade } from "./maker.js";
import { palette } from "./palette.js";

/** @import { Cell, Origin } from "../engine/documents.js" */
/** @import { Sheet } from "../model/stack.js" */
/** @typedef {Cell & {from: Origin, gone?: boolean}} Slot */

/** The actions behind the plate. After a move that may or may not discover, no tile has a place. */
function behind() {
  const unsure = firstTurn(played(), ({ discovered }) => discovered instanceof Object);
  return played().slice(0, unsure ?? undefined);
}

/** @returns {Slot[]} The tiles that lie on the plate, and then those that have left it. */
const slots = () => [
  ...((behind().at(-1)?.after ?? startBoard())?.plate.flat() ?? []),
  ...behind().flatMap(({ before, marks: { removed } }) =>
    before.plate
      .flat()
      .flatMap((cell, place) => (place === removed ? { ...cell, gone: true } : [])),
  ),
];

/** @param {Slot} slot */
const origin = ({ from }) => from.space ?? from.place;

/** @param {Slot} slot */
const name = (slot) =>
  slot.gone ? "A tile that has left" : `Tile ${slots().map(origin).indexOf(origin(slot)) + 1}`;

function when() {
  const { length } = behind();
  // By the time that players enter a discovery, they may have taken its tile away.
  const first =
    explainedActions()[length]?.discovered && ", with the tile that a discovery removes";
  if (length < stated().turns.length) return [h("b", {}, `before ${actionName(length)}`), first];
  return length ? h("b", {}, `after ${actionName(length - 1)}`) : "now";
}

/** In a whole game, the setup and the actions decide how many tiles there are. */
function isDealt() {
  const { players, dragon, plate } = stated();
  return Boolean(players) && dragon === "plate" && plate?.length === reference.setup.plate;
}

/** @param {() => void} next */
function howMany(next) {
  const arrived = behind().filter(({ marks }) => marks.to_plate !== null).length;
  const gained = arrived - behind().filter(({ discovered }) => discovered).length;
  /** @param {number} count */
  const option = (count) => {
    const plate = Array(count - gained).fill(UNKNOWN_TILE);
    const words = counted(count, "tile");
    const onclick = async () =>
      (await tryChange(`a plate of ${words}`, () => ({ plate }))) && next();
    return button(".plain", { "aria-label": words, onclick }, count);
  };
  const counts = [...Array(SPECIMENS.length + reference.setup.plate + 1).keys()];
  return [
    notice(h("p", {}, "How many tiles are on it ", when(), "?")),
    h("div.counts", {}, counts.filter((count) => count >= gained).map(option)),
  ];
}

/**
 * @param {number | null} place where the tile to begin with started, if one was tapped
 * @param {() => void} done
 * @returns {Sheet}
 */
export function plateSheet(place, done) {
  /** @type {string | number | null} The origin of the tile that is asked for. */
  let chosen = place;
  let draft = unmade();
  /** @type {Set<string | number | null>} */
  const skipped = new Set();
  const faceless = () => slots().find((slot) => !slot.reward && !skipped.has(origin(slot)));
  const current = () => slots().find((slot) => origin(slot) === chosen) ?? faceless() ?? slots()[0];
  const mending = place !== null && Boolean(current()?.reward);

  /** @param {string | number | null} tileOrigin */
  function choose(tileOrigin) {
    [chosen, draft] = [tileOrigin, unmade()];
    closeDownTo(stack.indexOf(sheet) + 1);
  }
  const next = () => (mending || !faceless() ? done() : choose(null));

  /** @param {Cell} cell */
  async function put(cell) {
    // A tap that outruns Python is meant for the tile after the one that is still on show.
    const tapped = table.waiting ? null : current();
    const made = await tryChange(`a plate tile, ${cellWords(cell)}`, ({ spaces, plate }) => {
      const slot = tapped ?? faceless();
      if (!slot || !plate) return {};
      if (!cell.reward) skipped.add(origin(slot));
      const { space, place: start } = slot.from;
      if (space) return { spaces: { ...spaces, [space]: cell } };
      return { plate: plate.with(start ?? 0, cell) };
    });
    if (made) next();
  }

  /**
   * @param {string} label
   * @param {(tiles: Cell[]) => unknown} rearrange the tiles that the plate started with
   * @param {number | null} then the place of the tile to ask for next
   */
  function tool(label, rearrange, then = null) {
    const onclick = async () => {
      const made = await tryChange(`“${label}” on the plate`, ({ plate }) => {
        const tiles = [...(plate ?? [])];
        rearrange(tiles);
        return { plate: tiles.length ? tiles : null };
      });
      if (made) choose(then);
    };
    return button(".plain", { onclick }, label);
  }

  /** @param {Slot} slot */
  const tileButton = (slot) =>
    button(
      ".cell",
      {
        class: classes({ gone: slot.gone }),
        "aria-current": origin(slot) === origin(current() ?? slot),
        onclick: () => choose(origin(slot)),
      },
      described(
        `${name(slot)}: ${cellWords(slot)}`,
        tile(slot.reward),
        slot.from.space && token(slot.from.space),
        slot.gone && h("small", {}, "has left"),
      ),
    );

  /** @param {Slot} slot */
  function question(slot) {
    const { space, place: start } = slot.from;
    const at = start ?? -1; // a tile from the Museum lies where its delivery put it
    /** @param {Cell[]} tiles */
    const earlier = (tiles) => tiles.splice(at - 1, 0, ...tiles.splice(at, 1));
    return [
      stated().turns.length > 0 && notice(h("p", {}, "This is the plate ", when(), ".")),
      h(
        "div.plate.compact",
        { role: "group", "aria-label": "The plate’s tiles" },
        slots().map(tileButton),
      ),
      h("p.label", { role: "status" }, `${name(slot)}${space ? `, from the ${space},` : ""} shows`),
      ...palette(slot.reward, (reward) => put(tileCell(reward)), draft),
      h(
        "div.pair",
        {},
        button(".plain", { onclick: () => put(UNKNOWN_TILE) }, "Don’t know"),
        at > 0 && tool("Earlier", earlier, at - 1),
        !isDealt() && [
          at >= 0 && tool("Remove", (tiles) => tiles.splice(at, 1)),
          tool("Add a tile", (tiles) => tiles.push(UNKNOWN_TILE), stated().plate?.length),
          tool("Count again", (tiles) => tiles.splice(0)),
        ],
      ),
      isDealt() && h("p.footnote", {}, "If it has more tiles or fewer, check the actions."),
      button(".primary.wide", { onclick: done }, "Done"),
    ];
  }

  /** @type {Sheet} */
  const sheet = {
    title: () => "The silver plate",
    body: () => {
      const slot = stated().plate && current();
      return slot ? question(slot) : howMany(() => (faceless() ? choose(null) : done()));
    },
  };
  return sheet;
}
