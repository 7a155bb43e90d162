/**
 * Serves an export from the browser's cache. The export puts `RELEASE` above this text: its
 * version, its files, and the hashes of those that no host has a reason to alter.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to a whole host, which may have other exports under other paths.
const PREFIX = `komodo ${scope} `;
const CACHE = PREFIX + RELEASE.version;

/** @param {string} file */
async function download(file) {
  // The browser's own cache may hold an earlier export's file under the same name. Only a file in
  // runtime/ never changes under its name, so it alone need not be fetched twice.
  const fixed = file.startsWith("runtime/");
  const response =
    (fixed && (await caches.match(file))) ||
    (await fetch(file, {
      cache: fixed ? "default" : "reload",
      integrity: RELEASE.integrity[file],
    }));
  if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
  // Some hosts redirect index.html, and a browser refuses a redirected response for a page.
  return response.redirected ? new Response(response.body, response) : response;
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map(async (file) => cache.put(file, await download(file))));
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const file = address === scope ? "index.html" : address;
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
