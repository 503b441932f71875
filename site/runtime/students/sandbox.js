// One disposable Python for students' code. Its worker belongs to an empty frame, whose policy it inherits:
// no address may be reached, and no text may become JavaScript.
import { downloadRuntime } from "../page/runtime-files.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports: [forWorker, forErrors] }) => {
  if (source !== parent) return;
  self.worker = new Worker(data, { type: "module" });
  worker.onerror = ({ message }) => forErrors.postMessage(message);
  worker.postMessage(null, [forWorker]);
};
</script>`;

export class Sandbox {
  #frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Python for your code" });
  #line = new MessageChannel();
  #errors = new MessageChannel();
  #waiting = new Map();
  #asked = 0;
  #life = new AbortController();

  // `runtime` lists Python's files, and `load` gives a part of one.
  constructor(runtime, load) {
    this.#line.port1.onmessage = ({ data: { id, result, error } }) => {
      const { resolve, reject } = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error) reject(new Error(error));
      else resolve(result);
    };
    this.#errors.port1.onmessage = () => this.end();
    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.srcdoc = FRAME;
    const source = `data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`;
    const handOver = () => this.#frame.contentWindow.postMessage(source, "*", [this.#line.port2, this.#errors.port2]);
    this.#frame.addEventListener("load", handOver, { once: true });
    document.body.append(this.#frame);

    const started = this.ask({ kind: "start", runtime, maxTouchPoints: navigator.maxTouchPoints });
    const downloaded = downloadRuntime(runtime, { load, addPart: (part) => this.ask(part), signal: this.#life.signal });
    this.ready = Promise.all([started, downloaded]);
    this.ready.catch(() => this.end());
  }

  get isEnded() {
    return this.#life.signal.aborted;
  }

  ask(request) {
    return new Promise((resolve, reject) => {
      if (this.isEnded) throw new Error("Ended");
      this.#waiting.set(++this.#asked, { resolve, reject });
      this.#line.port1.postMessage({ id: this.#asked, ...request });
    });
  }

  // A worker ends with its frame, whatever it is doing.
  end() {
    this.#life.abort();
    this.#frame.remove();
    for (const { port1 } of [this.#line, this.#errors]) port1.close();
    for (const { reject } of this.#waiting.values()) reject(new Error("Ended"));
  }
}
