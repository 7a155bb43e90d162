/** What surrounds every screen: the bar, the tabs, and news of the runtime and of storage. */

import { h } from "../dom.js";
import { engine } from "../engine/engine.js";
import { offline } from "../engine/offline.js";
import { go, place, showsGame } from "../model/place.js";
import { shelf } from "../model/shelf.js";
import { stack } from "../model/stack.js";
import { redo, table, undo } from "../model/table.js";
import { button, heading, iconButton, link, notice, warning } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { waitingNotice } from "../parts/errors.js";

const TABS = /** @type {const} */ ([
  { screen: "start", icon: "home", name: "Start" },
  { screen: "ruling", icon: "scales", name: "Ruling" },
  { screen: "game", icon: "list", name: "Game" },
  { screen: "ask", icon: "book", name: "Ask" },
  { screen: "share", icon: "share", name: "Share" },
]);

const OFFLINE_WORDS = { none: "", saving: " · saving for offline", ready: " · ready offline" };

/** A ruling that was tapped in has no players, so it needs no Game. */
const hasTotals = () =>
  place.screen === "game" || table.game.actions > 1 || table.explanation?.standings.length;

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
      if (screen === "game" && !hasTotals()) return null;
      const current = screen === (["rule", "answer"].includes(place.screen) ? "ask" : place.screen);
      const attributes = { href: `#${screen}`, "aria-current": current && "page" };
      return link("", attributes, () => go(screen), drawing(icon), name);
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
      warning(h("p", {}, "This browser is not saving the ruling. To keep it, copy its link.")),
    offline.failure && notice(`It is not saved for use offline. ${offline.failure}`),
    offline.outdated && notice(h("p.grow", {}, "A new version is ready."), reload("Reload")),
  );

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
  );
