// Files that the user chooses, drops or pastes.
import { call } from "./markup.js";
import { readPictures } from "./pictures.js";
import { uniqueId } from "./session.js";

// As a file from a chosen folder has it. A file that came by itself has none.
const withPath = (file, path) => Object.defineProperty(file, "webkitRelativePath", { value: path.includes("/") ? path : "" });

// A dropped folder comes as an entry to walk, where a chosen one comes as its files.
async function filesInEntry(entry) {
  if (entry.isFile) return [withPath(await new Promise((...ends) => entry.file(...ends)), entry.fullPath.slice(1))];
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (!some.length) return found.flat();
    found.push(...(await Promise.all(some.map(filesInEntry))));
  }
}

async function filesInHandle(handle, path = handle.name) {
  if (handle.kind === "file") return [withPath(await handle.getFile(), path)];
  const found = [];
  for await (const inside of handle.values()) found.push(filesInHandle(inside, `${path}/${inside.name}`));
  return (await Promise.all(found)).flat();
}

// `read` must be called before the drop's event is over.
function dropped({ items, files }) {
  const given = [...items].filter(({ kind }) => kind === "file");
  const hasFolder = given.some((item) => item.webkitGetAsEntry()?.isDirectory);
  // Chrome cannot walk an entry for a page that was opened from a file.
  const walk = (item) =>
    location.protocol === "file:" && item.getAsFileSystemHandle
      ? item.getAsFileSystemHandle().then(filesInHandle)
      : filesInEntry(item.webkitGetAsEntry());
  return { hasFolder, read: async () => (hasFolder ? (await Promise.all(given.map(walk))).flat() : [...files]) };
}

// In a sandbox no script may open a dropped folder, but the browser's own picker may. So that is spread over its area.
function spreadPickerUnder({ target, dataTransfer: { items } }) {
  const isSandboxed = origin === "null" && location.protocol !== "file:";
  const mayBeFolder = items.length === 1 && items[0].kind === "file" && !items[0].type;
  const picker = target.closest?.("[data-drop]")?.querySelector("[webkitdirectory]");
  if (!isSandboxed || !mayBeFolder || !picker) return;
  const { left, top, width, height } = picker.closest("[data-drop]").getBoundingClientRect();
  picker.style.cssText = `position:fixed; z-index:2; left:${left}px; top:${top}px; width:${width}px; height:${height}px`;
}

// Several files as one upload: a line that lists them, and then their bytes. The other side is demos/results/files.py.
// Of a file that is too large, or cannot be read, only the name and size go.
async function bundle(files, { limit, each, most }) {
  if (files.length > most) throw new RangeError(`That is more than ${Number(most).toLocaleString("en")} files, which is the limit.`);
  const fits = (file) => file.size <= (/\.zip$/i.test(file.name) ? limit : each);
  const total = files.filter(fits).reduce((sum, file) => sum + file.size, 0);
  if (total > limit) throw new RangeError(`Together those files are larger than ${limit / 2 ** 20} MB, which is the limit.`);
  const nothing = new ArrayBuffer(0);
  const contents = await Promise.all(files.map((file) => (fits(file) ? file.arrayBuffer().catch(() => nothing) : nothing)));
  const list = files.map((file, at) => [file.webkitRelativePath || file.name, file.size, contents[at].byteLength]);
  const whole = new Blob([JSON.stringify(list), "\n", ...contents]);
  return { name: files[0].name, size: whole.size, bytes: await whole.arrayBuffer() };
}

const takesSeveral = (picker) => picker.hasAttribute("data-most");

export function watchUploads(inputs) {
  const { root, stage } = inputs;

  // `near` is what any answer is shown beside. Reading takes time, in which the demo may be drawn anew.
  function sender(near, dataset) {
    inputs.use(near);
    const message = { ...call(dataset), gesture: uniqueId() };
    return (upload) => inputs.send(near, message, upload);
  }

  async function sendFile(send, file, limit) {
    try {
      send({ name: file.name, size: file.size, bytes: file.size > limit ? new ArrayBuffer(0) : await file.arrayBuffer() });
    } catch {
      stage.complain(`“${file.name}” could not be read. It may be open in another program.`);
    }
  }

  function take(picker, files, near = picker.closest("label") ?? picker) {
    const send = sender(near, picker.dataset);
    if (picker.hasAttribute("data-pictures")) readPictures(picker, files, send, (text) => stage.complain(text));
    else if (files.length && takesSeveral(picker)) bundle(files, picker.dataset).then(send, ({ message }) => stage.complain(message));
    else if (files.length > 1) stage.complain(`That is ${files.length} files. Give one at a time.`);
    else if (files.length) sendFile(send, files[0], picker.dataset.limit);
  }

  inputs.on("change", ({ target }) => {
    if (target.type !== "file") return;
    take(target, [...target.files]);
    target.value = "";
  });

  // Pasted cells go straight to Python: a text box would take seconds to lay out a large table.
  inputs.on("paste", (event) => {
    const { target } = event;
    const { paste, limit } = target.dataset;
    if (!paste || target.selectionEnd - target.selectionStart < target.value.length) return;
    event.preventDefault();
    sendFile(sender(target, { action: paste }), new File([event.clipboardData.getData("text/plain")], "Pasted cells"), limit);
  });

  // On the site, anywhere on the page: a near miss would open the file in place of the demo.
  const on = root.getRootNode() === document ? document : root;
  const isSpread = ({ target }) => target.matches?.("[webkitdirectory][style]");
  inputs.on("dragenter", spreadPickerUnder);
  for (const type of ["dragleave", "change", "pointermove"]) {
    inputs.on(type, (event) => isSpread(event) && event.target.removeAttribute("style"));
  }
  inputs.on("dragover", (event) => event.dataTransfer.types.includes("Files") && !isSpread(event) && event.preventDefault(), { on });
  inputs.on(
    "drop",
    async (event) => {
      if (!event.dataTransfer.types.includes("Files") || isSpread(event)) return;
      event.preventDefault();
      const area = event.target.closest?.("[data-drop]") ?? root;
      const pickers = [...area.querySelectorAll("input[type=file]:enabled")];
      const near = root.contains(event.target) ? event.target : pickers[0]?.parentElement;
      const { hasFolder, read } = dropped(event.dataTransfer);
      inputs.use(near);
      const jobs = new Set(pickers.map(({ dataset }) => `${dataset.action}${dataset.arguments}`));
      if (!jobs.size) return stage.complain("There is no place for a file here just now.");
      if (jobs.size > 1) return stage.complain("Drop that on the box that it is meant for. Nothing was changed.");
      if (hasFolder && !takesSeveral(pickers[0])) return stage.complain("That is a folder. Drop one file from it.");
      const files = await read().catch(() => null);
      if (files?.length) take(pickers[0], files, near);
      else stage.complain(files ? "That folder is empty." : "The browser would not open that folder. Try “Choose a folder”.");
    },
    { on },
  );
}
