// The page's copy of a user's work on one demo. It outlasts the demo's place on screen, and any one interpreter.
// The other side is ui/work.py.
import { fromBase64 } from "../base64.js";
import { download } from "./download.js";
import { Refusals } from "./refusals.js";
import { Relay } from "./relay.js";
import { storage, store, watchStorage } from "./storage.js";

// Links that leave it to Python what to open.
const FILLED_IN = ["", "task=next"];

export const uniqueId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Session {
  #relay;
  #files = new Map();
  #storedElsewhere = null;
  #isPlaying = false;
  #onStorage = (changes) => {
    this.#storedElsewhere = { ...this.#storedElsewhere, ...changes };
    if (this.stage) this.#tellOfStorage();
  };
  #onLink;
  // Where it is showing, if it is.
  stage = null;
  link = null;
  // Python's account of the memo, the uploads and the history, with the link that they go with.
  kept = null;
  refusals = new Refusals();

  // `saved` is what `save` gave before a reload.
  constructor({ onFailure, onLink = () => {} }, saved) {
    this.#relay = new Relay((reply, answered) => this.receive(reply, answered), onFailure);
    this.#onLink = onLink;
    this.close = watchStorage(this.#onStorage);
    if (!saved) return;
    ({ link: this.link, kept: this.kept, refused: this.refusals.all } = saved);
    for (const message of saved.unanswered) this.#relay.send(message);
  }

  save() {
    const unanswered = this.unanswered.filter(({ id, upload, kind, again }) => (id && !upload) || (kind === "link" && !again));
    const refused = { ...this.refusals.all, ...this.stage?.unconfirmed };
    return { link: this.link, kept: this.kept, refused, unanswered };
  }

  get unanswered() {
    return this.#relay.unanswered;
  }

  get isConnected() {
    return this.#relay.isConnected;
  }

  get holdsUploads() {
    const inUse = Object.values(this.kept?.uploads ?? {}).some((id) => this.#files.has(id));
    return inUse || this.unanswered.some(({ upload }) => upload);
  }

  // Gives a new interpreter everything that the last one had. `browser` is for ui/browser.py.
  connect(ask, browser) {
    const waiting = this.unanswered;
    const files = [...this.#files.values()].filter(({ message }) => !waiting.includes(message));
    const known = { ...browser, stored: storage.stored, storage_works: storage.works };
    const opening = [...files, { message: { kind: "resume", kept: this.kept, browser: known } }];
    // Inputs that wait in front of a new link belong to the one before it.
    const link = waiting.some(({ kind }) => kind === "link") ? this.kept?.link : this.link;
    if (waiting[0]?.kind !== "link") {
      opening.push({ message: { kind: "link", link: link ?? this.link, again: true } });
      if (this.#isPlaying) opening.push({ message: { kind: "play_on" } });
    }
    this.#storedElsewhere = null;
    this.#relay.connect(ask, opening);
  }

  // For a Python that holds the work itself, as a notebook's does.
  join(ask) {
    const opening = [{ kind: "storage", changes: storage.stored, works: storage.works }, { kind: "show" }];
    this.#relay.connect(ask, opening.map((message) => ({ message })));
  }

  // A run that may have killed Python comes back paused.
  disconnect(hasDied) {
    this.#isPlaying &&= !hasDied;
    this.#relay.disconnect(hasDied);
  }

  open(link, browser) {
    if (link !== this.link) this.refusals.dropNumbers();
    this.link = link;
    this.#tellOfStorage();
    this.#relay.send({ kind: "link", link, browser });
  }

  // Shows the work as it was left.
  resume() {
    this.#tellOfStorage();
    if (this.isConnected) this.#relay.send({ kind: "show" });
  }

  #tellOfStorage() {
    const changes = this.#storedElsewhere;
    this.#storedElsewhere = null;
    if (changes && this.isConnected) this.#relay.send({ kind: "storage", changes, works: storage.works });
  }

  // `upload` is a file's name, size, bytes and, for pictures, the names that were skipped.
  send(message, upload) {
    const input = { id: uniqueId(), ...message };
    if (upload) {
      const { bytes, ...facts } = upload;
      const file = { message: { kind: "file", file: { id: input.id, skipped: [], ...facts } }, attachment: bytes };
      this.#files.set((input.upload = input.id), file);
      this.#relay.send(file.message, bytes);
    }
    this.#relay.send(input);
  }

  // `answered` is empty for a change that Python made by itself.
  receive(reply, answered) {
    if (answered.length || !this.#relay.unanswered.length) this.#relay.running = reply.running && this.stage !== null;
    this.#isPlaying = reply.playing;
    // Python starts on the next picture while this one is drawn.
    this.#relay.flush();
    this.#updateLink(reply.link, answered);
    this.kept = { ...(reply.kept ?? this.kept), link: reply.link };
    for (const id of this.#files.keys()) {
      if (!reply.files.includes(id) && !this.unanswered.some(({ upload }) => upload === id)) this.#files.delete(id);
    }
    for (const input of answered.filter(({ id }) => id)) {
      this.refusals.note(input, reply.problems.find(({ about }) => about === input.id)?.text);
    }
    for (const [kind, name, content] of reply.requests) {
      if (kind === "store") store(name, content, this.#onStorage);
      if (kind === "download") download(name, new Blob([fromBase64(content)]));
    }
    this.stage?.show(reply, answered);
  }

  // A link is left as it was given until something changes, so that a faulty one can be mended.
  #updateLink(link, answered) {
    if (this.unanswered.some(({ kind }) => kind === "link")) return;
    const isOpening = answered.some(({ kind }) => kind === "link");
    const hasChanged = isOpening ? FILLED_IN.includes(this.link) : link !== this.kept?.link;
    if (!hasChanged && !answered.some(({ id }) => id)) return;
    this.link = link;
    this.#onLink(this, answered.some(({ box }) => box));
  }
}
