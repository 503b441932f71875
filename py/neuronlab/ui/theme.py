"""The one colour code. The build writes it out as CSS variables, and the page recolours the plots in dark mode."""

POSITIVE = "#1b66c9"
NEGATIVE = "#b84a00"
# For whole areas, on a light page or a dark one.
POSITIVE_SHADE, NEGATIVE_SHADE = "#3b8af0", "#fb923c"
GOLD = "#f4b522"
INK = "#1d2330"
MUTED = "#5b6478"
LINE = "#dedcd6"
PAPER = "#faf9f6"
CARD = "#ffffff"
WASH = "#f5f4f0"
# For a third class and further curves, where blue and orange would suggest a sign.
GREEN = "#1a7a55"
PURPLE = "#8146b8"
PINK = "#b8327a"

# CSS variable: (light, dark)
PALETTE = {
    "positive": (POSITIVE, "#7db4ff"),
    "negative": (NEGATIVE, "#ffa361"),
    "gold": (GOLD, GOLD),
    "ink": (INK, "#e9ebf1"),
    "muted": (MUTED, "#a6aebf"),
    "line": (LINE, "#3a4150"),
    "paper": (PAPER, "#14171e"),
    "card": (CARD, "#1c202a"),
    "wash": (WASH, "#262b37"),
    "green": (GREEN, "#5fd0a0"),
    "purple": (PURPLE, "#c9a2f2"),
    "pink": (PINK, "#f78fc4"),
}
FONT = "system-ui, sans-serif"
