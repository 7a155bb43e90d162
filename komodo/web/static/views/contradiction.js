/** Something that was seen does not fit the actions. Until that is settled, there is no total. */

import { h } from "../dom.js";
import { turnAt } from "../model/notation.js";
import { SPECIMENS } from "../model/scenario.js";
import { change, stated, table } from "../model/table.js";
import { button, warning } from "../parts/controls.js";
import { ruleButton } from "../parts/rule.js";
import { addMissingAction, editAction } from "../sheets/action.js";
import { askOnly } from "../sheets/facts.js";
import { whenSeen } from "../sheets/order.js";

/** @import { ErrorDocument, Fact } from "../engine/documents.js" */
/** @import { Moment, Sighting } from "../model/sightings.js" */

/** @type {(seen: Sighting) => Fact} */
function subject({ fact }) {
  if (SPECIMENS.includes(fact)) return { fact: "space", space: fact };
  if (fact.endsWith(" coin")) return { fact: "row coin", row: fact.replace(" coin", "") };
  return { fact: fact === "dragon" ? fact : "plate" };
}

/** @type {(error: ErrorDocument, seen: Sighting) => Element} */
export function contradiction({ reason, rule, other_line: other }, seen) {
  const about = subject(seen);
  const turn = turnAt(table.game.now.text, other);
  const earlier = stated().seen.filter(
    (each) => each !== seen && each.fact === seen.fact && each.at <= seen.at,
  );
  const mendable = earlier.filter(({ fact, when }) =>
    when !== "setup" ? fact !== "removed" : about.space,
  );
  const fromSetup = mendable.some(({ when }) => when === "setup");

  async function lookAgain() {
    await change("taking back what did not fit", (scenario) => ({
      seen: scenario.seen.filter((each) => each !== seen),
    }));
    if (!table.error) askOnly(about);
  }
  /** @param {Moment} moment */
  const seenThen = (moment) =>
    change("when it was seen", (scenario) => ({
      seen: scenario.seen.map((each) => (each === seen ? { ...seen, ...moment } : each)),
    }));
  const overrule = () =>
    change("taking back what was entered earlier", (scenario) => ({
      seen: scenario.seen.flatMap((each) => {
        if (!mendable.includes(each)) return each;
        return each.when === "setup" ? { ...each, value: seen.value } : [];
      }),
    }));
  /** @type {(words: string, onclick: () => unknown) => Element} */
  const way = (words, onclick) => button(".plain.wide", { onclick }, words);
  const missing = [
    (turn < 0 || about.fact === "dragon") &&
      way("Add the missing delivery", () => addMissingAction("deliver", seen)),
    about.fact === "plate" && way("Add the missing move", () => addMissingAction("move", seen)),
  ];
  const { at, when, fact } = seen;
  return warning(
    h("p", {}, h("b", {}, "Something does not fit. "), reason),
    fact === "plate" && h("p", {}, `This is the plate that you saw${whenSeen(at)}.`),
    when === "before" &&
      !about.space &&
      way(`I saw it after action ${at + 1} was carried out`, () =>
        seenThen({ at: at + 1, when: "after" }),
      ),
    rule === "K2" ? missing.reverse() : missing,
    fact === "plate" &&
      when === "after" &&
      at > 0 &&
      way(`I saw it before action ${at} was carried out`, () =>
        seenThen({ at: at - 1, when: "before" }),
      ),
    turn >= 0 && way(`Change action ${turn + 1}`, () => editAction(turn)),
    way("Look again", lookAgain),
    mendable.length > 0 &&
      way(fromSetup ? "I marked the setup wrongly" : "What I entered earlier was wrong", overrule),
    rule && ruleButton(rule),
  );
}
