// Starting Python with the game's files, for the page and for its Web Workers alike.

/** The tar in a pack. A pack is gzipped, under a name that no host takes for an encoding. */
export async function fetchPack(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const inflated = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

export function writeFile(python, path, content) {
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, content, { canOwn: true });
}

/** Write out a ustar archive of plain files. Pyodide's `unpackArchive` takes ten times as long. */
export function unpack(python, tar) {
  const decoder = new TextDecoder();
  const field = (from, length) => decoder.decode(tar.subarray(from, from + length)).split("\0")[0];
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
    unpack({ FS }, kept.files);
  }
  const [python, game] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) =>
      loadPyodide({
        indexURL,
        packages,
        fsInit,
        env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", ...paths, ...env },
      }),
    ),
    fetchPack(new URL(`${site.game}/game.pack`, root)),
  ]);
  // Pyodide only logs a package that it could not load.
  const missing = packages.filter((name) => !(name in python.loadedPackages));
  if (missing.length) throw new Error(`not loaded: ${missing}`);
  unpack(python, game);
  python.runPython("import sys; sys.path.insert(0, '/hardscrabble')");
  return python;
}
