"""Rectangles, and the few SVG elements that everything else is made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from markupsafe import escape

_SERIF_WIDTH, _SANS_WIDTH = 0.72, 0.62  # of a bold capital, on average, in ems
_HALF_CAP_HEIGHT = 0.33


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, rects: Iterable["Rect"]) -> "Rect":
        edges = [(each.x, each.y, each.right, each.bottom) for each in rects]
        lefts, tops, rights, bottoms = zip(*edges, strict=True)
        return cls(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def band(self, height: float) -> "Rect":
        """Return the strip across the middle, of at most this height."""
        height = min(height, self.height)
        return Rect(self.x, self.middle[1] - height / 2, self.width, height)

    def upright(self, width: float) -> "Rect":
        """Return the strip down the middle, of at most this width."""
        width = min(width, self.width)
        return Rect(self.middle[0] - width / 2, self.y, width, self.height)

    def columns(self, weights: Sequence[float]) -> list["Rect"]:
        return [Rect(x, self.y, w, self.height) for x, w in _shares(self.x, self.width, weights)]

    def rows(self, weights: Sequence[float]) -> list["Rect"]:
        return [Rect(self.x, y, self.width, h) for y, h in _shares(self.y, self.height, weights)]

    def __str__(self) -> str:
        """Write the rectangle as a viewBox."""
        return " ".join(map(short, (self.x, self.y, self.width, self.height)))


def _shares(start: float, length: float, weights: Sequence[float]) -> list[tuple[float, float]]:
    sizes = [length * weight / sum(weights) for weight in weights]
    return list(zip(accumulate(sizes, initial=start), sizes, strict=False))


def short(figure: float) -> str:
    """Write a coordinate with at most one decimal place.

    >>> short(12.0), short(1 / 3)
    ('12', '0.3')
    """
    return f"{figure:.1f}".removesuffix(".0")


def box(rect: Rect, style: str, radius: float = 0) -> str:
    corners = f' rx="{short(radius)}"' if radius else ""
    return (
        f'<rect class="{style}" x="{short(rect.x)}" y="{short(rect.y)}" '
        f'width="{short(rect.width)}" height="{short(rect.height)}"{corners}/>'
    )


def disc(x: float, y: float, radius: float, style: str) -> str:
    return f'<circle class="{style}" cx="{short(x)}" cy="{short(y)}" r="{short(radius)}"/>'


def text(words: str, x: float, y: float, size: float, style: str = "") -> str:
    """Draw words centered on a point. All lettering is escaped here, so a house's stays text."""
    printable = escape("".join(filter(str.isprintable, words)))
    styled = f' class="{style}"' if style else ""
    baseline = short(y + size * _HALF_CAP_HEIGHT)
    return (
        f'<text{styled} x="{short(x)}" y="{baseline}" font-size="{short(size)}">{printable}</text>'
    )


def size_to_fit(words: str, width: float, style: str = "serif") -> float:
    return width / ((_SERIF_WIDTH if "serif" in style else _SANS_WIDTH) * max(len(words), 1))


def lettering(words: str, within: Rect, size: float, style: str = "") -> str:
    """Draw words in the middle of a rectangle, smaller if they would not fit."""
    size = min(size, within.height, size_to_fit(words, within.width, style))
    return text(words, *within.middle, size, style)


def moved(
    markup: str, x: float, y: float, scale: float = 1, turn: float = 0, stretch: float = 1
) -> str:
    """Move, scale and turn some markup. `stretch` makes it taller, on top of `scale`."""
    sizes = f"{scale:.4g}" if stretch == 1 else f"{scale:.4g} {scale * stretch:.4g}"
    scaled = f" scale({sizes})" if sizes != "1" else ""
    turned = f" rotate({turn:g})" if turn else ""
    return f'<g transform="translate({short(x)} {short(y)}){scaled}{turned}">{markup}</g>'
