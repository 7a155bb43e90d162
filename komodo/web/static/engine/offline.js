/** Keeps an export for use offline, and takes up a newer one. */

import { redraw } from "../dom.js";
import { engine, engineEvents } from "./engine.js";
import { runtime } from "./runtime.js";

export const offline = { outdated: false };

export function keepOffline() {
  const workers = navigator.serviceWorker; // absent on plain http, other than on loopback
  if (!runtime || !workers) return;

  let touched = false;
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => (touched = true), { once: true, capture: true });
  }
  let kept = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (kept && !touched) location.reload();
    offline.outdated = kept;
    kept = true;
    redraw();
  });

  // On a first visit it waits for the runtime, or the two would each download it.
  const register = () =>
    workers
      .register("service-worker.js")
      .then((registration) => (kept ? registration.update() : null))
      .catch(() => null); // offline, or refused by the browser: the page works all the same
  if (kept || engine.state === "ready") register();
  else engineEvents.addEventListener("ready", register);
}
