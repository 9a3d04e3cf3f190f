"""Reads a picture as a browser would: what is drawn, where, and how large in pixels."""

import math
import re
from dataclasses import astuple, dataclass
from xml.etree import ElementTree

PHONE, LAPTOP, PROJECTOR = (336, 240), (1216, 500), (1900, 820)


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2

    def holds(self, other, slack=0.3):
        across = self.left - slack <= other.left and other.right <= self.right + slack
        return across and self.top - slack <= other.top and other.bottom <= self.bottom + slack

    def overlaps(self, other, slack=0.3):
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.bottom, other.bottom) - max(self.top, other.top)) > slack


@dataclass(frozen=True)
class Axes:
    """Where an element's origin and its two units fall on the screen."""

    origin: complex
    x: complex
    y: complex

    def translate(self, x, y):
        return Axes(self.origin + x * self.x + y * self.y, self.x, self.y)

    def scale(self, x, y=None):
        return Axes(self.origin, x * self.x, (y or x) * self.y)

    def rotate(self, degrees):
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Axes(self.origin, cos * self.x + sin * self.y, cos * self.y - sin * self.x)

    def box(self, left, top, right, bottom):
        """Around the middles of the sides, which is close for a leaning cheque too."""
        x, y = (left + right) / 2, (top + bottom) / 2
        sides = [
            self.translate(*at).origin for at in ((left, y), (right, y), (x, top), (x, bottom))
        ]
        xs, ys = [at.real for at in sides], [at.imag for at in sides]
        return Box(min(xs), min(ys), max(xs), max(ys))


@dataclass(frozen=True)
class Cheque:
    value: int
    box: Box
    thickness: float


class Picture:
    def __init__(self, svg, slot=LAPTOP):
        self.root = ElementTree.fromstring(svg)
        _x, _y, width, height = map(float, self.root.get("viewBox").split())
        scale = min(slot[0] / width, slot[1] / height)
        self.view = Box(0, 0, width * scale, height * scale)
        self._axes = {}
        self.layout = self.root.find("*[@class='layout']")
        self.close_up = self.root.find("*[@class='close-up']")
        for drawn in self.root[2:]:  # past its style sheet and definitions
            self._walk(drawn, Axes(0j, scale, scale * 1j))

    def axes(self, element):
        return self._axes[element]

    def _walk(self, element, axes):
        if element.get("viewBox"):
            x, y, width, height = (float(element.get(k)) for k in ("x", "y", "width", "height"))
            left, top, across, down = map(float, element.get("viewBox").split())
            if not width:
                return
            axes = axes.translate(x + width / 2, y + height / 2)
            axes = axes.scale(min(width / across, height / down))
            axes = axes.translate(-left - across / 2, -top - down / 2)
        for verb, figures in re.findall(r"(\w+)\(([^)]*)\)", element.get("transform", "")):
            if verb != "matrix":  # only the rail and the lines' outlines have one
                axes = getattr(axes, verb)(*map(float, figures.split()))
        self._axes[element] = axes
        for child in element:
            self._walk(child, axes)

    def _place(self, element):
        return self._axes[element].translate(*(float(element.get(key, 0)) for key in "xy"))

    def groups(self, key):
        return {each.get(key): each for each in self._axes if key in each.attrib}

    def cheques(self, group):
        found = []
        for use in group.iterfind(".//{*}use"):
            if edge := re.fullmatch(r"#[cd](\d+)", use.get("href")):
                axes = self._place(use)
                found.append(Cheque(int(edge[1]), axes.box(-20, -15.4, 20, 9), 6.4 * abs(axes.y)))
        return found

    def outline(self, group):
        """Around the group's cheques."""
        lefts, tops, rights, bottoms = zip(
            *(astuple(e.box) for e in self.cheques(group)), strict=True
        )
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    def piles(self):
        return [each for each in self._axes if each.get("class", "").split()[:1] == ["pile"]]

    def total(self, group):
        return sum(cheque.value for cheque in self.cheques(group))

    def box(self, group):
        """Of the group's first rectangle: a pile's hit area, or a printed box."""
        rect = group.find(".//{*}rect")
        return self._place(rect).box(0, 0, float(rect.get("width")), float(rect.get("height")))

    def printed(self):
        """The layout's own lettering, with the least room that each piece can take."""
        for text in self.layout.iterfind(".//*[@class='printing']//{*}text"):
            em = float(text.get("font-size"))
            half = em * len(text.text) / 4
            yield text.text, self._place(text).box(-half, -0.65 * em, half, 0)

    def words(self, group=None):
        texts = (self.root if group is None else group).iterfind(".//{*}text")
        return [text.text for text in texts if text in self._axes]
