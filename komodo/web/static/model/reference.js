/** The rules and the casebook, and searching them. */

import { redraw } from "../dom.js";
import { engineEvents, searchRules } from "../engine/engine.js";

/** @import { Rule } from "../engine/documents.js" */
/**
 * @typedef {Rule & {questions: string[], cases: string[]}} Entry
 * @typedef {{name: string, title: string, text: string, actions: number}} Case
 */

export const reference = {
  /** @type {Entry[]} */
  rules: [],
  /** @type {{title: string, rules: string[]}[]} */
  topics: [],
  /** @type {Case[]} */
  cases: [],
  failed: false,
};

export const search = {
  words: "",
  /** @type {{sure: boolean, rules: Entry[], cases: Case[]} | null} */
  found: null,
};

/** @param {string} id */
export const ruleById = (id) => reference.rules.find((rule) => rule.id === id.toUpperCase());

/** @param {Entry} rule */
export const casesOf = (rule) => reference.cases.filter(({ name }) => rule.cases.includes(name));

/** @param {string} words */
export async function find(words) {
  search.words = words;
  const answer = words.trim() ? await searchRules(words) : null;
  if (words !== search.words) return;

  const wanted = words.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  /** @param {string[]} texts */
  const hasAll = (...texts) =>
    wanted.length > 0 && wanted.every((word) => texts.join(" ").toLowerCase().includes(word));
  // Python ranks the rules. Until it has loaded, those that have every word must do.
  const rules =
    answer?.type === "rules"
      ? answer.rules.flatMap(({ id }) => ruleById(id) ?? [])
      : reference.rules.filter((rule) => hasAll(rule.id, rule.title, rule.text, ...rule.questions));
  const cases = new Set([
    ...reference.cases.filter(({ name, title }) => hasAll(name, title)),
    ...rules.slice(0, 2).flatMap(casesOf),
    ...reference.cases.filter(({ text }) => hasAll(text)),
  ]);
  const sure = answer?.type !== "rules" || answer.sure;
  search.found = words.trim() ? { sure, rules, cases: [...cases] } : null;
  redraw();
}

fetch("reference.json")
  .then((response) => response.json())
  .then((loaded) => Object.assign(reference, loaded))
  .catch(() => Object.assign(reference, { failed: true }))
  .then(() => find(search.words));
engineEvents.addEventListener("ready", () => find(search.words));
