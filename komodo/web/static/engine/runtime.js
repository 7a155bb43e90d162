/**
 * Where Python is found. Here it is null, for the Python of `komodo web`. An export rewrites this
 * file to describe the one that it ships.
 *
 * @typedef {object} Runtime
 * @property {string} home Pyodide's folder
 * @property {string} library the gzipped archive of Python modules
 * @property {number} bytes the size of what is downloaded, to show progress
 * @property {object} info the head of Pyodide's lock file
 */

/** @type {Runtime | null} */
export const runtime = null;
