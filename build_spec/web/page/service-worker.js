// Keeps one whole version of the site. The build puts VERSION and FILES, path to hash, above this.
//
// The version that starts is the one whose cache holds the page, which an install puts there last.
// Any version of this worker serves it, so no start waits for one worker to replace another.

const PREFIX = `hardscrabble ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.oninstall = (event) => event.waitUntil(fetchAll());
self.onactivate = (event) => event.waitUntil(self.clients.claim());
self.onfetch = (event) => {
  const path = new URL(event.request.url).pathname.slice(new URL("./", location).pathname.length);
  if (path === "" || path === "index.html") {
    event.respondWith(answer("./", event.request));
    event.waitUntil(dropOldVersions());
  } else if (/^(game|pyodide)-\w+\//.test(path)) event.respondWith(answer(path, event.request));
};

/** If any file is missing or not of this version, the install fails and the old version stays. */
async function fetchAll() {
  const cache = await caches.open(CACHE);
  for (const [path, integrity] of Object.entries(FILES)) {
    // A path names its content, so what an older version has kept under it will do.
    await cache.put(path, (await caches.match(path)) ?? (await fetchToKeep(path, integrity)));
  }
  // Some hosts add to a page, so it has no hash.
  const page = await (await fetch("./", { cache: "reload" })).text();
  if (!page.includes(VERSION)) throw new Error("the page is of another version");
  await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html" } }));
  for (const name of await versions()) {
    if (name !== CACHE) await (await caches.open(name)).delete("./");
  }
}

/** A pack is kept inflated, which spares every start that work. See `fetchPack` in python.js. */
async function fetchToKeep(path, integrity) {
  const afresh = () => fetch(path, { integrity, cache: "reload" });
  const response = await fetch(path, { integrity }).catch(afresh);
  if (!path.endsWith(".pack")) return response;
  const inflated = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(inflated, { headers: { "Hardscrabble-Inflated": "yes" } });
}

async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Only at a start, since a page that is running may yet need its own version's files. */
async function dropOldVersions() {
  for (const cacheName of await versions()) {
    const isOld = !(await caches.match("./", { cacheName }));
    if (isOld && !self.registration.installing) await caches.delete(cacheName);
  }
}

async function answer(file, request) {
  return (await caches.match(file)) ?? fetch(request);
}
