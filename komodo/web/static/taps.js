/**
 * One tap has one effect. The second half of a double tap would land on whatever has replaced the
 * button, so it is dropped. A button marked `data-repeats`, such as a counter's, takes every tap.
 */

const DOUBLE_TAP_MS = 300;
const FINGER_PX = 30;

export function dropDoubleTaps() {
  /** @type {{x: number, y: number, time: number, repeats: Element | null} | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const repeater = ({ target }) =>
    target instanceof Element ? target.closest("[data-repeats], input, textarea") : null;

  /** @param {MouseEvent} event */
  function isSecond(event) {
    if (!last || !event.detail) return false; // a key's click has no detail
    if (last.repeats && last.repeats === repeater(event)) return false;
    const near = Math.hypot(event.x - last.x, event.y - last.y) <= FINGER_PX;
    return near && event.timeStamp - last.time < DOUBLE_TAP_MS;
  }

  /** @param {MouseEvent} event */
  function watch(event) {
    if (isSecond(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && event.detail) {
      last = { x: event.x, y: event.y, time: event.timeStamp, repeats: repeater(event) };
    }
  }
  addEventListener("mousedown", watch, true); // which would move the focus, and raise a keyboard
  addEventListener("click", watch, true);
}
