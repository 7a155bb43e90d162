/** Asking before something is thrown away. */

import { h } from "../dom.js";
import { closeSheet, openSheet } from "../model/stack.js";
import { button } from "../parts/controls.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} question
 * @param {() => Child} what says which one it is
 * @param {string} verb for the button that goes ahead
 * @param {() => unknown} remove
 */
export const confirmRemoval = (question, what, verb, remove) =>
  openSheet({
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
