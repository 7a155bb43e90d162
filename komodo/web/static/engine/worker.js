/** Runs the package in Pyodide, off the page's thread, and answers requests in their order. */

import { runtime } from "./runtime.js";

/** @import { Runtime } from "./runtime.js" */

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
 * Fetch the two large files, telling of progress, which Pyodide itself does not.
 * @param {Runtime} shipped
 */
function download({ home, library, bytes }) {
  let received = 0;

  /** @param {ReadableStream<Uint8Array>} stream */
  async function count(stream) {
    const reader = stream.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      tell({ progress: Math.min(received / bytes, 1) });
    }
  }

  /** @param {string} path */
  async function get(path) {
    const response = await fetch(address(path));
    if (!response.ok) throw new Error(`${path.split("/").pop()} gave status ${response.status}`);
    // The page names the worker "cached" when nothing has far to come. Counting would only slow it.
    const copy = self.name !== "cached" && response.clone().body;
    if (copy) count(copy).catch(fail);
    return response;
  }

  const headers = { "Content-Type": "application/wasm" };
  const wasm = get(`${home}pyodide.asm.wasm`).then((response) =>
    // Not every host knows the media type, and without it a browser will not compile the file.
    response.headers.get("Content-Type") === headers["Content-Type"]
      ? response
      : new Response(response.body, { headers }),
  );
  const unpacked = get(library).then(({ body }) =>
    new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
  return { compiled: WebAssembly.compileStreaming(wasm), unpacked };
}

/** @param {unknown} error */
function fail(error) {
  tell({ failure: String(error instanceof Error ? error.message : error) });
}

/** @param {Runtime} shipped */
async function start(shipped) {
  const { home, info } = shipped;
  const { compiled, unpacked } = download(shipped);
  const [{ loadPyodide }, { default: createPyodideModule }, module, library] = await Promise.all([
    import(address(`${home}pyodide.js`)),
    import(address(`${home}pyodide.asm.js`)),
    compiled,
    unpacked,
  ]);
  // Left to fetch and compile these itself, Pyodide does so later, and hangs if either fails.
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const pyodide = await loadPyodide({
    indexURL: address(home),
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

if (runtime) start(runtime).catch(fail);
