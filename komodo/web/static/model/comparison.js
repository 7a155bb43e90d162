/** What a change did to the actions that it left alone: Python's rulings before it, and after. */

/** @import { ExplainedAction } from "../engine/documents.js" */
/** @import { Turn } from "./scenario.js" */
/** @typedef {{turns: Turn[], actions: ExplainedAction[]}} Ruled turns, and the ruling on each */
/**
 * @typedef {object} Effect
 * @property {number} turn
 * @property {number} oldTurn
 * @property {ExplainedAction} action as it is ruled on now
 * @property {string[]} now the parts of its ruling that are new
 * @property {string[]} was the parts that are gone
 * @property {boolean} overturned as opposed to a reward that was still waiting for facts
 */

/** @param {ExplainedAction | undefined} action */
const asTold = (action) => action && `${action.player}\n${action.lines[0]}`;

/** @param {string} text */
export const sentences = (text) => text.replaceAll(". ", ".\n").split("\n");

/** @param {ExplainedAction} action */
const data = ({ summary, refused, reward, discovered, removed, verdict, cautions }) =>
  JSON.stringify([summary, refused, reward, discovered, removed, verdict, cautions]);

/** @param {ExplainedAction} action Its ruling in words, with the step that removes a tile. */
const parts = ({ summary, verdict, unknown, steps, cautions }) => [
  summary,
  ...sentences(verdict),
  unknown ?? "",
  ...[...steps.filter(({ rule }) => rule === "K2"), ...cautions].map(({ text }) => text),
];

/** @param {ExplainedAction} action */
const gist = ({ summary, refused, discovered }) => JSON.stringify([summary, refused, discovered]);

/** @type {(one: string[], other: string[]) => string[]} */
const onlyIn = (one, other) => one.filter((part) => part && !other.includes(part));

/**
 * Actions are paired from the front until one was added, removed or edited, and then from the back.
 * @type {(before: ExplainedAction[], after: ExplainedAction[]) => (ExplainedAction | undefined)[]}
 */
function pairedByWords(before, after) {
  const edit = after.findIndex((action, turn) => asTold(action) !== asTold(before[turn]));
  if (edit < 0) return before;
  const rest = before.slice(edit);
  const later = after.slice(edit).reverse();
  const olds = later.map((action) => {
    const place = rest.findLastIndex((each) => asTold(each) === asTold(action));
    return place < 0 ? undefined : rest.splice(place, 1)[0];
  });
  return [...before.slice(0, edit), ...olds.reverse()];
}

/**
 * A tap keeps the turns that it leaves alone, so even two that read alike are told apart. Notation
 * that was typed or stored is read afresh, and only the words are left to go by.
 * @type {(before: Ruled, after: Ruled) => Effect[]}
 */
export function effects(before, after) {
  const kept = after.turns.map((turn) => before.actions[before.turns.indexOf(turn)]);
  const olds = kept.some(Boolean) ? kept : pairedByWords(before.actions, after.actions);
  return after.actions.flatMap((action, turn) => {
    const old = olds[turn];
    if (!old || data(old) === data(action)) return [];
    const [newer, older] = [parts(action), parts(old)];
    const [now, was] = [onlyIn(newer, older), onlyIn(older, newer)];
    const overturned = !old.unknown || gist(old) !== gist(action);
    return { turn, oldTurn: before.actions.indexOf(old), action, now, was, overturned };
  });
}
