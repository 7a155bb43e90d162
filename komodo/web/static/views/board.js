/** The Museum, the plate and the dragon, with what an action marks on them and still needs. */

import { classes, h } from "../dom.js";
import { answered, boardAt, isAmong, shownAction, shownAt, tileFact } from "../model/shown.js";
import { COLUMNS } from "../model/scenario.js";
import { table } from "../model/table.js";
import { capital, fold, segments } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { cellWords, contents, tile, token } from "../parts/pieces.js";
import { askFact } from "../sheets/facts.js";
import { marker } from "./marks.js";

/** @import { Board, Cell, Fact, Origin, ExplainedAction } from "../engine/documents.js" */

export function board() {
  const [explained, shown] = [shownAction(), boardAt(shownAt())];
  if (!shown) return null;
  const missing = (!answered() && explained?.missing) || [];
  const parts = [
    museum(shown, missing, explained),
    plateAndDragon(shown, missing, askFact, explained),
  ];
  return h(
    "section.board",
    { "aria-label": "The board" },
    explained &&
      segments(
        "The board’s moment",
        [
          [false, "Before"],
          [true, "After"],
        ],
        table.after,
        (after) => (table.after = after),
      ),
    explained?.action.type === "move" ? parts.reverse() : parts,
  );
}

/** @type {(shown: Board, missing: Fact[], explained?: ExplainedAction) => Element} */
export function museum(shown, missing, explained) {
  const { spot, key } = marker(askFact);
  const marks = explained?.marks;
  const rows = shown.museum.map(({ color, coin, spaces }) => [
    spot(
      `.row-head.${color}`,
      `${capital(color)} row’s Coin: ${coin === null ? "not known" : coin ? "there" : "gone"}`,
      {
        needed: isAmong(missing, { fact: "row coin", row: color }),
        taken: !table.after && marks?.row_coin === color,
        full: marks?.full_row === color,
      },
      { fact: "row coin", row: color },
      coin ? drawing("coins") : h("span.no-coin", {}, coin === null && "?"),
      h("small", {}, capital(color)),
    ),
    ...spaces.map((space) =>
      spot(
        `.cell.${color}`,
        `${capital(space.specimen)}: ${cellWords(space)}`,
        {
          needed: isAmong(missing, { fact: "space", space: space.specimen }),
          counted: !table.after && marks?.counted.includes(space.specimen),
          delivered: marks?.delivered === space.specimen,
        },
        { fact: "space", space: space.specimen },
        contents(space, space.specimen),
      ),
    ),
  ]);
  const heads = ["coin", ...COLUMNS].map((name) =>
    h("small.column-head", { "aria-hidden": true }, capital(name)),
  );
  const cabinet = [h("div.museum", {}, heads, rows), key()];
  return explained?.action.type === "move" && !missing.some((fact) => fact.space)
    ? fold(".fold", "museum", "The Museum", () => cabinet)
    : h("div", { role: "group", "aria-label": "The Museum" }, cabinet);
}

/**
 * @param {Board} shown
 * @param {Fact[]} missing
 * @param {(fact: Fact) => void} ask
 * @param {ExplainedAction} [explained]
 */
export function plateAndDragon(shown, missing, ask, explained) {
  const { spot, key } = marker(ask);
  const { to_plate: arrival = null, removed = null, paying = [] } = explained?.marks ?? {};
  const cells = shown.plate.flat();
  const coming = !table.after && arrival !== null && explained?.after.plate.flat()[arrival];

  /** @type {(cell: Cell & {from: Origin}, place: number, arriving: boolean) => Element} */
  const slot = (cell, place, arriving) => {
    const unstated = cell.holds === "unknown";
    const fact = tileFact(cell.from);
    const before = !table.after && !arriving;
    return spot(
      unstated ? ".cell.unstated" : ".cell",
      unstated ? "The plate’s tiles: not known" : `Plate tile ${place + 1}: ${cellWords(cell)}`,
      {
        needed: isAmong(missing, fact),
        paying: before && paying.includes(place),
        removed: before && removed === place,
        shifting: before && removed !== null && place > removed,
        arriving,
      },
      fact,
      unstated ? h("span.vacant", {}, "Tiles not known") : tile(cell.reward),
    );
  };
  const slots = cells.map((cell, place) => slot(cell, place, table.after && arrival === place));
  if (coming) slots.push(slot(coming, cells.length, true));
  if (!slots.length) {
    const face = h("span.vacant", {}, "No tiles");
    slots.push(spot(".cell.unstated", "The plate: no tiles", {}, { fact: "plate" }, face));
  }

  const { dragon } = shown;
  const where = dragon ? `on the ${dragon}` : "not known";
  const goes = !table.after && explained?.marks.dragon;
  return h(
    "div",
    { role: "group", "aria-label": "The dragon and the silver plate", "data-key": "plate" },
    spot(
      ".dragon",
      `The dragon: ${where}${goes ? `, goes to the ${goes}` : ""}`,
      { needed: isAmong(missing, { fact: "dragon" }) },
      { fact: "dragon" },
      drawing("dragon"),
      h(
        "span.grow",
        {},
        h("small", {}, "The dragon"),
        h("b", {}, capital(where)),
        goes && h("small.goes", {}, `→ to the ${goes}`),
      ),
      dragon !== null && dragon !== "plate" && token(dragon),
    ),
    h(
      "div.plate",
      { class: classes({ shifted: table.after && removed !== null }), "data-key": table.after },
      spot(
        ".column-head",
        "Lay out the silver plate",
        {},
        { fact: "plate" },
        h("span", {}, "Silver plate"),
        drawing("pencil"),
      ),
      slots,
    ),
    key(),
  );
}
