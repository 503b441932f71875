"""Each function of demo/bokeh.js, on a plot whose right answers are known."""

from base64 import b64encode

import pytest
from bokeh.embed import json_item
from bokeh.models import ColumnDataSource, ImageRGBA, Plot, Range1d, Scatter

from neuronlab.publish import assets, interpreter

RED, BLUE = [255, 0, 0, 255], [0, 0, 255, 255]
# The colour at a point of the axes, in the picture that would be saved.
COLOUR_AT = """async ([x, y]) => {
    await view.ready;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return [...ours.toCanvas(view).getContext("2d").getImageData(...ours.screenCoordinates(view, x, y), 1, 1).data];
}"""


@pytest.fixture
def page(browser):
    """A 200 × 100 pixel plot of 0 to 10 both ways, with a red dot at (2, 5), drawn inside a shadow tree."""
    plot = Plot(
        width=200, height=100, min_border=0, toolbar_location=None, x_range=Range1d(0, 10), y_range=Range1d(0, 10)
    )
    plot.add_glyph(ColumnDataSource({"x": [2]}, name="dots"), Scatter(x="x", y=5, size=20, fill_color="#ff0000"))
    plot.add_glyph(ColumnDataSource({"image": []}, name="picture"), ImageRGBA(image="image", x=0, y=0, dw=10, dh=10))
    item = json_item(plot)
    with browser.new_page() as page:
        page.add_script_tag(content=f"const neuronlabFile = (body) => body.call(window);{assets.bokeh_script()}")
        page.add_script_tag(content=assets.bundle(interpreter.RUNTIME / "demo" / "bokeh.js", "--global-name=ours"))
        page.evaluate(
            """async (item) => {
                const place = document.body.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));
                window.view = await ours.embed(item, place);
                window.named = (name) => view.model.document.get_model_by_name(name);
            }""",
            {"version": item["version"], "roots": item["doc"]["roots"]},
        )
        yield page


def test_pixels_and_the_axes_units_convert_both_ways(page):
    assert page.evaluate("ours.screenCoordinates(view, 2, 8)") == pytest.approx([40, 20], abs=1)
    assert page.evaluate("ours.dataCoordinates(view, 40, 20)") == pytest.approx([2, 8], abs=0.1)


def test_new_data_is_drawn(page):
    assert page.evaluate(COLOUR_AT, [2, 5]) == RED
    page.evaluate("ours.setProperty(named('dots'), 'data', { x: [8] })")
    assert page.evaluate(COLOUR_AT, [2, 5]) != RED == page.evaluate(COLOUR_AT, [8, 5])


def test_a_layer_has_one_glyph_with_no_index_and_no_style_sheets(page):
    layers = """() => view.computed_renderer_views.filter(({ glyph }) => glyph).map((layer) => [
        [...layer.children()].length, layer.shadow_el.childElementCount, Boolean(layer.glyph._index),
    ])"""
    assert page.evaluate(layers) == [[1, 0, False]] * 2


def test_a_packed_array_with_two_dimensions_is_drawn_as_a_picture(page):
    packed = {"dtype": "uint32", "shape": [1, 2], "bytes": b64encode(bytes(BLUE + RED)).decode()}
    page.evaluate("(packed) => ours.setProperty(named('picture'), 'data', { image: [ours.toArray(packed)] })", packed)
    assert [page.evaluate(COLOUR_AT, [x, 1]) for x in (1, 9)] == [BLUE, RED]


def test_a_colour_can_be_found_and_changed(page):
    page.evaluate("""() => {
        for (const [model, name, colour] of ours.colourProperties(view.model.document)) {
            if ((colour?.value ?? colour) === "#ff0000") ours.setProperty(model, name, "#0000ff");
        }
    }""")
    assert page.evaluate(COLOUR_AT, [2, 5]) == BLUE


def test_a_discarded_plot_is_listed_nowhere(page):
    listed = "[Bokeh.documents.length, Bokeh.index.roots.length]"
    assert page.evaluate(listed) == [1, 1]
    page.evaluate("ours.discard(view)")
    assert page.evaluate(listed) == [0, 0]
