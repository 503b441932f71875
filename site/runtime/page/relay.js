// The page's end of the relay. One batch is with Python at a time; inputs that come meanwhile wait in order.

export class Relay {
  #queue = [];
  #sent = null;
  #python = null;
  #running = false;
  #painted = true;

  constructor(page, onReply, onFailure) {
    this.page = page;
    this.onReply = onReply;
    this.onFailure = onFailure;
  }

  // Every input that the picture on screen does not yet reflect, oldest first.
  get unanswered() {
    return [...(this.#sent ?? []), ...this.#queue].map(({ message }) => message).filter(({ kind }) => kind !== "work");
  }

  connect(python) {
    this.#python = python;
    this.#flush();
  }

  // Returns the inputs that Python never answered.
  close() {
    const lost = this.unanswered;
    this.#python = null;
    return lost;
  }

  // Resolves once Python has acted. A message with the same `stream` as the one before it replaces that one.
  send(message, attachment) {
    if (message.stream && this.#queue.at(-1)?.message.stream === message.stream) this.#queue.pop().resolve();
    return new Promise((resolve) => {
      this.#queue.push({ message, attachment, resolve });
      this.#flush();
    });
  }

  #nextBatch() {
    const withFile = this.#queue.findIndex(({ attachment }) => attachment);
    if (this.#queue.length) {
      const batch = this.#queue.splice(0, withFile < 0 ? this.#queue.length : withFile + 1);
      // A slider that is dragged without pause must not bring a running job to a halt.
      if (this.#running && this.#painted && this.#starved++ > 1) batch.push(this.#work());
      return batch;
    }
    return this.#running && this.#painted ? [this.#work()] : null;
  }

  #starved = 0;

  // A job gets one slice for each picture, so it rests whenever the page is not being drawn.
  #work() {
    this.#starved = 0;
    this.#painted = false;
    requestAnimationFrame(() => {
      this.#painted = true;
      this.#flush();
    });
    return { message: { kind: "work" }, resolve() {} };
  }

  async #flush() {
    const python = this.#python;
    if (!python || this.#sent) return;
    const batch = (this.#sent = this.#nextBatch());
    if (!batch) return;
    const messages = batch.map(({ message }) => message);
    const attachment = batch.find((entry) => entry.attachment)?.attachment;
    try {
      const request = { kind: "input", page: this.page, messages: JSON.stringify(messages), attachment };
      const reply = JSON.parse(await python.ask(request, attachment ? [attachment] : []));
      if (this.#python !== python) return;
      this.#sent = null;
      this.#running = reply.running;
      // Python starts on the next picture while this one is drawn.
      this.#flush();
      this.onReply(reply, messages);
      for (const { resolve } of batch) resolve();
    } catch (error) {
      if (this.#python === python) this.onFailure(error);
    }
  }
}
