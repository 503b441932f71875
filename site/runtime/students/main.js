// The code page's companion: its editor, and its buttons Check and Stop. No other page loads this.
// A student's code is run in one place only, `#check`, and only a press leads there.
import { Checker } from "./checker.js";
import { Editor } from "./editor.js";

export class Companion {
  #stage;
  #checker;
  #editor = null;
  #listening = new AbortController();

  // `runtime` lists the files of the page's own Python, most of which the students' shares.
  constructor(stage, runtime, load) {
    this.#stage = stage;
    this.#checker = new Checker([...runtime.filter(({ name }) => name !== "snapshot"), ...STUDENTS_RUNTIME], load);
    const on = (type, handler) => stage.root.addEventListener(type, handler, { signal: this.#listening.signal });
    on("click", ({ target, detail }) => {
      const { job, command } = target.closest("button")?.dataset ?? {};
      if (job && detail < 2) this.#check();
      if (command === "stop") this.#checker.stop();
      else if (command) this.#editor.run(command);
    });
    on("focusin", ({ target }) => target.closest(".editor") && this.#checker.prepare());
  }

  get isBusy() {
    return this.#checker.isBusy;
  }

  get #box() {
    return this.#stage.root.querySelector("#source");
  }

  // Called after each of Python's pictures.
  refresh() {
    if (!this.#editor) {
      const events = { onChange: () => this.#stage.changed(this.#box), onCheck: () => this.#check() };
      this.#editor = new Editor(this.#stage.root.querySelector("#editor"), this.#box, events);
      // A page of many embeds gives a second Python only to those that are used.
      if (!document.documentElement.hasAttribute("data-embed")) this.#checker.prepare();
    }
    this.#editor.follow();
  }

  async #check() {
    if (this.isBusy || !this.#editor) return;
    const stage = this.#stage;
    const job = { ...JSON.parse(stage.root.querySelector("[data-job]").dataset.job), source: this.#box.value };
    const report = this.#checker.check(JSON.stringify(job));
    stage.send({ kind: "call", name: "await_report", arguments: [] });
    stage.session.send({ kind: "call", name: "take_report", arguments: [job, await report] });
  }

  rest() {
    this.#checker.rest();
  }

  close() {
    this.rest();
    this.#listening.abort();
    this.#editor?.close();
  }
}
