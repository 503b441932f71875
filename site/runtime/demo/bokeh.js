// Every use of BokehJS beyond its documented embedding and models.
// tests/browser/test_bokeh_interfaces.py fails when an upgrade changes what this relies on.
import { fromBase64 } from "../base64.js";

const ARRAYS = { float32: Float32Array, uint32: Uint32Array };

export function toArray({ dtype, shape, bytes }) {
  const flat = new ARRAYS[dtype](fromBase64(bytes).buffer);
  return shape.length > 1 ? Bokeh.require("core/util/ndarray").ndarray(flat, { dtype, shape }) : flat;
}

// Nothing listens to the page's copy of a plot, and Python has already checked that the value is new.
export const setProperty = (model, name, value) => model.setv({ [name]: value }, { sync: false, check_eq: false });

const nothing = () => {};

// Bokeh looks for each colour and width in CSS first.
function ignoreCss({ visuals }) {
  for (const visual of visuals) visual._get_css_value = () => "";
}

// Paints one layer. Most of what Bokeh's own view does serves features that our plots lack: four more versions of each
// glyph for selecting, muting and zooming, an index for finding marks, and style sheets of its own.
function defineLayerView() {
  const { Indices } = Bokeh.require("core/types");
  return class extends Bokeh.require("models/renderers/data_renderer").DataRendererView {
    get data_source() {
      return this.model.properties.data_source;
    }

    async lazy_initialize() {
      this.glyph = await Bokeh.require("core/build_views").build_view(this.model.glyph, { parent: this });
      this.glyph.index_data = nothing;
      ignoreCss(this.glyph);
      await this.#readData();
    }

    connect_signals() {
      super.connect_signals();
      const update = () => this.#readData().then(() => this.request_paint());
      for (const { change } of [this.model.data_source, this.model.glyph]) this.connect(change, update);
    }

    async #readData() {
      const { glyph, model: { data_source: source } } = this;
      const rows = Indices.all_set(source.get_length() ?? 0);
      await glyph.set_data(source, rows);
      glyph.set_visuals(source, rows);
      glyph.after_visuals();
      await glyph.after_lazy_visuals();
    }

    _paint(context) {
      if (!this.glyph.data_size) return;
      this.glyph.map_data();
      this.glyph.paint(context, [...Array(this.glyph.data_size).keys()]);
    }

    children_views() {
      return [this.glyph];
    }

    bounds = Bokeh.require("core/util/bbox").empty;
    log_bounds = this.bounds;
    render_to = nothing;
    update_position = nothing;
  };
}
let LayerView;

// Bokeh's own `embed_item` refuses a place that leaves the page while it works, or that lies in a shadow tree.
export async function embed(item, element) {
  const document = Bokeh.require("document").Document.from_json(item);
  document.config.notifications = null;
  // Set on each model, so that a notebook's other plots stay as they are.
  for (const renderer of document.roots()[0].renderers.filter(({ glyph }) => glyph)) {
    renderer.default_view = LayerView ??= defineLayerView();
  }
  const [view] = (await Bokeh.embed.add_document_standalone(document, element)).roots;
  [view, ...view.computed_renderer_views].forEach(ignoreCss);
  return view;
}

export const screenCoordinates = ({ frame }, x, y) => [frame.x_scale.compute(x), frame.y_scale.compute(y)];

export const dataCoordinates = ({ frame }, x, y) => [frame.x_scale.invert(x), frame.y_scale.invert(y)];

export const toCanvas = (view) => view.export("png").canvas;

export function* colourProperties(document) {
  for (const model of document.all_models) {
    for (const property of model) {
      if (property.attr.endsWith("color") && !property.is_unset) yield [model, property.attr, property.get_value()];
    }
  }
}

const SIZES = /^(line_width|size|min_border_\w+|\w+_standoff|major_tick_out|\w*text_font_size)$/;

// Every length in pixels: of type, lines, marks and margins.
export function* sizeProperties(document) {
  for (const model of document.all_models) {
    for (const property of model) {
      const value = SIZES.test(property.attr) && !property.is_unset && property.get_value();
      const size = value?.value ?? value;
      if (parseFloat(size)) yield [model, property.attr, size];
    }
  }
}

// Views and documents are listed globally, and would outlive their page.
export function discard({ model: { document } }) {
  Bokeh.documents.splice(Bokeh.documents.indexOf(document), 1);
  document.views_manager.clear();
  document.clear();
}
