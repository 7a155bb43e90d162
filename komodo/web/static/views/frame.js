/** What surrounds every screen: the bar, the tabs, and news of the runtime and of storage. */

import { h } from "../dom.js";
import { engine } from "../engine/engine.js";
import { offline } from "../engine/offline.js";
import { go, place, showsGame } from "../model/place.js";
import { inProgress, shelf } from "../model/shelf.js";
import { stack } from "../model/stack.js";
import { redo, table, undo } from "../model/table.js";
import {
  button,
  heading,
  iconButton,
  link,
  notice,
  screenLink,
  warning,
} from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { waitingNotice } from "../parts/errors.js";
import { sendAnswerOnShow } from "./answers.js";
import { effectsNotice } from "./effects.js";

const TABS = /** @type {const} */ ([
  { screen: "start", icon: "home", name: "Start" },
  { screen: "ruling", icon: "scales", name: "Ruling" },
  { screen: "game", icon: "list", name: "Game" },
  { screen: "ask", icon: "book", name: "Ask" },
  { screen: "share", icon: "share", name: "Share" },
]);

const OFFLINE_WORDS = { none: "", saving: " · saving for offline", ready: " · ready offline" };

export const bar = () => [
  h(
    "p.brand",
    {},
    drawing("dragon"),
    h(
      "span",
      {},
      h("b", {}, "Komodo referee"),
      " ",
      h("small", { role: "status" }, "Unofficial", OFFLINE_WORDS[offline.state]),
    ),
  ),
  h(
    "nav",
    { "aria-label": "Screens" },
    TABS.map(({ screen, icon, name }) => {
      const current = screen === (["rule", "answer"].includes(place.screen) ? "ask" : place.screen);
      const attributes = { href: `#${screen}`, "aria-current": current && "page" };
      const open = () => (screen === "share" && sendAnswerOnShow()) || go(screen);
      return link("", attributes, open, drawing(icon), name);
    }),
  ),
  h(
    "div.history",
    {},
    showsGame() && [
      iconButton("undo", "Undo", undo, table.game.past.length > 0),
      iconButton("redo", "Redo", redo, table.game.future.length > 0),
    ],
  ),
];

/** @param {string} words */
const reload = (words) => button(".plain", { onclick: () => location.reload() }, words);

export const notices = () =>
  h(
    "div.news",
    {},
    engine.state === "loading" &&
      h(
        "label.loading",
        {},
        engine.progress < 1
          ? `Loading the referee: ${Math.round(engine.progress * 100)}%`
          : "Starting the referee",
        h("progress", { max: 1.1, value: engine.progress }),
      ),
    engine.state === "failed" &&
      warning(
        h("p", {}, h("b", {}, "The referee is not running. "), engine.failure),
        h("p", {}, "The answers and the rules still work."),
        reload("Try again"),
      ),
    shelf.unsaved.size > 0 &&
      warning(h("p", {}, "This browser is not saving the game. To keep it, copy its link.")),
    offline.failure && notice(`It is not saved for use offline. ${offline.failure}`),
    offline.outdated && notice(h("p.grow", {}, "A new version is ready."), reload("Reload")),
    showsGame() && wayBack(),
    effectsNotice(),
  );

/** From a question on the side, the game in progress is one tap away. */
function wayBack() {
  const own = inProgress();
  if (!own || own.id === table.game.id) return null;
  return button(
    ".quiet.way-back",
    { onclick: () => go(place.screen, { game: own }) },
    drawing("left"),
    h("span", {}, h("b", {}, "Back to your game"), own.label && `: ${own.label}`),
  );
}

export const toasts = () => [
  h("p.toast", { role: "status" }, table.news && h("span", {}, table.news)),
  !stack.length && waitingNotice(),
];

export const lostScreen = () =>
  h(
    "div.narrow",
    {},
    heading("This link does not open"),
    warning(
      h(
        "p",
        {},
        h("b", {}, place.detail),
        " Ask for the link from the Share screen, or for the notation to paste.",
      ),
    ),
    screenLink(".plain", "start", "Go to the start"),
  );
