/** Why there is no ruling: Python's refusal of a scenario, or a fault that is no refusal. */

import { h } from "../dom.js";
import { engine } from "../engine/engine.js";
import { refresh, stated, table } from "../model/table.js";
import { button, capital, warning } from "./controls.js";
import { citing, ruleButton } from "./rule.js";

/** @import { Child } from "../dom.js" */
/** @import { ErrorDocument } from "../engine/documents.js" */
/** @import { Fault } from "../engine/engine.js" */

/** @type {(error: ErrorDocument | Fault, remedy: Child) => Element} */
export function errorNotice(error, remedy) {
  if (error.type === "fault") {
    return warning(
      h("p", {}, h("b", {}, "Something went wrong, and it is not the rules. "), error.message),
      button(".plain", { onclick: refresh }, "Try again"),
    );
  }
  const { reason, rule, line, other_line: other } = error;
  const lines = line ? `Line ${line}${other ? ` contradicts line ${other}` : ""}. ` : "";
  // Someone who only tapped has no use for a line.
  const lead = stated() ? "This board cannot be right. " : lines;
  const quoted = !stated() && line && table.game.now.text.split("\n")[line - 1];
  return warning(
    h("p", {}, h("b", {}, lead), citing(capital(reason)), /[.?]$/.test(reason) ? "" : "."),
    quoted ? h("pre.quoted", {}, quoted) : null,
    rule && ruleButton(rule),
    remedy,
  );
}

export const waitingNotice = () =>
  h(
    "p.toast.waiting",
    { role: "status" },
    engine.slow > 0 && h("span", {}, "Waiting for the referee…"),
  );
