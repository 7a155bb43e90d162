/** One rule: the ways to cite it, and its text, basis and source. */

import { h } from "../dom.js";
import { linkTo } from "../model/link.js";
import { go } from "../model/place.js";
import { caseByName, reference, ruleById } from "../model/reference.js";
import { openSheet } from "../model/stack.js";
import { newGame } from "../model/table.js";
import { button, capital, link } from "./controls.js";
import { drawing } from "./drawings.js";
import { sendButton } from "./sending.js";

/** @import { Child, Leaf } from "../dom.js" */
/** @import { Entry, Example } from "../model/reference.js" */

/** @param {Entry} rule */
export const ruleBadge = ({ id, basis }) =>
  h(`span.badge.basis-${basis.replace(" ", "-")}`, {}, h("b", {}, id), " ", h("small", {}, basis));

/** @param {Entry} rule */
const openRule = (rule) =>
  openSheet({ title: () => `${rule.id}: ${rule.title}`, body: () => ruleText(rule) });

/** @param {string} id */
export function ruleButton(id) {
  const rule = ruleById(id);
  if (!rule) return h("span.badge", {}, h("b", {}, id));
  return button(
    ".cite",
    {
      "aria-label": `${id} ${rule.basis}: ${rule.title}`,
      title: rule.title,
      onclick: () => openRule(rule),
    },
    ruleBadge(rule),
  );
}

/**
 * A text in which each rule's id is a link.
 * @param {string} text
 * @returns {Leaf[]}
 */
export const citing = (text) =>
  text.split(/\b([A-Z]\d{1,2})\b/).map((part, place) => {
    const rule = place % 2 ? ruleById(part) : undefined;
    if (!rule) return part;
    return link(".inline", { href: `#${part}`, title: rule.title }, () => openRule(rule), part);
  });

/** @param {Entry} rule */
export function ruleText({ id, title, text, basis, citation, examples }) {
  const forChat = `${id} (${basis}): ${title}.\n${text}\n${citation}`;
  return [
    h("p.rule-text", {}, citing(text)),
    h(
      "dl.facts",
      {},
      h("dt.label", {}, "Basis"),
      h("dd", {}, h("b", {}, `${capital(basis)}: `), `${reference.bases[basis]}.`),
      h("dt.label", {}, "Source"),
      h("dd", {}, citing(citation)),
    ),
    h("div.onward", {}, sendButton("Send this rule", `#${id}`, forChat)),
    examples.length > 0 && h("p.label", {}, "See it on the board"),
    examples.length > 0 && caseList(examples),
  ];
}

/** @type {(style: string, example: Example, ...children: Child[]) => Element} */
export function caseLink(style, { case: name, turn }, ...children) {
  const text = caseByName(name)?.text ?? "";
  const open = () => go("ruling", { game: newGame("link", text), turn });
  return link(style, { href: linkTo(text, turn) }, open, ...children);
}

/** @param {Example[]} examples */
export const caseList = (examples) =>
  h(
    "ul.rows",
    {},
    examples.map((example) =>
      h(
        "li",
        {},
        caseLink(
          ".row",
          example,
          h("span.grow", {}, caseByName(example.case)?.title),
          drawing("right"),
        ),
      ),
    ),
  );
