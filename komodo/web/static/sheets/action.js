/** Saying what happened: a delivery or a move. */

import { h } from "../dom.js";
import { saysSecond, withSecond } from "../model/copies.js";
import { actionLine } from "../model/notation.js";
import { go } from "../model/place.js";
import { BLANK, FILLED, SPECIMENS } from "../model/scenario.js";
import { shownAction } from "../model/shown.js";
import { closeSheets, openSheet, stack } from "../model/stack.js";
import { begin, change, ruled, stated } from "../model/table.js";
import { button, capital, segments, stepper } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { plateSheet } from "./plate.js";
import { specimenGrid } from "./specimens.js";

/** @import { Deliver, Move, Position, Scenario } from "../model/scenario.js" */
/**
 * @typedef {Pick<Scenario, "action" | "remarks">} Choices
 * @typedef {(choices: Partial<Choices>, isLast?: boolean) => void} Choose
 */

/** @type {{deliver: Deliver, move: Move}} */
const USUAL = {
  deliver: { type: "deliver", specimen: "", source: "main board" },
  move: { type: "move", piece: "explorer", distance: null, stays: false, to: "", by: "", past: "" },
};
const TITLES = { deliver: "A delivery", move: "A move" };

/**
 * Ask for the action of a new ruling.
 * @param {"deliver" | "move"} type
 * @param {typeof BLANK} setting
 * @param {(scenario: Scenario) => void} save
 */
export function askAction(type, setting = BLANK, save = begin) {
  /** @type {Scenario} */
  let draft = { ...setting, action: USUAL[type] };
  let isSaved = false;
  /** @type {Choose} */
  async function choose(choices, isLast) {
    if (isSaved) return; // Python has yet to answer the tap before
    draft = { ...draft, ...choices };
    if (!isLast) return;
    isSaved = true;
    save(draft);
    await ruled();
    if (stack[0] !== sheet) return;
    go("ruling");
    // A turn that nobody entered changes the plate, which is out of sight below the verdict.
    const isFound = shownAction()?.discovered === true;
    if (isFound && setting.position.plate) openSheet(plateSheet(null, closeSheets, true));
  }
  const sheet = { title: () => TITLES[type], body: () => questions(draft, choose) };
  openSheet(sheet);
}

/** @param {Scenario} scenario Each tap corrects its action at once. */
export function correctAction(scenario) {
  /** @type {Choose} */
  function choose(choices, isLast) {
    const [was, { action }] = [stated() ?? scenario, { ...scenario, ...choices }];
    // What was expected of the old action says nothing of a different one.
    const after = actionLine(action) === actionLine(was.action) ? was.after : [];
    change(`the action, now “${actionLine(action)}”`, { ...choices, after });
    if (isLast) closeSheets();
  }
  openSheet({
    title: () => TITLES[scenario.action.type],
    body: () => [
      ...questions(stated() ?? scenario, choose),
      button(".primary.wide.last", { onclick: closeSheets }, "Done"),
    ],
  });
}

/** @type {(scenario: Scenario, choose: Choose) => Element[]} */
const questions = ({ action, remarks, position }, choose) =>
  action.type === "deliver"
    ? delivery(action, remarks, position, choose)
    : move(action, position, choose);

/**
 * The usual options, and the one that a link or the notation made if it is none of them.
 * @type {(usual: Record<string, string>, given: string) => [string, string][]}
 */
const options = (usual, given) =>
  Object.entries({ ...usual, [given]: usual[given] ?? capital(given) });

const WAYS = {
  "main board": "Museum action",
  second: "Second Specimen, same visit",
  repeat: "Repeat Delivery Special tile",
  bonus: "Some other bonus",
};
const MEANS = { "": "Usual move", bonus: "Bonus move", "extra stop": "Extra Stop" };

/** @type {(action: Deliver, remarks: string[], position: Position, choose: Choose) => Element[]} */
function delivery(action, remarks, { spaces }, choose) {
  const way = remarks.some(saysSecond) ? "second" : action.source;
  const filled = SPECIMENS.filter((each) => spaces[each]?.holds === FILLED.holds);
  /** @param {string} chosen */
  const chooseWay = (chosen) =>
    choose({
      action: { ...action, source: chosen === "second" ? "main board" : chosen },
      remarks: withSecond(remarks, chosen === "second"),
    });
  /** @param {string} specimen */
  const deliver = (specimen) => choose({ action: { ...action, specimen } }, true);
  return [
    h("p.label", {}, "How?"),
    h("div.ways", {}, segments("How it was delivered", options(WAYS, way), way, chooseWay)),
    h("p.label", {}, "Which Specimen?"),
    specimenGrid("The Specimen delivered", action.specimen, deliver, { filled }),
  ];
}

/** @type {(action: Move, position: Position, choose: Choose) => Element[]} */
function move(action, { dragon }, choose) {
  /** @type {(parts: Partial<Move>, isLast?: boolean) => unknown} */
  const say = (parts, isLast) => choose({ action: { ...action, ...parts } }, isLast);
  /** @type {(to: string, past?: string) => unknown} */
  const stopAt = (to, past = "") => say({ to, past }, true);
  /** @type {(words: string, to: string, past?: string) => Element} */
  const stop = (words, to, past = "") =>
    button(
      ".plain",
      { "aria-current": action.to === to && action.past === past, onclick: () => stopAt(to, past) },
      words,
    );
  return [
    h(
      "div.travel",
      {},
      h(
        "div.field",
        {},
        h("p.label", {}, "Which piece?"),
        segments(
          "The piece",
          [
            ["explorer", drawing("explorer"), "Explorer"],
            ["ship", drawing("ship"), "Ship"],
          ],
          action.piece,
          (piece) => say({ piece }),
        ),
      ),
      h(
        "div.field",
        {},
        h("p.label", {}, "Spaces (optional)"),
        stepper("spaces", action.distance, (distance) => say({ distance, stays: !distance })),
      ),
    ),
    segments("What granted the move", options(MEANS, action.by), action.by, (by) => say({ by })),
    h("p.label", {}, "Where did it stop?"),
    h(
      "div.pair.three.stops",
      {},
      stop("On the dragon", "the dragon"),
      stop("Past the dragon", "", "the dragon"),
      stop("Elsewhere", "elsewhere"),
    ),
    specimenGrid("The Specimen where it stopped", action.to, stopAt, { dragon }),
  ];
}
