// The page's end of the line to Python. One batch of inputs is with Python at a time; those that come meanwhile wait in order.

// The next interpreter gets an opening of its own, which says all this afresh.
const isPassing = ({ message, isOpening }) => isOpening || ["work", "show", "storage"].includes(message.kind);

export class Relay {
  #queue = [];
  #sent = null;
  #ask = null;
  // A job's own slice is no batch of inputs: one may follow it at once, and cuts it short.
  #isWorking = false;
  #painted = true;
  // An answer is painted before a job takes the processor back.
  #answersToPaint = 0;
  #starved = 0;
  #onReply;
  #onFailure;
  // Whether a job wants time.
  running = false;

  constructor(onReply, onFailure) {
    this.#onReply = onReply;
    this.#onFailure = onFailure;
  }

  get isConnected() {
    return this.#ask !== null;
  }

  // Every message that the picture on screen does not yet reflect, oldest first.
  get unanswered() {
    return [...(this.#sent ?? []), ...this.#queue].map(({ message }) => message).filter(({ kind }) => kind !== "work");
  }

  // `ask` takes messages and their files, and resolves to Python's reply. `opening` goes before whatever is waiting.
  connect(ask, opening) {
    this.#ask = ask;
    this.#queue.unshift(...opening.map((entry) => ({ ...entry, isOpening: true })));
    this.flush();
  }

  // What Python never answered waits for the next interpreter, unless two have now died of it.
  disconnect(hasDied) {
    const sent = this.#sent ?? [];
    for (const entry of sent) if (hasDied && entry.message.id) entry.deaths = (entry.deaths ?? 0) + 1;
    this.#queue = [...sent, ...this.#queue].filter((entry) => !isPassing(entry) && entry.deaths !== 2);
    this.#ask = this.#sent = null;
    this.running = this.#isWorking = false;
  }

  // A slider's or a box's newer value replaces its older one, if that is still waiting.
  send(message, attachment) {
    const last = this.#queue.at(-1)?.message;
    if (message.replaces && last?.replaces && last.gesture === message.gesture) this.#queue.pop();
    this.#queue.push({ message, attachment });
    this.flush();
  }

  #nextBatch() {
    const isDue = this.running && this.#painted && !this.#isWorking;
    if (!this.#queue.length) return isDue && !this.#answersToPaint ? [this.#work()] : null;
    // An input that may have ended the last interpreter takes no later one with it.
    const suspect = this.#queue.findIndex(({ deaths }) => deaths);
    const batch = this.#queue.splice(0, suspect < 0 ? this.#queue.length : suspect + 1);
    // A slider that is dragged without pause must not bring a running job to a halt.
    if (isDue && this.#starved++ > 1) batch.push(this.#work());
    return batch;
  }

  // A job gets one slice for each picture, so it rests whenever the page is not being drawn.
  #work() {
    this.#starved = 0;
    this.#painted = false;
    requestAnimationFrame(() => {
      this.#painted = true;
      this.flush();
    });
    return { message: { kind: "work" } };
  }

  #noteAnswer() {
    this.#sent = null;
    this.#answersToPaint++;
    const afterPainting = () => {
      this.#answersToPaint--;
      this.flush();
    };
    requestAnimationFrame(() => setTimeout(afterPainting));
  }

  async flush() {
    const ask = this.#ask;
    if (!ask || this.#sent) return;
    const batch = this.#nextBatch();
    if (!batch) return;
    const messages = batch.map(({ message }) => message);
    const isJob = messages[0].kind === "work";
    if (isJob) this.#isWorking = true;
    else this.#sent = batch;
    let reply;
    try {
      reply = await ask(messages, batch.map(({ attachment }) => attachment).filter(Boolean));
    } catch (error) {
      if (this.#ask === ask) this.#onFailure(error);
      return;
    }
    if (this.#ask !== ask) return;
    if (isJob) this.#isWorking = false;
    else this.#noteAnswer();
    this.#onReply(reply, messages);
  }
}
