/** Putting an action in its place: among the other actions, and before or after what was seen. */

import { h } from "../dom.js";
import { explainedActions, isAmong, wanted } from "../model/shown.js";
import { actionLine } from "../model/notation.js";
import { go } from "../model/place.js";
import { cellsOf, isFilled, rearranged, unordered } from "../model/sightings.js";
import { openSheet } from "../model/stack.js";
import { stated, table, tryChange } from "../model/table.js";
import { button, counted, notice } from "../parts/controls.js";
import { askOnly } from "./facts.js";

/** @import { Turn } from "../model/scenario.js" */
/** @import { Sighting } from "../model/sightings.js" */
/** @typedef {{turn: Turn, from: number | null, to: number, seenLater: Sighting[]}} Placing */

/** @param {Sighting} seen */
function inWords(seen) {
  if (seen.fact === "plate") return `the plate with ${counted(cellsOf(seen).length, "tile")}`;
  if (seen.fact === "dragon") return `the dragon on the ${seen.value}`;
  return seen.fact.endsWith("coin") ? `the ${seen.fact} gone` : `the ${seen.fact} in the Museum`;
}

/** @param {Turn} turn */
const noun = ({ action }) => (action.type === "move" ? "move" : "delivery");

/** @type {(turn: Turn, place: number) => string} */
const named = ({ player, action }, place) =>
  `action ${place + 1} (${player && `${player}, `}${actionLine(action)})`;

/** @param {number} at The table may have looked the same more than once, so this names the look. */
export function whenSeen(at) {
  const { turns } = stated();
  const [last, first] = [turns[at - 1], turns[0]];
  if (last) return `, when the latest action was ${named(last, at - 1)}`;
  return first ? `, before ${named(first, 0)}` : "";
}

/** @type {(turn: Turn, seen: Sighting[], answers: [string, () => unknown][]) => void} */
const askWhichCameFirst = (turn, seen, answers) =>
  openSheet({
    title: () => "Which came first?",
    body: () => [
      notice(
        `You saw ${new Intl.ListFormat("en-GB").format(seen.map(inWords))}`,
        `${whenSeen(seen[0]?.at ?? 0)}.`,
      ),
      h("p", {}, `Did this ${noun(turn)} happen before you saw that?`),
      answers.map(([words, onclick]) => button(".plain.wide", { onclick }, words)),
    ],
  });

/**
 * @param {Placing} placing
 * @param {boolean} moves false for an action that is only edited
 */
export function placeAction(placing, moves = true) {
  const { turn, to } = placing;
  // While something does not fit, no ruling will show that a delivery is refused, so ask now.
  const against = table.explanation ? [] : showingItsSpecimen(turn, to);
  const open = moves ? [...new Set([...unordered(stated(), to), ...against])] : [];
  const settled = async (/** @type {Promise<boolean>} */ made) =>
    (await made) && askIfItCameEarlier(to);
  if (!open.length) return settled(put(placing));
  return askWhichCameFirst(turn, open, [
    ["Yes, it did", () => settled(put({ ...placing, seenLater: open }))],
    ["No, it came later", () => put(placing)],
    ["Only before some of it, or not sure", () => put(placing, open)],
  ]);
}

/** @type {(placing: Placing, doubtful?: Sighting[]) => Promise<boolean>} */
async function put(placing, doubtful = []) {
  const { turn, from, to, seenLater } = placing;
  const old = from === null ? null : stated().turns[from];
  const words = old
    ? `the change to action ${(from ?? 0) + 1}`
    : `adding action ${to + 1} (${actionLine(turn.action)})`;
  // A move that now stops somewhere else may not have removed that tile.
  const stop = (/** @type {Turn} */ { action }) => action.type === "move" && action.to;
  const gone = old && stop(old) !== stop(turn) ? (from ?? 0) + 1 : -1;
  const made = await tryChange(
    words,
    (scenario) => {
      if (scenario.turns.includes(turn) && from === null) return {}; // it was tapped twice
      const seen = scenario.seen.filter(
        (each) => !doubtful.includes(each) && !(each.fact === "removed" && each.at === gone),
      );
      return rearranged({ ...scenario, seen }, from, placing);
    },
    to,
  );
  if (!made) return false;
  go("ruling", { turn: to });
  for (const { fact } of seenLater) {
    const coin = /** @type {const} */ ({ fact: "row coin", row: fact.replace(" coin", "") });
    if (isAmong(wanted(), coin)) askOnly(coin);
  }
  return true;
}

/**
 * Ask where a missing action goes. It may have come after the look that does not fit, since a later
 * look can be what shows that.
 * @type {(turn: Turn, seen: Sighting) => unknown}
 */
export function placeMissing(turn, seen) {
  const { turns } = stated();
  const last = seen.fact === "removed" ? seen.at - 1 : turns.length;
  const choose = (/** @type {number} */ to) => placeAction({ turn, from: null, to, seenLater: [] });
  if (!last) return choose(0);
  /** @type {(each: Turn, place: number) => Element} */
  const after = (each, place) =>
    button(".plain.wide", { onclick: () => choose(place + 1) }, `After ${named(each, place)}`);
  return openSheet({
    title: () => `When was this ${noun(turn)}?`,
    body: () => [
      turns.slice(0, last).map(after).reverse(),
      button(".plain.wide", { onclick: () => choose(0) }, "Before them all"),
    ],
  });
}

/**
 * What was seen before a delivery in this place that has its Specimen in the Museum already.
 * @type {(turn: Turn, place: number) => Sighting[]}
 */
function showingItsSpecimen({ action }, place) {
  if (action.type !== "deliver") return [];
  return stated().seen.filter(
    (each) =>
      each.when !== "setup" &&
      each.at <= place &&
      (each.value === action.specimen || (each.fact === action.specimen && isFilled(each))),
  );
}

/**
 * What was seen that has this delivery refused.
 * @param {number} from
 */
export function sightingAgainst(from) {
  const [turn, ruling] = [stated().turns[from], explainedActions()[from]];
  return turn && ruling?.refused === "B3" ? showingItsSpecimen(turn, from)[0] : undefined;
}

/** @param {number} from */
export function askIfItCameEarlier(from) {
  const [seen, turn] = [sightingAgainst(from), stated().turns[from]];
  if (!seen || !turn) return;
  askWhichCameFirst(
    turn,
    [seen],
    [
      ["Yes, it did", () => placeAction({ turn, from, to: from, seenLater: [seen] }, false)],
      ["No, it came later", () => go("ruling", { turn: from })],
    ],
  );
}
