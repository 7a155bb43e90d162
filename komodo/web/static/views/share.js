/** Passing a ruling on: as a link, as a few lines for a chat, or as its notation. */

import { h } from "../dom.js";
import { linkTo } from "../model/link.js";
import { shownAction } from "../model/shown.js";
import { shownTurn, table } from "../model/table.js";
import { heading } from "../parts/controls.js";
import { linkToSend, textToSend } from "../parts/sending.js";
import { board } from "./board.js";
import { notation } from "./notation.js";
import { pager } from "./ruling.js";

export function shareScreen() {
  const { text } = table.game.now;
  const action = shownAction();
  const { title, notices = [] } = table.explanation ?? {};
  const lines = action
    ? [title, action.brief, ...action.notes, ...notices.map((each) => each.text)]
    : [];
  return h(
    "div.sharing",
    {},
    h(
      "div",
      {},
      heading("Share the ruling"),
      action && h("div.card", {}, pager(), h("p", {}, action.summary)),
      h("p.remark", {}, "An answer or a rule has a Send of its own."),
      linkToSend(text.trim() && linkTo(text, shownTurn())),
      textToSend(lines.filter(Boolean).join("\n")),
      notation(),
    ),
    board(),
  );
}
