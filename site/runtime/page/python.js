// This frame's line to Python: opens its apps there, asks it things, and notices when it has died.
import { uniqueId } from "../demo/session.js";
import { filesOf } from "./catalogue.js";
import { FileProblem, loadOnce } from "./files.js";
import { findOrStartHost } from "./host.js";

const PATIENCE_SECONDS = 10;
// Late enough not to slow the start, and soon enough to be there before a file is chosen.
const READERS_AFTER = 500;

// An error is of the frame that made it, and `instanceof` would not know it in another.
const asError = ({ message, isFileProblem }) => Object.assign(isFileProblem ? new FileProblem("") : new Error(), { message });

export class Python {
  #host = findOrStartHost();
  #life = new AbortController();
  #installed = new Map();
  #silence = 0;
  #guest;
  #watch;
  #onSilence;

  // `onSilence` is told when the worker stops answering, and again if it comes back. `onEnd` is told when the worker
  // has been ended, and whether this frame's input may have killed it.
  constructor({ onProgress, onSilence, onFailure, onEnd }) {
    this.#onSilence = onSilence;
    this.ready = new Promise((resolve, reject) => {
      const onStatus = ({ done, total, askAgain, isReady, failure }) => {
        onProgress(done, total, isReady ? null : askAgain);
        if (isReady) resolve();
        if (!failure) return;
        reject(asError(failure));
        onFailure(asError(failure));
      };
      this.#guest = { name: uniqueId(), onStatus, onEnd };
    });
    // A worker that is killed says nothing. Counting ticks, not time, forgives a laptop that slept.
    this.#watch = setInterval(() => {
      if (++this.#silence === 1) this.ask({ kind: "ping" });
      else if (this.#silence === PATIENCE_SECONDS) onSilence(true);
    }, 1000);
    addEventListener("pagehide", ({ persisted }) => persisted || this.leave(), { signal: this.#life.signal });
    this.#host.join(this.#guest);
  }

  async ask(request) {
    if (request.attachment?.length) await this.#addReaders(request.page);
    return new Promise((resolve, reject) => {
      if (this.#life.signal.aborted) return;
      this.#host.send(this.#guest, request, (result, error) => {
        if (this.#silence >= PATIENCE_SECONDS) this.#onSilence(false);
        this.#silence = 0;
        if (error) reject(new Error(error));
        else resolve(result);
      });
    });
  }

  // Gives the worker a file's content, once. A failure is not remembered.
  #install(url, request) {
    if (!this.#installed.has(url)) {
      this.#installed.set(url, loadOnce(url).then((content) => this.ask({ ...request, ...content, url })));
      this.#installed.get(url).catch(() => this.#installed.delete(url));
    }
    return this.#installed.get(url);
  }

  // The libraries that read a user's files are large, and the page can start without them.
  async #addReaders(page) {
    const { readers } = await filesOf(page);
    if (readers) await this.#install(readers, { kind: "install" });
  }

  async open(page) {
    const { app, data } = await filesOf(page);
    if (data) await Promise.all([loadOnce(app), this.#install(data, { kind: "install" })]);
    await Promise.all([this.ready, this.#install(app, { kind: "open", page })]);
    setTimeout(() => this.#life.signal.aborted || this.#addReaders(page).catch(() => {}), READERS_AFTER);
  }

  // Frees this frame's apps. The last frame to leave ends the worker.
  leave() {
    this.#life.abort();
    clearInterval(this.#watch);
    this.#host.leave(this.#guest);
  }

  // For every frame. Each that is awake then goes on with a new one.
  end(hasDied) {
    this.#host.end(hasDied);
  }
}
