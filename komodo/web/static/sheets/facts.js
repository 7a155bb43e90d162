/** Asking for the facts of the start, one after another for as long as the action needs more. */

import { factName, wanted } from "../model/moment.js";
import { SPECIMENS } from "../model/scenario.js";
import { closeSheets, openSheet } from "../model/stack.js";
import { stated } from "../model/table.js";
import { coinSheet } from "./coin.js";
import { dragonSheet } from "./dragon.js";
import { plateSheet } from "./plate.js";
import { museumTileSheet, spaceSheet } from "./space.js";

/** @import { Fact } from "../engine/documents.js" */

/** @param {Fact} fact */
export function askFact(fact) {
  // Mending a fact that was known starts no run of questions.
  const running = wanted().some((each) => factName(each) === factName(fact));
  ask(fact, running ? [] : null);
}

/** @param {Fact} fact */
export const askOnly = (fact) => ask(fact, null);

/**
 * @param {Fact} fact
 * @param {Fact[] | null} earlier what this run has asked, to go back to and never to ask twice
 */
function ask(fact, earlier) {
  const next = () => {
    closeSheets();
    if (!earlier) return;
    const asked = [...earlier, fact];
    const left = wanted().filter((each) => !asked.some((one) => covers(one, each)));
    const here = SPECIMENS.indexOf(fact.space ?? "");
    const following = left.find((each) => SPECIMENS.indexOf(each.space ?? "") > here) ?? left[0];
    if (following) ask(following, asked);
    else if (stated().turns.length) scrollTo(0, 0); // to the verdict
  };
  const sheet = sheetFor(fact, next);
  const previous = earlier?.at(-1);
  if (earlier && previous) {
    sheet.back = () => {
      closeSheets();
      ask(previous, earlier.slice(0, -1));
    };
  }
  openSheet(sheet);
}

/** @type {(asked: Fact, other: Fact) => boolean} */
const covers = (asked, other) =>
  factName(asked) === factName(other) ||
  [asked, other].every(({ fact }) => fact.startsWith("plate"));

/**
 * @param {Fact} fact
 * @param {() => void} done
 */
function sheetFor({ fact, space, row, place }, done) {
  if (fact === "plate" || fact === "plate tile") return plateSheet(place ?? null, done);
  if (fact === "dragon") return dragonSheet(done);
  if (fact === "row coin") return coinSheet(row ?? "", done);
  return (fact === "tile" ? museumTileSheet : spaceSheet)(space ?? "", done);
}
