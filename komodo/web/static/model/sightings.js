/** What the players have seen of the table, each fact with its moment. Python works out the rest. */

/** @import { Cell } from "../engine/documents.js" */
/** @import { Scenario, Turn } from "./scenario.js" */
/**
 * @typedef {object} Moment
 * @property {number} at how many actions had happened
 * @property {"setup" | "after" | "before"} when "before" is just before the next action, with which
 *   it stays. "after" is some time after the last one, so another may have come between.
 *
 * @typedef {object} Said
 * @property {string} fact a Specimen, "red coin", "plate", "dragon", or "removed" by the last action
 * @property {Cell | Cell[] | boolean | string} value
 *
 * @typedef {Said & Moment} Sighting
 */

/** @param {Sighting} seen */
export const cellsOf = ({ value }) => [value].flat().filter((each) => typeof each === "object");

/** @type {(scenario: Scenario, fact: string, at: number) => Sighting | undefined} */
export const seenAt = ({ seen }, fact, at) =>
  seen.findLast((each) => each.fact === fact && each.at === at);

/**
 * The sightings with this one in place of any other look at that moment. Null only takes that away.
 * @type {(seen: Sighting[], fact: string, value: Said["value"] | null, moment: Moment) => Sighting[]}
 */
export function withSighting(seen, fact, value, moment) {
  const rest = seen.filter(
    (each) => each.fact !== fact || each.at !== moment.at || each.when === "setup",
  );
  return value === null ? rest : [...rest, { fact, value, ...moment }];
}

/**
 * Those that an action in this place may have come before or after, if that could change a total
 * unnoticed. A Specimen or the dragon that was seen too early only has its delivery refused.
 * @type {(scenario: Scenario, at: number) => Sighting[]}
 */
export function unordered({ seen }, at) {
  // A tile that lay in the Museum, or a Coin beside it, had been there all along.
  const open = seen.filter(
    (each) =>
      each.at === at &&
      each.when === "after" &&
      (["plate", "dragon"].includes(each.fact) || each.value === false || isFilled(each)),
  );
  return open.some(({ fact, value }) => fact === "plate" || value === false) ? open : [];
}

/** @param {Sighting} seen */
export const isFilled = (seen) => cellsOf(seen)[0]?.holds === "specimen";

/**
 * Take an action out, put one in, or both. Every sighting keeps its place among the others.
 * @param {Scenario} scenario
 * @param {number | null} from
 * @param {{turn: Turn, to: number, seenLater: Sighting[]}} [put]
 * @returns {Pick<Scenario, "turns" | "seen">}
 */
export function rearranged({ turns, seen }, from, put) {
  const kept = [...turns.keys()].filter((turn) => turn !== from);
  const order = put ? kept.toSpliced(put.to, 0, from ?? -1) : kept;
  /** @param {number} count of the actions that came before something */
  const after = (count) => order.findLastIndex((turn) => turn >= 0 && turn < count) + 1;
  /** @type {(each: Sighting) => Sighting | []} */
  function moved(each) {
    if (each.fact === "removed") {
      const at = order.indexOf(each.at - 1) + 1;
      return at ? { ...each, at } : [];
    }
    const next = each.when === "before" ? order.indexOf(each.at) : -1;
    const at = next < 0 ? after(each.at) : next;
    if (put?.seenLater.includes(each) && at <= put.to) {
      return { ...each, at: put.to + 1, when: "after" };
    }
    return { ...each, at, when: each.when === "before" && next < 0 ? "after" : each.when };
  }
  return {
    turns: order.flatMap((turn, to) => (to === put?.to ? put.turn : (turns[turn] ?? []))),
    seen: seen.flatMap(moved),
  };
}
