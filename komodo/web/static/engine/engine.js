/** The requests of `komodo apply`, sent to the local server or to Python in a worker. */

import { redraw } from "../dom.js";
import { lanAddress } from "./lan.js";
import { runtime } from "./runtime.js";

/** @import { ErrorDocument, Explanation, RulesDocument } from "./documents.js" */
/**
 * A failure of the server or the worker. It says nothing about the game, as Python's refusals do.
 * @typedef {{type: "fault", message: string}} Fault
 *
 * @typedef {object} WorkerMessage
 * @property {number} [progress] the share of the runtime that has arrived
 * @property {true} [ready]
 * @property {string} [failure] why the runtime did not start
 * @property {string} [answer]
 * @property {string} [fault] why one request had no answer
 */

/** How long the runtime may give no sign of life. Pyodide hangs on some faults, and never rejects. */
const PATIENCE_MS = 45_000;
/** How long an answer may take before the page says that it is waiting, and before it gives up. */
const SLOW_MS = 500;
const LIMIT_MS = 6000;

export const engine = {
  /** @type {"loading" | "ready" | "failed"} */
  state: runtime ? "loading" : "ready",
  progress: 0,
  failure: "",
  /** How many answers are overdue. */
  slow: 0,
};

/** Tells of each change of `engine.state`, by an event of the state's name. */
export const engineEvents = new EventTarget();

/** @param {typeof engine.state} state */
function enter(state, failure = "") {
  Object.assign(engine, { state, failure });
  engineEvents.dispatchEvent(new Event(state));
  redraw();
}

/**
 * @param {string} cause
 * @returns {Fault}
 */
const fault = (cause) => ({ type: "fault", message: `The referee could not answer: ${cause}.` });
const TOO_SLOW = fault("it took too long. What you entered is kept");

/** @param {string} report of which the last line is the cause, as in a Python traceback */
const lastLine = (report) => report.trim().replace(/^.*\n|\.$/gs, "");

/** @type {(line: string, signal: AbortSignal) => Promise<any>} */
async function askServer(line, signal) {
  try {
    const response = await fetch("apply", { method: "POST", body: line, signal });
    const type = response.headers.get("Content-Type") ?? "";
    if (response.ok && type === "application/json") return await response.json();
    const said = type.startsWith("text/plain") && lastLine(await response.text());
    return fault(said || `its server gave status ${response.status}`);
  } catch {
    if (signal.aborted) return null;
    const advice = lanAddress
      ? "Check that it runs, and that you are on its network."
      : "Start it again.";
    enter("failed", `The program “komodo web” does not answer. ${advice}`);
    return null;
  }
}

function startWorker() {
  /** @type {((answer: unknown) => void)[]} */
  const waiting = [];
  /** @param {string} cause */
  const fail = (cause) => enter("failed", `It could not load: ${cause}.`);
  const wait = () =>
    setTimeout(fail, PATIENCE_MS, "it took too long to start. Check the connection");
  let limit = wait();

  engine.progress = navigator.serviceWorker?.controller ? 1 : 0;
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => {
    if (engine.state === "loading") fail("engine/worker.js did not arrive, or did not run");
  });
  worker.addEventListener("message", (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
    clearTimeout(limit);
    if (data.answer) waiting.shift()?.(JSON.parse(data.answer));
    else if (data.fault) waiting.shift()?.(fault(lastLine(data.fault)));
    else if (data.ready) enter("ready");
    else if (engine.state !== "loading") return;
    else if (data.failure) fail(lastLine(data.failure));
    else {
      limit = wait();
      const progress = Math.floor((data.progress ?? 0) * 50) / 50;
      if (progress !== engine.progress) redraw();
      engine.progress = progress;
    }
  });
  return (/** @type {string} */ line) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage(line);
    });
}

const send = runtime ? startWorker() : askServer;

/** @param {object} request */
async function ask(request) {
  if (engine.state !== "ready") return null;
  const line = JSON.stringify(request);
  const signal = AbortSignal.timeout(LIMIT_MS + line.length); // a long game is given longer
  const answer = Promise.race([
    new Promise((resolve) => signal.addEventListener("abort", () => resolve(TOO_SLOW))),
    send(line, signal),
  ]);
  const overdue = setTimeout(async () => {
    engine.slow += 1;
    redraw();
    await answer;
    engine.slow -= 1;
    redraw();
  }, SLOW_MS);
  return answer.finally(() => clearTimeout(overdue));
}

/**
 * @param {string} text a scenario
 * @returns {Promise<Explanation | ErrorDocument | Fault | null>} null until Python can be asked
 */
export const explain = (text) => ask({ explain: text });

/**
 * @param {string} words
 * @returns {Promise<RulesDocument | ErrorDocument | Fault | null>} null until Python can be asked
 */
export const searchRules = (words) => ask({ rules: words });
