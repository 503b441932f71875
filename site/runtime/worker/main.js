// The worker: unpacks Python, then answers the page's messages in order.
import { fromBase64 } from "../base64.js";
import { heapSize, restoreSnapshot } from "./interpreter.js";

const files = new Map();
const relays = new Map();
let python;

async function inflateInto(bytes, offset, base64) {
  const reader = new Response(fromBase64(base64)).body.pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    bytes.set(piece.value, offset);
    offset += piece.value.length;
  }
  return bytes;
}

function expectFile({ name, size, parts }) {
  const file = { bytes: new Uint8Array(size), missing: parts.length };
  file.whole = new Promise((resolve) => (file.resolve = resolve));
  files.set(name, file);
}

async function addPart({ name, offset, base64 }) {
  const file = files.get(name);
  await inflateInto(file.bytes, offset, base64);
  if (--file.missing === 0) file.resolve(file.bytes);
}

// From a folder on disk, a data: URL is the only kind that every browser will import.
async function importFile(name) {
  const source = new TextDecoder().decode(await files.get(name).whole);
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

// Pyodide's requests are answered from memory, and nothing in the worker can reach a network.
self.fetch = async (url) => {
  const bytes = String(url).endsWith(".wasm") ? await files.get("pyodide.asm.wasm").whole : "";
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};

async function boot({ runtime, maxTouchPoints }) {
  // Pyodide avoids a feature that crashes iOS. It tells an iPad from a Mac by this, which a worker lacks.
  navigator.maxTouchPoints ??= maxTouchPoints;
  runtime.forEach(expectFile);
  const [loader, core] = await Promise.all([importFile("pyodide.mjs"), importFile("pyodide.asm.mjs")]);
  const parts = {
    loadPyodide: loader.loadPyodide,
    createModule: core.default,
    sharedLibraries: runtime.filter(({ name }) => name.endsWith(".so")).map(({ name }) => [name, files.get(name).whole]),
    options: { indexURL: "memory:///" },
  };
  const pyodide = await restoreSnapshot(parts, files.get("snapshot").bytes, files.get("snapshot").whole);
  // Pyodide keeps its options, and they would keep these 50 MB. Giving the buffers away frees them.
  structuredClone(null, { transfer: [...files.values()].map(({ bytes }) => bytes.buffer) });
  // For the memory tests and the benchmark.
  self.heapSize = () => heapSize(pyodide);
  return pyodide;
}

// A pack maps paths to contents: the bytecode and data that a page needs beyond the snapshot.
const INSTALL = `
import importlib, marshal, pathlib
for path, content in marshal.loads(pack.to_bytes()).items():
    pathlib.Path(path).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(path).write_bytes(content)
importlib.invalidate_caches()`;

async function install({ pack: base64, size }) {
  const [pyodide, pack] = await Promise.all([python, inflateInto(new Uint8Array(size), 0, base64)]);
  const globals = pyodide.toPy({ pack }, { depth: 1 });
  pyodide.runPython(INSTALL, { globals });
  globals.destroy();
}

// Each page's app is made once, and keeps what was loaded into it while other pages are visited.
async function openApp({ page, code, ...pack }) {
  await install(pack);
  const pyodide = await python;
  relays.set(page, pyodide.runPython(code, { globals: pyodide.toPy({}) }));
}

const requests = {
  start: async (request) => void (await (python = boot(request))),
  part: addPart,
  open: openApp,
  install,
  input: ({ page, messages, attachment }) => relays.get(page).answer(messages, attachment),
  ping() {},
};

self.onmessage = async ({ data }) => {
  try {
    self.postMessage({ id: data.id, result: await requests[data.kind](data) });
  } catch (error) {
    console.error(String(error));
    self.postMessage({ id: data.id, error: String(error).trim().split("\n").at(-1) });
  }
};
