/** Questions with their answers, and the box that searches them. */

import { h } from "../dom.js";
import { linkToAnswer } from "../model/link.js";
import { go, place, searchFor } from "../model/place.js";
import { questionById, reference, ruleById } from "../model/reference.js";
import { FROM_A_CASE } from "../model/scenario.js";
import { found, search } from "../model/search.js";
import { stated, table } from "../model/table.js";
import {
  button,
  capital,
  fold,
  heading,
  link,
  notice,
  section,
  warning,
} from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { caseLink, citing, ruleBadge, ruleButton } from "../parts/rule.js";
import { sendButton } from "../parts/sending.js";

/** @import { Entry, Question } from "../model/reference.js" */
/** @import { Found } from "../model/search.js" */

/** @param {string[]} rules */
const basis = (rules) => h("div.cites", {}, rules.map(ruleButton));

/**
 * @param {Question} entry
 * @param {Element} [title] its statement as a heading, where its question is not above it
 */
export const answer = (entry, title) =>
  h(
    "div.answer",
    {},
    title ?? h("p.statement", {}, entry.statement),
    basis(entry.rules),
    title && h("p.remark", {}, `Question: ${entry.question}`),
    h("p", {}, entry.detail),
    h(
      "div.onward",
      {},
      sendButton("Send this answer", linkToAnswer(entry.id), forChat(entry)),
      entry.example && caseLink(".quiet", entry.example, "See it on the board", drawing("right")),
    ),
  );

/** @param {Question} entry */
function forChat({ statement, detail, rules }) {
  const bases = rules.map((rule) => `${rule} ${ruleById(rule)?.basis}`).join(", ");
  return `${statement} (${bases})\n${detail}`;
}

/** A case that has been changed may still rest on its rules, in ways that no action shows. */
export function caseRules() {
  const comment = stated()?.comments.find((each) => each.startsWith(FROM_A_CASE));
  const rules = comment?.slice(FROM_A_CASE.length).split(", ").filter(ruleById);
  return rules && [h("p.remark", {}, "This began as a case that rests on:"), basis(rules)];
}

/** The built-in case that is open, if it has not been changed. */
export const openCase = () => reference.cases.find(({ text }) => text === table.game.now.text);

/** A case's answer, which needs no Python. */
export function caseHeading() {
  const open = openCase();
  if (!open) return null;
  const point = questionById(open.case)?.detail ?? table.explanation?.notes[0];
  return [heading(open.title, ".modest"), basis(open.rules), point && h("p", {}, citing(point))];
}

/** @param {Question[]} questions */
export const questionList = (questions) =>
  h(
    "div.questions",
    {},
    questions.map((each) => fold(".question", each.id, each.question, () => answer(each))),
  );

/** @param {Entry[]} rules */
export const ruleList = (rules) =>
  h(
    "ul.rows",
    {},
    rules.map((rule) =>
      h(
        "li",
        {},
        link(
          ".row",
          { href: `#${rule.id}` },
          () => go("rule", { detail: rule.id }),
          ruleBadge(rule),
          h("span.grow", {}, h("b", {}, rule.title), " ", h("small", {}, rule.text)),
        ),
      ),
    ),
  );

export const notLoaded = () =>
  reference.failed && warning(h("p", {}, "The rules did not load. Reload the page to try again."));

export const likelyDisputes = (/** @type {Element[]} */ ...more) =>
  section(
    "Likely disputes",
    questionList(reference.questions.filter(({ likely }) => likely)),
    ...more,
  );

/**
 * The search box, over what it has found.
 * @param {() => Element[]} otherwise what to show while it is empty
 */
export function searching(otherwise) {
  const results = found(place.words, place.unfolded);
  const waiting = search.waiting && h("p.remark.looking", {}, "Looking for an answer…");
  return [
    h("input.search", {
      type: "search",
      "aria-label": "Ask a question",
      placeholder: "Ask a question",
      autocomplete: "off",
      enterkeyhint: "search",
      value: place.words,
      oninput: (event) => searchFor(event.target.value),
    }),
    notLoaded(),
    h("div.found", { "aria-live": "polite" }, results ? outcome(results) : waiting),
    ...(place.words.trim() ? [] : otherwise()),
  ];
}

const STAND_IN = "The referee was not ready, so this is a stand-in search that only matches words.";
const TWO_FIT = "Two answers fit your words. Both are true, so see which you meant.";

/** @param {Question} entry One of two statements that lead a reply. */
const equal = ({ statement, rules }) =>
  h("div.answer", {}, h("h2.statement", {}, statement), basis(rules));

/** @param {Found} results */
function outcome({ lead = [], others, rules, refusal, standIn }) {
  const named = rules.length > 0 && ruleList(rules);
  if (refusal) return [notice(`${capital(refusal.split(";")[0] ?? "")}.`), named];
  const again = () => (search.words = "");
  const retry = search.reply?.type === "fault" && button(".plain", { onclick: again }, "Try again");
  if (lead.length) {
    return [
      lead.length > 1 && h("section.card.best", {}, h("p.remark", {}, TWO_FIT), lead.map(equal)),
      ...lead.map((each) =>
        lead.length > 1
          ? h("section.card", {}, h("h2", {}, each.question), answer(each))
          : h("section.card.best", {}, answer(each, h("h2.statement", {}, each.statement))),
      ),
      named,
      others.length > 0 && section("Other questions", questionList(others)),
    ];
  }
  const weaker = standIn && h("p.remark", {}, STAND_IN);
  if (others.length) {
    const title = standIn ? "Questions with some of your words" : "Questions on that subject";
    return [retry, named, section(title, weaker, questionList(others))];
  }
  if (named) return [named];
  const none = standIn ? "No question has your words. " : "We have no answer to that. ";
  return [retry, notice(h("p", {}, h("b", {}, none), reference.covers)), weaker, likelyDisputes()];
}
