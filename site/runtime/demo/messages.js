// Says things where the user is looking: beside the control that they are about.

const GAP = 6;

// Puts an element of the stage just under the anchor, or over it where that is in better view or hides less.
// News comes into the window even if its anchor has been scrolled away. What `stays` keeps to its anchor.
export function placeBeside(element, anchor, stage, stays = false) {
  // First, since this takes it out of the flow and so moves the anchor.
  element.classList.add("beside");
  const [outer, near] = [stage.getBoundingClientRect(), anchor.getBoundingClientRect()];
  const { offsetWidth: width, offsetHeight: height } = element;
  const [highest, lowest] = [Math.max(outer.top, 0), Math.min(outer.bottom, innerHeight) - height];
  const [over, under] = [near.top - GAP - height, near.bottom + GAP];
  const top = over >= highest && (under > lowest || anchor.matches(".slider *")) ? over : under;
  element.style.left = `${Math.max(GAP, Math.min(near.left - outer.left, outer.width - width - GAP))}px`;
  const inView = Math.max(highest, Math.min(top, lowest));
  element.style.top = `${(stays ? top : inView) - outer.top}px`;
}

// Each message has a `text`, and perhaps an `anchor`. Without one, it stands at the top of the stage.
export function showMessages(region, messages) {
  // A screen reader would say them all again if they were written anew.
  const isNew = region.children.length !== messages.length || messages.some(({ text }, i) => region.children[i].textContent !== text);
  if (isNew) region.replaceChildren(...messages.map(({ text }) => Object.assign(document.createElement("p"), { textContent: text })));
  messages.forEach(({ anchor }, i) => region.children[i].classList.toggle("beside", Boolean(anchor)));
  messages.forEach(({ anchor, stays }, i) => {
    if (anchor) placeBeside(region.children[i], anchor, region.parentNode, stays);
  });
}
