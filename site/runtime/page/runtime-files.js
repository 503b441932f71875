// Downloads the files of a Python, and hands each part to its worker as it comes.

// `load` gives what is at an address, and `addPart` takes it to the worker. Nothing more is fetched once `signal` is aborted.
export async function downloadRuntime(runtime, { load, addPart, signal, onProgress }) {
  const parts = runtime.flatMap(({ name, parts: pieces }) => pieces.map((piece) => ({ name, ...piece })));
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  // The code comes first, so that it compiles while the snapshot is on its way. Asking for all of it at once
  // keeps the worker busy while this page draws its plots.
  const isCode = ({ name }) => name !== "snapshot";
  const [code, snapshot] = [parts.filter(isCode), parts.filter((part) => !isCode(part))];
  const unpacking = [];
  let done = 0;
  const download = async ({ name, offset, url, size }) => {
    if (signal.aborted) return;
    const unpacked = addPart({ kind: "part", name, offset, url, base64: await load(url) });
    unpacking.push(unpacked.then(() => null, (problem) => problem));
    onProgress?.((done += size), total);
  };
  await Promise.all(code.map(download));
  await Promise.all(snapshot.map(download));
  const problem = (await Promise.all(unpacking)).find(Boolean);
  if (problem) throw problem;
}
