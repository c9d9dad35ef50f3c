const RETRY_MILLISECONDS = 5000;

/** A Web Worker that has at most one request at a time. One that cannot load is tried again. */
export class Lane {
  #worker;
  #request;
  #retry;

  /** `start` promises the arguments of `startPython`, and `report` gets each answer or crash. */
  constructor(start, report) {
    this.start = start;
    this.report = report;
    this.#open();
  }

  ask(request) {
    this.#request = request;
    this.#post(request);
  }

  replace() {
    this.close();
    this.#request = undefined;
    this.#open();
  }

  close() {
    clearTimeout(this.#retry);
    this.#worker.terminate();
  }

  #open() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.#tryLater();
    this.#worker.onmessage = ({ data }) => {
      if (data.type === "unloaded") return this.#tryLater();
      this.#request = undefined;
      this.report(data);
    };
    this.#post();
    if (this.#request) this.#post(this.#request);
  }

  /** A request, or else the arguments. They arrive in the order of the calls. */
  async #post(request) {
    const worker = this.#worker;
    const start = await this.start;
    worker.postMessage(request ?? start);
  }

  #tryLater() {
    this.close();
    this.#retry = setTimeout(() => this.#open(), RETRY_MILLISECONDS);
  }
}
