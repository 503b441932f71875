// Turns what the user does inside the demo into messages for Python.
import { showValue, streamOf } from "./markup.js";
import { readPictures } from "./pictures.js";
import { plotPoint, savePlot } from "./plots.js";

const call = ({ dataset }, ...more) => ({
  kind: "call",
  name: dataset.action,
  arguments: [...JSON.parse(dataset.arguments ?? "[]"), ...more],
});

function valueOf(control, root) {
  if (control.dataset.stops) return control.dataset.stops.split(" ")[control.value];
  if (control.type !== "checkbox") return control.value;
  if (!control.name || !control.hasAttribute("value")) return control.checked ? "1" : "0";
  return [...root.querySelectorAll(`[name="${control.name}"]:checked`)].map(({ value }) => value).join(",");
}

async function copy(button) {
  const box = button.parentNode.querySelector("textarea");
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Now press Ctrl+C";
  }
}

export function listen(root, demo) {
  const on = (type, handler) => root.addEventListener(type, handler);

  function changed(control) {
    if (!control.name && !control.dataset.action) return;
    const value = valueOf(control, root);
    const stream = streamOf(control);
    if (control.name) showValue(root, control.name, value, control);
    demo.send({ ...(control.name ? { kind: "set", name: control.name, value } : call(control, value)), stream });
  }

  async function upload(control, files) {
    if (control.hasAttribute("data-pictures")) return readPictures(control, files, demo);
    const [file] = files;
    if (!file) return;
    try {
      const bytes = file.size > control.dataset.limit ? new ArrayBuffer(0) : await file.arrayBuffer();
      demo.send({ ...call(control), file: { name: file.name, size: file.size } }, bytes);
    } catch {
      demo.showProblems([`“${file.name}” could not be read. It may be a folder, or open in another program.`]);
    }
  }

  on("input", ({ target }) => {
    if (target.type === "file") return;
    demo.editing = target;
    // A half-typed number, such as "-", is judged only when the user leaves it.
    if (target.type !== "number" || (target.value !== "" && target.validity.valid)) changed(target);
  });
  on("change", ({ target }) => {
    demo.editing = null;
    if (target.type === "number") changed(target);
    if (target.type !== "file") return;
    upload(target, [...target.files]);
    target.value = "";
  });
  on("focusout", () => (demo.editing = null));

  on("click", ({ target }) => {
    const control = target.closest("[data-action], [data-copy], [data-save-plot]");
    if (!control || control.matches("input, select, textarea, [aria-disabled=true]")) return;
    if (control.dataset.action) demo.send(call(control));
    else if (control.dataset.savePlot) savePlot(control.dataset.savePlot);
    else copy(control);
  });
  on("keydown", (event) => {
    // As in a form, Enter in a box presses the main button beside it.
    if (event.key === "Enter" && event.target.matches("input:is(:not([type]), [type=text])")) {
      event.target.closest(".row")?.querySelector("button.primary")?.click();
    }
    // Parts of a drawing act as buttons.
    if (!event.target.matches("[role=button][data-action]") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    demo.send(call(event.target));
  });

  // Anywhere on the page: a near miss would open the file in place of the demo. These replace the last demo's handlers.
  const pickerFor = ({ target, dataTransfer }) =>
    root.isConnected &&
    dataTransfer.types.includes("Files") &&
    (target.closest("[data-drop]") ?? root).querySelector("input[type=file]");
  document.ondragover = (event) => void (pickerFor(event) && event.preventDefault());
  document.ondrop = (event) => {
    const control = pickerFor(event);
    if (!control) return;
    event.preventDefault();
    upload(control, [...event.dataTransfer.files]);
  };
  // Pasted cells go straight to Python: a text box would take seconds to lay out a large table.
  on("paste", (event) => {
    const { paste, limit } = event.target.dataset;
    if (!paste) return;
    event.preventDefault();
    const control = { dataset: { action: paste, limit }, hasAttribute: () => false };
    upload(control, [new File([event.clipboardData.getData("text/plain")], "Pasted cells")]);
  });

  for (const phase of ["down", "move", "up"]) {
    on(`pointer${phase}`, (event) => {
      const plot = event.target.closest("[data-drag]");
      if (phase === "down" && event.button === 0) plot?.setPointerCapture(event.pointerId);
      const point = plot?.hasPointerCapture(event.pointerId) && plotPoint(plot, event);
      const stream = phase === "move" && "drag";
      if (point) demo.send({ kind: "call", name: plot.dataset.drag, arguments: [phase, ...point], stream });
    });
  }
}
