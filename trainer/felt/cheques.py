"""What a cheque looks like. Each value has its own pattern of edge spots as well as its color."""

import math
from dataclasses import dataclass
from functools import cache

from trainer.craps.house.customs import Color
from trainer.craps.money import DOLLAR, Cents
from trainer.felt.svg import short

RADIUS = 20
DEPTH = 9  # half the height of a face, seen from the dealer's eye
THICKNESS = 6.4  # twice life, so that a stack can be counted on a phone

_REPEAT = 60  # degrees between one group of edge spots and the next


@dataclass(frozen=True)
class Look:
    clay: str
    spots: str
    seam: str


LOOKS = {
    Color.BLUE: Look("#62b6ea", "#0f2f52", "#0f2f52"),
    Color.PINK: Look("#f4a3c0", "#6d1738", "#6d1738"),
    Color.WHITE: Look("#f5f1e6", "#2c62b8", "#4b483f"),
    Color.RED: Look("#d4242f", "#fff6ea", "#3d060b"),
    Color.GREEN: Look("#1fae58", "#fff6ea", "#04290f"),
    Color.BLACK: Look("#1c1c21", "#d98a3d", "#bdbdc7"),
    Color.PURPLE: Look("#8748cf", "#ffe9a8", "#220c40"),
    Color.YELLOW: Look("#f8cb2e", "#26201a", "#57400a"),
    Color.ORANGE: Look("#f58220", "#26201a", "#542604"),
    Color.GRAY: Look("#979ca3", "#1b1f27", "#26292e"),
    Color.BROWN: Look("#7a4a28", "#ffe9a8", "#231105"),
    Color.FLAG: Look("#2748a8", "#e5303a", "#fff6ea"),
}
# Degrees of spot, gap, spot and so on.
PATTERNS: dict[Cents, tuple[int, ...]] = {
    25: (3, 5, 3),
    50: (10, 4, 3),
    100: (6,),
    500: (20,),
    2500: (6, 6, 6),
    10_000: (3, 4, 3, 4, 3),
    50_000: (3, 3, 14, 3, 3),
    100_000: (34,),
    500_000: (14, 5, 14),
}


def draw_cheque(value: Cents, color: Color) -> str:
    """Draw one cheque from above. It has no ids and needs no style sheet, so can go anywhere."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-21 -21 42 42" aria-hidden="true">'
        f"{_face(LOOKS[color], PATTERNS[value])}{_value(value, 15)}</svg>"
    )


@cache
def cheque_definitions(value: Cents, color: Color, *, printed: bool) -> str:
    """Define the SVG shapes that stacks of one cheque are drawn from.

    A $5's edge is `c500`, or `d500` when turned; its face is `f500` and its value `v500`.
    """
    raised, look, pattern = f"translate(0 -{THICKNESS})", LOOKS[color], PATTERNS[value]
    face = _face(look, pattern)
    return (
        f'<g id="c{value}">{_edge(look, pattern, 8)}</g>'
        f'<g id="d{value}">{_edge(look, pattern, 34)}</g>'
        f'<g id="f{value}" transform="{raised} scale(1 {DEPTH / RADIUS})">{face}</g>'
        f'<g id="v{value}" transform="{raised} scale(1 .74)">{_value(value, 14) * printed}</g>'
    )


def _face(look: Look, pattern: tuple[int, ...]) -> str:
    dashes = " ".join(map(str, (*pattern, _REPEAT - sum(pattern))))
    return (
        f'<circle r="{RADIUS}" fill="{look.clay}" stroke="{look.seam}" stroke-width=".8"/>'
        f'<circle r="17.6" fill="none" stroke="{look.spots}" stroke-width="4" pathLength="360" '
        f'stroke-dasharray="{dashes}"/>'
        f'<circle r="13.4" fill="#fffaf0" stroke="{look.seam}" stroke-width=".5"/>'
    )


def _value(value: Cents, size: float) -> str:
    printed = str(value // DOLLAR) if value >= DOLLAR else f"{value}¢"
    size *= {3: 0.92, 4: 0.76}.get(len(printed), 1.1)
    return (
        f'<text y="{short(size / 3)}" font-size="{short(size)}" text-anchor="middle" '
        'style="font-family:Source Sans,Arial,sans-serif;font-weight:700;fill:#1b1a17">'
        f"{printed}</text>"
    )


def _edge(look: Look, pattern: tuple[int, ...], turn: int) -> str:
    arc = f"a{RADIUS} {DEPTH} 0 0 0"
    band = f"M-{RADIUS} -{THICKNESS}v{THICKNESS}{arc} {2 * RADIUS} 0v-{THICKNESS}"
    spots = "".join(
        _spot(start + sum(pattern[:at]), pattern[at])
        for start in range(turn, 180, _REPEAT)
        for at in range(0, len(pattern), 2)
    )
    return (
        f'<path d="{band}" fill="{look.clay}"/><path d="{spots}" fill="{look.spots}"/>'
        f'<path d="{band}" fill="url(#round)" stroke="{look.seam}" stroke-width=".9"/>'
        f'<ellipse cy="-{THICKNESS}" rx="{RADIUS}" ry="{DEPTH}" fill="{look.clay}" '
        f'stroke="{look.seam}" stroke-width=".9"/>'
    )


def _spot(start: int, degrees: int) -> str:
    angles = (math.radians(min(angle, 180)) for angle in (start, start + degrees))
    left, right = (f"{short(-RADIUS * math.cos(a))} {short(DEPTH * math.sin(a))}" for a in angles)
    return f"M{left}L{right}v-{THICKNESS}H{left.split()[0]}z"
