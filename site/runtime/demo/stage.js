// A demo on screen: it shows Python's answers, and passes the user's input to the session.
import { Inputs } from "./inputs.js";
import { BOXES, CONTROLS, morph, showValue, streamOf } from "./markup.js";
import { showMessages } from "./messages.js";
import { Plots } from "./plots.js";
import { storage } from "./storage.js";

const firstOnShow = (elements) => elements.find((element) => element.getClientRects().length);

export class Stage {
  #element;
  #events;
  #markup = null;
  #isTaskAwaited = false;
  #inputs;
  #resizing = new ResizeObserver(() => this.#speak());
  // What is said until the user's next gesture.
  #problems = [];
  #news = [];

  // `element` holds #problems, #news and #demo. `events` has onLive, onInput and onFailure.
  constructor(element, session, plotting, events) {
    this.#element = element;
    this.#events = events;
    this.root = element.querySelector("#demo");
    this.session = session;
    this.plots = new Plots(this.root, plotting);
    this.#inputs = new Inputs(this);
    this.#resizing.observe(element);
    session.stage = this;
  }

  // The control that the user last used, or else the nearest thing to it that is still there.
  get lastUsed() {
    return firstOnShow(this.#inputs.lastUsed);
  }

  // Until Python answers, the first picture's controls work only if this link would show the same ones.
  expect(link) {
    const settings = [...new URLSearchParams(link)];
    this.root.toggleAttribute("data-pending", Boolean(link || this.#markup));
    this.root.inert = false;
    if (this.#markup !== null) return;
    if (settings.some(([name]) => name === "task")) this.#expectTask(link);
    const isOnShow = ([name]) => this.root.querySelector(`:is([type=range], ${BOXES})[name="${CSS.escape(name)}"]`);
    if (this.root.hasAttribute("data-personal") || this.session.unanswered.some(({ id }) => id) || !settings.every(isOnShow)) {
      this.root.toggleAttribute("data-pending", true);
      for (const control of this.root.querySelectorAll(`${CONTROLS}, button`)) control.disabled = true;
      this.root.toggleAttribute("data-waiting", true);
    }
    for (const [name, value] of settings) showValue(this.root, name, value);
  }

  // The first picture is the free demo, which could give a task's answer away.
  #expectTask(link) {
    const first = document.getElementById("first-task")?.content;
    const hasBegun = Object.keys(storage.stored).some((key) => key.includes(`:${this.session.page}/`));
    const names = ["next", "1", first?.querySelector("[data-task]").dataset.task];
    const isFirst = first && !hasBegun && names.some((name) => link === `task=${name}`);
    if (isFirst) this.root.replaceChildren(first.cloneNode(true));
    this.root.toggleAttribute("data-veiled", !isFirst);
    this.#isTaskAwaited = true;
  }

  draw() {
    if (this.#isTaskAwaited && this.#markup === null) return this.plots.prepare().catch(this.#events.onFailure);
    return this.plots.show().catch(this.#events.onFailure);
  }

  send(message, upload) {
    this.root.toggleAttribute("data-pending", true);
    this.session.send(message, upload);
    this.#events.onInput();
  }

  complain(text) {
    [this.#problems, this.#news] = [[{ text, near: this.#inputs.lastUsed }], []];
    this.#speak();
  }

  show(reply, answered) {
    const waiting = this.session.unanswered;
    const inputs = answered.filter(({ id }) => id);
    const opened = answered.some(({ kind }) => kind === "link" || kind === "show");
    // This answers a message that was sent before the stage was set, and the whole picture follows.
    if (this.#markup === null && !opened) return;
    this.#markup = reply.markup ?? this.#markup;
    this.#listen(reply, answered, opened);
    this.plots.note(reply.plots);
    // A job's picture is not worth drawing when the answer to an input is about to replace it.
    if (answered.every(({ kind }) => kind === "work") && waiting.some(({ id }) => id)) return;
    if (reply.markup !== undefined || inputs.length || !answered.length) {
      this.refresh(inputs.some(({ name }) => name === "reset"), inputs.length > 0 || opened);
    } else this.#speak();
    const drawn = this.draw();
    this.root.toggleAttribute("data-pending", waiting.length > 0);
    this.root.toggleAttribute("data-running", reply.running);
    for (const name of ["data-waiting", "data-veiled"]) this.root.removeAttribute(name);
    // Only the page knows which lesson follows.
    const next = document.querySelector("a[rel=next]")?.getAttribute("href");
    if (next) this.root.querySelector("[data-next-lesson]")?.setAttribute("href", next);
    for (const [kind, selector] of reply.requests) if (kind === "focus") this.root.querySelector(selector)?.focus();
    if (opened && !waiting.some(({ kind }) => kind === "link")) drawn.then(() => this.#events.onLive(this));
  }

  #listen({ problems, requests }, answered, opened) {
    const { gesture, stream } = answered.findLast(({ id }) => id) ?? {};
    const isCurrent = (said) => !opened && (!gesture || said.gesture === gesture);
    const beside = (text, about) => ({ text, gesture, near: opened && !about ? [] : this.#inputs.lastUsed });
    const fresh = problems.filter(({ about }) => !answered.some(({ id, box }) => box && id === about));
    const news = requests.filter(([kind]) => kind === "tell").map(([, text]) => beside(text));
    this.#problems = fresh.length
      ? fresh.map(({ text, about }) => beside(text, about))
      : this.#problems.filter((said) => isCurrent(said) && (!stream || stream === "drag"));
    this.#news = problems.length ? [] : news.length ? news : this.#news.filter(isCurrent);
  }

  // Shows Python's latest markup, but for what the user is typing, and for text that was refused.
  refresh(dropsRefused = false, isAnswer = true) {
    if (this.#markup === null) return;
    const { refused, unanswered } = this.session;
    const busy = new Set(unanswered.map(({ stream }) => stream));
    // A refusal stands for as long as the value that it left in place.
    const stands = (box, value) => {
      const refusal = refused[streamOf(box)];
      if (!refusal || (refusal.over ??= value) !== value) return false;
      if (dropsRefused) delete refused[streamOf(box)];
      return !dropsRefused;
    };
    const judged = new Map();
    morph(this.root, this.#markup, (control, value) => {
      if (control.matches(BOXES)) judged.set(control, stands(control, value));
      return busy.has(streamOf(control)) || judged.get(control) || this.#inputs.holds(control, isAnswer);
    });
    for (const box of this.root.querySelectorAll(BOXES)) {
      const isRefused = judged.get(box) ?? stands(box, box.value);
      if (isRefused && !busy.has(streamOf(box)) && !this.#inputs.holds(box, true)) box.value = refused[streamOf(box)].text;
      if (isRefused) box.setAttribute("aria-invalid", "true");
      else box.removeAttribute("aria-invalid");
    }
    this.#speak();
  }

  #speak() {
    const refusals = [...this.root.querySelectorAll("[aria-invalid]")]
      .map((anchor) => ({ anchor, stays: true, text: this.session.refused[streamOf(anchor)]?.reason }))
      .filter(({ anchor, text }) => text && !anchor.closest("details:not([open])"));
    const anchored = ({ text, near }) => ({ text, anchor: firstOnShow(near) });
    showMessages(this.#element.querySelector("#problems"), [...this.#problems.map(anchored), ...refusals]);
    showMessages(this.#element.querySelector("#news"), this.#news.map(anchored));
  }

  close() {
    this.session.stage = null;
    this.#resizing.disconnect();
    this.#inputs.close();
    this.plots.close();
  }
}
