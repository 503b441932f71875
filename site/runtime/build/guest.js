// Runs publish/guest's scripts inside Pyodide, under Node: node guest.js '<job as JSON>'.
import crypto from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { makeSnapshot, restoreSnapshot } from "../worker/interpreter.js";

const job = JSON.parse(process.argv[2]);
const load = (name) => import(pathToFileURL(`${job.pyodide}/${name}`));

// The snapshot is published. It would keep the builder's time zone, and this file's path as `sys.executable`.
process.env.TZ = "UTC";
// Panel asks for this by name as it is imported.
globalThis.XMLHttpRequest = class {};
// Node would print the line that threw, and that line is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

// The same sources must give the same snapshot, or each deployment would send it to every student again. So while one is
// made, Python sees nothing of this moment or this disk. In a browser, its clocks and `os.urandom` are the real ones.
function fixClocksAndChance() {
  let [ticks, draws] = [0, 0];
  Date.now = () => Date.UTC(2026, 0);
  performance.now = () => ++ticks / 100;
  crypto.randomFillSync = (bytes) => {
    bytes.set(crypto.createHash("shake256", { outputLength: bytes.length }).update(`${++draws}`).digest());
    return bytes;
  };
}

function hideDisk({ filesystems: { NODEFS }, isDir }) {
  const { getattr, node_ops: { readdir } } = NODEFS;
  NODEFS.getattr = (...given) => {
    const { ino, mode, size } = getattr(...given);
    const now = new Date(Date.now());
    const kind = isDir(mode) ? { mode: 0o40755, size: 0 } : { mode: 0o100644, size };
    return { ino, ...kind, dev: 1, nlink: 1, uid: 0, gid: 0, rdev: 0, atime: now, mtime: now, ctime: now, blksize: 4096, blocks: 0 };
  };
  // The host's Python, editors and file managers leave these about.
  NODEFS.node_ops.readdir = (node) => readdir(node).filter((name) => !/^(\.|__pycache__$)|~$/.test(name)).sort();
}

if (job.make) fixClocksAndChance();
const parts = {
  loadPyodide: (await load("pyodide.mjs")).loadPyodide,
  createModule: (await load("pyodide.asm.mjs")).default,
  sharedLibraries: Object.entries(job.sharedLibraries).map(([path, file]) => [path, readFileSync(file)]),
  options: { indexURL: job.pyodide, stdLibURL: job.emptyZip, env: job.env, _sysExecutable: "python" },
  furnish(FS) {
    if (job.make) hideDisk(FS);
    for (const [inside, root] of Object.entries(job.mounts)) {
      FS.mkdirTree(inside);
      FS.mount(FS.filesystems.NODEFS, { root }, inside);
    }
  },
};
function runScripts(pyodide) {
  for (const script of job.scripts) pyodide.runPython(readFileSync(script, "utf8"));
}

if (job.make) writeFileSync(job.snapshot, await makeSnapshot(parts, runScripts));
else runScripts(await restoreSnapshot(parts, new Uint8Array(readFileSync(job.snapshot))));
process.exit(0);
