// Text that Python has refused. It stays in its box, with the reason, for as long as the value that it left in place.
import { BOXES, streamOf } from "./markup.js";

export class Refusals {
  // For each box: whether it is for "text" or a "number", the `text`, the `reason`, and the value that it lies `over`.
  all = {};

  reasonFor(box) {
    return this.all[streamOf(box)]?.reason;
  }

  // Takes in Python's verdict on an input. There is no `reason` if it was accepted.
  note({ kind, name, stream, box, value, arguments: given }, reason) {
    if (reason) {
      if (box) this.all[stream] = { box, reason, text: value ?? given.at(-1), isSetting: kind === "set" };
      return;
    }
    delete this.all[stream];
    // A refused number would soon disagree with the arithmetic beside it.
    if (kind === "set" || stream === "drag") this.dropNumbers();
    // Reset is about settings, and leaves such text as a minute paper alone.
    if (kind === "call" && name === "reset") this.#dropWhere((refusal) => refusal.isSetting || refusal.box === "number");
  }

  drop(box) {
    delete this.all[streamOf(box)];
  }

  dropNumbers() {
    this.#dropWhere(({ box }) => box === "number");
  }

  #dropWhere(isOver) {
    this.all = Object.fromEntries(Object.entries(this.all).filter(([, refusal]) => !isOver(refusal)));
  }

  // Writes each text into its box, in a picture that is about to be shown.
  writeInto(picture) {
    for (const box of picture.querySelectorAll(BOXES)) {
      const refusal = this.all[streamOf(box)];
      if (!refusal) continue;
      refusal.over ??= box.value;
      if (refusal.over !== box.value) continue;
      box.value = refusal.text;
      box.setAttribute("aria-invalid", "true");
    }
  }
}
