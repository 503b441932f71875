// The demo on the page that is showing: its controls, its pictures and its link.
import { folder, keepLink } from "./address.js";
import { listen } from "./inputs.js";
import { morph, showValue, unescape } from "./markup.js";
import { notePlotChanges, replacePlots, showPlots } from "./plots.js";
import { Relay } from "./relay.js";
import { requests } from "./requests.js";
import { storageState } from "./storage.js";

export class Demo {
  #root;
  #relay;
  #markup = null;
  #events;
  #link;
  #answeredLink;
  #embeddedLink;
  editing = null;
  unsaved = false;

  constructor(root, address, events) {
    this.#root = root;
    this.#events = events;
    this.#relay = this.#newRelay(address.page);
    listen(root, this);
    replacePlots(JSON.parse(document.getElementById("plots").textContent));
    this.follow(address, storageState());
  }

  #newRelay(page) {
    return new Relay(page, (reply, messages) => this.#show(reply, messages), this.#events.onFailure);
  }

  // The first picture needs no Python.
  draw() {
    showPlots(this.#root).catch(this.#events.onFailure);
  }

  async connect(python) {
    const relay = this.#relay;
    await python.open(relay.page);
    if (relay === this.#relay) relay.connect(python);
  }

  // Leaves this interpreter. The next one starts from the link, and gets the values that this one missed.
  disconnect() {
    const lost = this.#relay.close().filter(({ kind }) => kind === "set");
    this.#relay = this.#newRelay(this.#relay.page);
    this.#open(storageState());
    for (const message of lost) {
      showValue(this.#root, message.name, message.value);
      this.send(message);
    }
  }

  // The link, with whatever the user has changed since.
  get intendedLink() {
    const changes = this.#relay.unanswered.filter(({ kind }) => kind === "set");
    const pairs = changes.map(({ name, value }) => `${name}=${encodeURIComponent(value)}`);
    return [this.#link, ...pairs].filter(Boolean).join("&");
  }

  follow(address, storage) {
    this.#link = address.link;
    this.#embeddedLink = address.embed ? address.link : null;
    this.#open(storage);
  }

  // Only a new relay is given all of storage. Later, a copy of ours could undo what Python has just stored.
  #open(storage) {
    for (const [name, value] of new URLSearchParams(this.#link)) showValue(this.#root, name, value);
    const browser = { address: folder, embedded_link: this.#embeddedLink, ...storage };
    this.#relay.send({ kind: "link", link: this.#link, browser });
    // With no link and no input, the first picture is already the right one.
    this.#root.toggleAttribute("data-pending", Boolean(this.#link || this.#markup));
  }

  send(message, attachment) {
    this.#root.toggleAttribute("data-pending", true);
    this.#events.onInput();
    return this.#relay.send(message, attachment);
  }

  storageChanged(changes = {}) {
    this.#relay.send({ kind: "storage", changes, works: storageState().storage_works });
  }

  showProblems(problems) {
    const lines = problems.map((text) => Object.assign(document.createElement("p"), { textContent: text }));
    document.getElementById("problems").replaceChildren(...lines);
  }

  #show(reply, answered) {
    const waiting = this.#relay.unanswered;
    const storageWorked = storageState().storage_works;
    const byUser = answered.some(({ kind }) => kind === "set" || kind === "call");
    const opened = answered.some(({ kind }) => kind === "link");
    const superseded = waiting.some(({ kind }) => kind === "link");
    this.unsaved = reply.unsaved;
    if (reply.markup !== null) this.#markup = unescape(reply.markup);
    // A job's picture is not worth drawing when the answer to an input is about to replace it.
    const overtaken = answered.every(({ kind }) => kind === "work") && waiting.some(({ kind }) => kind !== "storage");
    if (!overtaken && (reply.markup !== null || byUser)) {
      morph(this.#root, this.#markup, new Set(waiting.map(({ stream }) => stream)), this.editing);
    }
    notePlotChanges(reply.plots);
    const drawn = overtaken ? Promise.resolve() : showPlots(this.#root);
    this.#root.toggleAttribute("data-pending", waiting.length > 0);
    this.#root.toggleAttribute("data-running", reply.running);
    if (byUser || opened || reply.problems.length) this.showProblems(reply.problems);
    // A link is left as it was given until something changes, so that a faulty one can be mended.
    if (!superseded && (byUser || (!opened && reply.link !== this.#answeredLink))) keepLink((this.#link = reply.link));
    this.#answeredLink = reply.link;
    for (const [kind, ...details] of reply.requests) requests[kind](...details);
    if (storageWorked !== storageState().storage_works) this.storageChanged();
    drawn.then(() => opened && !superseded && this.#events.onLive(this), this.#events.onFailure);
  }

  close() {
    this.#relay.close();
    this.#relay = this.#newRelay(this.#relay.page);
    replacePlots({});
  }
}
