// Decodes users' pictures into small grey squares for Python. A set is sent whole or not at all.

// Enough to keep the browser's decoders busy, and few enough that large photographs do not fill the memory.
const AT_ONCE = 4;
// The reading under way in each drop area.
const readings = new WeakMap();

const pathOf = (file) => file.webkitRelativePath || file.name;
const isImage = (file) => file.type.startsWith("image/");
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// The picture's central square, upright, with a byte for each pixel. Null for a file that is not a picture.
async function square(file, context) {
  if (file.type && !isImage(file)) return null;
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  const side = context.canvas.width;
  const cut = Math.min(bitmap.width, bitmap.height);
  context.globalCompositeOperation = "copy";
  context.fillRect(0, 0, side, side);
  // On white paper, this leaves the picture's brightness without its colour.
  context.globalCompositeOperation = "luminosity";
  context.drawImage(bitmap, (bitmap.width - cut) / 2, (bitmap.height - cut) / 2, cut, cut, 0, 0, side, side);
  bitmap.close();
  return context.getImageData(0, 0, side, side).data.filter((_, index) => index % 4 === 0);
}

async function squares(files, side, signal, onProgress) {
  const context = element("canvas", { width: side, height: side }).getContext("2d", { willReadFrequently: true });
  Object.assign(context, { imageSmoothingQuality: "high", fillStyle: "white" });
  const found = [];
  for (let first = 0; first < files.length && !signal.aborted; first += AT_ONCE) {
    found.push(...(await Promise.all(files.slice(first, first + AT_ONCE).map((file) => square(file, context)))));
    onProgress(found.length);
  }
  return found;
}

function showProgress(control, total, reading) {
  const place = control.closest("[data-drop]").querySelector("[data-scripted]");
  const bar = element("progress", { max: total, value: 0 });
  bar.setAttribute("aria-label", "Reading pictures");
  const count = element("span", { className: "note" });
  const cancel = element("button", { type: "button", textContent: "Cancel", onclick: () => reading.abort() });
  place.replaceChildren(bar, count, cancel);
  reading.signal.addEventListener("abort", () => {
    if (document.activeElement === cancel) control.focus();
    place.replaceChildren();
  });
  return (done) => {
    bar.value = done;
    count.textContent = `${done.toLocaleString("en")} of ${total.toLocaleString("en")}`;
  };
}

export async function readPictures(control, chosen, send, complain) {
  if (!chosen.length) return;
  const { side, most } = control.dataset;
  const area = control.closest("[data-drop]");
  const tooMany = (count) => {
    const [found, limit] = [count, Number(most)].map((number) => number.toLocaleString("en"));
    if (count > most) complain(`That is ${found} pictures, and the limit is ${limit}. Nothing was changed.`);
    return count > most;
  };
  if (tooMany(chosen.filter(isImage).length)) return;

  // Browsers list files in any order, and the order decides which are held out.
  const files = [...chosen].sort((a, b) => (pathOf(a) < pathOf(b) ? -1 : Number(pathOf(a) > pathOf(b))));
  const reading = new AbortController();
  readings.get(area)?.abort();
  readings.set(area, reading);
  const found = await squares(files, side, reading.signal, showProgress(control, files.length, reading));
  if (reading.signal.aborted) return;
  reading.abort(); // Takes the progress bar away.

  const pictures = found.filter(Boolean);
  if (tooMany(pictures.length)) return;
  const bytes = new Uint8Array(pictures.length * side * side);
  pictures.forEach((pixels, index) => bytes.set(pixels, index * pixels.length));
  const skipped = files.filter((_, index) => !found[index]).map(pathOf);
  const [folder, ...others] = new Set(files.map((file) => file.webkitRelativePath.split("/")[0]));
  send({ name: others.length ? "" : folder, size: bytes.length, skipped, bytes: bytes.buffer });
}
