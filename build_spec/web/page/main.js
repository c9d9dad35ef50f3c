// Starts the game, and runs its frames. `scenes/shell/browser/page.py` says what `bridge` must do.
import { listen, pollGamepads } from "./input.js";
import { Lane } from "./lane.js";
import { fetchPack, startPython, unpack, writeFile } from "./python.js";
import { canFill, canvas, grantWishes, room, show, wish } from "./screen.js";
import { askForFile, handOver, listenForFiles, listenForLinks, shareLink } from "./sharing.js";
import { Storage } from "./storage.js";
import { keepOffline } from "./updates.js";

const ROOT = new URL("./", location.href);
const DATA_FOLDER = "/data";
const RETRY_MILLISECONDS = 10_000;
/** What a browser takes for the player's doing. WebKitGTK has only the second for a finger. */
const GESTURES = ["pointerup", "touchend", "keydown"];

const messages = [];
const lanes = {};
const report = (message) => messages.push(message);
let site, notice, speak, storage, python, shell;
let nextFrame, lastFrame;
let stopped = false;
let saving = true;

const bridge = {
  show(pixels, width, height, areas) {
    const buffer = pixels.getBuffer("i32");
    show(buffer.data, width, height, areas.toJs());
    buffer.release();
  },
  async store(batch, changes) {
    const written = storage.write(changes.toJs());
    saving = await written.then(
      () => true,
      () => false,
    );
    report({ type: "stored", batch, stored: saving });
  },
  store_compiled(library, forTheMenu, forLater) {
    const menu = { library: library.toJs(), tars: [forTheMenu.toJs()] };
    const later = forLater.toJs();
    unpack(python, later);
    storage.keepCompiled(site.version, { menu, later }).catch(console.warn);
  },
  ask_worker: (lane, request) => lanes[lane].ask(request.toJs()),
  replace_worker: (lane) => lanes[lane].replace(),
  hand_over: (name, content) => void handOver(name, content.toJs()),
  share_link: (fragment) => void shareLink(new URL(fragment, ROOT).href, notice),
  ask_for_file: askForFile,
  follow(language, awake, fullscreen) {
    speak([language]);
    wish(awake, fullscreen);
  },
};

/** Resolves after the first frame. `page` is what start.js has. */
export async function start(page) {
  ({ site, notice, speak } = page);
  showProgress();
  // A game that is only in this tab's memory is played on, under its "Not saving".
  storage = new Storage(`hardscrabble ${ROOT.pathname}`, () => saving && stop("displaced", "here"));
  const compiled = storage.compiled(site.version, "menu").catch(() => undefined);
  const LANGUAGE = navigator.languages.join(":");
  python = await startPython(site, ROOT, site.packages.page, compiled, { LANGUAGE });
  python.runPython("import gc; gc.disable()");
  const { BrowserShell } = python.pyimport("scenes.shell.browser.shell");

  const files = await storage.load();
  python.FS.mkdirTree(DATA_FOLDER);
  for (const [name, content] of files ?? []) writeFile(python, `${DATA_FOLDER}/${name}`, content);
  const density = Math.min(4, Number(new URLSearchParams(location.search).get("density")) || 0);
  const facts = { ...room(), density: Math.max(0, density), canFill, canStore: Boolean(files) };
  shell = BrowserShell(bridge, DATA_FOLDER, python.toPy(facts));
  python.globals.set("shell", shell);
  listenToThePage();
  frame();
  document.getElementById("splash").hidden = true;
  setTimeout(settleIn, 0, await compiled);
  return { python, record: () => shell.record() ?? null };
}

function showProgress() {
  const bar = document.getElementById("progress");
  const sizes = Object.entries(site.toTheMenu);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let share = 0;
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) {
      const found = sizes.findIndex(([path]) => name.endsWith(path));
      if (found >= 0) share += sizes.splice(found, 1)[0][1] / total;
    }
    // The last tenth is Python's start.
    bar.firstElementChild.style.transform = `scaleX(${0.04 + 0.86 * share})`;
    bar.setAttribute("aria-valuenow", Math.round(90 * share));
  }).observe({ type: "resource", buffered: true });
}

function listenToThePage() {
  listen(canvas, report);
  listenForLinks((fragment) => report({ type: "link", fragment }));
  listenForFiles(takeFile);
  new ResizeObserver(() => report({ type: "resize", ...room() })).observe(canvas);
  canvas.addEventListener("contextrestored", () => report({ type: "exposed" }));
  document.addEventListener("fullscreenchange", () => {
    report({ type: "fullscreen", on: Boolean(document.fullscreenElement) });
  });
  document.addEventListener("visibilitychange", () => {
    report({ type: document.hidden ? "hidden" : "visible" });
    frame();
    if (!document.hidden) {
      grantWishes();
      keepOffline();
    }
  });
  for (const type of GESTURES) addEventListener(type, afterATouch);
  // Firefox asks the player, which it should not do before they have played at all.
  const asked = new AbortController();
  const askToKeep = () => {
    asked.abort();
    navigator.storage?.persist?.().catch(console.info);
  };
  for (const type of GESTURES) addEventListener(type, askToKeep, { signal: asked.signal });
}

/** What a browser allows only in answer to a touch or a key. */
function afterATouch() {
  grantWishes();
  const audio = python._module.SDL2?.audioContext;
  if (audio && !stopped && !["running", "closed"].includes(audio.state)) audio.resume();
}

async function takeFile(file) {
  const content = await file.slice(0, site.largestFile + 1).arrayBuffer();
  const path = `/opened/${file.name}`;
  writeFile(python, path, new Uint8Array(content));
  report({ type: "file", path });
}

/** The compiled modules that the menu did not wait for are added to `compiled`, and to the page. */
async function withTheRest(compiled) {
  const rest = await storage.compiled(site.version, "later").catch(() => undefined);
  if (!(compiled && rest)) return compiled;
  unpack(python, rest);
  return { ...compiled, tars: [...compiled.tars, rest] };
}

function settleIn(compiled) {
  if (stopped) return;
  const whole = withTheRest(compiled);
  for (const lane of ["stakes", "thinking"]) {
    const start = whole.then((kept) => [site, ROOT.href, site.packages[lane], kept]);
    lanes[lane] = new Lane(start, (message) => report({ ...message, lane }));
  }
  shell.settle_in(compiled ? "" : site.library);
  fetchSounds();
}

async function fetchSounds() {
  try {
    unpack(python, await fetchPack(new URL(`${site.game}/sounds.pack`, ROOT)));
    report({ type: "sounds" });
    keepOffline();
  } catch {
    setTimeout(fetchSounds, RETRY_MILLISECONDS);
  }
}

function frame() {
  cancelAnimationFrame(nextFrame);
  if (stopped) return;
  const now = performance.now();
  const seconds = (now - (lastFrame ?? now)) / 1000;
  lastFrame = document.hidden ? undefined : now;
  pollGamepads(report);
  const news = python.toPy(messages.splice(0));
  try {
    shell.frame(seconds, news);
    if (!document.hidden) nextFrame = requestAnimationFrame(frame);
  } catch (error) {
    console.error(error);
    stop("failed", "again");
  } finally {
    news.destroy();
  }
}

/** End for good, behind a sentence and a button that loads the page again. */
function stop(sentence, button) {
  stopped = true;
  notice(sentence, button, () => location.reload());
  for (const lane of Object.values(lanes)) lane.close();
  wish(false, false);
  python._module.SDL2?.audioContext?.suspend();
}
