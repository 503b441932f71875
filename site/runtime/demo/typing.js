// Typing in boxes. Text goes to Python as it is typed. A number goes only when it is whole: on Enter, or on being left.
import { BOXES, isNumberBox, streamOf } from "./markup.js";

const NOT_CONFIRMED = "This number has not been used yet. Press Enter in its box to use it.";

export class Typing {
  #inputs;
  // The box that is being typed in.
  #box = null;

  constructor(inputs) {
    this.#inputs = inputs;
    inputs.on("beforeinput", ({ target }) => {
      // Typing over a selection replaces text, which Undo must be able to bring back.
      if (target.selectionStart !== target.selectionEnd) inputs.beginGesture();
    });
    inputs.on("input", ({ target }) => target.matches(BOXES) && (this.#box = target));
    inputs.on("change", () => document.hasFocus() && this.finishNumber());
    inputs.on("focusout", ({ target }) => target.matches(BOXES) && this.#leave(target));
    inputs.on("keydown", (event) => {
      // Enter, Escape and the arrows belong to an input method while it offers its choices.
      if (event.isComposing || event.defaultPrevented || !event.target.matches(BOXES)) return;
      if (isNumberBox(event.target)) this.#numberKey(event);
      // As in a form, Enter in a box presses the main button beside it.
      if (event.key === "Enter" && event.target.matches("input:not(.slider *)")) {
        event.target.closest(".row")?.querySelector("button.primary")?.click();
      }
    });
  }

  get #number() {
    return this.#box && isNumberBox(this.#box) ? this.#box : null;
  }

  // A number that is still being typed, in the form of a refusal, so that it can wait in its box for the user's return.
  get unconfirmed() {
    const box = this.#number;
    return box ? { [streamOf(box)]: { box: "number", text: box.value, reason: NOT_CONFIRMED } } : {};
  }

  // Whether a new picture should leave this control alone. A running job never writes into a box that has the focus.
  holds(control, isAnswer) {
    return control === this.#box || (!isAnswer && isNumberBox(control) && control.matches(":focus"));
  }

  finishNumber() {
    const box = this.#number;
    if (!box) return;
    this.stop();
    this.#inputs.changed(box);
  }

  // The next picture may write into the box again.
  stop() {
    this.#box = null;
  }

  // When another tab has changed a text, typing on from the old one would overwrite it.
  letTextChange() {
    if (!this.#number) this.stop();
  }

  #leave(box) {
    // Going to another window leaves the box as it is, to come back to.
    if (box.getRootNode().activeElement === box && window === parent) return;
    this.finishNumber();
    this.stop();
    // Not now, since this may be the very picture that takes the box away.
    setTimeout(() => this.#inputs.stage.refresh(false));
  }

  #numberKey(event) {
    const { key, target: box } = event;
    const { stage } = this.#inputs;
    const slider = box.closest(".slider")?.querySelector("[type=range]");
    if (key === "Enter") {
      if (box.hasAttribute("aria-invalid")) this.#box = box;
      this.finishNumber();
    } else if (key === "Escape") {
      this.stop();
      stage.session.refusals.drop(box);
      stage.refresh();
    } else if (slider && (key === "ArrowUp" || key === "ArrowDown")) {
      event.preventDefault();
      this.stop();
      slider.stepUp(key === "ArrowUp" ? 1 : -1);
      this.#inputs.changed(slider);
      this.#inputs.letGo();
    } else if (box.dataset.step && (key === "ArrowUp" || key === "ArrowDown")) {
      event.preventDefault();
      this.#nudge(box, key === "ArrowUp" ? 1 : -1);
    }
  }

  // For a box that has no slider. What is no plain number is left for Enter.
  #nudge(box, steps) {
    const value = Number(box.value.replace(",", ".")) + steps * box.dataset.step;
    if (Number.isNaN(value)) return;
    const [low, high] = ["min", "max"].map((end) => Number(box.getAttribute(`aria-value${end}`)));
    this.stop();
    box.value = Number(Math.min(Math.max(value, low), high).toFixed(6));
    this.#inputs.changed(box);
  }
}
