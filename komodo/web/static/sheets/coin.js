/** Asking whether one row of the Museum had its Coin. */

import { h } from "../dom.js";
import { moment, shownBoard } from "../model/shown.js";
import { changeBoard, stated } from "../model/table.js";
import { button, capital } from "../parts/controls.js";

/** @type {(color: string, done: () => void) => import("../model/stack.js").Sheet} */
export function coinSheet(color, done) {
  const action = stated()?.action;
  // This delivery may have taken it by now, so where it lies would tell nothing.
  const mayTakeIt =
    action?.type === "deliver" && action.source !== "repeat" && action.specimen.startsWith(color);
  const known = shownBoard()?.museum.find((row) => row.color === color)?.coin;

  /** @type {(there: boolean | null, word: string, meaning?: string | false) => Element} */
  function option(there, word, meaning) {
    const onclick = () => {
      changeBoard(`the ${color} row’s Coin`, ({ coins }) => ({
        coins: { ...coins, [color]: there },
      }));
      done();
    };
    return button(
      `.reading.row-coin.${color}`,
      { "aria-current": there !== null && there === known, onclick },
      h("span.grow", {}, h("b", {}, word), " ", meaning),
    );
  }
  const question = mayTakeIt
    ? `Was this the first delivery into the ${color} row?`
    : `${capital(moment())}, was the Coin still beside the ${color} row?`;
  return {
    title: () => `The ${color} row’s Coin`,
    body: () => [
      h("p.asking", {}, question),
      mayTakeIt && h("p.remark", {}, "Specimens that were placed at setup do not count."),
      option(true, "Yes", mayTakeIt && "Its Coin is still there, or this delivery took it."),
      option(false, "No", mayTakeIt && "An earlier delivery took its Coin."),
      option(null, "Don’t know"),
    ],
  };
}
