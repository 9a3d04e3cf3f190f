"""Reads a picture as a browser would: what is drawn, where, and how large in pixels."""

import cmath
import math
import re
from dataclasses import dataclass
from xml.etree import ElementTree

PHONE, LAPTOP, PROJECTOR = (336, 200), (756, 398), (1900, 1000)


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def holds(self, other, slack=0.3):
        across = self.left - slack <= other.left and other.right <= self.right + slack
        return across and self.top - slack <= other.top and other.bottom <= self.bottom + slack

    def overlaps(self, other, slack=0.3):
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.bottom, other.bottom) - max(self.top, other.top)) > slack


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
        self._places = {}
        self._walk(self.root[-1], 0j, complex(scale))

    def _walk(self, element, origin, unit):
        for verb, figures in re.findall(r"(\w+)\(([^)]*)\)", element.get("transform", "")):
            first, *rest = map(float, figures.split())
            if verb == "translate":
                origin += unit * complex(first, *rest)
            else:
                unit *= first if verb == "scale" else cmath.rect(1, math.radians(first))
        self._places[element] = (origin + unit * _corner(element), unit)
        for child in element:
            self._walk(child, origin, unit)

    def groups(self, key):
        return {each.get(key): each for each in self._places if key in each.attrib}

    def cheques(self, group):
        found = []
        for use in group.iterfind(".//{*}use"):
            if edge := re.fullmatch(r"#[cd](\d+)", use.get("href")):
                at, turned = self._places[use]
                unit = abs(turned)
                box = Box(
                    at.real - 20 * unit,
                    at.imag - 15.4 * unit,
                    at.real + 20 * unit,
                    at.imag + 9 * unit,
                )
                found.append(Cheque(int(edge[1]), box, 6.4 * unit))
        return found

    def total(self, group):
        return sum(cheque.value for cheque in self.cheques(group))

    def box(self, group):
        """Of the group's first rectangle: a bet's hit area, or a printed box."""
        rect = group.find(".//{*}rect")
        at, unit = self._places[rect]
        far = at + unit * complex(float(rect.get("width")), float(rect.get("height")))
        return Box(at.real, at.imag, far.real, far.imag)

    def printed(self):
        """The layout's own lettering, with the least room that each piece can take."""
        on_bets = {text for bet in self.groups("data-bet").values() for text in bet.iter()}
        for text in self.root[-1].iterfind(".//{*}text"):
            if text not in on_bets:
                at, unit = self._places[text]
                em, half = unit * float(text.get("font-size")), len(text.text) / 4
                xs, ys = zip(
                    *((p.real, p.imag) for p in (at - em * half, at + em * (half - 0.65j))),
                    strict=True,
                )
                yield text.text, Box(min(xs), min(ys), max(xs), max(ys))

    def words(self, group=None):
        texts = (self.root[-1] if group is None else group).iterfind(".//{*}text")
        return [text.text for text in texts]


def _corner(element):
    return complex(float(element.get("x", 0)), float(element.get("y", 0)))
