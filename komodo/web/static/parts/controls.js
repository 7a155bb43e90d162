/** The buttons, choices and notices that every screen uses. */

import { h } from "../dom.js";
import { place } from "../model/place.js";
import { drawing } from "./drawings.js";

/** @import { Attributes, Child, Handler } from "../dom.js" */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {string} style its classes, each after a dot
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const button = (style, attributes, ...children) =>
  h(`button${style}`, { type: "button", ...attributes }, ...children);

/**
 * A link within the page. A plain tap goes there by `follow`, which knows more than an address can.
 * @param {string} style
 * @param {Attributes & {href: string}} attributes
 * @param {() => unknown} follow
 * @param {Child[]} children
 */
export function link(style, attributes, follow, ...children) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  };
  return h(`a${style}`, { ...attributes, onclick }, ...children);
}

/**
 * Something to unfold. The history remembers that it was, so Back finds it as it was left.
 * @param {string} style
 * @param {string} name
 * @param {Child} summary
 * @param {() => Child} body
 */
export function fold(style, name, summary, body) {
  const open = place.unfolded.includes(name);
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    place.unfolded = open
      ? place.unfolded.filter((each) => each !== name)
      : [...place.unfolded, name];
  };
  return h(`details${style}`, { open }, h("summary", { onclick }, summary), open && body());
}

/**
 * A picture for the eye, and the same in words for a screen reader.
 * @type {(words: string, ...picture: Child[]) => Element[]}
 */
export const described = (words, ...picture) => [
  h("span.picture", { "aria-hidden": true }, ...picture),
  h("span.unseen", {}, words),
];

/**
 * A button that shows only a drawing. When it cannot be used it still takes the focus, which
 * would otherwise be lost at the last undo.
 * @type {(icon: string, label: string, onclick: Handler, usable?: boolean, more?: Attributes) => Element}
 */
export const iconButton = (icon, label, onclick, usable = true, more = {}) =>
  button(
    ".icon",
    {
      "aria-label": label,
      title: label,
      "aria-disabled": !usable,
      onclick: usable && onclick,
      ...more,
    },
    drawing(icon),
  );

/** Marks a button that is meant to be tapped several times in a row. */
export const REPEATS = { "data-repeats": true };

/**
 * Buttons side by side, of which one is pressed.
 * @template T
 * @param {string} label
 * @param {[T, ...Child[]][]} options each value, with what shows it
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export const segments = (label, options, chosen, choose) =>
  h(
    "div.segments",
    { role: "group", "aria-label": label },
    options.map(([value, ...shown]) =>
      button("", { "aria-pressed": value === chosen, onclick: () => choose(value) }, ...shown),
    ),
  );

/**
 * A whole number from 0 to 999. One that is not yet set is null, and goes to 0 or to 1.
 * @type {(label: string, amount: number | null, set: (amount: number) => unknown) => Element}
 */
export const stepper = (label, amount, set) =>
  h(
    "div.stepper",
    { role: "group", "aria-label": label },
    iconButton("minus", `Fewer ${label}`, () => set((amount ?? 1) - 1), amount !== 0, REPEATS),
    h("output", {}, amount ?? "?"),
    iconButton("plus", `More ${label}`, () => set((amount ?? 0) + 1), amount !== 999, REPEATS),
  );

/** @param {Child[]} children */
export const warning = (...children) =>
  h("div.notice.warning", { role: "alert" }, drawing("warning"), h("div", {}, ...children));

/** @param {Child[]} children */
export const notice = (...children) => h("div.notice", {}, ...children);

/** @type {(title: string, ...children: Child[]) => Element} */
export const section = (title, ...children) =>
  h("section", { "data-key": title }, h("h2", {}, title), ...children);

/** @type {(title: Child, style?: string) => Element} */
export const heading = (title, style = "") => h(`h1${style}`, { tabindex: -1 }, title);
