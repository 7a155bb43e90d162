/** A dragon that was entered where it stands now, before the delivery that took it there. */

import { h } from "../dom.js";
import { actionName, explainedActions, firstTurn } from "../model/moment.js";
import { UNKNOWN_TILE } from "../model/scenario.js";
import { closeSheets } from "../model/stack.js";
import { stated, tryChange } from "../model/table.js";
import { button, notice } from "../parts/controls.js";

/**
 * The question to ask if the dragon starts on a Specimen whose delivery is refused for being there.
 * @param {string} specimen
 * @returns {import("../model/stack.js").Sheet | null}
 */
export function arrivalSheet(specimen) {
  const turn = firstTurn(
    explainedActions(),
    ({ action, refused }) =>
      action.type === "deliver" && action.specimen === specimen && refused === "B3",
  );
  if (turn === null || stated().dragon !== specimen) return null;
  const yes = async () => {
    const made = await tryChange("clearing the dragon’s place", ({ spaces }) => ({
      dragon: null,
      spaces: { ...spaces, [specimen]: UNKNOWN_TILE },
    }));
    if (made) closeSheets();
  };
  return {
    title: () => `Did ${actionName(turn)} put the dragon there?`,
    body: () => [
      notice(
        `You put the dragon on the ${specimen}. If it stood there before ${actionName(turn)}, that Specimen was in the Museum already.`,
      ),
      h(
        "div.pair",
        {},
        button(".plain", { onclick: closeSheets }, "No, it was there"),
        button(".primary", { onclick: yes }, "Yes, it did"),
      ),
    ],
  };
}
