/** Asking for the facts of the start, one after another for as long as the ruling needs more. */

import { h } from "../dom.js";
import { sheetName, wanted } from "../model/needs.js";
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
  openSheet({ ...asking, back, body: () => [timeNote(), body()].flat() });
}

/** Every fact is one of the start, which needs saying once play has moved on from there. */
function timeNote() {
  if (!turns().length) return null;
  const moved = shownTurn() > 0 || table.after;
  return moved && h("p.notice", {}, "As it was at the start, before the first action.");
}
