/** The ruling on one action: the verdict, what it still needs, the board and the steps. */

import { h } from "../dom.js";
import { engine } from "../engine/engine.js";
import { sentences } from "../model/comparison.js";
import { answered, explainedActions, isRefused, shownAction } from "../model/shown.js";
import { actionLine } from "../model/notation.js";
import { go } from "../model/place.js";
import { SPECIMENS } from "../model/scenario.js";
import { change, shownTurn, showTurn, stated, table, undo } from "../model/table.js";
import { button, capital, heading, iconButton, link, REPEATS, section } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { errorNotice } from "../parts/errors.js";
import { illustrated, token } from "../parts/pieces.js";
import { cautionNotice, citing, ruleButton, step } from "../parts/rule.js";
import { addAction, addSecondDelivery, editAction } from "../sheets/action.js";
import { askFact } from "../sheets/facts.js";
import { askIfItCameEarlier, sightingAgainst } from "../sheets/order.js";
import { caseHeading, caseRules, openCase } from "./answers.js";
import { board } from "./board.js";
import { contradiction } from "./contradiction.js";
import { showMistake } from "./notation.js";

/** @import { ExplainedAction, Notice } from "../engine/documents.js" */

/** @param {string} text */
export const pictured = (text) => illustrated(text, table.explanation?.other_bonuses ?? []);

/** @param {{notices: Notice[]} | null} explained an action, or the whole game */
export const unreadWords = (explained) =>
  explained?.notices.map(({ text }) =>
    h("div.notice.caution", {}, drawing("warning"), h("p.grow", {}, text)),
  ) ?? [];

/** @param {ExplainedAction} explained */
export const cautions = (explained) => [
  ...unreadWords(explained),
  ...explained.cautions.map(cautionNotice),
];

export function rulingScreen() {
  const explained = shownAction();
  const choice = explained && explained.readings.length > 0 && readings(explained);
  const { title = "", notes = [] } = table.explanation ?? {};
  const [point, ...remarks] = notes;
  const titled = title ? heading(citing(title), ".modest") : heading("The ruling", ".unseen");
  return h(
    "div.ruling",
    {},
    h(
      "div.verdicts",
      {},
      caseHeading() ?? [titled, point && h("p.point", {}, citing(point))],
      pager(),
      unreadable(),
      stated().turns.length > 0 ? verdict(explained) : noAction(),
      h("div.asides", {}, unreadWords(table.explanation), caseRules()),
      remarks.length > 0 && h("p.remark", {}, citing(remarks.join(" "))),
      !explained?.unknown && choice,
    ),
    board(),
    h(
      "div.reasons",
      {},
      Boolean(explained?.unknown) && choice, // the facts to fill in come first
      explained && steps(explained),
      stated().turns.length > 0 && afterwards(shownTurn() + 1),
    ),
  );
}

/** @param {number} turn the place after the action on show */
function afterwards(turn) {
  const between = `Did you leave one out between actions ${turn} and ${turn + 1}?`;
  return section(turn < stated().turns.length ? between : "What happened next?", nextActions(turn));
}

/** @param {number} turn the place that the new action takes */
export function nextActions(turn) {
  if (!table.game.now.scenario) return null;
  const [last, next] = [explainedActions()[turn - 1], explainedActions()[turn]];
  const atMuseum = last?.action.type === "deliver" && last.action.source === "main board";
  return h(
    "div.pair",
    {},
    button(
      ".plain",
      { onclick: () => addAction("deliver", turn) },
      drawing("museum"),
      "A delivery",
    ),
    button(".plain", { onclick: () => addAction("move", turn) }, drawing("ship"), "A move"),
    atMuseum &&
      !last.same_visit &&
      !next?.same_visit &&
      !isRefused(last) &&
      button(
        ".plain.across",
        { onclick: () => addSecondDelivery(last.player, turn) },
        "A second Specimen, same visit",
      ),
  );
}

/** Why the scenario has no ruling, if it has none. */
export function unreadable() {
  const { error, game } = table;
  if (!error) return null;
  if (error.type === "error" && error.sighting) return contradiction(error, error.sighting);
  const takeBack = game.now.unchecked && button(".plain", { onclick: undo }, "Take back my change");
  if (game.now.scenario || error.type === "fault") return errorNotice(error, "tapped", takeBack);
  return h(
    "section",
    {},
    errorNotice(error, game.kind === "link" && !game.changed ? "link" : "typed"),
    link(".plain", { href: "#share" }, toMistake, "Edit the notation"),
  );
}

