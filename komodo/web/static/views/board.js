/** The Museum, the plate and the dragon, with what an action marks on them and still needs. */

import { classes, h } from "../dom.js";
import { COLUMNS } from "../model/scenario.js";
import { answered, canTap, isWanted, shownAction, shownBoard } from "../model/shown.js";
import { stated, table } from "../model/table.js";
import { capital, fold, segments } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { cellWords, contents, tile, token } from "../parts/pieces.js";
import { askFact } from "../sheets/facts.js";
import { marker } from "./marks.js";

/** @import { Cell, ExplainedAction, Fact } from "../engine/documents.js" */
/** @typedef {NonNullable<ReturnType<typeof shownBoard>>} Shown */

/** @param {Fact} fact The board after the action is only a picture. */
const asking = (fact) => (canTap(fact) && !table.after ? () => askFact(fact) : null);

/** @param {Fact} fact */
const isNeeded = (fact) => !table.after && !answered() && isWanted(fact);

export function board() {
  const [explained, shown] = [shownAction(), shownBoard(table.after)];
  if (!shown) return null;
  const isMove = (explained ?? stated())?.action.type === "move";
  const cabinet = () =>
    h("div", { role: "group", "aria-label": "The Museum" }, museum(shown, explained));
  const plate = plateAndDragon(shown, explained);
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
    stated() && !table.error && h("p.footnote", {}, invitation(isMove)),
    isMove
      ? [plate, table.error ? cabinet() : fold(".fold", "museum", "The Museum", cabinet)]
      : [cabinet(), plate],
  );
}

/** @param {boolean} isMove */
function invitation(isMove) {
  if (table.after) return "This is only a picture. Corrections go under Before.";
  return `Tap ${isMove ? "the plate or the dragon" : "a Museum space or a Coin"} to correct it.`;
}

/** @type {(shown: Shown, explained?: ExplainedAction) => Element[]} */
function museum(shown, explained) {
  const { spot, key } = marker();
  const marks = explained?.marks;
  const clash = table.error?.type === "error" && table.error.rule === "D5" && shown.dragon;
  const rows = shown.museum.map(({ color, coin, spaces }) => [
    spot(
      `.row-head.${color}`,
      `${capital(color)} row’s Coin: ${coin === null ? "not known" : coin ? "there" : "gone"}`,
      {
        needed: isNeeded({ fact: "row coin", row: color }),
        taken: !table.after && marks?.row_coin === color,
        full: marks?.full_row === color,
      },
      asking({ fact: "row coin", row: color }),
      coin ? drawing("coins") : h("span.no-coin", {}, coin === null && "?"),
      h("small", {}, capital(color)),
    ),
    ...spaces.map((space) =>
      spot(
        `.cell.${color}`,
        `${capital(space.specimen)}: ${cellWords(space)}`,
        {
          needed: isNeeded({ fact: "space", space: space.specimen }) || space.specimen === clash,
          counted: !table.after && marks?.counted.some((each) => each === space.specimen),
          delivered: marks?.delivered === space.specimen,
        },
        asking({ fact: "space", space: space.specimen }),
        contents(space, space.specimen),
      ),
    ),
  ]);
  const heads = ["coin", ...COLUMNS].map((name) =>
    h("small.column-head", { "aria-hidden": true }, capital(name)),
  );
  return [h("div.museum", {}, heads, rows), key()];
}

/** @type {(shown: Shown, explained?: ExplainedAction) => Element} */
function plateAndDragon(shown, explained) {
  const { spot, key } = marker();
  const { to_plate: arrival = null, removed = null, paying = [] } = explained?.marks ?? {};
  const cells = shown.plate.flat();
  const coming = !table.after && arrival !== null && explained?.after.plate.flat()[arrival];
  const wholePlate = asking({ fact: "plate" });

  /** @type {(cell: Cell, place: number, arriving: boolean) => Element} */
  const slot = (cell, place, arriving) => {
    const unstated = cell.holds === "unknown";
    const before = !table.after && !arriving;
    return spot(
      unstated ? ".cell.unstated" : ".cell",
      unstated ? "The plate’s tiles: not known" : `Plate tile ${place + 1}: ${cellWords(cell)}`,
      {
        needed: !cell.reward && isNeeded({ fact: "plate" }),
        paying: before && paying.includes(place),
        removed: before && removed === place,
        shifting: before && removed !== null && place > removed,
        arriving,
      },
      asking({ fact: "plate tile", place }),
      unstated ? h("span.vacant", {}, "Tiles not known") : tile(cell.reward),
    );
  };
  const slots = cells.map((cell, place) => slot(cell, place, table.after && arrival === place));
  if (coming) slots.push(slot(coming, cells.length, true));
  if (!slots.length) {
    const face = h("span.vacant", {}, "No tiles");
    slots.push(spot(".cell.unstated", "The plate: no tiles", {}, wholePlate, face));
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
      { needed: isNeeded({ fact: "dragon" }) },
      asking({ fact: "dragon" }),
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
        wholePlate ? "Change the silver plate" : "The silver plate",
        {},
        wholePlate,
        h("span", {}, "Silver plate"),
        wholePlate !== null && drawing("pencil"),
      ),
      slots,
    ),
    key(),
  );
}
