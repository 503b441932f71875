// One Python interpreter in a worker: starts it, asks it things, and notices when it has died.
import { loadOnce, site } from "./files.js";
import { downloadRuntime } from "./runtime-files.js";

const PATIENCE_SECONDS = 10;
// Late enough not to slow the start, and soon enough to be there before a file is chosen.
const READERS_AFTER = 500;

export class Python {
  #worker = new Worker(`data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`, { type: "module" });
  #waiting = new Map();
  #installed = new Map();
  #asked = 0;
  #silence = 0;
  #watch;
  #life = new AbortController();

  // `onSilence` is told when the worker stops answering, and again if it comes back.
  constructor({ onProgress, onSilence, onCrash }) {
    this.#worker.addEventListener("error", (event) => onCrash(new Error(`Python crashed. ${event.message ?? ""}`)));
    this.#worker.addEventListener("message", ({ data: { id, result, error } }) => {
      if (this.#silence >= PATIENCE_SECONDS) onSilence(false);
      this.#silence = 0;
      const { resolve, reject } = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error) reject(new Error(`Python ran into a problem (${error}).`));
      else resolve(result);
    });
    // A worker that is killed says nothing. Counting ticks, not time, forgives a laptop that slept.
    this.#watch = setInterval(() => {
      if (++this.#silence === 1) this.ask({ kind: "ping" });
      else if (this.#silence === PATIENCE_SECONDS) onSilence(true);
    }, 1000);
    const started = this.ask({ kind: "start", runtime: site.runtime, maxTouchPoints: navigator.maxTouchPoints });
    this.ready = Promise.all([started, downloadRuntime((part) => this.ask(part), onProgress, this.#life.signal)]);
  }

  async ask(request) {
    if (request.attachment?.length) await this.#addReaders(request.page);
    return new Promise((resolve, reject) => {
      const id = ++this.#asked;
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, ...request });
    });
  }

  // Gives the worker a file's content, once. A failure is not remembered.
  #install(url, request) {
    if (!this.#installed.has(url)) {
      this.#installed.set(url, loadOnce(url).then((content) => this.ask({ ...request, ...content })));
      this.#installed.get(url).catch(() => this.#installed.delete(url));
    }
    return this.#installed.get(url);
  }

  // The libraries that read a user's files are large, and the page can start without them.
  async #addReaders(page) {
    const { readers } = site.pages[page];
    if (readers) await this.#install(readers, { kind: "install" });
  }

  async open(page) {
    await Promise.all([this.ready, this.#install(site.pages[page].app, { kind: "open", page })]);
    setTimeout(() => this.#watch && this.#addReaders(page).catch(() => {}), READERS_AFTER);
  }

  stop() {
    this.#watch = clearInterval(this.#watch);
    this.#life.abort();
    this.#worker.terminate();
  }
}
