/** All the questions, rules and cases, to browse or to search. */

import { h } from "../dom.js";
import { go, place, scrolls } from "../model/place.js";
import { questionById, reference, ruleById } from "../model/reference.js";
import { fold, heading, link, section, warning } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { caseList, ruleText } from "../parts/rule.js";
import { answer, notLoaded, questionList, ruleList, searching } from "./answers.js";

/** The last visit to this screen, for the way back from a rule to find it as it was left. */
let left = { visit: "", words: "", unfolded: /** @type {string[]} */ ([]) };

export function askScreen() {
  left = { ...place };
  return h(
    "div.narrow",
    {},
    heading("Ask"),
    searching(() => [
      section("Questions and rules by topic", reference.topics.map(topic)),
      section(
        "Cases on the board",
        fold(".fold", "cases", "All the cases", () => caseList(reference.cases)),
      ),
    ]),
  );
}

/** @param {string} words */
function wayBack(words) {
  const back = () => {
    go("ask");
    Object.assign(place, { words: left.words, unfolded: left.unfolded });
    scrolls.set(place.visit, scrolls.get(left.visit) ?? 0);
  };
  return link(".quiet.back", { href: "#ask" }, back, drawing("left"), words);
}

/** @param {{title: string, rules: string[]}} topic */
const topic = ({ title, rules }) =>
  fold(".fold", title, title, () =>
    h(
      "div.topic",
      {},
      questionList(reference.questions.filter((each) => each.topic === title)),
      rules.length > 0 && h("p.label", {}, "Its rules"),
      rules.length > 0 && ruleList(rules.flatMap((id) => ruleById(id) ?? [])),
    ),
  );

export function ruleScreen() {
  const id = place.detail;
  const rule = ruleById(id);
  return h(
    "div.narrow",
    {},
    wayBack("All rules"),
    heading(rule ? `${rule.id}: ${rule.title}` : `Rule ${id}`),
    notLoaded(),
    rule
      ? h("div.card", {}, ruleText(rule))
      : reference.rules.length > 0 && warning(h("p", {}, `There is no rule ${id}.`)),
  );
}

export function answerScreen() {
  const entry = questionById(place.detail);
  const lost = "This link is cut off, or is to an answer that this version does not have.";
  return h(
    "div.narrow",
    {},
    wayBack("All questions"),
    entry
      ? h("section.card.best", {}, answer(entry, heading(entry.statement, ".statement")))
      : [heading("An answer"), reference.questions.length > 0 && warning(h("p", {}, lost))],
    notLoaded(),
  );
}
