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

// Bokeh's own `embed_item` refuses a place that leaves the page while it works, or that lies in a shadow tree.
export async function embed(item, element) {
  const document = Bokeh.require("document").Document.from_json(item);
  document.config.notifications = null;
  const views = await Bokeh.embed.add_document_standalone(document, element);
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
