// Files and links, on their way out and on their way in.

const TYPES = { png: "image/png", svg: "image/svg+xml", csv: "text/csv", json: "application/json" };
const chooser = document.getElementById("chooser");

/** Whether the share sheet has dealt with it. Closing the sheet counts, and a refusal does not. */
async function shared(data) {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

export async function handOver(name, content) {
  const file = new File([content], name, { type: TYPES[name.split(".").pop()] });
  if (await shared({ files: [file] })) return;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Plain http has neither a share sheet nor a clipboard, so there the link is shown to be copied. */
export async function shareLink(url, notice) {
  if (await shared({ url })) return;
  try {
    await navigator.clipboard.writeText(url);
    notice("copied", "close", undefined, url);
  } catch {
    notice("copy", "close", undefined, url);
  }
}

export function askForFile() {
  chooser.click();
}

/** Give `take` each File that is chosen or dropped. */
export function listenForFiles(take) {
  chooser.onchange = () => {
    if (chooser.files.length) take(chooser.files[0]);
    chooser.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length) take(event.dataTransfer.files[0]);
  });
}

/** Give `take` the address's link to a game, now and whenever it changes, and take that off. */
export function listenForLinks(take) {
  const look = () => {
    if (!location.hash.startsWith("#game=")) return;
    take(location.hash);
    // A reload must not open it again.
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", look);
  look();
}
