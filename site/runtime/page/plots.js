// Draws the plots that `panel convert` pre-rendered, each when it first has a place, and feeds them Python's changes.
import { colourProperties, dataCoordinates, discard, setProperty, toArray, toCanvas } from "./bokeh.js";
import { FileProblem, loadOnce, runScript, site } from "./files.js";
import { download } from "./requests.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
let plots = new Map();

export const loadBokeh = () =>
  loadOnce(site.bokeh, async (url) => {
    await runScript(url);
    if (!window.Bokeh) throw new FileProblem(url);
    Bokeh.set_log_level("warn");
  });

function unpack(value) {
  if (Array.isArray(value)) return value.map(unpack);
  if (value?.dtype) return toArray(value);
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([column, values]) => [column, unpack(values)]));
}

function recolour({ view }) {
  const wanted = (colour) => site.palette.find((pair) => pair.includes(colour))?.[Number(darkScheme.matches)];
  for (const [model, name, value] of view ? colourProperties(view.model.document) : []) {
    const colour = value?.value ?? value;
    if (wanted(colour) && wanted(colour) !== colour) setProperty(model, name, wanted(colour));
  }
}
darkScheme.addEventListener("change", () => plots.forEach(recolour));

function applyChanges(plot) {
  if (!plot.view || !plot.element.isConnected) return;
  for (const [name, property, value] of plot.changes.values()) {
    plot.models[name] ??= plot.view.model.document.get_model_by_name(name);
    setProperty(plot.models[name], property, unpack(value));
  }
  plot.changes.clear();
}

async function draw(plot) {
  await loadBokeh();
  if (plot.closed) return;
  const views = await Bokeh.embed.embed_item(plot.item, plot.element);
  [plot.view] = views.roots;
  if (plot.closed) return discard(plot.view);
  if (darkScheme.matches) recolour(plot);
  applyChanges(plot);
}

// `items` maps each plot's name to its Bokeh document.
export function replacePlots(items) {
  for (const plot of plots.values()) {
    plot.closed = true;
    if (plot.view) discard(plot.view);
  }
  const fresh = (item) => ({ item, element: document.createElement("div"), changes: new Map(), models: {} });
  plots = new Map(Object.entries(items).map(([name, item]) => [name, fresh(item)]));
}

// Until a plot is shown, it keeps only its latest changes.
export function notePlotChanges(changes) {
  for (const change of changes) plots.get(change[0].split(".")[0]).changes.set(`${change[0]} ${change[1]}`, change);
}

// Resolves when every plot that has a place has been drawn.
export function showPlots(root) {
  const drawing = [...root.querySelectorAll("[data-plot]")].map((place) => {
    const plot = plots.get(place.dataset.plot);
    if (place.firstChild !== plot.element) place.replaceChildren(plot.element);
    applyChanges(plot);
    return (plot.drawn ??= draw(plot));
  });
  return Promise.all(drawing);
}

export function plotPoint(place, { clientX, clientY }) {
  const { view } = plots.get(place.dataset.plot);
  const { left, top } = place.getBoundingClientRect();
  const point = view && dataCoordinates(view, clientX - left, clientY - top);
  // A plot that has just come back into view has no scales until Bokeh has laid it out.
  return point?.every(Number.isFinite) && point;
}

export function savePlot(name) {
  const { view, element } = plots.get(name);
  const canvas = toCanvas(view);
  const context = canvas.getContext("2d");
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = getComputedStyle(element).getPropertyValue("--card");
  context.fillRect(0, 0, canvas.width, canvas.height);
  canvas.toBlob((picture) => download(`${name}.png`, picture));
}
