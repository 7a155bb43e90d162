/** What a change did to the actions that it left alone: Python's rulings before it, and after. */

/** @import { ExplainedAction } from "../engine/documents.js" */
/**
 * @typedef {object} Effect
 * @property {number} turn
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
const parts = ({ summary, verdict, unknown, cautions }) => [
  summary,
  ...sentences(verdict),
  unknown ?? "",
  ...cautions.map(({ rule }) => `A caution by ${rule}.`),
];

/** @param {ExplainedAction} action */
const gist = ({ summary, refused, discovered }) => JSON.stringify([summary, refused, discovered]);

/** @type {(one: string[], other: string[]) => string[]} */
const onlyIn = (one, other) => one.filter((part) => part && !other.includes(part));

/**
 * Actions are paired from the front until one was added, removed or edited, and then from the back.
 * @type {(before: ExplainedAction[], after: ExplainedAction[]) => Effect[]}
 */
export function effects(before, after) {
  const edit = after.findIndex((action, turn) => asTold(action) !== asTold(before[turn]));
  const rest = before.slice(edit);
  /** @type {Effect[]} */
  const found = [];
  for (const [turn, action] of [...after.entries()].reverse()) {
    let old = before[turn];
    if (edit >= 0 && turn >= edit) {
      const place = rest.findLastIndex((each) => asTold(each) === asTold(action));
      old = place < 0 ? undefined : rest.splice(place, 1)[0];
    }
    if (!old) continue;
    const [newer, older] = [parts(action), parts(old)];
    const [now, was] = [onlyIn(newer, older), onlyIn(older, newer)];
    if (!now.length && !was.length) continue;
    const overturned = !old.unknown || gist(old) !== gist(action);
    found.unshift({ turn, action, now, was, overturned });
  }
  return found;
}
