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
        h("span.kind", { class: USUAL_KINDS.has(kind) ? null : "further" }, kindWord(kind, amount)),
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
 * Python's words for a reward, with each bonus's drawing beside its amount.
 * @param {string} text
 * @param {string[]} further the scenario's further kinds, which hold no special character of a pattern
 */
export function illustrated(text, further) {
  const kinds = new Map([...USUAL_KINDS].map(([kind, singular]) => [singular, kind]));
  const names = [...further, ...USUAL_KINDS.keys(), ...kinds.keys()];
  names.sort((one, other) => other.length - one.length);
  const bonus = new RegExp(`(\\(?\\d+ (?:${names.join("|")})[.,:)]*)`);
  return text.split(bonus).map((part, place) => {
    const name = part.replace(/^\d+ |[.,:)]+$/g, "");
    const pictured = place % 2 && !part.startsWith("("); // an aside goes without
    return pictured ? h("span.gain", {}, bonusIcon(kinds.get(name) ?? name), part) : part;
  });
}
