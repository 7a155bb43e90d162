/** The sheets that are open. One may open another, such as a rule, and is still there afterwards. */

/** @import { Child, Leaf } from "../dom.js" */
/** @import { ErrorDocument } from "../engine/documents.js" */
/**
 * @typedef {object} Sheet
 * @property {() => string} title
 * @property {() => Child} body
 * @property {() => Leaf} [emblem] a drawing beside the title
 * @property {() => void} [back] returns to the question before
 * @property {() => Sheet | false} [beforeClosing] the question to ask, if that would drop a choice
 * @property {boolean} [ahead] it has moved on, though Python has yet to answer the last tap
 * @property {ErrorDocument | null} [error] why its last change was not made
 */

/** @type {Sheet[]} */
export const stack = [];

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  stack.push(sheet);
}

export function closeSheet() {
  stack.pop();
}

/** @param {number} depth how many to leave open */
export function closeDownTo(depth) {
  stack.splice(depth);
}

/** @param {number} depth how many the player wants to leave open */
export function dismissDownTo(depth) {
  const [held] = stack.slice(depth);
  const question = held?.beforeClosing?.();
  closeDownTo(depth + Number(Boolean(question)));
  if (question) openSheet(question);
}

export const closeSheets = () => closeDownTo(0);
