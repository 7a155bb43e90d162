/** A link or a text for a chat, with the buttons that pass it on. */

import { h } from "../dom.js";
import { linkAddress, tooLong } from "../model/link.js";
import { button, notice, section } from "./controls.js";
import { drawing } from "./drawings.js";

/** What was last copied, and whether the browser allowed it. */
let copied = { text: "", allowed: true };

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
