/** The sixteen Specimens to choose from, laid out as in the Museum. */

import { h } from "../dom.js";
import { SPECIMENS } from "../model/scenario.js";
import { button } from "../views/controls.js";
import { drawing } from "../views/drawings.js";
import { token } from "../views/pieces.js";

/**
 * @param {string} label
 * @param {string | null | undefined} current
 * @param {(specimen: string) => unknown} choose
 * @param {string | null} [dragon] where the dragon is known to be
 */
export const specimenGrid = (label, current, choose, dragon) =>
  h(
    "div.picks",
    { role: "group", "aria-label": label },
    SPECIMENS.map((specimen) =>
      button(
        ".pick.specimen",
        {
          "aria-label": specimen === dragon ? `${specimen}, where the dragon is` : specimen,
          "aria-current": specimen === current,
          onclick: () => choose(specimen),
        },
        token(specimen),
        h("small", {}, specimen),
        specimen === dragon && drawing("dragon"),
      ),
    ),
  );
