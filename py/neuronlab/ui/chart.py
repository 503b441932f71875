"""A Bokeh plot in the site's look: still axes, no toolbar, and a text equivalent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from bokeh import models
from bokeh.core.properties import value

from neuronlab.ui import theme
from neuronlab.ui.html import Html, h
from neuronlab.ui.layers import Labels, Layer, Picture

DASHES = {"solid": [], "dashed": [7, 5], "dotted": [2, 4], "dashdot": [9, 4, 2, 4]}
# Smaller points come in crowds, and their edges would take longer to draw than they do.
SMALLEST_WITH_EDGE = 6


@dataclass(frozen=True)
class Axis:
    """Without a label, the axis is not drawn. `ticks` may map each value to its text."""

    label: str
    low: float
    high: float
    ticks: Sequence[float] | Mapping[float, str] = ()
    log: bool = False


def _drawn_axis(axis: Axis, name: str) -> Any:
    text = {
        f"{part}_text_{key}": setting
        for part in ("axis_label", "major_label")
        for key, setting in (("color", theme.MUTED), ("font", theme.FONT), ("font_size", "12px"))
    }
    drawn = (models.LogAxis if axis.log else models.LinearAxis)(
        name=name,
        axis_label=axis.label,
        axis_label_text_font_style="normal",
        axis_label_standoff=3,
        axis_line_color=theme.LINE,
        major_tick_line_color=theme.LINE,
        major_tick_in=0,
        major_tick_out=3,
        major_label_standoff=2,
        minor_tick_line_color=None,
        **text,
    )
    if axis.ticks:
        drawn.ticker = models.FixedTicker(ticks=list(axis.ticks))
    else:
        drawn.ticker.desired_num_ticks = 4
    if isinstance(axis.ticks, Mapping):
        drawn.major_label_overrides = dict(axis.ticks)
    return drawn


class Chart:
    """`aspect` is the frame's width over its height. Leave it out for equal scales."""

    def __init__(self, name: str, x: Axis, y: Axis, aspect: float | None = None, grid: bool = True) -> None:
        self.name = name
        self._aspect = aspect or (x.high - x.low) / (y.high - y.low)
        # Fixed borders let the page keep the frame's shape, and its place, before Bokeh has loaded.
        self._borders = {"top": 8, "right": 12, "bottom": 40 if x.label else 8, "left": 52 if y.label else 12}
        if not (x.label or y.label):
            self._borders = dict.fromkeys(self._borders, 1)
        self.axes, self._has_grid = {"x": x, "y": y}, grid
        self._marks: list[tuple[str, Layer, dict[str, Any]]] = []
        self._still: tuple[Layer, ...] = ()

    def plot(self) -> Any:
        """The whole Bokeh plot, as it is now. The page draws it once, and is then sent only its `settings`."""
        ranges = {
            key: models.Range1d(start=axis.low, end=axis.high, name=f"{self.name}.{key}")
            for key, axis in self.axes.items()
        }
        axes = {key: _drawn_axis(axis, f"{self.name}.{key}axis") for key, axis in self.axes.items() if axis.label}
        x_scale, y_scale = (models.LogScale() if axis.log else models.LinearScale() for axis in self.axes.values())
        grids = [
            models.Grid(dimension="xy".index(key), axis=axis, grid_line_color=theme.LINE, grid_line_alpha=0.55)
            for key, axis in axes.items()
            if self._has_grid
        ]
        return models.Plot(
            name=self.name,
            x_range=ranges["x"],
            y_range=ranges["y"],
            x_scale=x_scale,
            y_scale=y_scale,
            below=[axes["x"]] if "x" in axes else [],
            left=[axes["y"]] if "y" in axes else [],
            center=grids,
            renderers=[
                _renderer(*mark, is_over=bool(self._still) and mark[1] not in self._still) for mark in self._marks
            ],
            title=None,
            toolbar_location=None,
            sizing_mode="stretch_both",
            background_fill_color=None,
            border_fill_color=None,
            # Bokeh's outline strokes the last glyph's path again, so CSS draws the frame.
            outline_line_color=None,
            **{f"min_border_{side}": size for side, size in self._borders.items()},
        )

    def place(
        self, description: str, drag: str | None = None, handles: Iterable[Sequence[float]] = (), taps: bool = False
    ) -> Html:
        """Where the plot goes, and what it shows now, in words.

        `drag` names an action to call with ("down", "move" or "up", x, y) in the axes' units. A mouse can start
        anywhere. A finger scrolls the page, unless it starts on one of the `handles`: (x, y), which is 44 pixels
        across, or (x, y, radius) for a larger one. With `taps`, a tap anywhere is a "down" and an "up" too.
        """
        borders = " ".join(f"{size / 16}rem" for size in self._borders.values())
        return h(
            "div.plot.result",
            id=f"plot-{self.name}",
            role="img",
            aria_label=description,
            data_plot=self.name,
            data_drag=drag,
            data_handles=_spelt(tuple(tuple(map(float, handle)) for handle in handles)) or None,
            data_taps=taps,
            style=f"--aspect:{self._aspect:.4f};--borders:{borders}",
        )

    def keep_still(self, *layers: Layer) -> None:
        """These go under the other layers, on a canvas that is not painted again when only the others change.

        For a chart without axes, since the others may then spill into its borders.
        """
        self._still = layers

    def rescale(self, axis: str, low: float, high: float, label: str = "") -> None:
        """Give "x" or "y" a new range, and perhaps a new label. Axes should hold still while a slider moves."""
        self.axes[axis] = replace(
            self.axes[axis], low=float(low), high=float(high), label=label or self.axes[axis].label
        )

    def settings(self) -> dict[tuple[str, str], Any]:
        """Everything that can change once the plot is drawn, by the name of its Bokeh model and property."""
        settings: dict[tuple[str, str], Any] = {}
        for key, axis in self.axes.items():
            settings |= {(f"{self.name}.{key}", "start"): axis.low, (f"{self.name}.{key}", "end"): axis.high}
            if axis.label:
                settings[f"{self.name}.{key}axis", "axis_label"] = axis.label
        return settings | {(layer.name, "data"): layer.data for _, layer, _ in self._marks}

    def _glyph[L: Layer](self, kind: type[L], glyph: str, columns: str, **style: Any) -> L:
        layer = kind(f"{self.name}.{len(self._marks)}", tuple(columns.split()))
        self._marks.append((glyph, layer, {column: column for column in columns.split()} | style))
        return layer

    # Layers are drawn in the order in which they are made. Each docstring lists what `show` takes.

    def line(self, colour: str = theme.INK, width: float = 2, dash: str = "solid", alpha: float = 1) -> Layer:
        """x, y"""
        return self._glyph(Layer, "Line", "x y", line_join="round", **_stroke(colour, width, dash, alpha))

    def segments(self, colour: str = theme.INK, width: float = 1, dash: str = "solid", alpha: float = 1) -> Layer:
        """x0, y0, x1, y1"""
        return self._glyph(Layer, "Segment", "x0 y0 x1 y1", **_stroke(colour, width, dash, alpha))

    def points(
        self, colour: str = theme.INK, marker: str = "circle", size: float = 9, hollow: bool = False, alpha: float = 1
    ) -> Layer:
        """x, y"""
        edge = (
            _stroke(colour, min(3, size / 6), "solid", alpha) if hollow else _stroke(theme.CARD, 0.75, "solid", alpha)
        )
        if size < SMALLEST_WITH_EDGE and not hollow:
            edge = {"line_color": None}
        fill = {"fill_color": None if hollow else colour, "fill_alpha": alpha}
        return self._glyph(Layer, "Scatter", "x y", marker=marker, size=size, **edge, **fill)

    def area(self, colour: str, alpha: float = 0.1) -> Layer:
        """x, y of a polygon's corners"""
        return self._glyph(Layer, "Patch", "x y", fill_color=colour, fill_alpha=alpha, line_color=None)

    def bars(self, colour: str, alpha: float = 1) -> Layer:
        """left, right, bottom, top"""
        style = {"fill_color": colour, "fill_alpha": alpha, "line_color": None}
        return self._glyph(Layer, "Quad", "left right bottom top", **style)

    def labels(self, colour: str = theme.INK, size: int = 13, align: str = "center", italic: bool = False) -> Labels:
        """x, y, texts"""
        font = {
            "text_font": value(theme.FONT),
            "text_font_size": f"{size}px",
            "text_font_style": "italic" if italic else "normal",
        }
        style = {"text_color": colour, "text_align": align, "text_baseline": "middle", **font}
        return self._glyph(Labels, "Text", "x y text", **style)

    def picture(self, alpha: float = 1) -> Picture:
        """pixels, left, bottom, width, height"""
        return self._glyph(Picture, "ImageRGBA", "image x y dw dh", global_alpha=alpha)

    def arrows(self, colour: str = theme.INK, width: float = 3, dash: str = "solid") -> Layer:
        """x0, y0, x1, y1. Arrows lie over the other layers."""
        return self._glyph(Layer, "Arrow", "x_start y_start x_end y_end", **_stroke(colour, width, dash, 1))


@lru_cache(maxsize=16)
def _spelt(handles: tuple[tuple[float, ...], ...]) -> str:
    """There may be hundreds, and they hold still during a run."""
    return " ".join(",".join(f"{part:.5g}" for part in handle) for handle in handles)


def _renderer(glyph: str, layer: Layer, style: dict[str, Any], is_over: bool) -> Any:
    source = models.ColumnDataSource(layer.data, name=layer.name)
    if glyph == "Arrow":
        colour = style["line_color"]
        head = models.NormalHead(size=5 + 2 * style["line_width"], fill_color=colour, line_color=colour)
        return models.Arrow(source=source, end=head, level="overlay" if is_over else "annotation", **style)
    unused = dict.fromkeys(("selection_glyph", "nonselection_glyph", "muted_glyph"))
    level: Any = "overlay" if is_over else "glyph"
    return models.GlyphRenderer(data_source=source, glyph=getattr(models, glyph)(**style), level=level, **unused)


def _stroke(colour: str, width: float, dash: str, alpha: float) -> dict[str, Any]:
    return {"line_color": colour, "line_width": width, "line_dash": DASHES[dash], "line_alpha": alpha}
