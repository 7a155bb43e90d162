/** The notation's box, and the way to a mistake in it. */

import { h } from "../dom.js";
import { linkIn } from "../model/link.js";
import { follow, go } from "../model/place.js";
import { shelf, shelved } from "../model/shelf.js";
import { newGame, stated, table, type, undo } from "../model/table.js";
import { button, link, section } from "../parts/controls.js";
import { errorNotice } from "../parts/errors.js";

/** Whether the next input replaces the text, and so is a step of its own to undo. */
let replacing = false;

const faultyLine = () => (table.error?.type === "error" ? table.error.line : null);

export function notation() {
  const { error, game } = table;
  const line = faultyLine();
  if (error && document.activeElement?.id === "notation") requestAnimationFrame(reveal);
  return section(
    "Notation",
    h("p.remark", {}, "Edit it, or paste a scenario or a link. The board follows."),
    // Above the box, since a phone's keyboard covers what is below.
    h(
      "div.editor",
      {},
      error &&
        errorNotice(error, line && button(".plain", { onclick: showMistake }, `Show line ${line}`)),
      h(
        "textarea.notation",
        {
          id: "notation",
          rows: 10,
          "aria-label": "The notation",
          "aria-invalid": error?.type === "error",
          placeholder: "plate: 2 coins, 1 point\nship: to the dragon",
          spellcheck: "false",
          autocapitalize: "none",
          autocorrect: "off",
          onbeforeinput: beforeInput,
          oninput: (event) => input(event.target.value),
        },
        game.now.text,
      ),
    ),
  );
}

/** @param {InputEvent & {target: HTMLTextAreaElement}} event */
function beforeInput(event) {
  const { selectionStart, selectionEnd, value } = event.target;
  const hash = linkIn(event.data ?? event.dataTransfer?.getData("text") ?? "");
  replacing = !value || selectionEnd - selectionStart > value.length / 2;
  if (!hash) return;
  event.preventDefault();
  follow(hash);
}

/**
 * Text that replaces the notation is a draft, and the game stays as it was. There is one draft, so
 * failed pastes do not pile up: Undo brings back the ones before.
 * @param {string} text
 */
function input(text) {
  const { id, kind, now } = table.game;
  if (replacing && kind !== "draft" && (now.text || !table.game.changed)) {
    go("share", { game: shelf.games.find((game) => game.kind === "draft") ?? newGame("draft") });
    if (shelved(id)) table.news = "What was here is now under Carry on, on Start.";
  }
  type(text, replacing);
  replacing = false;
}

/** Why the scenario has no ruling, if it has none. */
export function unreadable() {
  const { error, game } = table;
  if (!error) return null;
  if (!stated()) return errorNotice(error, editLink());
  return errorNotice(error, [
    h("p", {}, "Tap whatever is wrong on the board below, or change the action."),
    game.past.length > 0 && button(".plain", { onclick: undo }, "Take back my change"),
  ]);
}

export const onlyAsNotation = () =>
  !stated() &&
  h("section", {}, h("p.remark", {}, "This scenario is changed only as notation."), editLink());

function editLink() {
  const edit = () => {
    go("share");
    requestAnimationFrame(showMistake);
  };
  return link(".plain", { href: "#share" }, edit, "Edit the notation");
}

/** Keep both the box and its message on the screen. */
const reveal = () => document.querySelector(".editor")?.scrollIntoView({ block: "nearest" });

/** Bring the box into view, with the line that Python names selected. */
function showMistake() {
  const box = document.getElementById("notation");
  if (!(box instanceof HTMLTextAreaElement)) return;
  const lines = box.value.split("\n").slice(0, faultyLine() ?? 1);
  const end = lines.join("\n").length;
  // A box scrolls to its caret when it takes the focus, but not to a selection.
  box.blur();
  box.setSelectionRange(end, end);
  box.focus();
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  reveal();
}
