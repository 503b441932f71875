// Has a job checked in a sandbox, within a deadline, and keeps a sandbox ready for the next.
import { Sandbox } from "./sandbox.js";

// Python is interrupted first, which tells the line that it had reached. That cannot stop a loop inside C or under a
// bare `except:`, so the sandbox is ended a little later.
const INTERRUPT_SECONDS = 3;
const END_SECONDS = 3.75;
// A check that takes this long will probably have to be ended, so the next sandbox starts meanwhile.
const SPARE_SECONDS = 1.5;

const unfinished = (outcome) => JSON.stringify({ outcome });

export class Checker {
  #start;
  #sandbox = null;
  #giveUp = null;

  constructor(runtime, load) {
    this.#start = () => new Sandbox(runtime, load);
  }

  get isBusy() {
    return this.#giveUp !== null;
  }

  prepare() {
    if (!this.#sandbox || this.#sandbox.isEnded) this.#sandbox = this.#start();
    return this.#sandbox;
  }

  // Always resolves, to a report as checking/judge.py writes them.
  async check(job) {
    const sandbox = this.prepare();
    const givenUp = new Promise((resolve) => (this.#giveUp = (outcome) => resolve({ report: unfinished(outcome), isSpoilt: true })));
    const failed = await Promise.race([givenUp, sandbox.ready.then(() => null, () => ({ report: unfinished("unavailable") }))]);
    const { report } = failed ?? (await this.#run(sandbox, job, givenUp));
    this.#giveUp = null;
    return report;
  }

  async #run(sandbox, job, givenUp) {
    let spare = null;
    const timers = [
      setTimeout(() => (spare = this.#start()), 1000 * SPARE_SECONDS),
      setTimeout(this.#giveUp, 1000 * END_SECONDS, "endless"),
    ];
    const asked = sandbox.ask({ kind: "check", job, seconds: INTERRUPT_SECONDS });
    const result = await Promise.race([givenUp, asked.catch(() => ({ report: unfinished("crashed"), isSpoilt: true }))]);
    timers.forEach(clearTimeout);
    if (result.isSpoilt && sandbox === this.#sandbox) {
      sandbox.end();
      this.#sandbox = spare ?? this.#start();
    } else spare?.end();
    return result;
  }

  stop() {
    this.#giveUp?.("stopped");
  }

  // Gives the memory back, until the next check.
  rest() {
    this.stop();
    this.#sandbox?.end();
    this.#sandbox = null;
  }
}
