// The data folder in IndexedDB, one entry for each file. Only the newest tab may write.
//
// Each tab that opens takes the next number in "visits". A write begins by adding the number after
// its own, and deleting it again. Once a newer tab has taken that number the add fails, and with it
// the whole write. That needs no Web Lock, which plain http lacks, and no answer before the commit.

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.oncomplete = () => resolve();
    request.onerror = request.onabort = ({ target }) => reject(target.error);
  });
}

export class Storage {
  #name;
  #database;
  #visit;
  #claimed = false;
  #displaced = false;
  #channel;

  /** `name` tells this site from others on its host. `onDisplaced` hears of a newer tab. */
  constructor(name, onDisplaced) {
    this.#name = name;
    this.onDisplaced = onDisplaced;
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = ({ data }) => data >= this.#visit && this.#giveWay();
  }

  /** Take over from any other tab. Gives each file as [name, content], or undefined if refused. */
  async load() {
    for (const mode of ["readwrite", "readonly"]) {
      try {
        const files = await this.#read(mode);
        this.#channel.postMessage(this.#visit);
        return files;
      } catch (error) {
        // Storage that is full can still be read.
        console.warn(error);
      }
    }
  }

  /** Write all of these [name, content] or none. No content deletes. Rejects if it cannot. */
  async write(changes) {
    if (this.#visit === undefined || this.#displaced) throw new Error("not this tab's storage");
    const transaction = await this.#begin(["visits", "files"], "readwrite");
    const visits = transaction.objectStore("visits");
    const files = transaction.objectStore("files");
    if (!this.#claimed) visits.put(true, this.#visit);
    visits.add(true, this.#visit + 1);
    visits.delete(this.#visit + 1);
    for (const [name, content] of changes) {
      if (content) files.put(content, name);
      else files.delete(name);
    }
    transaction.commit();
    try {
      await outcome(transaction);
      this.#claimed = true;
    } catch (error) {
      if (error?.name === "ConstraintError") this.#giveWay();
      throw error;
    }
  }

  /** What `keepCompiled` kept of a part, for this version of the site, or undefined. */
  async compiled(version, part) {
    const transaction = await this.#begin("compiled", "readonly");
    return outcome(transaction.objectStore("compiled").get([version, part]));
  }

  async keepCompiled(version, parts) {
    const transaction = await this.#begin("compiled", "readwrite");
    transaction.objectStore("compiled").clear();
    for (const [part, content] of Object.entries(parts)) {
      transaction.objectStore("compiled").put(content, [version, part]);
    }
    await outcome(transaction);
  }

  async #read(mode) {
    const transaction = await this.#begin(["visits", "files"], mode);
    const visits = transaction.objectStore("visits");
    const files = transaction.objectStore("files");
    const [, names, contents] = await Promise.all([
      outcome(visits.count()).then((count) => {
        this.#visit = count;
        if (mode === "readwrite") visits.add(true, count);
      }),
      outcome(files.getAllKeys()),
      outcome(files.getAll()),
      outcome(transaction),
    ]);
    this.#claimed = mode === "readwrite";
    return names.map((name, index) => [name, contents[index]]);
  }

  async #begin(stores, mode) {
    this.#database ??= this.#open();
    try {
      return (await this.#database).transaction(stores, mode);
    } catch (error) {
      // Safari drops the connection of a tab that has long been hidden. The next try opens another.
      this.#database = undefined;
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      for (const store of ["files", "visits", "compiled"]) request.result.createObjectStore(store);
    };
    return outcome(request);
  }

  #giveWay() {
    this.#displaced = true;
    this.onDisplaced();
  }
}
