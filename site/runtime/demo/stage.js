// A demo on screen: it shows Python's answers, and passes the user's input to the session.
import { Inputs } from "./inputs.js";
import { morph, parse, streamOf } from "./markup.js";
import { Messages } from "./messages.js";
import { adaptFirstPicture } from "./opening.js";
import { Plots } from "./plots.js";

const hasKind = (messages, ...kinds) => messages.some(({ kind }) => kinds.includes(kind));
// Only what the user has done has an id.
const hasInput = (messages) => messages.some(({ id }) => id);

export class Stage {
  #events;
  #inputs;
  #messages;
  // Null until Python has answered.
  #markup = null;
  #awaitsTask = false;
  // A script that one page alone needs, such as students/main.js.
  companion = null;

  // `element` holds #problems, #news and #demo. `events` has onLive, onInput and onFailure.
  constructor(element, session, plotting, events) {
    this.#events = events;
    this.root = element.querySelector("#demo");
    this.session = session;
    this.plots = new Plots(this.root, plotting);
    this.#inputs = new Inputs(this);
    this.#messages = new Messages(element, this.#inputs, session.refusals);
    session.stage = this;
  }

  // The control that the user last used, or else the nearest thing to it that is still there.
  get lastUsed() {
    return this.#inputs.lastUsed.find((element) => element.getClientRects().length);
  }

  get unconfirmed() {
    return this.#inputs.typing.unconfirmed;
  }

  // Called when a link has been sent to Python.
  expect(link) {
    this.#inputs.typing.stop();
    this.root.toggleAttribute("data-pending", Boolean(link || this.#markup));
    this.root.inert = false;
    this.#awaitsTask = new URLSearchParams(link).has("task");
    if (this.#markup === null) adaptFirstPicture(this.root, link, this.session);
  }

  draw() {
    const mustWait = this.#awaitsTask && this.#markup === null;
    return (mustWait ? this.plots.prepare() : this.plots.show()).catch(this.#events.onFailure);
  }

  send(message, upload) {
    this.root.toggleAttribute("data-pending", true);
    this.session.send(message, upload);
    this.#events.onInput();
  }

  // For a control whose value a script has set.
  changed(control) {
    this.#inputs.changed(control);
  }

  complain(text) {
    this.#messages.complain(text);
  }

  // `answered` holds the messages that this is the reply to, and is empty for a change that Python made by itself.
  show(reply, answered) {
    const waiting = this.session.unanswered;
    const isOpening = hasKind(answered, "link", "show");
    const isJob = answered.every(({ kind }) => kind === "work");
    // This answers a message that was sent before the stage was set, and the whole picture follows.
    if (this.#markup === null && !isOpening) return;
    this.#markup = reply.markup ?? this.#markup;
    this.#messages.hear(reply, answered, isOpening);
    this.plots.note(reply.plots);
    // A job's picture is not worth drawing when the answer to an input is about to replace it.
    if (isJob && hasInput(waiting)) return;
    if (hasKind(answered, "storage")) this.#inputs.typing.letTextChange();
    if (reply.markup !== undefined || hasInput(answered) || !answered.length) this.refresh(hasInput(answered) || isOpening);
    else this.#messages.show();
    const drawn = this.draw();
    this.root.toggleAttribute("data-pending", waiting.length > 0 || Boolean(this.companion?.isBusy));
    this.root.toggleAttribute("data-running", reply.running);
    for (const name of ["data-waiting", "data-veiled"]) this.root.removeAttribute(name);
    for (const [kind, selector] of reply.requests) if (kind === "focus") this.root.querySelector(selector)?.focus();
    if (isOpening && !hasKind(waiting, "link")) drawn.then(() => this.#events.onLive(this));
    // Last, since it closes this stage. page/navigation.js listens.
    for (const [kind, detail] of reply.requests) if (kind === "go") dispatchEvent(new CustomEvent("neuronlab-go", { detail }));
  }

  // Shows Python's latest markup, but for what the user is typing, and for text that was refused.
  refresh(isAnswer = true) {
    if (this.#markup === null) return;
    const picture = parse(this.#markup);
    this.session.refusals.writeInto(picture);
    // Only the page knows which lesson follows.
    const next = document.querySelector("a[rel=next]")?.getAttribute("href");
    if (next) picture.querySelector("[data-next-lesson]")?.setAttribute("href", next);
    const busy = new Set(this.session.unanswered.map(({ stream }) => stream));
    morph(this.root, picture, (control) => busy.has(streamOf(control)) || this.#inputs.typing.holds(control, isAnswer));
    this.companion?.refresh();
    this.#messages.show(isAnswer);
  }

  close() {
    Object.assign(this.session.refusals.all, this.unconfirmed);
    this.session.stage = null;
    for (const part of [this.#messages, this.#inputs, this.plots, this.companion]) part?.close();
  }
}
