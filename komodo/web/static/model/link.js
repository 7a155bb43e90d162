/**
 * Links to a rule, to an answer (`#answer=` and its id) and to a ruling (`#scenario=` and the
 * notation, percent-encoded). They are stored data, so every later release must read them.
 *
 * A text that is cut short is often still a scenario, with another ruling. So our links wrap it in
 * two comments, and one that has the first without the last is known to be cut off.
 */

import { lanAddress } from "../engine/lan.js";

export const LINK = "#scenario=";
const START = /^#scenario(?:=|%(?:25)*3D)/i;
const HEAD = /^# komodo link(?: to action (\d+))?\n/;
const FOOT = /\n# end.*\s*$/;
/** The longest message that Discord takes. Most other chats take more. */
const CHAT_LIMIT = 2000;

/** The page's address for a link, and whether it opens only on this computer. */
export function linkAddress() {
  const local = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  if (local && lanAddress) return { address: lanAddress, local: false };
  return { address: location.href.replace(/[?#].*/, ""), local };
}

/** @param {string} link with its address */
export const tooLong = (link) => link.length > CHAT_LIMIT;

/**
 * @param {string} text
 * @param {number} turn the action to open on, from 0
 */
export function linkTo(text, turn) {
  const wrapped = `# komodo link${turn ? ` to action ${turn + 1}` : ""}\n${text}\n# end`;
  // A chat ends a link at some of the marks that encodeURIComponent lets by, or reads them as style.
  const encoded = encodeURIComponent(wrapped.replace(/\p{Surrogate}/gu, "\ufffd")).replace(
    /[!'()*_~]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return LINK + encoded;
}

/**
 * Decode a link's text, and undo what a chat may have done to it: written its spaces as `+`, or
 * encoded it again.
 * @param {string} encoded
 * @returns {string}
 */
function decode(encoded) {
  // Whatever encodes a colon encodes a plus too, so a plus after `%3A` can only be a space.
  const plusIsSpace = !encoded.includes("%20") && /%3A\+|^(#|%23)\+komodo/i.test(encoded);
  const text = decodeURIComponent(plusIsSpace ? encoded.replaceAll("+", " ") : encoded);
  if (text.includes(" ")) return text;
  // Lines that are broken already show that only the spaces were encoded again.
  if (text.includes("\n")) return text.replaceAll("%20", " ");
  return /%(25)*(20|3A)|^(#|%23)\+komodo/i.test(text) ? decode(text) : text;
}

/**
 * @param {string} hash
 * @returns {{text: string, turn: number} | {fault: string}}
 */
export function readLink(hash) {
  const damaged = { fault: "This link is damaged or cut off." };
  if (!START.test(hash)) return damaged;
  let text;
  try {
    text = decode(hash.replace(START, ""));
  } catch {
    return damaged;
  }
  const head = HEAD.exec(text);
  const cut = head ? !FOOT.test(text) : /^(#.*)?$/.test(text.trim());
  if (cut) return { fault: "This link is cut off." };
  if (!head) return { text, turn: 0 };
  return { text: text.replace(FOOT, "").slice(head[0].length), turn: Number(head[1] ?? 1) - 1 };
}

/**
 * The id in a link to a rule, such as `#K3`. A chat may have left the sentence's marks on its end.
 * @param {string} hash
 */
export const ruleInLink = (hash) =>
  /^#([a-z]\d{1,3})(?:[^a-z\d%]|%[\da-f]{2})*$/i.exec(hash)?.[1]?.toUpperCase() ?? null;

/** @param {string} id */
export const linkToAnswer = (id) => `#answer=${id}`;

/** @param {string} hash */
export const answerInLink = (hash) =>
  /^#answer(?:=|%(?:25)*3D)([a-z]+(?:-[a-z]+)*)/i.exec(hash)?.[1]?.toLowerCase() ?? null;

/**
 * The hash of the one link in a pasted text. An email may have broken the line of a link that
 * stands alone. Without an address, `#K3` is a comment in the notation.
 * @param {string} text
 */
export function linkIn(text) {
  const joined = text.trim().replace(/\r?\n/g, "");
  const alone = /^[<("']?(?:https?:\/\/[^\s#]+)?(#\S+?)>?$/i.exec(joined)?.[1] ?? "";
  if (START.test(alone) && !("fault" in readLink(alone))) return alone;
  // A link in a scenario's comment or note belongs to that scenario.
  const message = text.replace(/^\s*(#|(note|title)\s*:).*/gim, "");
  const hashes = [...message.matchAll(/https?:\/\/[^\s#]+(#[^\s<>"]+)/gi)]
    .map(([, hash = ""]) => hash)
    .filter((hash) => START.test(hash) || ruleInLink(hash) || answerInLink(hash));
  if (hashes.length === 1) return hashes[0] ?? null;
  return START.test(alone) ? alone : null;
}
