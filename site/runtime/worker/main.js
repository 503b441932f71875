// The page's own worker: starts Python, then answers the page's messages in order.
import { answer } from "./answering.js";
import { addPart, boot, unpack } from "./boot.js";

const relays = new Map();
let python;

// A pack maps paths to contents: the bytecode and data that a page needs beyond the snapshot.
const INSTALL = `
import marshal, pathlib, sys
for path, content in marshal.loads(pack.to_bytes()).items():
    pathlib.Path(path).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(path).write_bytes(content)
sys.path_importer_cache.clear()`;

async function install({ pack: base64 }) {
  const [pyodide, pack] = await Promise.all([python, unpack(base64)]);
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
  input: ({ page, messages, attachment }) => answer(relays.get(page), messages, attachment),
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