function toMistake() {
  go("share");
  requestAnimationFrame(showMistake);
}

function noAction() {
  const { text, scenario } = table.game.now;
  const notation = !openCase() && h("pre", {}, text);
  if (!scenario) return !table.error && h("div.card", {}, waiting(), notation);
  return h(
    "div.card",
    {},
    h("p.verdict", {}, "What happened?"),
    h("p.remark", {}, "Add an action now, or first tap the board to set it up."),
    nextActions(0),
  );
}

const waiting = () =>
  h(
    "p.remark",
    {},
    engine.state === "failed"
      ? "There is no ruling, since the referee is not running."
      : "The ruling comes as soon as the referee has loaded.",
  );

export function pager() {
  const [turn, count] = [shownTurn(), stated().turns.length];
  if (count < 2) return null;
  return h(
    "div.pager",
    {},
    iconButton("left", "Previous action", () => showTurn(turn - 1), turn > 0, REPEATS),
    h("span", {}, `Action ${turn + 1} of ${count}`),
    iconButton("right", "Next action", () => showTurn(turn + 1), turn < count - 1, REPEATS),
  );
}

/** @param {ExplainedAction | undefined} explained */
function verdict(explained) {
  const turn = stated().turns[shownTurn()];
  if (!turn) return null;
  const { action } = turn;
  const specimen = action.type === "deliver" ? action.specimen : action.to;
  return h(
    "section.card",
    { "aria-label": "The verdict", class: isRefused(explained) ? "refused" : null },
    h(
      "div.happened",
      {},
      SPECIMENS.includes(specimen)
        ? token(specimen)
        : drawing(action.type === "move" ? action.piece : ""),
      h("p.grow", {}, explained?.summary ?? capital(actionLine(action))),
      iconButton("pencil", "Change this action", () => editAction(shownTurn())),
    ),
    explained ? verdictBody(explained) : !table.error && waiting(),
  );
}

/** @param {ExplainedAction} explained */
function verdictBody(explained) {
  const [first] = explained.missing;
  const failures = explained.failures.filter(({ question }) => question !== "action");
  return [
    h(
      "div.verdict",
      {},
      sentences(explained.verdict).map((sentence) => h("p", {}, pictured(sentence), " ")),
    ),
    h("div.cites", {}, explained.decided_by.map(ruleButton)),
    cautions(explained),
    sightingAgainst(shownTurn()) &&
      button(".plain", { onclick: () => askIfItCameEarlier(shownTurn()) }, "Did it come earlier?"),
    (first || explained.unknown) &&
      h(
        "div.needs",
        { class: answered() ? "optional" : null },
        h("p.grow", {}, explained.unknown ?? `Still open: ${first?.text}.`),
        first &&
          button(
            answered() ? ".quiet" : ".primary",
            { onclick: () => askFact(first) },
            "Add facts",
          ),
      ),
    h(
      "div.asides",
      {},
      failures.map(({ text }) =>
        h("div.notice.warning", {}, drawing("warning"), h("p.grow", {}, citing(text))),
      ),
      [...explained.assumed.map(({ text }) => text), ...explained.notes].map((text) =>
        h("p.remark", {}, citing(text)),
      ),
    ),
  ];
}

/** @param {ExplainedAction} explained */
function readings({ readings: all }) {
  return h(
    "section.card",
    {},
    h(
      "div.happened",
      {},
      h("h2.grow", {}, "Choose a reading"),
      [...new Set(all.map(({ rule }) => rule))].map(ruleButton),
    ),
    all.map(({ rule, line, words, chosen, difference }) => {
      const rivals = all.filter((other) => other.rule === rule).map((other) => other.line);
      const choose = () =>
        change(`the reading “${words}”`, ({ readings: lines }) => ({
          readings: [...lines.filter((each) => !rivals.includes(each)), line],
        }));
      return button(
        ".reading",
        { "aria-pressed": chosen, onclick: choose },
        h("span.radio", {}, chosen && drawing("check")),
        h(
          "span.grow",
          {},
          h("b", {}, capital(words)),
          " ",
          h("span", {}, chosen ? "The ruling goes by this." : pictured(difference)),
        ),
      );
    }),
  );
}

/** @param {ExplainedAction} explained */
const steps = (explained) =>
  section(
    "Step by step",
    h(
      "ol.steps",
      {},
      explained.steps.map(({ rule, text, sure }) => step(rule, text, sure)),
    ),
  );
