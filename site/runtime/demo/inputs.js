// Turns what the user does inside the demo into messages for Python. Only a deliberate gesture is input.
import { watchDrags } from "./drags.js";
import { BOXES, call, isNumberBox, showValue, streamOf } from "./markup.js";
import { watchPresses } from "./presses.js";
import { uniqueId } from "./session.js";
import { watchSliders } from "./sliders.js";
import { Typing } from "./typing.js";
import { watchUploads } from "./uploads.js";

function valueOf(control, root) {
  if (control.dataset.stops) return control.dataset.stops.split(" ")[control.value];
  if (control.type !== "checkbox") return control.value;
  if (!control.name || !control.hasAttribute("value")) return control.checked ? "1" : "0";
  return [...root.querySelectorAll(`[name="${control.name}"]:checked`)].map(({ value }) => value).join(",");
}

export class Inputs {
  #listening = new AbortController();
  // Undo takes back one gesture at a time: a drag, a spell of typing, a press.
  #gesture = uniqueId();
  // An element and its ancestors.
  lastUsed = [];

  constructor(stage) {
    this.stage = stage;
    this.root = stage.root;
    watchSliders(this);
    watchPresses(this);
    this.typing = new Typing(this);
    watchDrags(this);
    watchUploads(this);
    for (const type of ["pointerdown", "focusin"]) this.on(type, () => this.beginGesture());
    this.on("input", ({ target }) => target.type !== "file" && !isNumberBox(target) && this.changed(target));
    this.on("change", ({ target }) => target.type === "range" && this.letGo());
    this.on("keydown", (event) => this.#undoKey(event));
  }

  on(type, handler, { on = this.root, ...options } = {}) {
    on.addEventListener(type, handler, { signal: this.#listening.signal, ...options });
  }

  close() {
    this.#listening.abort();
  }

  beginGesture() {
    this.#gesture = uniqueId();
  }

  use(element) {
    this.lastUsed = [];
    for (let next = element; next && next !== this.root; next = next.parentElement) this.lastUsed.push(next);
  }

  // A message's `stream` names its control. One that `replaces` makes the one before it needless, as a slider's does.
  send(element, message, upload) {
    // A finger can use another control without taking the focus from a box.
    this.typing.finishNumber();
    this.use(element);
    this.stage.send({ gesture: `${this.#gesture} ${message.stream}`, ...message }, upload);
  }

  changed(control) {
    if (!control.name && !control.dataset.action) return;
    this.typing.finishNumber();
    const value = valueOf(control, this.root);
    const box = control.matches(BOXES) && (isNumberBox(control) ? "number" : "text");
    const replaces = box === "text" || control.type === "range";
    if (!replaces) this.beginGesture();
    if (!control.dataset.action && box !== "number") showValue(this.root, control.name, value, control);
    const message = control.dataset.action ? call(control.dataset, value) : { kind: "set", name: control.name, value };
    this.send(control, { ...message, stream: streamOf(control), box, replaces });
  }

  press(button) {
    this.typing.finishNumber();
    const stream = streamOf(button);
    const message = { ...call(button.dataset), stream, gesture: button.hasAttribute("data-repeats") ? stream : uniqueId() };
    // A check must not spend a try on the value that a refused number has left in place.
    if (message.name.startsWith("check")) {
      const awaited = this.stage.session.unanswered.findLast(({ box }) => box === "number");
      const refused = this.root.querySelector(".number[aria-invalid]");
      if (refused && !awaited) return refused.focus();
      message.unless_refused = awaited?.id;
    }
    this.send(button, message);
  }

  // A slider that passes through a task's goal has not reached it.
  letGo() {
    if (this.root.querySelector("[data-task]")) this.stage.send({ kind: "changed" });
  }

  #undoKey(event) {
    // A box has an undo of its own.
    if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key) || event.target.matches(BOXES)) return;
    event.preventDefault();
    const name = event.shiftKey || event.key.toLowerCase() === "y" ? "redo" : "undo";
    const button = this.root.querySelector(`[data-action=${name}]`);
    if (button?.getClientRects().length) button.click();
  }
}
