// Turns what the user does inside the demo into messages for Python. Only a deliberate gesture is input.
import { watchDrags } from "./drags.js";
import { BOXES, showValue, streamOf } from "./markup.js";
import { uniqueId } from "./session.js";
import { watchSliders } from "./sliders.js";
import { watchUploads } from "./uploads.js";

const PRESSABLE = "[data-action], [data-copy], [data-save-plot]";
// A phone may count each tap of a double tap as a first one.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

export const call = ({ action, arguments: given = "[]" }, ...more) => ({
  kind: "call",
  name: action,
  arguments: [...JSON.parse(given), ...more],
});

const isNumberBox = (control) => control.matches("input.number");

function valueOf(control, root) {
  if (control.dataset.stops) return control.dataset.stops.split(" ")[control.value];
  if (control.type !== "checkbox") return control.value;
  if (!control.name || !control.hasAttribute("value")) return control.checked ? "1" : "0";
  return [...root.querySelectorAll(`[name="${control.name}"]:checked`)].map(({ value }) => value).join(",");
}

async function copy(button) {
  const box = button.parentNode.querySelector("textarea");
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Now press Ctrl+C";
  }
}

export class Inputs {
  #listening = new AbortController();
  // Undo takes back one gesture at a time: a drag, a spell of typing, a press.
  #gesture = uniqueId();
  // The box that is being typed in.
  #editing = null;
  // An element and its ancestors.
  lastUsed = [];

  constructor(stage) {
    this.stage = stage;
    this.root = stage.root;
    watchSliders(this);
    this.#watchValues();
    this.#watchPresses();
    this.#watchKeys();
    watchDrags(this);
    watchUploads(this);
    for (const type of ["pointerdown", "focusin"]) this.on(type, () => this.beginGesture());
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

  send(element, message, upload) {
    this.use(element);
    this.stage.send({ gesture: `${this.#gesture} ${message.stream}`, ...message }, upload);
  }

  // Whether a new picture should leave this control alone. A running job never writes into a box that has the focus.
  holds(control, isAnswer) {
    return control === this.#editing || (!isAnswer && isNumberBox(control) && control.matches(":focus"));
  }

  changed(control) {
    if (!control.name && !control.dataset.action) return;
    const value = valueOf(control, this.root);
    const box = control.matches(BOXES) && (isNumberBox(control) ? "number" : "text");
    const replaces = box === "text" || control.type === "range";
    if (!replaces) this.beginGesture();
    if (!control.dataset.action && box !== "number") showValue(this.root, control.name, value, control);
    const message = control.dataset.action ? call(control.dataset, value) : { kind: "set", name: control.name, value };
    this.send(control, { ...message, stream: streamOf(control), box, replaces });
  }

  // A slider that passes through a task's goal has not reached it.
  letGo() {
    if (this.root.querySelector("[data-task]")) this.stage.send({ kind: "changed", gesture: this.#gesture });
  }

  // A number is judged only when it is whole: on Enter, or when its box is left.
  #finishNumber(box) {
    if (box !== this.#editing || !isNumberBox(box)) return;
    this.#editing = null;
    this.changed(box);
  }

  #watchValues() {
    this.on("beforeinput", ({ target }) => {
      // Typing over a selection replaces text, which Undo must be able to bring back.
      if (target.selectionStart !== target.selectionEnd) this.beginGesture();
    });
    this.on("input", ({ target }) => {
      if (target.matches(BOXES)) this.#editing = target;
      if (target.type !== "file" && !isNumberBox(target)) this.changed(target);
    });
    this.on("change", ({ target }) => target.matches(":focus") && !document.hasFocus() || this.#finishNumber(target));
    this.on("change", ({ target }) => target.type === "range" && this.letGo());
    this.on("focusout", ({ target }) => {
      // Going to another window leaves the box as it is, to come back to.
      if (this.root.getRootNode().activeElement === target && window === parent) return;
      this.#finishNumber(target);
      this.#editing = null;
      // Not now, since this may be the very picture that takes the box away.
      if (target.matches(BOXES)) setTimeout(() => this.stage.refresh(false, false));
    });
    this.on("toggle", () => this.stage.refresh(false, false), { capture: true });
  }

  #press(control) {
    if (control.dataset.savePlot) return this.stage.plots.save(control.dataset.savePlot);
    if (!control.dataset.action) return copy(control);
    const stream = streamOf(control);
    this.send(control, { ...call(control.dataset), stream, gesture: control.hasAttribute("data-repeats") ? stream : uniqueId() });
  }

  #watchPresses() {
    let last = null;
    // The second half of a double click may land on whatever the first half has put in its place.
    const isEcho = (event) => {
      if (!last || (last.repeats && last.stream === streamOf(event.target.closest(PRESSABLE) ?? this.root))) return false;
      const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PIXELS;
      return event.detail > 1 || (last.byFinger && event.detail === 1 && isNear && event.timeStamp - last.time < DOUBLE_TAP_MS);
    };
    let byFinger = false;
    this.on("pointerdown", ({ pointerType }) => (byFinger = pointerType === "touch"));
    this.on("mousedown", (event) => isEcho(event) && event.preventDefault());
    this.on("click", (event) => {
      if (isEcho(event)) return event.preventDefault();
      last = null;
      const control = event.target.closest(PRESSABLE);
      if (!control || control.matches("input, select, textarea, [aria-disabled=true], [data-waiting] *")) return;
      const { clientX: x, clientY: y, timeStamp: time, detail } = event;
      if (detail) last = { x, y, time, byFinger, stream: streamOf(control), repeats: control.hasAttribute("data-repeats") };
      if (control.href) event.preventDefault();
      this.#press(control);
    });
  }

  #watchKeys() {
    this.on("keydown", (event) => {
      const { key, target } = event;
      if (key === "Enter" && event.repeat && !target.matches("textarea, [data-repeats]")) return event.preventDefault();
      if (isNumberBox(target)) this.#numberKey(event);
      // As in a form, Enter in a box presses the main button beside it.
      if (key === "Enter" && !event.isComposing && target.matches("input:is(:not([type]), [type=text]):not(.slider *)")) {
        target.closest(".row")?.querySelector("button.primary")?.click();
      }
      // Parts of a drawing act as buttons.
      if (target.matches("[role=button][data-action]:not([data-waiting] *)") && ["Enter", " "].includes(key)) {
        event.preventDefault();
        this.#press(target);
      }
      // A box has an undo of its own.
      if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(key) && !target.matches(BOXES)) {
        const name = event.shiftKey || key.toLowerCase() === "y" ? "redo" : "undo";
        const button = this.root.querySelector(`[data-action=${name}]`);
        if (button?.getClientRects().length) button.click();
        event.preventDefault();
      }
    });
  }

  #numberKey(event) {
    const { key, target: box } = event;
    const slider = box.closest(".slider")?.querySelector("[type=range]");
    if (key === "Enter") this.#finishNumber(box);
    if (key === "Escape") {
      this.#editing = null;
      delete this.stage.session.refused[streamOf(box)];
      this.stage.refresh();
    }
    if (slider && (key === "ArrowUp" || key === "ArrowDown")) {
      event.preventDefault();
      this.#editing = null;
      slider.stepUp(key === "ArrowUp" ? 1 : -1);
      this.changed(slider);
    }
  }
}
