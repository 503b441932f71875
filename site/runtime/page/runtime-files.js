// Downloads the files of Python, and hands each part to the worker as it comes.
import { FileProblem, loadFile, site } from "./files.js";

// `ask` sends the worker a request. Nothing more is fetched once `signal` is aborted.
export async function downloadRuntime(ask, onProgress, signal) {
  const parts = site.runtime.flatMap(({ name, parts: pieces }) => pieces.map((piece) => ({ name, ...piece })));
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  // The code comes first, so that it compiles while the snapshot is on its way. Asking for all of it at once
  // keeps the worker busy while this page draws its plots.
  const isCode = ({ name }) => name !== "snapshot";
  const [code, snapshot] = [parts.filter(isCode), parts.filter((part) => !isCode(part))];
  const unpacking = [];
  let done = 0;
  const download = async ({ name, offset, url, size }) => {
    if (signal.aborted) return;
    const unpacked = ask({ kind: "part", name, offset, base64: await loadFile(url) });
    unpacking.push(unpacked.then(() => null, () => new FileProblem(url)));
    onProgress((done += size), total);
  };
  await Promise.all(code.map(download));
  await Promise.all(snapshot.map(download));
  const problem = (await Promise.all(unpacking)).find(Boolean);
  if (problem) throw problem;
}
