/** Saying at which moment the players are looking at their table, and letting them correct that. */

import { h } from "../dom.js";
import { actionName } from "../model/moment.js";
import { stated } from "../model/table.js";
import { capital, notice, segments } from "../parts/controls.js";

/** @import { Moment } from "../model/sightings.js" */

/**
 * @param {Moment} moment is changed by a tap
 * @param {boolean} matters whether the last action may change what is asked about
 */
export function lookingNow(moment, matters) {
  const last = stated().turns.length - 1;
  if (last < 0 || !matters) return last >= 0 && h("p.remark", {}, "Enter it as it lies now.");
  return notice(
    h("p.grow", {}, `Enter it as it lies now. Has ${actionName(last)} been carried out?`),
    segments(
      `${capital(actionName(last))} has been carried out`,
      [
        [last, "Not yet"],
        [last + 1, "Yes, it has"],
      ],
      moment.at,
      (at) => Object.assign(moment, { at, when: at > last ? "after" : "before" }),
    ),
  );
}
