/** The board's parts, with the marks that an action puts on them. */

import { classes, h } from "../dom.js";
import { button, described } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";

/** Each mark has a sign of its own as well as a colour, and words for the key and a screen reader. */
const MARKS = {
  needed: { sign: "", words: "needed" },
  counted: { sign: "check", words: "counted" },
  delivered: { sign: "museum", words: "delivered here" },
  taken: { sign: "check", words: "Coin taken" },
  full: { sign: "plus", words: "full row" },
  paying: { sign: "check", words: "pays" },
  removed: { sign: "close", words: "leaves" },
  shifting: { sign: "shift", words: "shifts" },
  arriving: { sign: "plus", words: "from the Museum" },
};

/** @typedef {keyof typeof MARKS} Mark */
/** @typedef {Partial<Record<Mark, unknown>>} Marked */

/** @param {Mark} mark */
const sign = (mark) =>
  h(`span.sign.sign-${mark}`, {}, mark === "needed" ? "?" : drawing(MARKS[mark].sign));

/** Draws parts of the board with their marks, and then the key to the marks that it has used. */
export function marker() {
  /** @type {Set<Mark>} */
  const used = new Set();
  return {
    /**
     * @param {string} style
     * @param {string} label
     * @param {Marked} marked
     * @param {(() => void) | null} onclick null if it is only a picture
     * @param {(Element | false)[]} face
     */
    spot(style, label, marked, onclick, ...face) {
      const marks = /** @type {Mark[]} */ (Object.keys(MARKS)).filter((mark) => marked[mark]);
      const signs = marks.filter((mark) => !(marked.needed && MARKS[mark].sign === "check"));
      for (const mark of signs) used.add(mark);
      const words = [label, ...marks.map((mark) => MARKS[mark].words)].join(", ");
      const shown = described(words, face, h("span.signs", {}, signs.map(sign)));
      if (!onclick) return h(`div${style}`, { class: classes(marked) }, shown);
      return button(style, { class: classes(marked), onclick }, shown);
    },
    key: () =>
      h(
        "p.key",
        { "aria-hidden": true },
        [...used].map((mark) => h("span", {}, sign(mark), MARKS[mark].words)),
      ),
  };
}
