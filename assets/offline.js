// The service worker. Each version keeps a whole copy of the site in a cache of its own, and a new
// one waits until the player accepts it or every tab is closed.

/**
 * The build puts these ahead of this file, and loads `compiler.js`.
 * @typedef {{ VERSION: string, FILES: Record<string, string> } & import("./compiler.js").Loaded} Built
 */
const worker = /** @type {ServiceWorkerGlobalScope & Built} */ (/** @type {unknown} */ (self));

/** Copies of the site under other paths share the origin's caches. */
const FAMILY = `nard ${worker.registration.scope} `;
const CACHE = FAMILY + worker.VERSION;

/**
 * The rendered first screens are for a slow link, and only take time to read from here.
 * @param {Response} page
 */
async function withoutFirstScreens(page) {
  return new Response((await page.text()).replace(/<template.*<\/template>/s, ""), page);
}

async function store() {
  // Each file must match its hash, so a site that is half uploaded fails to install, and is tried again later.
  const requests = Object.entries(worker.FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  const { unpacked } = worker.programs;
  const prepared = (/** @type {Request} */ request) =>
    fetch(request).then(request.url.endsWith("/") ? withoutFirstScreens : unpacked);
  const responses = await Promise.all(requests.map(prepared));
  const cache = await caches.open(CACHE);
  // The page is first in the list and is stored last, so a cache that has it is whole.
  for (const response of responses.reverse())
    await cache.put(/** @type {Request} */ (requests.pop()), response);
}

/** A tab that has not reloaded still needs its own version's worker, so this waits for the last tab. */
async function forgetOlderVersions() {
  const isUpdating = worker.registration.installing || worker.registration.waiting;
  if (isUpdating || (await worker.clients.matchAll()).length > 1) return;
  const family = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const older = family.filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** Anything on the origin can delete a cache. Offline, or once the site has moved on, this fails. */
async function restoreIfLost() {
  if (!(await caches.match("./", { cacheName: CACHE, ignoreVary: true }))) await store();
}

/** @param {Request} request */
async function answer(request) {
  const name = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  const own = await caches.match(name, { cacheName: CACHE, ignoreVary: true });
  // Any other file of a version is named by its contents, so whichever cache has it is right.
  const isHashed = /-[0-9a-f]{12,}[._]/.test(name);
  return (
    own ?? (isHashed ? await caches.match(name, { ignoreVary: true }) : undefined) ?? fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const isAccepted = event.data === "take over";
  event.waitUntil(isAccepted ? worker.skipWaiting() : restoreIfLost().then(forgetOlderVersions));
});
worker.addEventListener("fetch", (event) => {
  if (!event.request.url.startsWith(worker.registration.scope)) return;
  event.respondWith(answer(event.request));
});
