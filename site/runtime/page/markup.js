// Brings the demo's elements into line with Python's markup, without disturbing what the user is doing.
import morphdom from "morphdom";

const TYPED = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'" };

// Panel escapes a pane's markup as it passes into the document.
export const unescape = (text) => text.replace(/&(?:amp|lt|gt|quot|#x27);/g, (entity) => ENTITIES[entity]);

export const streamOf = ({ name, dataset }) => name || `${dataset.action}${dataset.arguments ?? ""}`;

// `busy` holds the controls with input that Python has not seen; `editing` is a box that is being typed in.
export function morph(root, markup, busy, editing) {
  const fresh = root.cloneNode(false);
  fresh.innerHTML = markup;
  const focused = document.activeElement;
  morphdom(root, fresh, {
    childrenOnly: true,
    onBeforeElUpdated(old, next) {
      if (old.matches("input, select, textarea")) {
        return !(busy.has(streamOf(old)) || (old === editing && old.matches(TYPED) && streamOf(old) === streamOf(next)));
      }
      if (old.tagName === "DETAILS") next.open = old.open;
      // Equal markup can still hide a control whose value the user has changed and Python has refused.
      return !old.isEqualNode(next) || old.querySelector("input, select, textarea") !== null;
    },
    onBeforeElChildrenUpdated: (old) => !old.hasAttribute("data-plot") && !old.hasAttribute("data-scripted"),
  });
  if (focused !== document.activeElement && focused.isConnected) focused.focus({ preventScroll: true });
}

// Shows a value on every control of that name, ahead of Python's answer.
export function showValue(root, name, value, except) {
  for (const control of root.querySelectorAll(`[name="${CSS.escape(name)}"]`)) {
    if (control.type === "radio" || control.type === "checkbox") {
      control.checked = value.split(",").includes(control.hasAttribute("value") ? control.value : "1");
    } else if (control !== except && control.dataset.stops) {
      const stop = control.dataset.stops.split(" ").indexOf(value);
      if (stop >= 0) control.value = stop;
    } else if (control !== except && (control.type !== "number" || Number.isFinite(Number(value)))) {
      control.value = value;
    }
    if (control.type === "range") {
      control.parentNode.style.setProperty("--at", (control.value - control.min) / (control.max - control.min || 1));
    }
  }
}
