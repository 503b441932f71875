// Runs publish/guest's scripts inside Pyodide, under Node: node guest.js '<job as JSON>'.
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

const parts = {
  loadPyodide: (await load("pyodide.mjs")).loadPyodide,
  createModule: (await load("pyodide.asm.mjs")).default,
  sharedLibraries: Object.entries(job.sharedLibraries).map(([path, file]) => [path, readFileSync(file)]),
  options: { indexURL: job.pyodide, stdLibURL: job.emptyZip, env: job.env, _sysExecutable: "python" },
  furnish(FS) {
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
