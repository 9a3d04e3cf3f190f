"""The dealer's end of the layout: the lines, the numbers, the come and the field."""

from functools import lru_cache

from trainer.craps.dice import Roll
from trainer.craps.house import House
from trainer.craps.pays import offered, price_of
from trainer.craps.spots import SPOTS
from trainer.ui.felt.lanes import BARE, SEATS, Lane, Section
from trainer.ui.felt.pieces import printed_dice
from trainer.ui.felt.svg import Rect, box, disc, lettering, moved, text

END = Rect(0, 0, 1020, 800)

_TOP, _RIGHT = 72, 1006
_NUMBERS_END = 412
_BAND = 58  # the width of the apron, of the pass line and of the don't pass
_LEFT, _BOTTOM = 32, 768  # where the rail begins
_BEND = 214  # the radius of the outer band's corner
_SEAT_XS, _SEAT_YS = (930, 780, 630, 480, 330), (490, 330, 170)
_SPELT = {6: "SIX", 9: "NINE"}  # so that they cannot be mistaken from across the table
_FRONT, _BACK = (3, 2, 1, 0), (7, 6, 5, 4)


@lru_cache(maxsize=64)
def dealers_end(house: House) -> Section:
    bands = 3 if house.line.barred else 2
    left, bottom = _LEFT + bands * _BAND, _BOTTOM - bands * _BAND
    lower = Rect(left, _NUMBERS_END, _RIGHT - left, bottom - _NUMBERS_END)
    section = _lines(house) + _dont_come(house)
    if "big 6" in offered(house):
        corner, lower = lower.columns((1, 6))
        section += _big_6_and_8(house, corner)
    come, field = lower.rows((4, 5))
    numbers = (_number(house, number, column) for number, column in _columns(house).items())
    return sum(numbers, section + _come(come) + _field(house, field))


def puck_place(house: House, point: int | None) -> tuple[float, float]:
    """Behind the point's box, or else behind the don't come."""
    columns = _columns(house)
    return (columns[point].middle[0] if point in columns else _LEFT + 2.5 * _BAND), _TOP - 27


def seat_places() -> list[tuple[float, float]]:
    """Where each player stands at the rail."""
    return [(x, _BOTTOM + 17) for x in _SEAT_XS] + [(_LEFT - 17, y) for y in _SEAT_YS]


def _columns(house: House) -> dict[int, Rect]:
    left = _dont_come_box().right if house.line.barred else _LEFT + 2 * _BAND
    row = Rect(left, _TOP, _RIGHT - left, _NUMBERS_END - _TOP)
    return dict(zip(house.points, row.columns([1] * len(house.points)), strict=True))


def _dont_come_box() -> Rect:
    return Rect(_LEFT + 3 * _BAND, _TOP, 84, _NUMBERS_END - _TOP)


def _lines(house: House) -> Section:
    markup = _band(1, "line tint") + _along(1, text("PASS LINE", 0, 0, 40, "serif wide"))
    lanes = {"pass odds": _seat_lanes(0), "pass": _seat_lanes(1)}
    if barred := house.line.barred:
        words = text("Don’t Pass Bar", -36, 0, 29, "serif gold")
        markup += _band(2, "line") + _along(2, words + _bar(barred, Rect(84, -15, 70, 30)))
        lanes |= dict.fromkeys(("dont pass", "dont pass odds"), _seat_lanes(2))
    return Section(markup, lanes)


def _band(index: int, style: str) -> str:
    """One of the strips that run down the side, round the corner and along the front."""
    x, y = _LEFT + index * _BAND, _BOTTOM - index * _BAND
    outer = _BEND - index * _BAND
    inner = outer - _BAND
    return (
        f'<path class="{style}" d="M{x} {_TOP}V{y - outer}a{outer} {outer} 0 0 0 {outer} {outer}'
        f'H{_RIGHT}v-{_BAND}H{x + outer}a{inner} {inner} 0 0 1 -{inner} -{inner}V{_TOP}z"/>'
    )


def _along(index: int, markup: str) -> str:
    inwards = (index + 0.5) * _BAND
    return moved(markup, 630, _BOTTOM - inwards) + moved(markup, _LEFT + inwards, 330, turn=90)


def _seat_lanes(index: int) -> tuple[Lane, ...]:
    x, y = _LEFT + index * _BAND, _BOTTOM - (index + 1) * _BAND
    rects = [Rect(middle - 72, y, 144, _BAND) for middle in _SEAT_XS]
    rects += [Rect(x, middle - 60, _BAND, 120) for middle in _SEAT_YS]
    return tuple(
        Lane(rect, rect.inset(-_BAND), (seat,)) for seat, rect in zip(SEATS, rects, strict=True)
    )


