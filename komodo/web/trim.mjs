/** Runs trim.py in Pyodide under Node, in the folder that runtime.py has prepared. */

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "./pyodide.mjs";

try {
  const pyodide = await loadPyodide({
    stdLibURL: resolve("sources.zip"),
    env: { PYTHONHASHSEED: "0" },
  });
  pyodide.runPython(readFileSync("trim.py", "utf8"));
  const trimmed = pyodide.globals.get("trim")(readFileSync("requests.json", "utf8"));
  writeFileSync("trimmed.zip", trimmed.toJs());
} catch (error) {
  console.error(error.message); // left to Node, it would quote a megabyte of minified source
  process.exitCode = 1;
}
