/** Saying at which moment the players are looking at their table, and letting them correct that. */

import { h } from "../dom.js";
import { actionName } from "../model/shown.js";
import { stated } from "../model/table.js";
import { notice, segments } from "../parts/controls.js";

/** @import { Moment } from "../model/sightings.js" */

/**
 * @param {Moment} moment
 * @param {string | false} effect what the last action does to the thing that is asked about
 * @param {(moment: Moment) => unknown} correct
 */
export function lookingNow(moment, effect, correct) {
  const last = stated().turns.length - 1;
  if (last < 0 || !effect) return last >= 0 && h("p.remark", {}, "Enter it as it lies now.");
  const question = `On your table, has ${actionName(last)} ${effect} yet?`;
  return notice(
    h("p.grow", {}, "Enter it as it lies now. ", h("b", {}, question)),
    segments(
      question,
      [
        [last, "Not yet"],
        [last + 1, "Yes, it has"],
      ],
      moment.at,
      (at) => at !== moment.at && correct({ at, when: at > last ? "after" : "before" }),
    ),
  );
}
