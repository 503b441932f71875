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

// Half of what Bokeh does for each picture serves features that our plots lack. This turns it off, for one plot alone.
function lighten(view) {
  const renderers = view.computed_renderer_views.filter(({ glyph }) => glyph);
  for (const renderer of renderers) {
    // Each glyph has four more versions, for selecting, muting and zooming.
    for (const version of [renderer.selection_glyph, renderer.nonselection_glyph, renderer.muted_glyph, renderer.decimated_glyph]) {
      if (version !== renderer.glyph) version.set_data = version.set_visuals = version.after_visuals = version.map_data = nothing;
    }
    // It has an empty element, which follows it by way of a new style sheet, and a search for its marks that are in view.
    renderer.update_position = nothing;
    renderer.glyph._mask_data = null;
  }
  // Each colour and width is first looked for in CSS.
  for (const { visuals } of [view, ...view.computed_renderer_views, ...renderers.map(({ glyph }) => glyph)]) {
    for (const visual of visuals) visual._get_css_value = () => "";
  }
}

// Bokeh's own `embed_item` refuses a place that leaves the page while it works, or that lies in a shadow tree.
export async function embed(item, element) {
  const document = Bokeh.require("document").Document.from_json(item);
  document.config.notifications = null;
  const views = await Bokeh.embed.add_document_standalone(document, element);
  lighten(views.roots[0]);
  return views.roots[0];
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
