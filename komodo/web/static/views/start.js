/** The first screen: a question to ask, something to rule on, and the rulings to carry on with. */

import { h } from "../dom.js";
import { offline } from "../engine/offline.js";
import { runtime } from "../engine/runtime.js";
import { go } from "../model/place.js";
import { discard, latest, shelf } from "../model/shelf.js";
import { closeSheets, openSheet } from "../model/stack.js";
import { newGame, openGame, table } from "../model/table.js";
import { button, counted, fold, heading, iconButton, link, section } from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { askAction } from "../sheets/action.js";
import { likelyDisputes, searching } from "./answers.js";
import { openings } from "./onward.js";

/** @import { Game } from "../model/stored.js" */

const RECENT = 2;

export const startScreen = () =>
  h(
    "div.narrow",
    {},
    h(
      "div.hero",
      {},
      h(
        "div.grow",
        {},
        heading("Settle a dispute"),
        h("p", {}, "For the Komodo Dragon expansion of Darwin’s Journey."),
      ),
      drawing("dragon"),
    ),
    searching(() => [
      section("Or say what happened", openings(askAction)),
      ...carryOn(),
      likelyDisputes(link(".quiet", { href: "#ask" }, () => go("ask"), "All questions and rules")),
    ]),
    h(
      "p.small-print",
      {},
      "This referee is unofficial. It is not made or endorsed by ThunderGryph Games, and each ruling ",
      "says whether its rules are printed or only inferred. What you enter stays on this device.",
    ),
    runtime && h("a.quiet", { href: "notices.txt" }, "Software licences"),
  );

/** Notation that was never readable comes last. */
function carryOn() {
  const kept = shelf.games.filter(({ kind, now }) => kind !== "draft" || now.text.trim());
  const readable = kept.filter(({ kind }) => kind !== "draft");
  const games = [...new Set([...readable, ...kept])];
  if (!games.length) return [];
  return [
    section(
      "Carry on",
      gameList(games.slice(0, RECENT)),
      games.length > RECENT &&
        fold(".fold", "earlier", "Earlier", () => gameList(games.slice(RECENT))),
      offline.mayBeCleared &&
        h(
          "p.footnote",
          {},
          "A browser may clear these, as Safari does after a week. To keep one, copy its link from Share.",
        ),
    ),
  ];
}

/** @param {Game[]} games */
const gameList = (games) => h("ul.rows", {}, games.map(gameRow));

/** @param {Game} game */
function gameRow(game) {
  const { kind, actions, changed } = game;
  const label = game.label || (kind === "draft" ? "Notation to check" : "A position");
  const details = [
    kind === "link" && "From a link or a case",
    actions > 1 && counted(actions, "action"),
    new Date(changed).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
  ]
    .filter(Boolean)
    .join(" · ");
  const remove = () => {
    discard(game);
    if (table.game.id === game.id) openGame(latest() ?? newGame("question"));
    closeSheets();
  };
  const question = () => [
    h("p", {}, h("b", {}, label), h("br"), details),
    h(
      "div.pair",
      {},
      button(".plain", { onclick: closeSheets }, "Keep"),
      button(".primary", { onclick: remove }, "Delete"),
    ),
  ];
  const confirm = () => openSheet({ title: () => "Delete this?", body: question });
  const screen = kind === "draft" ? "share" : actions > 1 ? "game" : "ruling";
  return h(
    "li",
    {},
    button(
      ".row",
      { onclick: () => go(screen, { game }) },
      h("span.grow", {}, h("b", {}, label), " ", h("small", {}, details)),
    ),
    iconButton("bin", `Delete: ${label}`, confirm),
  );
}
