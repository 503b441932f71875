// When a frame needs Python: while it is in view, and while it is the next of its page to be scrolled to.
import { allCards, card, introduced } from "./neighbours.js";

// An embed that has been out of sight this long gives its memory back.
const SLEEP_AFTER = 8000;
// Long enough to read the text between two embeds, without Python stopping meanwhile.
const NEXT_WAITS = 120_000;
// The next embed loads on the same thread, so it waits for a pause in the use of this one.
const PAUSE = 300;

export class Waking {
  isAwake = false;
  #isInView = false;
  #isLeaving = false;
  #sleepTimer;
  #pauseTimer;
  #onWake;
  #onSleep;

  constructor({ onWake, onSleep }) {
    [this.#onWake, this.#onSleep] = [onWake, onSleep];
  }

  watch() {
    if (parent === window) return this.#stayAwake();
    // A frame is not told how far off it is, so the one before it gives the word.
    card.beNext = () => this.#isInView || this.#isLeaving || !innerWidth || this.#stayAwake(NEXT_WAITS);
    const observer = new IntersectionObserver((entries) => this.#setInView(entries.at(-1).isIntersecting));
    introduced.then(() => observer.observe(document.documentElement));
  }

  #setInView(isInView) {
    if (isInView === this.#isInView) return;
    this.#isInView = isInView;
    this.#isLeaving = !isInView;
    this.#stayAwake(isInView ? null : SLEEP_AFTER);
    if (isInView) this.noteUse();
    else wakeNext();
  }

  // Called when the demo becomes live, and on each input. A file that was being read may arrive out of view.
  noteUse() {
    if (!this.isAwake) this.#stayAwake(SLEEP_AFTER);
    clearTimeout(this.#pauseTimer);
    if (this.#isInView) this.#pauseTimer = setTimeout(() => document.documentElement.dataset.state === "live" && wakeNext(), PAUSE);
  }

  #stayAwake(duration) {
    clearTimeout(this.#sleepTimer);
    if (duration) this.#sleepTimer = setTimeout(() => this.#sleep(), duration);
    if (this.isAwake) return;
    this.isAwake = true;
    this.#onWake();
  }

  #sleep() {
    this.isAwake = this.#isLeaving = false;
    this.#onSleep();
  }
}

function wakeNext() {
  const cards = allCards();
  cards[cards.indexOf(card) + 1]?.beNext?.();
}
