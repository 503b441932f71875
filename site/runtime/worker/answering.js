// Has ui/relay.py answer a page's messages. A job works a moment at a time, and gives way to whatever else the page sends.

const WORK = JSON.stringify([{ kind: "work" }]);
// Each relay whose job is at work, and whether a message waits for it.
const working = new Map();

// Lets other messages in. A timer would take four milliseconds.
const { port1, port2 } = new MessageChannel();
const paused = [];
port1.onmessage = () => paused.shift()();
const pause = () => new Promise((resolve) => port2.postMessage(paused.push(resolve)));

async function work(relay) {
  const moments = relay.work();
  working.set(relay, false);
  try {
    let moment = moments.next();
    while (!moment.done) {
      await pause();
      moment = moments.next(working.get(relay));
    }
    return moment.value;
  } finally {
    working.delete(relay);
    moments.destroy();
  }
}

export async function answer(relay, messages, attachment) {
  while (working.has(relay)) {
    working.set(relay, true);
    await pause();
  }
  return messages === WORK ? work(relay) : relay.answer(messages, attachment);
}
