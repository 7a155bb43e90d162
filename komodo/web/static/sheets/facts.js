/** Asking for the facts of the start, one after another for as long as the ruling needs more. */

import { h } from "../dom.js";
import { emptiedBy, sheetName, wanted } from "../model/needs.js";
import { SPECIMENS } from "../model/scenario.js";
import { shownTurn, table, turns } from "../model/table.js";
import { coinSheet } from "./coins.js";
import { dragonSheet } from "./dragon.js";
import { plateSheet } from "./plate.js";
import { closeSheets, openSheet, tryChange } from "./sheet.js";
import { spaceSheet } from "./space.js";

/** @import { Fact } from "../engine/documents.js" */
/** @import { Scenario } from "../model/scenario.js" */
/** @typedef {(edit: (scenario: Scenario) => Partial<Scenario>) => Promise<void>} Answer */

/** @param {Fact} fact */
export function askFact(fact) {
  // Mending a fact that was known starts no run of questions.
  const running = wanted().some((each) => sheetName(each) === sheetName(fact));
  ask(fact, running ? [] : null);
}

/**
 * @param {Fact} fact
 * @param {Fact[] | null} earlier what this run has asked, to go back to and never to ask twice
 */
function ask(fact, earlier) {
  const name = sheetName(fact);
  const next = () => {
    closeSheets();
    if (!earlier) return;
    const asked = [...earlier, fact];
    const left = wanted().filter((each) => !asked.map(sheetName).includes(sheetName(each)));
    const here = SPECIMENS.indexOf(name);
    const following = left.find((each) => SPECIMENS.indexOf(each.space ?? "") > here) ?? left[0];
    if (following) ask(following, asked);
    else if (turns().length) scrollTo(0, 0); // to the verdict
  };
  const previous = earlier?.at(-1);
  const back =
    earlier && previous
      ? () => {
          closeSheets();
          ask(previous, earlier.slice(0, -1));
        }
      : undefined;
  /** @type {Answer} */
  const answer = async (edit) => {
    if (await tryChange(edit)) next();
  };

  let asking;
  if (name === "plate") asking = plateSheet(fact.place ?? null, next);
  else if (name === "dragon") asking = dragonSheet(answer);
  else if (name === "row coin") asking = coinSheet(answer);
  else asking = spaceSheet(name, answer);
  const { body } = asking;
  openSheet({ ...asking, back, body: () => [timeNote(name), body()].flat() });
}

/**
 * Every fact is one of the start, which needs saying once play has moved on from there.
 * @param {string} name the sheet's
 */
function timeNote(name) {
  if (!turns().length || !(shownTurn() > 0 || table.after)) return null;
  const delivery = emptiedBy(name);
  let words = "As it was at the start, before the first action.";
  if (name === "plate") {
    words =
      "The plate before the first action: leave out tiles that came since, and include any that left.";
  } else if (delivery !== null) {
    words = `Which tile lay here until action ${delivery + 1} delivered the ${name}? It is the one that went to the plate.`;
  }
  return h("p.notice", {}, words);
}
