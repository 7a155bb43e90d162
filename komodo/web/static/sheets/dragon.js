/** Asking where the dragon was. */

import { h } from "../dom.js";
import { SPECIMENS } from "../model/scenario.js";
import { moment, shownBoard } from "../model/shown.js";
import { changeBoard, stated } from "../model/table.js";
import { button } from "../parts/controls.js";
import { token } from "../parts/pieces.js";
import { specimenGrid } from "./specimens.js";

/** @type {(done: () => void) => import("../model/stack.js").Sheet} */
export function dragonSheet(done) {
  const [action, known] = [stated()?.action, shownBoard()?.dragon];
  const stop = action?.type === "move" && SPECIMENS.includes(action.to) && action.to;
  const when = action?.type === "move" ? moment() : "just before this delivery";

  /** @param {string | null} dragon */
  function put(dragon) {
    changeBoard("the dragon’s place", () => ({ dragon }));
    done();
  }
  return {
    title: () => "The dragon",
    body: () => [
      h("p.asking", {}, `Where was the dragon ${when}?`),
      stop &&
        button(
          ".pick.worded.wide",
          { onclick: () => put(stop) },
          token(stop),
          `On the ${stop}, where the piece stopped`,
        ),
      specimenGrid("The Specimen that it was on", known, put),
      h(
        "div.pair",
        {},
        button(
          ".plain",
          { "aria-current": known === "plate", onclick: () => put("plate") },
          "On the plate",
        ),
        button(".plain", { onclick: () => put(null) }, "Don’t know"),
      ),
    ],
  };
}
