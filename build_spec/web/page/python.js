// Starting Python with the game's files, for the page and for its Web Workers alike.

/** The tar in a pack. A pack is gzipped, under a name that no host takes for an encoding. */
export async function fetchPack(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const inflated = response.headers.has("Hardscrabble-Inflated")
    ? response
    : new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await inflated.arrayBuffer());
}

const folders = new Set();

export function writeFile(python, path, content) {
  const folder = path.slice(0, path.lastIndexOf("/"));
  if (!folders.has(folder)) python.FS.mkdirTree(folder);
  folders.add(folder);
  python.FS.writeFile(path, content, { canOwn: true });
}

/** Write out a ustar archive of plain files. Pyodide's `unpackArchive` takes ten times as long. */
export function unpack(python, tar) {
  const decoder = new TextDecoder();
  const field = (from, most) =>
    decoder.decode(tar.subarray(from, Math.min(from + most, tar.indexOf(0, from))));
  for (let at = 0; tar[at]; ) {
    const size = Number.parseInt(field(at + 124, 12), 8);
    const path = ["", field(at + 345, 155), field(at, 100)].join("/");
    writeFile(python, path, tar.subarray(at + 512, at + 512 + size));
    at += 512 + Math.ceil(size / 512) * 512;
  }
}

const COMPILED_LIBRARY = "/compiled/library.zip";

/**
 * `compiled` is what an earlier visit kept of this version, or undefined. It may be a promise,
 * which is then read while Pyodide loads.
 */
export async function startPython(site, root, packages, compiled, env = {}) {
  const indexURL = new URL(`${site.runtime}/`, root).href;
  const paths = { PYTHONPATH: COMPILED_LIBRARY, PYTHONPYCACHEPREFIX: "/compiled" };
  async function fsInit(FS) {
    const kept = await compiled;
    if (!kept) return;
    writeFile({ FS }, COMPILED_LIBRARY, kept.library);
    for (const tar of kept.tars) unpack({ FS }, tar);
  }
  async function load() {
    const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
    return loadPyodide({
      indexURL,
      lockFileContents: site.lock,
      fsInit,
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", ...paths, ...env },
    });
  }
  const packs = [`${site.game}/game`, ...packages.map((name) => `${site.runtime}/${name}`)];
  const fetched = packs.map((path) => fetchPack(new URL(`${path}.pack`, root)));
  const [python, ...tars] = await Promise.all([load(), ...fetched]);
  for (const tar of tars) unpack(python, tar);
  // An import links a library too, but a page may not wait so for one of pygame's size.
  if (packages.includes("pygame-ce")) {
    for (const library of site.linked) await python._api.loadDynlib(library);
  }
  python.runPython("import sys; sys.path.insert(0, '/hardscrabble')");
  return python;
}
