// The page's side of the service worker. A new version takes over only here, before Python starts.

const PATIENCE_MILLISECONDS = 3000;

/** If a whole new version is waiting, load the page again from that, and never return. */
export async function takeUpdate() {
  const waiting = await registration().then((found) => found?.waiting);
  if (!waiting || !navigator.serviceWorker.controller) return;
  const tookOver = await new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    waiting.postMessage("take over");
    setTimeout(resolve, PATIENCE_MILLISECONDS, false);
  });
  if (tookOver) await new Promise(() => location.reload());
}

/** Keep the site for use offline, and fetch any new version for the next start. */
export async function keepOffline() {
  try {
    const found = await navigator.serviceWorker?.register("service-worker.js");
    await found?.update();
  } catch (error) {
    // There is no network, or the browser allows no service worker. The game plays all the same.
    console.info(error);
  }
}

async function registration() {
  try {
    return await navigator.serviceWorker?.getRegistration();
  } catch {
    return undefined;
  }
}
