/** Asking for facts, one after another for as long as more are wanted. */

import { factName, filling, isAmong, present, wanted } from "../model/shown.js";
import { place } from "../model/place.js";
import { SPECIMENS } from "../model/scenario.js";
import { closeSheets, openSheet } from "../model/stack.js";
import { stated } from "../model/table.js";
import { coinSheet } from "./coin.js";
import { dragonSheet } from "./dragon.js";
import { plateSheet } from "./plate.js";
import { spaceSheet } from "./space.js";

/** @import { Fact } from "../engine/documents.js" */

/** @param {Fact} fact Mending one that was known starts no run of questions. */
export const askFact = (fact) => ask(fact, isAmong(wanted(), fact) ? [] : null);

/** @param {Fact} fact */
export const askOnly = (fact) => ask(fact, null);

/**
 * @param {Fact} fact
 * @param {Fact[] | null} earlier what this run has asked, to go back to and never to ask twice
 */
function ask(fact, earlier, ahead = false) {
  const asked = [...(earlier ?? []), fact];
  function following() {
    const left = wanted().filter((each) => earlier && !asked.map(topic).includes(topic(each)));
    const here = SPECIMENS.indexOf(fact.space ?? "");
    const inMuseum = left.filter((each) => topic(each) === each.space);
    return (
      inMuseum.find((each) => SPECIMENS.indexOf(each.space ?? "") > here) ?? inMuseum[0] ?? left[0]
    );
  }
  function done(early = false) {
    const next = following();
    closeSheets();
    if (next) ask(next, asked, early);
    else if (earlier && stated().turns.length && place.screen !== "game") scrollTo(0, 0);
  }
  /** One space never hangs on another, so the next can be asked before Python has answered. */
  function goAhead() {
    const next = following();
    const can = next !== undefined && topic(next) === next.space;
    if (can) done(true);
    return can;
  }

  let sheet;
  if (fact.fact === "dragon") sheet = dragonSheet(done);
  else if (fact.row) sheet = coinSheet(fact.row, done);
  else if (topic(fact) === "plate" && (earlier || fact.fact !== "space")) {
    sheet = plateSheet(fact, done);
  } else sheet = spaceSheet(fact.space ?? "", done, goAhead);
  const previous = earlier?.at(-1);
  if (earlier && previous) {
    sheet.back = () => {
      closeSheets();
      ask(previous, earlier.slice(0, -1));
    };
  }
  openSheet(Object.assign(sheet, { ahead }));
}

/** @param {Fact} fact A tile that has left the Museum is looked for on the plate. */
function topic(fact) {
  const hasLeft = fact.space && filling(fact.space, present().at) !== null;
  return hasLeft || fact.fact === "plate tile" ? "plate" : factName(fact);
}
