// The page's side of the service worker.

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
