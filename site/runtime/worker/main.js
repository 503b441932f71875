// The page's own worker: starts Python, then answers the messages of the page's frames in order.
import { answer } from "./answering.js";
import { addPart, boot, unpack } from "./boot.js";

// For each frame, its relay to each page's app.
const guests = new Map();
const installed = new Set();
let python;

// A pack maps paths to contents: the bytecode and data that a page needs beyond the snapshot.
const INSTALL = `
import marshal, os, sys
files = marshal.loads(pack.to_bytes())
for folder in set(map(os.path.dirname, files)):
    os.makedirs(folder, exist_ok=True)
for path, content in files.items():
    with open(path, "wb", buffering=0) as file:
        file.write(content)
sys.path_importer_cache.clear()`;

async function install({ url, pack: base64 }) {
  if (installed.has(url)) return;
  const [pyodide, pack] = await Promise.all([python, unpack(base64)]);
  const globals = pyodide.toPy({ pack }, { depth: 1 });
  pyodide.runPython(INSTALL, { globals });
  globals.destroy();
  installed.add(url);
}

// A frame's app for a page is made once, and keeps what was loaded into it while other pages are visited.
async function openApp({ guest, page, code, ...pack }) {
  if (!guests.has(guest)) guests.set(guest, new Map());
  await install(pack);
  const pyodide = await python;
  const globals = pyodide.toPy({});
  // The frame may have left meanwhile.
  guests.get(guest)?.set(page, pyodide.runPython(code, { globals }));
  globals.destroy();
}

// Bokeh's current document holds the latest app. An app is full of cycles, and may hold a large table.
const COLLECT = `
import gc
from panel.io.pyodide import init_doc
init_doc()
gc.collect()`;

function closeApps({ guest }) {
  const relays = guests.get(guest);
  guests.delete(guest);
  for (const relay of relays?.values() ?? []) {
    relay.close();
    relay.destroy();
  }
  if (relays?.size) python.then((pyodide) => pyodide.runPython(COLLECT));
}

const requests = {
  start: async (request) => void (await (python = boot(request))),
  part: addPart,
  open: openApp,
  close: closeApps,
  install,
  input: ({ guest, page, messages, attachment }) => answer(guests.get(guest).get(page), messages, attachment),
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
