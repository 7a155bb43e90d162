/** What has been stated about the open game, and what is still wanted. */

import { BLANK, SPECIMENS, UNKNOWN } from "./scenario.js";
import { shownRuling, table, turns } from "./table.js";

/** @import { Fact } from "../engine/documents.js" */

export const stated = () => table.game.now.scenario ?? BLANK;

/**
 * Facts with the same name are asked on one sheet.
 * @param {Fact} fact
 */
export const sheetName = ({ fact, space }) =>
  fact === "space" || fact === "tile" ? String(space) : fact.replace("plate tile", "plate");

/**
 * What the ruling still needs. While a board is set up, before any action, that is all of it.
 * @returns {Fact[]}
 */
export function wanted() {
  if (turns().length) return shownRuling()?.missing ?? [];
  const { spaces, coins, plate, dragon } = stated();
  const unstated = SPECIMENS.filter((space) => (spaces[space] ?? UNKNOWN).holds === "unknown");
  return /** @type {Fact[]} */ (
    [
      ...unstated.map((space) => ({ fact: "space", space })),
      !coins && { fact: "row coin" },
      !plate && { fact: "plate" },
      !dragon && { fact: "dragon" },
    ].filter(Boolean)
  );
}
