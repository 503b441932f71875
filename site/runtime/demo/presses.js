// Presses of buttons, of which a double click is one.
import { streamOf } from "./markup.js";

const PRESSABLE = "[data-action], [data-copy], [data-save-plot]";
const DOUBLE_CLICK_MS = 350;
const DOUBLE_CLICK_PIXELS = 24;

// The last press on a button or a link. It outlasts the demo, since a link puts another in its place.
let last = null;
let byFinger = false;
addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType === "touch"), { capture: true });

// `repeating` names the button, if it is one that is meant to be pressed again and again.
export function notePress({ clientX: x, clientY: y, timeStamp: time, detail: clicks }, repeating = null) {
  last = clicks ? { x, y, time, repeating } : null;
}

// Whether this is the second half of a double click, which may land on whatever the first half has put in its place.
export function isEcho(event) {
  const control = event.target.closest(PRESSABLE);
  if (!last || (control && last.repeating === streamOf(control))) return false;
  const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_CLICK_PIXELS;
  const isSoon = event.timeStamp - last.time < DOUBLE_CLICK_MS;
  // The browser counts a mouse's clicks, but not always a finger's, and never as early as pointerdown.
  const isCounted = !byFinger && event.type !== "pointerdown";
  return event.detail > 1 || (!isCounted && isNear && isSoon);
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

export function watchPresses(inputs) {
  inputs.on("mousedown", (event) => isEcho(event) && event.preventDefault());
  inputs.on("click", (event) => {
    if (isEcho(event)) return event.preventDefault();
    last = null;
    const control = event.target.closest(PRESSABLE);
    if (!control || control.matches("input, select, textarea, [aria-disabled=true], [data-waiting] *")) return;
    notePress(event, control.hasAttribute("data-repeats") ? streamOf(control) : null);
    if (control.href) event.preventDefault();
    if (control.dataset.action) inputs.press(control);
    else if (control.dataset.savePlot) inputs.stage.plots.save(control.dataset.savePlot);
    else copy(control);
  });

  inputs.on("keydown", (event) => {
    const { key, target } = event;
    // A key that is held down is one press too.
    if (key === "Enter" && event.repeat && !target.matches("textarea, [data-repeats]")) return event.preventDefault();
    // Parts of a drawing act as buttons.
    if (target.matches("[role=button][data-action]:not([data-waiting] *)") && ["Enter", " "].includes(key)) {
      event.preventDefault();
      inputs.press(target);
    }
  });
}
