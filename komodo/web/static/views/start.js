/** The first screen: a question to ask, something to rule on, and the games to carry on with. */

import { h } from "../dom.js";
import { offline } from "../engine/offline.js";
import { runtime } from "../engine/runtime.js";
import { go } from "../model/place.js";
import { discard, inProgress, lastOpen, shelf } from "../model/shelf.js";
import { closeSheets, openSheet } from "../model/stack.js";
import { newGame, openGame, table } from "../model/table.js";
import {
  button,
  counted,
  fold,
  heading,
  iconButton,
  screenLink,
  section,
} from "../parts/controls.js";
import { drawing } from "../parts/drawings.js";
import { addAction } from "../sheets/action.js";
import { removalSheet } from "../sheets/removal.js";
import { startWholeGame } from "../sheets/setup.js";
import { likelyDisputes, searching } from "./answers.js";

/** @import { Game } from "../model/stored.js" */

const RECENT = 2;

/** @type {(icon: string, title: string, onclick: () => void) => Element} */
const opening = (icon, title, onclick) =>
  button(".opening", { onclick }, h("span.medal", {}, drawing(icon)), h("b", {}, title));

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
      section(
        "Or say what happened",
        h(
          "div.openings",
          {},
          opening("museum", "A delivery", () => addAction("deliver", null)),
          opening("ship", "A move", () => addAction("move", null)),
          opening("list", "A whole game", startWholeGame),
        ),
      ),
      ...carryOn(),
      likelyDisputes(screenLink(".quiet", "ask", "All questions and rules")),
    ]),
    h(
      "p.small-print",
      {},
      "This referee is unofficial. It is not made or endorsed by ThunderGryph Games, and each ruling ",
      "says whether its rules are printed or only inferred. What you enter stays on this device.",
    ),
    runtime && h("a.quiet", { href: "notices.txt" }, "Software licences"),
  );

/** The game in progress comes first, and notation that was never readable comes last. */
function carryOn() {
  const kept = shelf.games.filter(({ kind, now }) => kind !== "draft" || now.text.trim());
  const readable = kept.filter(({ kind }) => kind !== "draft");
  const games = [...new Set([inProgress() ?? [], readable, kept].flat())];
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
  const unnamed = { game: "A game", draft: "Notation to check" };
  const label = game.label || (kind === "game" || kind === "draft" ? unnamed[kind] : "A position");
  const details = [
    game.id === shelf.own && "Your game",
    (kind === "link" || kind === "case") && `From a ${kind}`,
    kind !== "draft" && counted(actions, "action"),
    new Date(changed).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
  ]
    .filter(Boolean)
    .join(" · ");
  const remove = () => {
    discard(game);
    if (table.game.id === game.id) openGame(lastOpen() ?? newGame("question"));
    closeSheets();
  };
  const named = () => [h("b", {}, label), h("br"), details];
  const confirm = () => openSheet(removalSheet("Delete this game?", named, "Delete", remove));
  const screen = kind === "game" ? "game" : kind === "draft" ? "share" : "ruling";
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
