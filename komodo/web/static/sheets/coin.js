/** Asking whether one row of the Museum has its Coin or, after a delivery there, who took it. */

import { h } from "../dom.js";
import { actionName, boardAt, filling, present } from "../model/shown.js";
import { withSighting } from "../model/sightings.js";
import { tryChange } from "../model/table.js";
import { button, capital, notice } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";

/** @type {(color: string, done: () => void) => import("../model/stack.js").Sheet} */
export function coinSheet(color, done) {
  const turn = filling(color);
  const moment =
    turn === null ? present(false) : /** @type {const} */ ({ at: turn, when: "before" });
  const taken = turn !== null && turn < present().at;
  const name = turn === null ? "" : actionName(turn);

  /** @type {(there: boolean | null, words: string, face: Element) => Element} */
  const option = (there, words, face) => {
    const onclick = async () => {
      const made = await tryChange(`the ${color} row’s Coin, ${words.toLowerCase()}`, (told) => ({
        seen: withSighting(told.seen, `${color} coin`, there, moment),
      }));
      if (made) done();
    };
    const known = boardAt(moment.at)?.museum.find((row) => row.color === color)?.coin;
    return button(
      `.pick.worded.row-coin.${color}`,
      { "aria-current": there !== null && there === known, onclick },
      h("span.face", { "aria-hidden": true }, face),
      words,
    );
  };
  const question = taken
    ? `The row’s first delivery takes it. Was that ${name}, or an earlier one?`
    : `Was it beside the row before ${name}? If ${name} has just taken it, it was there.`;
  return {
    title: () => (taken ? `Who took the ${color} row’s Coin?` : `The ${color} row’s Coin`),
    body: () => [
      name ? notice(question) : h("p", {}, "Is it still beside the row?"),
      h(
        "div.picks.three",
        {},
        option(true, taken ? capital(name) : "There", drawing("coins")),
        option(false, taken ? "An earlier one" : "Gone", h("span.no-coin")),
        option(null, "Don’t know", h("span.no-coin", {}, "?")),
      ),
    ],
  };
}
