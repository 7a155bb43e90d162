/** A link or a text for a chat, with the buttons that pass it on. */

import { h } from "../dom.js";
import { linkAddress, tooLong } from "../model/link.js";
import { openSheet } from "../model/stack.js";
import { button, notice, section } from "./controls.js";
import { drawing } from "./drawings.js";

/** What the last tap copied, and whether the browser allowed it. */
let copied = { text: "", allowed: true };
for (const type of ["click", "popstate"]) addEventListener(type, () => (copied.text = ""), true);

/** @type {(title: string, hash: string, text: string) => Element} For an answer or a rule. */
export function sendButton(title, hash, text) {
  const body = () => [linkToSend(hash), textToSend(`${text}\nFrom the unofficial Komodo referee.`)];
  const onclick = () => openSheet({ title: () => title, body });
  return button(".quiet", { onclick }, drawing("share"), title);
}

/** @param {string} hash empty if there is nothing to link to */
export function linkToSend(hash) {
  const { address, local } = linkAddress();
  const link = hash && address + hash;
  return section(
    "Link",
    h("input", {
      id: "link",
      readonly: true,
      "aria-label": "The link",
      placeholder: "There is nothing to share yet",
      value: link,
      onfocus: (event) => event.target.select(),
    }),
    passOn("link", link, { url: link }),
    local && h("p.remark", {}, "This address is on your own computer, so it opens only here."),
    tooLong(link) &&
      notice(
        `At ${link.length.toLocaleString("en-GB")} characters, this link is too long for some chats. `,
        "Send it by email, or send the text below.",
      ),
  );
}

/** @param {string} text */
export const textToSend = (text) =>
  section(
    "For a chat",
    h(
      "textarea",
      { id: "text", readonly: true, rows: 5, "aria-label": "The text for a chat" },
      text,
    ),
    passOn("text", text, { text }),
  );

/**
 * @param {string} what also the id of the field that shows it
 * @param {string} text
 * @param {ShareData} shared
 */
function passOn(what, text, shared) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      copied = { text, allowed: true };
    } catch {
      // On plain http, as on the table's network, only the older way is there.
      /** @type {HTMLInputElement} */ (document.getElementById(what)).select();
      copied = { text, allowed: document.execCommand("copy") };
    }
  }
  const send = () => navigator.share(shared).catch(() => null); // closing its menu rejects
  const outcome = copied.allowed ? "Copied." : "It is selected: copy it from there.";
  return h(
    "div.chips",
    {},
    button(".primary", { disabled: !text, onclick: copy }, drawing("copy"), `Copy ${what}`),
    "share" in navigator &&
      button(".plain", { disabled: !text, onclick: send }, drawing("share"), `Send ${what}`),
    h("span.remark", { role: "status" }, text !== "" && copied.text === text && outcome),
  );
}
