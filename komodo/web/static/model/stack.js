/** The sheets that are open. One may open another, such as a rule, and is still there afterwards. */

/** @import { Child, Leaf } from "../dom.js" */
/**
 * @typedef {object} Sheet
 * @property {() => string} title
 * @property {() => Child} body
 * @property {() => Leaf} [emblem] a drawing beside the title
 * @property {() => void} [back] returns to the question before
 */

/** @type {Sheet[]} */
export const stack = [];

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  stack.push(sheet);
}

/** @param {number} depth how many to leave open */
export function closeDownTo(depth) {
  stack.splice(depth);
}

export const closeSheets = () => closeDownTo(0);
