// Draws a demo's pre-rendered plots, each when it first has a place, and feeds them Python's changes.
import { colourProperties, dataCoordinates, discard, embed, screenCoordinates, setProperty, sizeProperties, toArray, toCanvas } from "./bokeh.js";
import { download } from "./download.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
// A plot that has just come back into view has no scales until Bokeh has laid it out.
const ifFinite = (point) => point?.every(Number.isFinite) && point;

function unpack(value) {
  if (Array.isArray(value)) return value.map(unpack);
  if (value?.dtype) return toArray(value);
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([column, values]) => [column, unpack(values)]));
}

// A plot's type, lines and marks grow with the page's type, which is 16 pixels unless it is presented or enlarged.
function resize(plot) {
  const root = getComputedStyle(document.documentElement);
  const [scale, least] = [parseFloat(root.fontSize) / 16, parseFloat(root.getPropertyValue("--least")) || 0];
  if (!plot.view || (scale === 1 && !plot.sizes)) return;
  plot.sizes ??= [...sizeProperties(plot.view.model.document)];
  for (const [model, name, size] of plot.sizes) {
    const scaled = parseFloat(size) * scale;
    const inPixels = name.endsWith("width") || name === "size" ? scaled : Math.round(scaled);
    setProperty(model, name, typeof size === "string" ? `${Math.max(scaled, least)}px` : inPixels);
  }
}

export class Plots {
  #root;
  #plots;
  #palette;
  #loadBokeh;
  #isClosed = false;
  #recolourAll = () => this.#plots.forEach((plot) => this.#recolour(plot));
  #resizeAll = () => this.#plots.forEach(resize);

  // `items` maps each plot's name to its Bokeh document, and `palette` pairs each light colour with its dark one.
  constructor(root, { items, palette, loadBokeh }) {
    const fresh = (item) => ({ item, element: document.createElement("div"), changes: new Map(), models: {} });
    this.#plots = new Map(Object.entries(items).map(([name, item]) => [name, fresh(item)]));
    [this.#root, this.#palette, this.#loadBokeh] = [root, palette, loadBokeh];
    darkScheme.addEventListener("change", this.#recolourAll);
    addEventListener("neuronlab-resized", this.#resizeAll);
  }

  close() {
    this.#isClosed = true;
    darkScheme.removeEventListener("change", this.#recolourAll);
    removeEventListener("neuronlab-resized", this.#resizeAll);
    for (const { view } of this.#plots.values()) if (view) discard(view);
  }

  // Until a plot is shown, it keeps only its latest changes.
  note(changes) {
    for (const change of changes) this.#plots.get(change[0].split(".")[0]).changes.set(`${change[0]} ${change[1]}`, change);
  }

  // Settles when every plot that has a place has been drawn. One that fails stops no other.
  show() {
    const drawing = [...this.#root.querySelectorAll("[data-plot]")].map(async (place) => {
      const plot = this.#plots.get(place.dataset.plot);
      if (place.firstChild !== plot.element) place.replaceChildren(plot.element);
      this.#applyChanges(plot);
      await (plot.drawn ??= this.#draw(plot));
    });
    return Promise.all(drawing);
  }

  async prepare() {
    if (this.#plots.size) await this.#loadBokeh();
  }

  // Lets those that failed try again.
  forgetFailures() {
    for (const plot of this.#plots.values()) if (plot.hasFailed) plot.drawn = plot.hasFailed = null;
  }

  async #draw(plot) {
    try {
      await this.#loadBokeh();
      // Each in a task of its own, by when the demo may have moved on to another view.
      await new Promise((resolve) => setTimeout(resolve));
      if (this.#isClosed || !plot.element.isConnected) return void (plot.drawn = null);
      const view = await embed(plot.item, plot.element);
      if (this.#isClosed) return discard(view);
      plot.view = view;
    } catch (error) {
      plot.hasFailed = true;
      throw error;
    }
    if (darkScheme.matches) this.#recolour(plot);
    resize(plot);
    this.#applyChanges(plot);
  }

  #applyChanges(plot) {
    if (!plot.view || !plot.element.isConnected) return;
    const changes = [...plot.changes.values()];
    plot.changes.clear();
    for (const [name, property, value] of changes) {
      plot.models[name] ??= plot.view.model.document.get_model_by_name(name);
      setProperty(plot.models[name], property, unpack(value));
    }
  }

  #recolour({ view }) {
    const wanted = (colour) => this.#palette.find((pair) => pair.includes(colour))?.[Number(darkScheme.matches)];
    for (const [model, name, value] of view ? colourProperties(view.model.document) : []) {
      const colour = value?.value ?? value;
      if (wanted(colour) && wanted(colour) !== colour) setProperty(model, name, wanted(colour));
    }
  }

  // From the window's pixels to the axes' units, and back.
  toData(place, x, y) {
    const { view } = this.#plots.get(place.dataset.plot);
    const { left, top } = place.getBoundingClientRect();
    return place.isConnected && ifFinite(view && dataCoordinates(view, x - left, y - top));
  }

  toScreen(place, x, y) {
    const { view } = this.#plots.get(place.dataset.plot);
    const { left, top } = place.getBoundingClientRect();
    const point = ifFinite(view && screenCoordinates(view, x, y));
    return point && [point[0] + left, point[1] + top];
  }

  save(name) {
    const { view, element } = this.#plots.get(name);
    if (!view) return;
    const canvas = toCanvas(view);
    const context = canvas.getContext("2d");
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = getComputedStyle(element).getPropertyValue("--card");
    context.fillRect(0, 0, canvas.width, canvas.height);
    canvas.toBlob((picture) => download(`${name}.png`, picture));
  }
}
