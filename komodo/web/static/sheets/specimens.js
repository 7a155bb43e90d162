/** The sixteen Specimens to choose from, laid out as in the Museum. */

import { h } from "../dom.js";
import { SPECIMENS } from "../model/scenario.js";
import { button } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { token } from "../parts/pieces.js";

const housed = () => h("span.sign.sign-delivered", {}, drawing("museum"));

/**
 * @param {string} label
 * @param {string | null | undefined} current
 * @param {(specimen: string) => unknown} choose
 * @param {{dragon?: string | null | undefined, filled?: string[]}} known what to mark on them
 */
export const specimenGrid = (label, current, choose, { dragon, filled = [] } = {}) =>
  h(
    "div.picks",
    { role: "group", "aria-label": label },
    SPECIMENS.map((specimen) =>
      button(
        ".pick.specimen",
        {
          "aria-label":
            specimen +
            (specimen === dragon ? ", where the dragon is" : "") +
            (filled.includes(specimen) ? ", already in the Museum" : ""),
          "aria-current": specimen === current,
          onclick: () => choose(specimen),
        },
        token(specimen),
        h("small", {}, specimen),
        specimen === dragon && drawing("dragon"),
        filled.includes(specimen) && h("span.signs", {}, housed()),
      ),
    ),
    filled.length > 0 &&
      h("p.key", { "aria-hidden": true }, h("span", {}, housed(), "already in the Museum")),
  );
