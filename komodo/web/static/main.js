/** Draws the screen that the player is on. */

import { h, mount, patch, redraw } from "./dom.js";
import { keepOffline } from "./engine/offline.js";
import { place, record, scrolls, settled, watchHistory } from "./model/place.js";
import { search } from "./model/search.js";
import { shownAction } from "./model/shown.js";
import { stack } from "./model/stack.js";
import { table } from "./model/table.js";
import { drawSheet } from "./sheets/dialog.js";
import { dropDoubleTaps } from "./taps.js";
import { answerScreen, askScreen, ruleScreen } from "./views/ask.js";
import { bar, lostScreen, notices, toasts } from "./views/frame.js";
import { gameScreen } from "./views/game.js";
import { revealReward, rulingScreen } from "./views/ruling.js";
import { shareScreen } from "./views/share.js";
import { startScreen } from "./views/start.js";

const SCREENS = {
  start: startScreen,
  ruling: rulingScreen,
  game: gameScreen,
  ask: askScreen,
  share: shareScreen,
  rule: ruleScreen,
  answer: answerScreen,
  lost: lostScreen,
};

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

let drawnVisit = "";
/** @type {number | null} Where to scroll to, once Python's answer has given the page its height. */
let scrollDue = null;

const waiting = () => table.waiting || search.waiting;

function catchUp() {
  record();
  part("main").setAttribute("aria-busy", String(waiting() || !settled()));
}

function draw() {
  const { screen, visit } = place;
  patch(part("header"), bar());
  // Behind a sheet that waits for Python, there is nothing new to draw yet.
  if (!(table.waiting && stack.length && visit === drawnVisit)) {
    patch(part("main"), [
      notices(),
      h("div", { "data-key": screen }, SCREENS[screen]()),
      ...toasts(),
    ]);
  }
  drawSheet();
  catchUp();

  const action = screen === "ruling" && !stack.length && shownAction();
  const cautions = action ? [...action.cautions, ...action.notices].map(({ text }) => text) : [];
  const said = action ? [action.verdict, action.unknown, ...action.notes, ...cautions] : [];
  patch(part("#spoken"), [said.join(" ")]);
  document.title = `${part("h1").textContent} · Komodo referee`;

  // Searching, or pasting over the notation, starts another visit in the middle of typing.
  if (
    drawnVisit &&
    visit !== drawnVisit &&
    !document.activeElement?.matches("#notation, .search")
  ) {
    part("h1").focus({ preventScroll: true });
    scrollDue = scrolls.get(visit) ?? 0;
  }
  drawnVisit = visit;
  if (scrollDue !== null) scrollTo(0, scrollDue);
  if (!waiting() || !scrollDue) scrollDue = null;
  if (!table.waiting && !stack.length && table.unseen) {
    table.unseen = false;
    if (screen === "ruling") revealReward();
  }
}

dropDoubleTaps();
addEventListener(
  "click",
  () => {
    // The draw that follows the tap must not come before the tap's own handler.
    if (table.news) setTimeout(redraw);
    table.news = "";
  },
  true,
);
watchHistory(catchUp);
mount(draw);
keepOffline();
