/** Asking where the dragon is or, if an action needs that, where it was before it moved. */

import { h } from "../dom.js";
import {
  actionName,
  boardAt,
  firstTurn,
  isAmong,
  present,
  shownAt,
  wanted,
} from "../model/shown.js";
import { SPECIMENS } from "../model/scenario.js";
import { withSighting } from "../model/sightings.js";
import { shownTurn, stated, tryChange } from "../model/table.js";
import { button, notice } from "../parts/controls.js";
import { token } from "../parts/pieces.js";
import { lookingNow } from "./look.js";
import { askIfItCameEarlier } from "./order.js";
import { specimenGrid } from "./specimens.js";

/** @type {(done: () => void) => import("../model/stack.js").Sheet} */
export function dragonSheet(done) {
  const moment = present();
  const moved = firstTurn(({ marks }) => marks.dragon, moment.at);
  const isPast = moved !== null && (shownAt() <= moved || isAmong(wanted(), { fact: "dragon" }));
  if (isPast) Object.assign(moment, { at: moved, when: "before" });

  /** @param {string | null} dragon */
  async function put(dragon) {
    const words = dragon ? `the dragon on the ${dragon}` : "clearing the dragon’s place";
    const made = await tryChange(words, ({ seen }) => ({
      seen: withSighting(seen, "dragon", dragon, moment),
    }));
    if (made) done();
    if (made && dragon) askIfItCameEarlier(moment.at);
  }
  const { turns } = stated();
  const action = turns[shownTurn()]?.action;
  const stop = action?.type === "move" && SPECIMENS.includes(action.to) && action.to;
  const moves = turns.at(-1)?.action.type === "deliver";
  const known = () => boardAt(moment.at)?.dragon;
  return {
    title: () => (isPast ? "Where was the dragon?" : "Where is the dragon?"),
    body: () => [
      isPast
        ? notice(h("p", {}, "Say where it was ", h("b", {}, `before ${actionName(moved)}`), "."))
        : lookingNow(moment, moves && "moved the dragon", (now) => Object.assign(moment, now)),
      stop &&
        (moved === null || (isPast && moved > shownTurn())) &&
        button(
          ".pick.worded.wide",
          { onclick: () => put(stop) },
          token(stop),
          `On the ${stop}, where the piece stopped`,
        ),
      specimenGrid("The Specimen that it is on", known(), put),
      h(
        "div.pair",
        {},
        button(
          ".plain",
          { "aria-current": known() === "plate", onclick: () => put("plate") },
          "On the plate",
        ),
        button(".plain", { onclick: () => put(null) }, "Don’t know"),
      ),
    ],
  };
}
