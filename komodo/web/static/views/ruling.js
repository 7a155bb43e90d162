/** The ruling on one action: the verdict, what it still needs, the board and the steps. */

import { h } from "../dom.js";
import { engine } from "../engine/engine.js";
import { actionLine } from "../model/notation.js";
import { actionOf, SPECIMENS } from "../model/scenario.js";
import { answered, isRefused, shownAction, wanted } from "../model/shown.js";
import { change, shownTurn, showTurn, stated, table } from "../model/table.js";
import { button, capital, heading, iconButton, REPEATS, section } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { token } from "../parts/pieces.js";
import { citing, ruleButton } from "../parts/rule.js";
import { pictured, qualifications, unreadWords } from "../parts/verdict.js";
import { correctAction } from "../sheets/action.js";
import { askFact } from "../sheets/facts.js";
import { caseHeading, caseRules, openCase } from "./answers.js";
import { board } from "./board.js";
import { unreadable } from "./notation.js";
import { firstAction, onward } from "./onward.js";

/** @import { ExplainedAction } from "../engine/documents.js" */

export function rulingScreen() {
  const explained = shownAction();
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
      verdict(explained) ?? noAction(),
      h("div.asides", {}, unreadWords(table.explanation), caseRules()),
      remarks.length > 0 && h("p.remark", {}, citing(remarks.join(" "))),
    ),
    board(),
    h("div.reasons", {}, explained && [onward(), readings(explained), steps(explained)]),
  );
}

/** After a change, the reward shows without scrolling. */
export function revealReward() {
  scrollTo(0, 0);
  document.querySelector("main .outcome")?.scrollIntoView({ block: "nearest" });
}

function noAction() {
  const { explanation, error, game } = table;
  if (explanation || !game.now.text.trim()) return firstAction();
  return !error && h("div.card", {}, waiting(), !openCase() && h("pre", {}, game.now.text));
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
  const [turn, count] = [shownTurn(), table.explanation?.actions.length ?? 0];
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
  const scenario = stated();
  const action = explained ? actionOf(explained) : scenario?.action;
  if (!action) return null;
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
      scenario && iconButton("pencil", "Change this action", () => correctAction(scenario)),
    ),
    explained ? verdictBody(explained) : !table.error && waiting(),
  );
}

/** @param {ExplainedAction} explained */
function verdictBody(explained) {
  const [first] = wanted();
  const sentences = explained.verdict.split(/(?<=\.) /);
  const open = explained.unknown ?? (first && `Still open: ${first.text}.`);
  return [
    h(
      "div.outcome",
      {},
      h(
        "div.verdict",
        {},
        sentences.map((sentence) => h("p", {}, pictured(sentence), " ")),
      ),
      open &&
        h(
          "div.needs",
          { class: answered() ? "optional" : null },
          h("p.grow", {}, open),
          first &&
            button(
              answered() ? ".quiet" : ".primary",
              { onclick: () => askFact(first) },
              "Add facts",
            ),
        ),
    ),
    h("div.cites", {}, explained.decided_by.map(ruleButton)),
    ...explained.readings.map(otherReading),
    ...qualifications(explained),
    ...explained.assumed.map(({ text }) => h("p.remark", {}, text)),
  ];
}

/** @param {ExplainedAction["readings"][number]} reading */
const otherReading = ({ words, chosen, difference }) =>
  !chosen && h("p.remark", {}, `If your table plays “${words}”: ${difference}`);

/** @param {ExplainedAction} explained */
function readings({ readings: all }) {
  if (!all.length) return null;
  return h(
    "section.card",
    {},
    h(
      "div.happened",
      {},
      h("h2.grow", {}, stated() ? "Choose a reading" : "The readings"),
      [...new Set(all.map(({ rule }) => rule))].map(ruleButton),
    ),
    all.map(({ rule, line, words, chosen, difference }) => {
      const rivals = all.filter((other) => other.rule === rule).map((other) => other.line);
      const kept = stated()?.readings.filter((each) => !rivals.includes(each));
      const choose = () => kept && change(`the reading “${words}”`, { readings: [...kept, line] });
      return button(
        ".reading",
        { "aria-pressed": chosen, disabled: !kept, onclick: choose },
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

/** @param {ExplainedAction["steps"][number]} step */
const step = ({ rule, text, sure }) =>
  h("li", { class: sure ? null : "unsure" }, ruleButton(rule), h("p", {}, citing(text)));

/** @param {ExplainedAction} explained */
const steps = (explained) => section("Step by step", h("ol.steps", {}, explained.steps.map(step)));
