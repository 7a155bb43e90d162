/** The ways from the ruling on show to another. */

import { h } from "../dom.js";
import { carriedOver, onBoard, onItsOwn, saysSecond, standsAlone } from "../model/copies.js";
import { go } from "../model/place.js";
import { shownAction } from "../model/shown.js";
import { begin, change, ruled, stated, table } from "../model/table.js";
import { button, section } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { askAction } from "../sheets/action.js";
import { onlyAsNotation } from "./notation.js";

/** @param {(type: "deliver" | "move") => unknown} ask */
export function openings(ask) {
  /** @type {(type: "deliver" | "move", icon: string, title: string) => Element} */
  const opening = (type, icon, title) =>
    button(".opening", { onclick: () => ask(type) }, h("span.medal", {}, drawing(icon)), title);
  const both = [opening("deliver", "museum", "A delivery"), opening("move", "ship", "A move")];
  return h("div.openings", {}, both);
}

/** For a board that has no action, or for nothing at all. */
export function firstAction() {
  const { explanation } = table;
  const setting = explanation ? onBoard(explanation, explanation.start) : undefined;
  const choices = openings((type) => askAction(type, setting));
  return section("What happened?", choices);
}

export function onward() {
  const { explanation } = table;
  const explained = shownAction();
  if (!explanation || !explained) return null;
  if (!stated()) {
    const tryAlone = () => {
      begin(onItsOwn(explanation, explained, table.game.now.text));
      go("ruling", { game: table.game });
    };
    return h(
      "section",
      {},
      standsAlone(explained) &&
        button(".plain", { onclick: tryAlone }, "Try this action on its own"),
      onlyAsNotation(),
    );
  }
  // Only the Museum's action moves the dragon, and a refused one does not.
  const isFirst = explained.marks.dragon !== null && !explained.notes.some(saysSecond);
  return section(
    "Next action",
    h("p.remark", {}, "It starts where this ends. If you skipped a turn, correct its board."),
    openings(askNext),
    isFirst &&
      button(".plain", { onclick: () => askNext("deliver", true) }, "The visit’s second Specimen"),
  );
}

/** @param {"deliver" | "move"} type */
async function askNext(type, isSecond = false) {
  await ruled();
  const [{ explanation }, explained] = [table, shownAction()];
  if (!explanation || !explained) return;
  const setting = carriedOver(explanation, explained.after, isSecond);
  askAction(type, setting, (scenario) => change("the next action", scenario));
}
