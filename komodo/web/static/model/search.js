/** Finding the answer to a question: by Python's search, or by a stand-in while there is none. */

import { redraw } from "../dom.js";
import { engine, searchRules } from "../engine/engine.js";
import { questionById, reference, ruleById } from "./reference.js";

/** @import { ErrorDocument, RulesDocument } from "../engine/documents.js" */
/** @import { Fault } from "../engine/engine.js" */
/** @import { Entry, Question } from "./reference.js" */
/**
 * @typedef {object} Found
 * @property {Question[]} [lead] the answer, if Python is sure of one, or the two that are close
 * @property {Question[]} others
 * @property {Entry[]} rules those that the words name
 * @property {string} [refusal]
 * @property {true} [standIn]
 */

const MOST_SHOWN = 5;
/** Shorter words are mostly "I", "do" and "the", so they count only if there is no longer one. */
const SHORTEST_WORD = 4;
/** How long the last results stay under new words, so that typing does not make them flicker. */
const LINGER_MS = 400;

export const search = {
  /** The words that were last searched for, and whether Python was asked. */
  words: "",
  asked: false,
  waiting: false,
  /** @type {RulesDocument | ErrorDocument | Fault | null} */
  reply: null,
};

/**
 * What is found so far. Python is asked if these are new words, and the page is then redrawn.
 * @param {string} words
 * @param {string[]} unfolded a stand-in's result stays for as long as it is being read
 * @returns {Found | null} null if there is nothing to show yet
 */
export function found(words, unfolded) {
  const canAsk = Boolean(words.trim()) && engine.state === "ready";
  if (!canAsk) Object.assign(search, { words, asked: false, waiting: false, reply: null });
  if (!words.trim() || !reference.questions.length) return null;
  const reading = () => withWords(words).some(({ id }) => unfolded.includes(id));
  if (canAsk && (words !== search.words || !(search.asked || reading()))) ask(words);

  const { reply, waiting } = search;
  const rules = [...new Set(wordsOf(words).flatMap((word) => ruleById(word) ?? []))];
  if (reply?.type === "error") return { others: [], rules, refusal: reply.message };
  if (reply?.type !== "rules") {
    return waiting ? null : { others: withWords(words), rules, standIn: true };
  }
  /** @param {{id: string}[]} entries */
  const listed = (entries) => entries.flatMap(({ id }) => questionById(id) ?? []);
  const answers = listed(reply.answers);
  const others = reply.related.length ? listed(reply.related) : answers.slice(reply.lead);
  return { lead: answers.slice(0, reply.lead), others, rules };
}

/** @param {string} words */
async function ask(words) {
  Object.assign(search, { words, asked: true, waiting: true });
  const stale = setTimeout(() => {
    if (search.waiting) search.reply = null;
    redraw();
  }, LINGER_MS);
  const reply = await searchRules(words);
  clearTimeout(stale);
  if (words === search.words) Object.assign(search, { reply, waiting: false });
  redraw();
}

/** @type {(text: string) => string[]} */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/**
 * The questions that have most in common with the longer words. A rare word counts for more, and
 * so does a word of the question itself.
 * @param {string} words
 */
function withWords(words) {
  const scored = reference.questions.map((entry) => {
    const { question, statement, detail, also_asked: wordings } = entry;
    const all = ["", question, statement, detail, ...wordings].join(" ").toLowerCase();
    return { entry, all, score: 0 };
  });
  const longer = wordsOf(words).filter(({ length }) => length >= SHORTEST_WORD);
  for (const word of longer.length ? longer : wordsOf(words)) {
    const hits = scored.filter(({ all }) => all.includes(` ${word}`));
    for (const hit of hits) {
      const weight = hit.entry.question.toLowerCase().includes(word) ? 1.5 : 1;
      hit.score += weight * Math.log(1 + scored.length / hits.length);
    }
  }
  const best = scored.filter(({ score }) => score).sort((one, other) => other.score - one.score);
  return best.slice(0, MOST_SHOWN).map(({ entry }) => entry);
}
