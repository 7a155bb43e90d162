/** Telling the player which other actions a change has reached, and how. */

import { h } from "../dom.js";
import { effects } from "../model/comparison.js";
import { isRefused } from "../model/shown.js";
import { go, place, showsGame } from "../model/place.js";
import { stack } from "../model/stack.js";
import { shownTurn, table, undoTo } from "../model/table.js";
import { actionList, button, fold } from "../parts/controls.js";

/** @import { Effect } from "../model/comparison.js" */

const MOST_UNFOLDED = 2;

const onShow = () => (place.screen === "ruling" ? shownTurn() : -1);
/** The notice stands above the notation's box, which must not move while someone types. */
const isDrawn = () => showsGame() && document.activeElement?.id !== "notation";

function untold() {
  const { earlier, explanation } = table;
  if (!earlier || !explanation || !isDrawn()) return [];
  const seen = earlier.seen?.turn ?? onShow();
  const now = { turns: table.explainedTurns, actions: explanation.actions };
  // An action that was on show all along needs no notice.
  const watched = seen === earlier.turn ? seen : -1;
  return effects(earlier, now).filter(({ turn, oldTurn }) => turn !== watched || oldTurn !== turn);
}

/** After a draw: once nothing hides the outcome of a change, bring its notice into view. */
export function revealEffects() {
  const { earlier, explanation, waiting } = table;
  if (!earlier || earlier.seen || !explanation) return;
  if (waiting || stack.length || !isDrawn()) return;
  earlier.seen = { visit: place.visit, turn: onShow() };
  if (untold().length) scrollTo(0, 0);
}

/** @param {Effect} effect */
const told = ({ turn, action, now, was }) =>
  button(
    ".effect",
    { onclick: () => go("ruling", { turn }) },
    h("b", {}, `Action ${turn + 1}. `),
    !now.includes(action.summary) && `${action.summary} `,
    now.length > 0 && h("span", {}, h("b", {}, "Now: "), now.join(" "), " "),
    was.length > 0 && h("span", {}, h("b", {}, "Was: "), was.join(" ")),
  );

export function effectsNotice() {
  const all = untold();
  if (!all.length) return null;
  const seen = table.earlier?.seen;
  const movedOn = seen && (seen.visit !== place.visit || seen.turn !== onShow());
  const first = all
    .filter(({ overturned }) => overturned)
    .sort((one, other) => Number(isRefused(other.action)) - Number(isRefused(one.action)))
    .slice(0, movedOn ? 0 : MOST_UNFOLDED);
  const rest = all.filter((each) => !first.includes(each));
  const version = table.game.past.findLastIndex(({ text }) => text === table.earlier?.text);
  return h(
    "section.notice.effects",
    { role: "status", "aria-label": "What else changed" },
    h(
      "div.chips",
      {},
      h("b.grow", {}, `That also changed ${actionList(all.map(({ turn }) => turn))}.`),
      version >= 0 && button(".plain", { onclick: () => undoTo(version) }, "Undo"),
      button(".plain", { onclick: () => (table.earlier = null) }, "OK"),
    ),
    first.map(told),
    rest.length > 0 &&
      fold(".fold", "effects", first.length ? "The others" : "How", () => rest.map(told)),
  );
}
