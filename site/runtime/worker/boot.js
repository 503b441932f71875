// Starts Python in a worker, from files that the page sends in parts.
import { ZSTDDecoder } from "zstddec";
import { fromBase64, scriptAddress } from "../base64.js";
import { heapSize, restoreSnapshot } from "./interpreter.js";

const files = new Map();

// Libraries' requests are answered from memory, and nothing in the worker can reach a network.
self.fetch = async (address) => {
  const [url, inline] = String(address).split(";base64,");
  const bytes = inline ? fromBase64(inline) : url.endsWith(".wasm") ? await files.get("pyodide.asm.wasm").whole : "";
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};

const zstd = new ZSTDDecoder();

export async function unpack(base64) {
  await zstd.init();
  const bytes = zstd.decode(fromBase64(base64));
  // The decoder has no other way to say so.
  if (!bytes.length) throw new Error("The file is damaged");
  return bytes;
}

function expectFile({ name, size, parts }) {
  const file = { bytes: new Uint8Array(size), missing: parts.length };
  file.whole = new Promise((resolve) => (file.resolve = resolve));
  files.set(name, file);
}

export async function addPart({ name, offset, base64 }) {
  const file = files.get(name);
  file.bytes.set(await unpack(base64), offset);
  if (--file.missing === 0) file.resolve(file.bytes);
}

// From a folder on disk, a data: URL is the only kind that every browser will import.
const importFile = async (name) => import(scriptAddress(await files.get(name).whole));

// `furnish` may copy more of the files into Python's file system.
export async function boot({ runtime, maxTouchPoints }, options = {}, furnish = () => {}) {
  // Pyodide avoids a feature that crashes iOS. It tells an iPad from a Mac by this, which a worker lacks.
  navigator.maxTouchPoints ??= maxTouchPoints;
  runtime.forEach(expectFile);
  const [loader, core] = await Promise.all([importFile("pyodide.mjs"), importFile("pyodide.asm.mjs")]);
  const parts = {
    loadPyodide: loader.loadPyodide,
    createModule: core.default,
    sharedLibraries: runtime.filter(({ name }) => name.endsWith(".so")).map(({ name }) => [name, files.get(name).whole]),
    options: { indexURL: "memory:///", ...options },
  };
  const pyodide = await restoreSnapshot(parts, files.get("snapshot").bytes, files.get("snapshot").whole);
  await furnish(pyodide.FS, (name) => files.get(name).whole);
  // Pyodide keeps its options, and they would keep these 50 MB. Giving the buffers away frees them.
  structuredClone(null, { transfer: [...files.values()].map(({ bytes }) => bytes.buffer) });
  // For the memory tests and the benchmark.
  self.heapSize = () => heapSize(pyodide);
  return pyodide;
}
