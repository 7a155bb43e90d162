/** A whole game: the players' totals, the table as it lies, and every action. */

import { h } from "../dom.js";
import { boardAt, explainedActions, isRefused } from "../model/shown.js";
import { actionLine } from "../model/notation.js";
import { go } from "../model/place.js";
import { inProgress } from "../model/shelf.js";
import { adopt, stated, table } from "../model/table.js";
import {
  actionList,
  button,
  capital,
  counted,
  fold,
  heading,
  iconButton,
  link,
  section,
} from "../parts/controls.js";
import { setupSteps } from "../parts/rule.js";
import { askToRemove } from "../sheets/action.js";
import { askOnly } from "../sheets/facts.js";
import { museum, plateAndDragon } from "./board.js";
import { cautions, nextActions, pictured, unreadable, unreadWords } from "./ruling.js";

/** @import { Turn } from "../model/scenario.js" */

export function gameScreen() {
  const { turns, title } = stated();
  const started = turns.length > 0;
  if (!table.game.now.scenario) {
    const words = "The actions and totals are shown once the notation has been read.";
    return h("div.narrow", {}, heading("The game"), unreadable(), h("p.remark", {}, words));
  }
  return h(
    "div.narrow",
    {},
    heading(title || "The game"),
    unreadable(),
    unreadWords(table.explanation),
    inProgress()?.id !== table.game.id &&
      button(".plain", { onclick: makeOwn }, "Make this your game"),
    !started &&
      h(
        "p.remark",
        {},
        "Add each delivery and move as it is played. Each carries on from the last, and the ",
        "referee asks for a tile only when it matters.",
      ),
    totals(),
    section(started ? "What happened next?" : "What happened first?", nextActions(turns.length)),
    standing(),
    started
      ? section(
          "Actions, the latest first",
          h("ol.rows.actions", { reversed: true }, turns.map(entry).reverse()),
        )
      : fold(".fold", "setup", "The expansion’s setup", setupSteps),
  );
}

function makeOwn() {
  table.news = `This is now your game.${inProgress() ? " The one before is on Start." : ""}`;
  adopt();
}

function totals() {
  const standings = table.explanation?.standings ?? [];
  const unnamed = stated().turns.filter(({ player }) => !player).length;
  const cautioned = [...stated().turns.keys()].filter((turn) =>
    standings.some((each) => each.cautioned.includes(turn)),
  );
  if (!standings.length) {
    return unnamed > 1 && h("p.remark", {}, "Name the player of each action to see totals.");
  }
  return section(
    "Totals",
    h(
      "ul.rows.standings",
      {},
      standings.map(({ player, text, left_out: refused }) =>
        h(
          "li",
          {},
          h("b.player", {}, player || "No name"),
          h("span.grow", {}, pictured(text)),
          refused.length > 0 &&
            h("small.refused", {}, `This leaves out the refused ${actionList(refused)}.`),
        ),
      ),
    ),
    unnamed > 0 &&
      standings.every(({ player }) => player) &&
      h("p.remark", {}, `These leave out ${counted(unnamed, "action")} with no player.`),
    cautioned.length > 0 &&
      h("p.remark", {}, `A caution on ${actionList(cautioned, "disjunction")} may change these.`),
  );
}

function standing() {
  const board = boardAt(stated().turns.length);
  if (!board) return null;
  const missing = explainedActions().flatMap((action) => action.missing);
  const parts = [plateAndDragon(board, missing, askOnly), museum(board, missing)];
  return section("On the table now", h("div.board", {}, parts));
}

/**
 * @param {Turn} turn
 * @param {number} place
 */
function entry({ action, player }, place) {
  const explained = explainedActions()[place];
  return h(
    "li",
    { class: isRefused(explained) ? "refused" : null },
    link(
      ".row",
      { href: "#ruling" },
      () => go("ruling", { turn: place }),
      h("span.number", { "aria-hidden": true }, place + 1),
      h(
        "span.grow",
        {},
        h("b", {}, explained?.summary ?? capital(actionLine(action))),
        " ",
        h("small", {}, explained?.verdict ?? player),
        " ",
        explained?.unknown && h("small.open", {}, explained.unknown),
      ),
    ),
    iconButton("bin", `Remove action ${place + 1}`, () => askToRemove(place)),
    explained && cautions(explained),
  );
}
