/** Asking for the facts of the start, one after another for as long as the ruling needs more. */

import { classes, h } from "../dom.js";
import {
  BLANK,
  COLORS,
  FILLED,
  SPECIMENS,
  tileCell,
  UNKNOWN,
  UNKNOWN_TILE,
} from "../model/scenario.js";
import { shownRuling, shownTurn, startBoard, table, turns } from "../model/table.js";
import { button, capital, described } from "../views/controls.js";
import { drawing } from "../views/drawings.js";
import { contents, token } from "../views/pieces.js";
import { palette } from "./palette.js";
import { plateSheet } from "./plate.js";
import { closeSheets, openSheet, tryChange } from "./sheet.js";
import { specimenGrid } from "./specimens.js";

/** @import { Cell, Fact } from "../engine/documents.js" */
/** @import { Scenario } from "../model/scenario.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {(edit: (scenario: Scenario) => Partial<Scenario>) => Promise<void>} Answer */

const stated = () => table.game.now.scenario ?? BLANK;

/**
 * Facts with the same name are asked on one sheet.
 * @param {Fact} fact
 */
export const sheetName = ({ fact, space }) =>
  fact === "space" || fact === "tile" ? String(space) : fact.replace("plate tile", "plate");

/**
 * What the ruling still needs. While a board is set up, before any action, that is all of it.
 * @returns {Fact[]}
 */
function wanted() {
  if (turns().length) return shownRuling()?.missing ?? [];
  const { spaces, coins, plate, dragon } = stated();
  const unstated = SPECIMENS.filter((space) => (spaces[space] ?? UNKNOWN).holds === "unknown");
  return /** @type {Fact[]} */ (
    [
      ...unstated.map((space) => ({ fact: "space", space })),
      !coins && { fact: "row coin" },
      !plate && { fact: "plate" },
      !dragon && { fact: "dragon" },
    ].filter(Boolean)
  );
}

/** @param {Fact} fact */
export function askFact(fact) {
  // Mending a fact that was known starts no run of questions.
  const running = wanted().some((each) => sheetName(each) === sheetName(fact));
  ask(fact, running ? [] : null);
}

/**
 * @param {Fact} fact
 * @param {Fact[] | null} earlier what this run has asked, to go back to and never to ask twice
 */
function ask(fact, earlier) {
  const name = sheetName(fact);
  const next = () => {
    closeSheets();
    if (!earlier) return;
    const asked = [...earlier, fact];
    const left = wanted().filter((each) => !asked.map(sheetName).includes(sheetName(each)));
    const here = SPECIMENS.indexOf(name);
    const following = left.find((each) => SPECIMENS.indexOf(each.space ?? "") > here) ?? left[0];
    if (following) ask(following, asked);
    else if (turns().length) scrollTo(0, 0); // to the verdict
  };
  const previous = earlier?.at(-1);
  const back =
    earlier && previous
      ? () => {
          closeSheets();
          ask(previous, earlier.slice(0, -1));
        }
      : undefined;
  /** @type {Answer} */
  const answer = async (edit) => {
    if (await tryChange(edit)) next();
  };

  let asking;
  if (name === "plate") asking = plateSheet(fact.place ?? null, next);
  else if (name === "dragon") asking = dragonSheet(answer);
  else if (name === "row coin") asking = coinSheet(answer);
  else asking = spaceSheet(name, answer);
  const { body } = asking;
  openSheet({ ...asking, back, body: () => [timeNote(), body()].flat() });
}

/** Every fact is one of the start, which needs saying once play has moved on from there. */
function timeNote() {
  if (!turns().length) return null;
  const moved = shownTurn() > 0 || table.after;
  return moved && h("p.notice", {}, "As it was at the start, before the first action.");
}

/**
 * @param {string} space
 * @param {Answer} answer
 * @returns {Sheet}
 */
function spaceSheet(space, answer) {
  const current = () => stated().spaces[space] ?? UNKNOWN;
  /** @param {Cell} cell */
  const state = (cell) => answer(({ spaces }) => ({ spaces: { ...spaces, [space]: cell } }));
  /** @type {(cell: Cell, words: string) => Element} */
  const option = (cell, words) =>
    button(
      ".pick.worded",
      {
        "aria-current": cell !== UNKNOWN && current().holds === cell.holds,
        onclick: () => state(cell),
      },
      h("span.face", { "aria-hidden": true }, contents(cell, space)),
      words,
    );
  return {
    title: () => `${capital(space)} space`,
    emblem: () => locator(space),
    body: () => [
      h(
        "div.picks.three",
        {},
        option(FILLED, "Filled"),
        option(UNKNOWN_TILE, "Some tile"),
        option(UNKNOWN, "Not known"),
      ),
      h("p.label", {}, "Or its tile shows"),
      palette(current().reward, (reward) => state(tileCell(reward))),
    ],
  };
}

/**
 * A small Museum that shows which space is meant, and which are still to come.
 * @param {string} space
 */
function locator(space) {
  const needed = turns().length ? wanted().map(sheetName) : [];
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

/**
 * @param {Answer} answer
 * @returns {Sheet}
 */
function dragonSheet(answer) {
  /** @param {string | null} dragon */
  const place = (dragon) => answer(() => ({ dragon }));
  const action = turns()[shownTurn()]?.action;
  const matters = shownTurn() === 0 || wanted().some(({ fact }) => fact === "dragon");
  const stop = matters && action?.type === "move" && action.stop;
  return {
    title: () => "Where is the dragon?",
    body: () => [
      stop &&
        button(
          ".pick.worded.wide",
          { onclick: () => place(stop) },
          token(stop),
          `On the ${stop}, where the piece stopped`,
        ),
      specimenGrid("The Specimen that it is on", stated().dragon, place),
      h(
        "div.pair",
        {},
        button(
          ".plain",
          { "aria-current": stated().dragon === "plate", onclick: () => place("plate") },
          "On the plate",
        ),
        button(".plain", { onclick: () => place(null) }, "Not known"),
      ),
    ],
  };
}

/**
 * The notation states the four Coins together, so they are asked together.
 * @param {Answer} answer
 * @returns {Sheet}
 */
function coinSheet(answer) {
  const rows = startBoard()?.museum ?? [];
  const there = new Set(rows.filter((row) => row.coin).map((row) => row.color));
  const needed = wanted().find(({ row }) => row)?.row;
  /** @param {string[] | null} coins */
  const state = (coins) => answer(() => ({ coins }));
  /** @param {string} color */
  const toggle = (color) =>
    button(
      `.pick.worded.row-coin.${color}`,
      {
        "aria-pressed": there.has(color),

        onclick: () => there.delete(color) || there.add(color),
      },
      described(
        `${capital(color)} row has its Coin`,
        there.has(color) ? drawing("coins") : h("span.no-coin"),
        h("b", {}, capital(color)),
        h("small", {}, there.has(color) ? "there" : "gone"),
      ),
    );
  return {
    title: () => "The rows’ Coins",
    body: () => [
      h(
        "p",
        {},
        "Tap each row that ",
        turns().length ? "had its Coin beforehand." : "has its Coin.",
        needed && h("b", {}, ` The ${needed} row matters here.`),
      ),
      h("div.picks", {}, COLORS.map(toggle)),
      h(
        "div.pair",
        {},
        button(".plain", { onclick: () => state(COLORS) }, "All four"),
        button(".plain", { onclick: () => state(null) }, "Not known"),
      ),
      button(
        ".primary.wide",
        { onclick: () => state(COLORS.filter((color) => there.has(color))) },
        there.size ? "Done" : "None of them",
      ),
    ],
  };
}
