/** Why there is no ruling: Python's refusal of a position, or a fault that is no refusal. */

import { h } from "../dom.js";
import { engine } from "../engine/engine.js";
import { explainedActions } from "../model/shown.js";
import { go } from "../model/place.js";
import { refresh } from "../model/table.js";
import { button, capital, warning } from "./controls.js";
import { citing, ruleButton } from "./rule.js";

/** @import { Leaf } from "../dom.js" */
/** @import { ErrorDocument } from "../engine/documents.js" */
/** @import { Fault } from "../engine/engine.js" */

/**
 * @param {ErrorDocument | Fault} error
 * @param {"tapped" | "typed" | "link"} origin someone who only tapped has no use for
 *   line numbers
 * @param {Leaf} [remedy]
 */
export function errorNotice(error, origin, remedy) {
  if (error.type === "fault") {
    return warning(
      h("p", {}, h("b", {}, "Something went wrong, and it is not the rules. "), error.message),
      button(".plain", { onclick: refresh }, "Try again"),
    );
  }
  const { reason, rule, line, other_line: other, turn = -1 } = error;
  if (origin === "tapped" && turn >= 0) return obstacleNotice(error, turn, remedy);
  const lines = line ? `Line ${line}${other ? ` contradicts line ${other}` : ""}. ` : "";
  const lead = {
    tapped: "That cannot be. ",
    typed: lines,
    link: `This link may be damaged or cut off. ${lines}`,
  }[origin];
  return warning(
    h("p", {}, h("b", {}, lead), citing(capital(reason)), /[.?]$/.test(reason) ? "" : "."),
    rule && ruleButton(rule),
    remedy,
  );
}

/** @type {(error: ErrorDocument, turn: number, remedy: Leaf) => Element} */
const obstacleNotice = ({ reason, rule }, turn, remedy) =>
  warning(
    h(
      "p",
      {},
      h("b", {}, `Action ${turn + 1} stands in the way. `),
      explainedActions()[turn]?.summary,
    ),
    h("p", {}, `With your change, ${reason}. Change or remove action ${turn + 1} first.`),
    button(".plain", { onclick: () => go("ruling", { turn }) }, `Go to action ${turn + 1}`),
    remedy,
    rule && ruleButton(rule),
  );

export const waitingNotice = () =>
  h(
    "p.toast.waiting",
    { role: "status" },
    engine.slow > 0 && h("span", {}, "Waiting for the referee…"),
  );
