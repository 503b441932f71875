// The first picture comes with the page, before Python, and is of the bare link. Another link may make it misleading.
import { BOXES, CONTROLS, showValue } from "./markup.js";
import { storage } from "./storage.js";

// The free demo could give a task's answer away, so it gives way to the first task's picture, or is veiled.
function awaitTask(root, link, page) {
  const first = document.getElementById("first-task")?.content;
  const hasBegun = Object.keys(storage.stored).some((key) => key.includes(`:${page}/`));
  const names = ["next", "1", first?.querySelector("[data-task]").dataset.task];
  const isFirst = first && !hasBegun && names.some((name) => link === `task=${name}`);
  if (isFirst) root.replaceChildren(first.cloneNode(true));
  root.toggleAttribute("data-veiled", !isFirst);
}

// Its controls work at once only if the link would show the same ones.
export function adaptFirstPicture(root, link, session) {
  const settings = new URLSearchParams(link);
  if (settings.has("task")) awaitTask(root, link, session.page);
  const isOnShow = (name) => root.querySelector(`:is([type=range], ${BOXES})[name="${CSS.escape(name)}"]`);
  const mayDiffer = root.hasAttribute("data-personal") || session.unanswered.some(({ id }) => id);
  if (mayDiffer || ![...settings.keys()].every(isOnShow)) {
    for (const control of root.querySelectorAll(`${CONTROLS}, button`)) control.disabled = true;
    for (const name of ["data-pending", "data-waiting"]) root.toggleAttribute(name, true);
  }
  for (const [name, value] of settings) showValue(root, name, value);
}
