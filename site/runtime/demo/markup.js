// Brings the demo's elements into line with Python's markup, without disturbing what the user is doing.

export const CONTROLS = "input, select, textarea";
export const BOXES = "textarea:not([readonly]), input:not([type=range], [type=checkbox], [type=radio], [type=file])";

export const isNumberBox = (control) => control.matches("input.number");

// Names a control by what it does, so that it is known again in the next picture.
export const streamOf = ({ name, dataset }) => (dataset.action ? `${dataset.action}${dataset.arguments ?? ""}` : name);

// The message that calls a control's action, from its dataset.
export const call = ({ action, arguments: given = "[]" }, ...more) => ({
  kind: "call",
  name: action,
  arguments: [...JSON.parse(given), ...more],
});

export const parse = (markup) => Object.assign(document.createElement("template"), { innerHTML: markup }).content;

// `isHeld` says which controls keep the value that the user has given them.
export function morph(root, picture, isHeld) {
  const tree = root.getRootNode();
  const focused = tree.activeElement;
  updateChildren(root, picture, isHeld);
  if (focused && focused !== tree.activeElement) {
    (focused.isConnected ? focused : focused.id && tree.getElementById(focused.id))?.focus?.({ preventScroll: true });
  }
}

const isSameKind = (old, next) => old.nodeName === next.nodeName && old.id === next.id && old.type === next.type;

function updateChildren(parent, fresh, isHeld) {
  const wanted = [...fresh.childNodes];
  const wantedIds = new Set(wanted.map(({ id }) => id).filter(Boolean));
  const named = new Map(wantedIds.size ? [...parent.children].map((child) => [child.id, child]) : []);
  let place = parent.firstChild;
  for (const next of wanted) {
    let old = next.id ? named.get(next.id) : place;
    // An element with an id is never passed over for one without, since moving it would cost it the focus.
    while (!next.id && old && !isSameKind(old, next) && !wantedIds.has(old.id)) old = old.nextSibling;
    if (!old || !isSameKind(old, next)) {
      parent.insertBefore(next, place);
      continue;
    }
    if (old.parentNode !== parent) parent.insertBefore(old, place);
    else place = removeUpTo(place, old).nextSibling;
    update(old, next, isHeld);
  }
  removeUpTo(place, null);
}

function removeUpTo(first, end) {
  for (let node = first; node !== end; ) {
    const following = node.nextSibling;
    node.remove();
    node = following;
  }
  return end;
}

function update(old, next, isHeld) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
  } else if (old.matches(CONTROLS)) {
    updateControl(old, next, isHeld);
  } else {
    if (old.tagName === "DETAILS") next.open = old.open;
    if (old.isEqualNode(next)) return updateValues(old, next, isHeld);
    updateAttributes(old, next);
    if (!old.matches("[data-plot], [data-scripted]")) updateChildren(old, next, isHeld);
  }
}

// Equal markup can still hide a control whose value the user has changed and Python has not taken.
function updateValues(old, next, isHeld) {
  const controls = old.querySelectorAll(CONTROLS);
  const wanted = controls.length ? next.querySelectorAll(CONTROLS) : [];
  controls.forEach((control, i) => {
    if (control.value !== wanted[i].value || control.checked !== wanted[i].checked) updateControl(control, wanted[i], isHeld);
  });
}

function updateControl(old, next, isHeld) {
  const { value, checked } = next;
  if (streamOf(old) === streamOf(next) && isHeld(old)) {
    old.disabled = next.disabled;
    if (next.hasAttribute("aria-invalid")) old.setAttribute("aria-invalid", "true");
    else old.removeAttribute("aria-invalid");
    return;
  }
  updateAttributes(old, next);
  if (old.tagName === "SELECT") updateChildren(old, next, isHeld);
  if (old.type !== "file" && old.value !== value) old.value = value;
  if (old.checked !== checked) old.checked = checked;
}

function updateAttributes(old, next) {
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
}

// Shows a value on every control of that name, ahead of Python's answer.
export function showValue(root, name, value, except) {
  for (const control of root.querySelectorAll(`[name="${CSS.escape(name)}"]`)) {
    if (control.type === "radio" || control.type === "checkbox") {
      control.checked = value.split(",").includes(control.hasAttribute("value") ? control.value : "1");
    } else if (control !== except && control.dataset.stops) {
      const stop = control.dataset.stops.split(" ").indexOf(value);
      if (stop >= 0) control.value = stop;
    } else if (control !== except) {
      control.value = value;
    }
    if (control.type === "range") {
      control.parentNode.style.setProperty("--at", (control.value - control.min) / (control.max - control.min || 1));
    }
  }
}
