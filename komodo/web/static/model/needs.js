/** What has been stated about the open game, and what is still wanted. */

import { BLANK, SPECIMENS, UNKNOWN } from "./scenario.js";
import { shownRuling, shownTurn, table, turns } from "./table.js";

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

/** Whether a case or a link, as it came, has all that it asks about. Its other facts can wait. */
export const answered = () =>
  table.game.borrowed && !table.game.changed && Boolean(table.explanation?.settled);

/**
 * The action, of those before the moment on show, that is said to have sent a space's tile away.
 * @param {string} space
 */
export function emptiedBy(space) {
  const played = table.explanation?.actions.slice(0, shownTurn() + Number(table.after)) ?? [];
  const place = played.findIndex(
    ({ marks }) => marks.delivered === space && marks.to_plate !== null,
  );
  return place < 0 ? null : place;
}
