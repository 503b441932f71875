// Says things where the user is looking: beside the control that they are about.
import { CONTROLS } from "./markup.js";

const GAP = 6;
// What a message should not hide.
const NEEDED = `#demo :is(${CONTROLS}, button, .button, #task-question):not(:disabled)`;

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.max(0, across) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

// Puts an element of the stage on whichever side of the anchor it hides the least of the controls.
// News comes into the window even if its anchor has been scrolled away. What `stays` keeps to its anchor.
export function placeBeside(element, anchor, stage, stays = false) {
  // First, since this takes it out of the flow and so moves the anchor.
  element.classList.add("beside");
  const [outer, near] = [stage.getBoundingClientRect(), anchor.getBoundingClientRect()];
  const { offsetWidth: width, offsetHeight: height } = element;
  const inView = (top) => clamp(top, Math.max(outer.top, 0), Math.min(outer.bottom, innerHeight) - height);
  const isAway = near.bottom < 0 || near.top > innerHeight;
  const at = (x, y) => new DOMRect(clamp(x, outer.left + GAP, outer.right - width - GAP), stays && isAway ? y : inView(y), width, height);
  const places = [
    at(near.left, near.bottom + GAP),
    at(near.left, near.top - GAP - height),
    at(near.right + GAP, near.top),
    at(near.left - GAP - width, near.top),
  ];
  const needed = [...stage.querySelectorAll(NEEDED)].map((part) => part.getBoundingClientRect());
  // To hide the very control that it is about is much the worst.
  const own = (anchor.closest(".slider") ?? anchor).getBoundingClientRect();
  const cost = (place) => needed.reduce((sum, part) => sum + overlap(place, part), 100 * overlap(place, own));
  const [best] = places.sort((a, b) => cost(a) - cost(b));
  Object.assign(element.style, { left: `${best.left - outer.left}px`, top: `${best.top - outer.top}px` });
}

// Each message stands beside the first element of its `near` that is on show, or else at the top of the stage.
function showIn(region, messages, mayHaveMoved) {
  // A screen reader would say them all again if they were written anew.
  const isNew = region.children.length !== messages.length || messages.some(({ text }, i) => region.children[i].textContent !== text);
  // Each measurement lays the page out, so there are none for a run's pictures, nor while a message is in the flow.
  if (!isNew && !mayHaveMoved) return;
  const anchors = messages.map(({ near }) => near.find((element) => element.getClientRects().length));
  if (isNew) region.replaceChildren(...messages.map(({ text }) => Object.assign(document.createElement("p"), { textContent: text })));
  anchors.forEach((anchor, i) => region.children[i].classList.toggle("beside", Boolean(anchor)));
  anchors.forEach((anchor, i) => anchor && placeBeside(region.children[i], anchor, region.parentNode, messages[i].stays));
}

export class Messages {
  #element;
  #inputs;
  #refusals;
  #resizing = new ResizeObserver(() => this.show());
  // What is said until the user's next gesture.
  #problems = [];
  #news = [];

  constructor(element, inputs, refusals) {
    [this.#element, this.#inputs, this.#refusals] = [element, inputs, refusals];
    this.#resizing.observe(element);
    inputs.on("toggle", () => this.show(), { capture: true });
  }

  close() {
    this.#resizing.disconnect();
  }

  complain(text) {
    [this.#problems, this.#news] = [[{ text, near: this.#inputs.lastUsed }], []];
    this.show();
  }

  // Takes in what a reply has to say, and forgets what was said about an earlier gesture.
  hear({ problems, requests }, answered, isOpening) {
    const { gesture, stream } = answered.findLast((message) => message.id && message.kind !== "changed") ?? {};
    const said = (text, about) => ({ text, gesture, near: isOpening && !about ? [] : this.#inputs.lastUsed });
    const isCurrent = (earlier) => !isOpening && (!gesture || earlier.gesture === gesture);
    // Refused text has its own message, which stays with its box.
    const isAboutBox = ({ about }) => answered.some(({ id, box }) => box && id === about);
    const fresh = problems.filter((problem) => !isAboutBox(problem)).map(({ text, about }) => said(text, about));
    const news = requests.filter(([kind]) => kind === "tell").map(([, text]) => said(text));

    if (fresh.length) this.#problems = fresh;
    // A control's problem ends when it is given a good value. A drag's stays, since its end would clear it at once.
    else this.#problems = stream && stream !== "drag" ? [] : this.#problems.filter(isCurrent);
    if (problems.length) this.#news = [];
    else this.#news = news.length ? news : this.#news.filter(isCurrent);
  }

  show(mayHaveMoved = true) {
    const refusals = [...this.#element.querySelectorAll("[aria-invalid]:not(details:not([open]) *)")]
      .map((box) => ({ text: this.#refusals.reasonFor(box), near: [box], stays: true }))
      .filter(({ text }) => text);
    showIn(this.#element.querySelector("#problems"), [...this.#problems, ...refusals], mayHaveMoved);
    showIn(this.#element.querySelector("#news"), this.#news, mayHaveMoved);
  }
}
