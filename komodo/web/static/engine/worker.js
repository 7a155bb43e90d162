/** Runs the package in Pyodide, off the page's thread, and answers requests in their order. */

import { runtime } from "./runtime.js";

const ANSWER = `
from komodo.documents.encode import one_line
from komodo.protocol import answer
lambda line: one_line(answer(line))
`;

/** @param {import("./engine.js").WorkerMessage} message */
const tell = (message) => postMessage(message);

/** @param {string} path */
const address = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * Pyodide reports no progress, and hangs on a failed download or a wrong media type. So its
 * downloads pass through here.
 * @param {number} bytes
 */
function watchDownloads(bytes) {
  const plainFetch = fetch;
  let received = 0;

  /** @param {Response} response */
  async function count(response) {
    if (!response.ok || !response.body) {
      throw new Error(`${response.url.split("/").pop()} gave status ${response.status}`);
    }
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      tell({ progress: Math.min(received / bytes, 1) });
    }
  }

  globalThis.fetch = async (...request) => {
    const download = plainFetch(...request);
    download.then((response) => count(response.clone())).catch(fail);
    const response = await download;
    const type = "application/wasm";
    const mistyped =
      response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== type;
    return mistyped ? new Response(response.body, { headers: { "Content-Type": type } }) : response;
  };
}

/** @param {unknown} error */
function fail(error) {
  tell({ failure: String(error instanceof Error ? error.message : error) });
}

/** @param {import("./runtime.js").Runtime} shipped */
async function start({ home, library, bytes, info }) {
  // An empty module: it is refused at once where WebAssembly is switched off or forbidden.
  await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  watchDownloads(bytes);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(address(`${home}pyodide.js`)),
    import(address(`${home}pyodide.asm.js`)),
  ]);
  const pyodide = await loadPyodide({
    indexURL: address(home),
    stdLibURL: address(library),
    lockFileContents: { info, packages: {} },
    createPyodideModule,
  });
  const answer = pyodide.runPython(ANSWER);
  addEventListener("message", ({ data }) => {
    try {
      tell({ answer: answer(data) });
    } catch (error) {
      tell({ fault: String(error) });
    }
  });
  tell({ ready: true });
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});
if (runtime) start(runtime).catch(fail);
