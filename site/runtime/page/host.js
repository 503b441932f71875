// The worker that runs Python for every frame of a page. It belongs to the first frame that needs it, and ends with it.
// A removed frame's promises never settle, and its timers are slowed when out of sight, so frames share only callbacks.
import { FileProblem, loadFile, site } from "./files.js";
import { allCards, card } from "./neighbours.js";
import { downloadRuntime } from "./runtime-files.js";

const findHost = () => allCards().find(({ host }) => host)?.host;
// Frames of one origin take turns on one thread, so no two can find that there is none.
export const findOrStartHost = () => findHost() ?? (card.host = new Host());
// A frame that wakes makes a try of its own, and those that had failed join it.
export const endFailedHost = () => findHost()?.endIfFailed();

class Host {
  #worker = new Worker(`data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`, { type: "module" });
  #life = new AbortController();
  #guests = new Set();
  #waiting = new Map();
  #asked = 0;
  #status = { done: 0, total: 0, askAgain: null, isReady: false, failure: null };

  constructor() {
    const { signal } = this.#life;
    this.#worker.addEventListener("error", ({ message }) => this.#fail(new Error(`Python crashed. ${message ?? ""}`)));
    this.#worker.addEventListener("message", ({ data }) => this.#hear(data));
    addEventListener("neuronlab-stall", ({ detail }) => this.#report({ askAgain: detail }), { signal });
    // In the browser's back-forward cache, the frames and the worker all rest together.
    addEventListener("pagehide", ({ persisted }) => persisted || this.end(), { signal });

    const ask = (request) =>
      new Promise((resolve, reject) => {
        this.send(null, request, (result, error) => (error ? reject(new Error(error)) : resolve(result)));
      });
    const started = ask({ kind: "start", runtime: site.runtime, maxTouchPoints: navigator.maxTouchPoints });
    const addPart = (part) => ask(part).catch(() => Promise.reject(new FileProblem(part.url)));
    const onProgress = (done, total) => this.#report({ done, total });
    const downloaded = downloadRuntime(site.runtime, { load: loadFile, addPart, signal, onProgress });
    Promise.all([started, downloaded]).then(
      () => this.#report({ isReady: true }),
      (error) => this.#fail(error),
    );
  }

  // A guest is one frame's line: see page/python.js. It has a `name`, `onStatus` and `onEnd`.
  join(guest) {
    this.#guests.add(guest);
    guest.onStatus(this.#status);
  }

  leave(guest) {
    if (!this.#guests.delete(guest)) return;
    for (const [id, asked] of this.#waiting) if (asked.guest === guest) this.#waiting.delete(id);
    if (this.#guests.size) this.send(null, { kind: "close", guest: guest.name }, () => {});
    else this.end();
  }

  // `onAnswer` gets a result, or else the words of an error.
  send(guest, request, onAnswer) {
    const id = ++this.#asked;
    this.#waiting.set(id, { guest, onAnswer, isInput: request.kind === "input" });
    this.#worker.postMessage({ id, guest: guest?.name, ...request });
  }

  #hear({ id, result, error }) {
    const asked = this.#waiting.get(id);
    // An input that failed stays, as the first suspect.
    if (!(error && asked?.isInput)) this.#waiting.delete(id);
    asked?.onAnswer(result, error && `Python ran into a problem (${error}).`);
  }

  #report(changes) {
    Object.assign(this.#status, changes);
    for (const guest of this.#guests) guest.onStatus(this.#status);
  }

  #fail(error) {
    this.#report({ failure: this.#status.failure ?? { message: error.message, isFileProblem: error instanceof FileProblem } });
  }

  endIfFailed() {
    const { failure } = this.#status;
    if (failure) this.end(!failure.isFileProblem);
  }

  // Python answers in order, so if it has died, only the oldest unanswered input can be to blame.
  end(hasDied = false) {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    this.#worker.terminate();
    card.host = null;
    const suspect = hasDied && [...this.#waiting.values()].find(({ isInput }) => isInput)?.guest;
    const guests = [...this.#guests];
    this.#guests.clear();
    this.#waiting.clear();
    for (const guest of guests) guest.onEnd(guest === suspect);
  }
}
