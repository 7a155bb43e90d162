/** Python's words on an action, as every screen shows them. */

import { h } from "../dom.js";
import { table } from "../model/table.js";
import { notice } from "./controls.js";
import { drawing } from "./drawings.js";
import { illustrated } from "./pieces.js";
import { citing, ruleButton } from "./rule.js";

/** @import { ExplainedAction, Notice } from "../engine/documents.js" */

/** @param {string} text */
export const pictured = (text) => illustrated(text, table.explanation?.other_bonuses ?? []);

/** @type {(style: string, text: string, rule?: string) => Element} */
const flagged = (style, text, rule) =>
  h(
    `div.notice${style}`,
    {},
    drawing("warning"),
    h("p", {}, citing(text)),
    rule && ruleButton(rule),
  );

/** @param {{notices: Notice[]} | null} explained an action, or the whole scenario */
export const unreadWords = (explained) =>
  explained?.notices.map(({ text }) => flagged(".caution", text)) ?? [];

/** @param {ExplainedAction} explained All that qualifies its verdict. A refusal is in that already. */
export const qualifications = (explained) => [
  ...explained.notes.map((text) => notice(h("p", {}, citing(text)))),
  ...unreadWords(explained),
  ...explained.cautions.map(({ text, rule }) => flagged(".caution", text, rule)),
  ...explained.failures
    .filter(({ question }) => question !== "action")
    .map(({ text }) => flagged(".warning", text)),
];
