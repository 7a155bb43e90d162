/** A scenario of several actions, to read: the players' totals, and every action. */

import { h } from "../dom.js";
import { go } from "../model/place.js";
import { isRefused } from "../model/shown.js";
import { table } from "../model/table.js";
import { counted, heading, link, section } from "../parts/controls.js";
import { pictured, qualifications, unreadWords } from "../parts/verdict.js";
import { onlyAsNotation, unreadable } from "./notation.js";

/** @import { ExplainedAction, Explanation } from "../engine/documents.js" */

export function gameScreen() {
  const { explanation } = table;
  if (!explanation) {
    const words = "The actions and totals are shown once the notation has been read.";
    return h("div.narrow", {}, heading("The game"), unreadable(), h("p.remark", {}, words));
  }
  return h(
    "div.narrow",
    {},
    heading(explanation.title || "The game"),
    unreadWords(explanation),
    totals(explanation),
    section("Actions", h("ol.rows.actions", {}, explanation.actions.map(entry))),
    onlyAsNotation(),
  );
}

/** @type {(turns: number[], type?: "conjunction" | "disjunction") => string} As "actions 2 and 5". */
function actionList(turns, type = "conjunction") {
  const numbers = new Intl.ListFormat("en-GB", { type }).format(turns.map((turn) => `${turn + 1}`));
  return `${turns.length > 1 && type === "conjunction" ? "actions" : "action"}\u00a0${numbers}`;
}

/** @param {Explanation} explanation */
function totals({ standings, actions }) {
  const unnamed = actions.filter(({ player }) => !player).length;
  const cautioned = [...actions.keys()].filter((turn) =>
    standings.some((each) => each.cautioned?.includes(turn)),
  );
  if (!standings.length) {
    return unnamed > 1 && h("p.remark", {}, "To see totals, name the players in the notation.");
  }
  return section(
    "Totals",
    h(
      "ul.rows.standings",
      {},
      standings.map(({ player, text, left_out: refused = [] }) =>
        h(
          "li",
          {},
          h("b.player", {}, player || "No name"),
          h("span.grow", {}, pictured(text)),
          refused.length > 0 &&
            h("small.refused", {}, `This leaves out the refused ${actionList(refused)}.`),
        ),
      ),
    ),
    unnamed > 0 &&
      standings.every(({ player }) => player) &&
      h("p.remark", {}, `These leave out ${counted(unnamed, "action")} with no player.`),
    cautioned.length > 0 &&
      h("p.remark", {}, `A caution on ${actionList(cautioned, "disjunction")} may change these.`),
  );
}

/** @type {(explained: ExplainedAction, turn: number) => Element} */
const entry = (explained, turn) =>
  h(
    "li",
    { class: isRefused(explained) ? "refused" : null },
    link(
      ".row",
      { href: "#ruling" },
      () => go("ruling", { turn }),
      h("span.number", { "aria-hidden": true }, turn + 1),
      h(
        "span.grow",
        {},
        h("b", {}, explained.summary),
        " ",
        h("small", {}, explained.verdict),
        " ",
        explained.unknown && h("small.open", {}, explained.unknown),
      ),
    ),
    qualifications(explained),
  );
