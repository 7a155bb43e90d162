/** Making a tile from amounts of each kind of bonus. */

import { h } from "../dom.js";
import { furtherKinds, USUAL_KINDS } from "../model/notation.js";
import { openSheet, stack } from "../model/stack.js";
import { sameBox } from "../model/table.js";
import { button, capital, stepper } from "../parts/controls.js";
import { bonusIcon, tile } from "../parts/pieces.js";

/** @import { Reward } from "../engine/documents.js" */
/**
 * @typedef {(reward: Reward) => unknown} Choose
 * @typedef {{amounts: Map<string, number> | null, value: string}} Unmade `value` is a typed kind
 */

/** @returns {Unmade} */
export const unmade = () => ({ amounts: null, value: "" });

/** Python judges a kind's name. This only keeps out what would change the line that it is put in. */
const KIND = "[\\p{L}\\p{M}\\u200c\\u200d'’ ]+";

/** @param {Unmade} draft */
const kindField = (draft) =>
  h("input", {
    id: "further-kind",
    "aria-label": "Another kind of bonus",
    placeholder: "Another kind of bonus",
    pattern: KIND,
    title: "Words only",
    autocapitalize: "none",
    autocomplete: "off",
    maxlength: 40,
    required: true,
    value: draft.value,
    oninput: (event) => (draft.value = event.target.value),
  });

/**
 * @param {Reward | null} current
 * @param {Choose} choose
 * @param {Unmade} draft
 */
export function openMaker(current, choose, draft) {
  const amounts = (draft.amounts ??= new Map(Object.entries(current ?? {})));
  // A typed kind counts whether or not Add is tapped.
  const typed = () =>
    draft.value.trim().replace(/\s+/g, " ").normalize().toLowerCase().replaceAll("’", "'");
  /** @param {Map<string, number>} chosen */
  const withTyped = (chosen) => (typed() ? chosen.set(typed(), chosen.get(typed()) || 1) : chosen);
  /** @param {Event} event */
  const add = (event) => {
    event.preventDefault();
    withTyped(amounts);
    draft.value = "";
  };
  const kinds = (chosen = amounts) => [
    ...USUAL_KINDS.keys(),
    ...[...new Set([...sameBox().flatMap(furtherKinds), ...chosen.keys()])]
      .filter((kind) => !USUAL_KINDS.has(kind))
      .sort(),
  ];
  /** @returns {Reward | null} */
  const made = () => {
    const all = withTyped(new Map(amounts));
    const shown = kinds(all).filter((kind) => all.get(kind));
    return shown.length ? Object.fromEntries(shown.map((k) => [k, all.get(k) ?? 0])) : null;
  };
  const use = () => {
    const reward = made();
    const field = /** @type {HTMLInputElement} */ (document.getElementById("further-kind"));
    if (!reward || (draft.value && !field.reportValidity())) return;
    stack.pop();
    return choose(reward);
  };
  /** @param {string} kind */
  const row = (kind) =>
    h(
      "div.amount",
      {},
      bonusIcon(kind),
      h("span.grow", {}, capital(kind)),
      stepper(kind, amounts.get(kind) ?? 0, (amount) => amounts.set(kind, amount)),
    );
  openSheet({
    title: () => "Make a tile",
    emblem: () => h("span.emblem", { "aria-hidden": true }, tile(made())),
    body: () => [
      h("div", {}, kinds().map(row)),
      h("form.name", { onsubmit: add }, kindField(draft), h("button.plain", {}, "Add")),
      button(".primary.wide", { "aria-disabled": !made(), onclick: use }, "Use this tile"),
    ],
  });
}
