// Keeps one whole version of the site. The build puts VERSION and FILES, path to hash, above this.

const PREFIX = `hardscrabble ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.oninstall = (event) => event.waitUntil(fetchAll());
self.onactivate = (event) => event.waitUntil(takeOver());
self.onmessage = () => self.skipWaiting();
self.onfetch = (event) => {
  const path = new URL(event.request.url).pathname.slice(new URL("./", location).pathname.length);
  const file = path === "" || path === "index.html" ? "./" : path;
  if (file === "./" || file in FILES) event.respondWith(answer(file, event.request));
};

/** If any file is missing or not of this version, the install fails and the old version stays. */
async function fetchAll() {
  const cache = await caches.open(CACHE);
  for (const [path, integrity] of Object.entries(FILES)) {
    // A path names its content, so what an older version has kept under it will do.
    await cache.put(path, (await caches.match(path)) ?? (await fetchExactly(path, integrity)));
  }
  // Some hosts add to a page, so it has no hash.
  const page = await (await fetch("./", { cache: "reload" })).text();
  if (!page.includes(VERSION)) throw new Error("the page is of another version");
  await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html" } }));
}

function fetchExactly(path, integrity) {
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(file, request) {
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}