def _bar(barred: int, within: Rect) -> str:
    dice = printed_dice(Roll(barred // 2, barred // 2), within, 27)
    return f'<g data-barred="{barred}">{dice}</g>'


def _dont_come(house: House) -> Section:
    if not house.line.barred:
        return BARE
    area = _dont_come_box()
    back, *words, dice, front = area.rows((104, 28, 28, 28, 48, 104))
    markup = box(area, "line") + _bar(house.line.barred, dice)
    for word, row in zip(("Don’t", "Come", "Bar"), words, strict=True):
        markup += lettering(word, row, 25, "serif gold")
    return Section(markup, {"dont come": (Lane(back, area, _BACK), Lane(front, area, _FRONT))})


def _number(house: House, number: int, column: Rect) -> Section:
    """From the back: bets against the number, then place bets on either side of the come bets."""
    against = {
        " · ".join(words): kinds
        for kinds, words in _bets_against(house, number)
        if words  # a strip that takes no bet here is left out
    }
    *strips, back, square, front = column.rows([52] * len(against) + [54, 128, 54])
    markup = box(square, "line tint")
    lanes: dict[str, tuple[Lane, ...]] = {}
    for (words, kinds), strip in zip(against.items(), strips, strict=True):
        markup += box(strip, "line") + lettering(words, strip.inset(4), 13, "faint")
        area = Rect.around((strip, square))
        lanes |= {f"{kind} {number}": (Lane(strip, area),) for kind in kinds}
    for strip in (back, front):
        markup += box(strip, "line") + lettering("PLACE", strip, 13, "faint")
    word = _SPELT.get(number, str(number))
    markup += lettering(word, square.inset(4), 44 if number in _SPELT else 72, "serif gold")
    area = Rect.around((back, front))
    inside = square.rows((1, 1))
    for kinds, (far, near) in {
        ("place", "buy"): (back, front),
        ("come", "come odds", "put"): (inside[0], inside[1]),
    }.items():
        pair = (Lane(far, area, _BACK), Lane(near, area, _FRONT))
        lanes |= {f"{kind} {number}": pair for kind in kinds}
    return Section(markup, lanes)


def _bets_against(house: House, number: int) -> list[tuple[tuple[str, ...], list[str]]]:
    """For each strip behind a number: the kinds of bet that it takes, and its lettering."""
    strips = (
        {"lay": "LAY", "place to lose": "TO LOSE"},
        {"dont come": "DON’T COME", "dont come odds": ""},
    )
    names = offered(house)
    return [
        (
            tuple(strip),
            [word for kind, word in strip.items() if word and f"{kind} {number}" in names],
        )
        for strip in strips
    ]


def _come(area: Rect) -> Section:
    markup = box(area, "line") + lettering("COME", area, 66, "serif red wide")
    return Section(markup, {"come": (Lane(area.inset(6), area),)})


def _field(house: House, area: Rect) -> Section:
    two, middle, twelve = area.columns((1, 3, 1))
    numbers, name = middle.inset(8).rows((1, 1))
    markup = text("3 · 4 · 9 · 10 · 11", *numbers.middle, 40, "serif gold")
    markup += lettering("FIELD", name, 36, "serif wide")
    for number, side in ((2, two), (12, twelve)):
        x, y = side.middle
        markup += disc(x, y - 12, 28, "line") + text(str(number), x, y - 12, 36, "serif gold")
        pays = f"PAYS {price_of(house, SPOTS['field'], number)}".upper()
        markup += lettering(pays, Rect(side.x, y + 22, side.width, 20), 16)
    lane = Lane(area.inset(6), area)
    return Section(f'<g data-spot="field">{markup}</g>', {"field": (lane,)})


def _big_6_and_8(house: House, corner: Rect) -> Section:
    six, eight = corner.rows((4, 5))
    markup = (
        box(six, "line") + f'<path class="line" d="M{eight.right:g} {eight.y:g}V{eight.bottom:g}"/>'
    )
    for number, area in ((6, six), (8, eight)):
        name, price = area.inset(8).rows((3, 1))
        word, figure = name.columns((3, 2))
        markup += lettering("BIG", word, 23, "serif") + text(
            str(number), *figure.middle, 56, "serif red"
        )
        markup += lettering(str(price_of(house, SPOTS[f"big {number}"])).upper(), price, 14)
    return Section(markup, {"big 6": (Lane(six, six),), "big 8": (Lane(eight.inset(8), eight),)})
