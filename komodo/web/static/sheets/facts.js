/** Asking for facts, one after another for as long as more are wanted. */

import { redraw } from "../dom.js";
import { factName, isWanted, wanted } from "../model/shown.js";
import { closeSheets, openSheet, stack } from "../model/stack.js";
import { ruled } from "../model/table.js";
import { coinSheet } from "./coin.js";
import { dragonSheet } from "./dragon.js";
import { plateSheet } from "./plate.js";
import { spaceSheet } from "./space.js";

/** @import { Fact } from "../engine/documents.js" */

/** @param {Fact} fact Mending one that was known starts no run of questions. */
export const askFact = (fact) => ask(fact, isWanted(fact) ? [] : null);

/**
 * @param {Fact} fact
 * @param {Fact[] | null} earlier what this run has asked, to go back to and never to ask twice
 * @param {Fact[]} ahead what Back has passed, which is asked again
 */
function ask(fact, earlier, ahead = []) {
  const asked = [...(earlier ?? []), fact];
  function following() {
    const left = wanted().filter((each) => !asked.map(factName).includes(factName(each)));
    return earlier && (ahead[0] ?? left.find(({ space }) => space) ?? left[0]);
  }
  async function done() {
    // One space never hangs on another, so the next can be asked before Python has answered.
    if (!following()?.space) await ruled();
    if (stack[0] !== sheet) return;
    const next = following();
    closeSheets();
    if (next) ask(next, asked, ahead.slice(1));
    redraw();
  }
  const sheet = sheetFor(fact, done);
  const previous = earlier?.at(-1);
  if (earlier && previous) {
    sheet.back = () => {
      closeSheets();
      ask(previous, earlier.slice(0, -1), [fact, ...ahead]);
    };
  }
  openSheet(sheet);
}

/** @type {(fact: Fact, done: () => void) => import("../model/stack.js").Sheet} */
function sheetFor({ fact, space, row, place }, done) {
  if (space) return spaceSheet(space, done);
  if (row) return coinSheet(row, done);
  return fact === "dragon" ? dragonSheet(done) : plateSheet(place ?? null, done);
}
