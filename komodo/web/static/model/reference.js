/** The questions, the rules and the casebook. They are data, so they need no Python. */

import { redraw } from "../dom.js";
import { CASE } from "./scenario.js";

/** @import { Rule } from "../engine/documents.js" */
/** @import { Scenario } from "./scenario.js" */
/**
 * @typedef {{case: string, turn: number}} Example the action of a case that shows something
 * @typedef {Rule & {examples: Example[]}} Entry
 * @typedef {Example & {title: string, rules: string[], text: string}} Case
 *
 * @typedef {object} Question
 * @property {string} id
 * @property {string} topic
 * @property {string} question
 * @property {string} statement
 * @property {string} detail
 * @property {string[]} rules
 * @property {boolean} likely
 * @property {string[]} also_asked
 * @property {Example | null} example
 */

export const reference = {
  /** @type {Question[]} The likely disputes come first. */
  questions: [],
  /** What the questions cover, as a sentence. */
  covers: "",
  /** @type {Entry[]} */
  rules: [],
  /** @type {Record<string, string>} What each basis of a rule means. */
  bases: {},
  /** @type {{title: string, rules: string[]}[]} */
  topics: [],
  /** @type {Case[]} */
  cases: [],
  failed: false,
};

/** @param {string} id */
export const ruleById = (id) => reference.rules.find((rule) => rule.id === id.toUpperCase());

/** @param {string} name */
export const caseByName = (name) => reference.cases.find((each) => each.case === name);

/** @param {string} id */
export const questionById = (id) => reference.questions.find((each) => each.id === id);

/** @param {Scenario | null} scenario */
export const isCase = (scenario) => scenario?.comments.some((comment) => comment.startsWith(CASE));

fetch("reference.json")
  .then((response) => response.json())
  .then((loaded) => Object.assign(reference, loaded))
  .catch(() => Object.assign(reference, { failed: true }))
  .then(redraw);
