/** Python's refusals, as the page shows them. */

import { h } from "../dom.js";
import { capital, warning } from "./controls.js";
import { ruleButton } from "./rule.js";

/** @import { Child } from "../dom.js" */
/** @import { ErrorDocument } from "../engine/documents.js" */

const LINE = /(?:this contradicts )?line \d+, (?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"): /g;
const CITATION = / \[\w+, [a-z ]+\]$/;

/**
 * @param {ErrorDocument} error
 * @param {boolean} typed whether its lines mean anything to the reader, who may only have tapped
 * @param {Child[]} more
 */
export function errorNotice({ message, rule }, typed, ...more) {
  const reason = (typed ? message : message.replace(LINE, "")).replace(CITATION, "");
  const sentence = capital(reason) + (/[.?]$/.test(reason) ? "" : ".");
  return warning(
    h("p", {}, !typed && h("b", {}, "That cannot be. "), sentence),
    rule && ruleButton(rule),
    ...more,
  );
}
