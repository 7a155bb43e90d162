/** The dialog that rises over the page, and shows the top sheet. */

import { h, patch, redraw } from "../dom.js";
import { closeDownTo, closeSheets, stack } from "../model/stack.js";
import { iconButton } from "../parts/controls.js";
import { waitingNotice } from "../parts/errors.js";

/** @import { Sheet } from "../model/stack.js" */

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @type {Sheet | undefined} */
let drawn;

export function drawSheet() {
  const top = stack.at(-1);
  if (top) {
    const back = stack.length > 1 ? () => stack.pop() : top.back;
    patch(dialog, [
      h(
        "div.sheet-head",
        {},
        top.emblem?.(),
        h("h2.grow", { id: "sheet-title", tabindex: -1 }, top.title()),
        back && iconButton("left", "Back", back),
        iconButton("close", "Close", closeSheets),
      ),
      h("div.sheet-body", { "data-key": top.title() }, top.body()),
      waitingNotice(),
    ]);
    if (!dialog.open) dialog.showModal();
    if (top !== drawn) dialog.scrollTop = 0;
    if (top !== drawn || !dialog.contains(document.activeElement)) {
      dialog.querySelector("h2")?.focus();
    }
  } else if (dialog.open) {
    dialog.close();
    patch(dialog, []);
    // The button that opened the sheet may be gone, as a fact that is no longer needed is.
    if (!document.activeElement?.closest("main, nav, header")) {
      document.querySelector("h1")?.focus({ preventScroll: true });
    }
  }
  drawn = top;
}

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeDownTo(event.cancelable ? stack.length - 1 : 0);
  redraw();
});
dialog.addEventListener("click", (event) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const inside = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
  if (event.target !== dialog || inside) return;
  closeSheets();
  redraw();
});
