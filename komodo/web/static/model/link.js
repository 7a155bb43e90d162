/**
 * Links to a ruling: `#scenario=` and the notation, percent-encoded. They are stored data, so every
 * later release must read them.
 *
 * A text that is cut short is often still a scenario, with another ruling. So our links wrap it in
 * two comments, and one that has the first without the last is known to be cut off.
 */

export const LINK = "#scenario=";
const HEAD = /^# komodo link(?: to action (\d+))?\n/;
const FOOT = /\n# end.*\s*$/;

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
 * @param {string} hash
 * @returns {{text: string, turn: number} | {fault: string}}
 */
export function readLink(hash) {
  let text;
  try {
    text = decodeURIComponent(hash.slice(LINK.length));
  } catch {
    return { fault: "This link is damaged or cut off." };
  }
  const head = HEAD.exec(text);
  const cut = head ? !FOOT.test(text) : /^(#.*)?$/.test(text.trim());
  if (cut) return { fault: "This link is cut off." };
  if (!head) return { text, turn: 0 };
  return { text: text.replace(FOOT, "").slice(head[0].length), turn: Number(head[1] ?? 1) - 1 };
}
