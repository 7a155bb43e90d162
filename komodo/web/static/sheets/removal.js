/** Asking before something is thrown away. */

import { h } from "../dom.js";
import { closeSheet } from "../model/stack.js";
import { button } from "../parts/controls.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} question
 * @param {() => Child} what says which one it is
 * @param {string} verb for the button that goes ahead
 * @param {() => unknown} remove
 */
export const removalSheet = (question, what, verb, remove) => ({
  title: () => question,
  body: () => [
    h("p", {}, what()),
    h(
      "div.pair",
      {},
      button(".plain", { onclick: closeSheet }, "Keep"),
      button(".primary", { onclick: remove }, verb),
    ),
  ],
});
