// The worker that runs students' code. It holds nothing of theirs, and forgets each check before the next.
import { addPart, boot } from "./boot.js";
import { heapSize, rememberMemory } from "./interpreter.js";

// A phone ends the whole tab if it takes much more. Beyond this, Python raises MemoryError.
const MOST_MEMORY = 320 * 2 ** 20;
// Memory never shrinks, so a worker that has needed this much is replaced.
const BLOATED = 128 * 2 ** 20;
const WAYS_OUT = [
  "fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource", "Worker", "SharedWorker",
  "importScripts", "BroadcastChannel", "FontFace", "Notification", "caches", "indexedDB",
];
const SIGINT = 2;

const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("Out of memory");
  return grow.call(this, pages);
};

// The frame's content security policy forbids these too.
function removeWaysOut() {
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of WAYS_OUT) delete owner[name];
  }
}

// Python reads this as it runs, and raises KeyboardInterrupt once if it is past the deadline.
let deadline = Infinity;
const alarm = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_) {},
};

// Files live outside Python's memory, so putting that back does not undo a change to them.
function describeFiles(FS) {
  const describe = ({ name, mode, mtime, usedBytes, contents }) =>
    FS.isDir(mode) ? [name, mode, Object.values(contents ?? {}).map(describe)] : [name, mode, FS.isFile(mode) && mtime, usedBytes];
  return JSON.stringify([describe(FS.root), FS.cwd(), FS.streams.map((stream) => stream?.path).filter(Boolean)]);
}

let check;

async function start(request) {
  const silent = () => {};
  const options = { jsglobals: {}, stdout: silent, stderr: silent };
  const pyodide = await boot(request, options, async (FS, file) => FS.writeFile("/python", await file("library")));
  removeWaysOut();
  // If their code brings Python down, the page says so. Pyodide would ask for a bug report.
  console.error = console.warn = silent;
  pyodide.setInterruptBuffer(alarm);
  const answer = pyodide.globals.get("answer");
  const [forget, files] = [rememberMemory(pyodide), describeFiles(pyodide.FS)];
  check = ({ job, seconds }) => {
    deadline = performance.now() + 1000 * seconds;
    const report = answer(job);
    deadline = Infinity;
    forget();
    return { report, isSpoilt: heapSize(pyodide) > BLOATED || describeFiles(pyodide.FS) !== files };
  };
}

const requests = { start, part: addPart, check: (request) => check(request) };

self.onmessage = ({ ports: [port] }) => {
  port.onmessage = async ({ data }) => {
    try {
      port.postMessage({ id: data.id, result: await requests[data.kind](data) });
    } catch (error) {
      port.postMessage({ id: data.id, error: String(error) });
    }
  };
};
