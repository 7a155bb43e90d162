/** The game's pieces, each as a drawing and in words. */

import { classes, h } from "../dom.js";
import { kindWord, tileText, USUAL_KINDS } from "../model/notation.js";
import { drawing } from "./drawings.js";

/** @import { Cell, Reward } from "../engine/documents.js" */

/** @param {string} specimen */
export function token(specimen) {
  const [color, column = ""] = specimen.split(" ");
  return h(`span.token.${color}`, {}, drawing(column));
}

/** @param {string} kind */
export const bonusIcon = (kind) => drawing(USUAL_KINDS.has(kind) ? kind : "further");

/** @param {Reward | null} reward null for a tile whose face is not stated */
export function tile(reward) {
  if (!reward) return h("span.tile.faceless", {}, "?");
  const bonuses = Object.entries(reward);
  const crowded = bonuses.length > 2 || bonuses.some(([, amount]) => amount > 99);
  return h(
    "span.tile",
    { class: classes({ several: bonuses.length > 1, crowded }) },
    bonuses.map(([kind, amount]) => [
      h("span.bonus", {}, amount, bonusIcon(kind)),
      (bonuses.length === 1 || (!crowded && !USUAL_KINDS.has(kind))) &&
        h("span.kind", {}, kindWord(kind, amount)),
    ]),
  );
}

/**
 * What a Museum space holds.
 * @param {Cell} cell
 * @param {string} specimen
 */
export function contents({ holds, reward }, specimen) {
  if (holds === "specimen") return token(specimen);
  if (holds === "unknown") return h("span.vacant", {}, drawing(specimen.split(" ")[1] ?? ""));
  return tile(reward);
}

/** @param {Cell} cell */
export function cellWords({ holds, reward }) {
  if (reward) return tileText(reward);
  if (holds === "specimen") return "filled";
  return holds === "unknown" ? "not known" : "a tile, face not known";
}

/**
 * A player's gains, or nothing while they are not known. The words beside them say the same.
 * @param {Reward | {not_known: string[]} | undefined} reward
 */
export function gains(reward) {
  const bonuses = Object.entries(reward && !("not_known" in reward) ? reward : {});
  return (
    bonuses.length > 0 &&
    h(
      "span.gains",
      { "aria-hidden": true },
      bonuses.map(([kind, amount]) =>
        h("span.gain", {}, bonusIcon(kind), h("b", {}, amount), kindWord(kind, amount)),
      ),
    )
  );
}
