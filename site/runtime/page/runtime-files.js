// Downloads the files of Python, and hands each part to the worker as it comes.
import { FileProblem, loadFile, site } from "./files.js";

// Few enough that the first files finish, and compile, while the rest are still coming.
const DOWNLOADS_AT_ONCE = 2;

// `ask` sends the worker a request. Nothing more is fetched once `signal` is aborted.
export async function downloadRuntime(ask, onProgress, signal) {
  const queue = site.runtime.flatMap(({ name, parts }) => parts.map((part) => ({ name, ...part })));
  const total = queue.reduce((sum, { size }) => sum + size, 0);
  const unpacking = [];
  let done = 0;
  const lane = async () => {
    while (queue.length && !signal.aborted) {
      const { name, offset, url, size } = queue.shift();
      const unpacked = ask({ kind: "part", name, offset, base64: await loadFile(url) });
      unpacking.push(unpacked.then(() => null, () => new FileProblem(url)));
      onProgress((done += size), total);
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, lane));
  const problem = (await Promise.all(unpacking)).find(Boolean);
  if (problem) throw problem;
}
