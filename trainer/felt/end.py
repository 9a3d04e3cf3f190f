"""The dealer's end of the layout: the lines, the numbers, the come and the field."""

from dataclasses import replace
from functools import lru_cache

from trainer.craps.dice import Roll
from trainer.craps.house.offers import offered, price_of
from trainer.craps.house.rules import House
from trainer.craps.spots import SPOTS, Kind
from trainer.felt.lanes import SEATS, Lane, Print, Section
from trainer.felt.pieces import printed_dice
from trainer.felt.svg import Rect, box, disc, lettering, moved, text

END = Rect(0, 0, 1020, 800)
NUMBERS = Rect(200, 10, 820, 432)  # with the puck behind them

_TOP, _RIGHT = 70, 1006
_NUMBERS_END = 440
_BAND = 58  # the width of the apron, of the pass line and of the don't pass
_LEFT, _BOTTOM = 32, 768  # where the rail begins
_BEND = 214  # the radius of the outer band's corner
_SEAT_XS, _SEAT_YS = (958, 866, 774, 400, 308), (512, 322, 132)
_SEAT_WIDTH = 92
_SPELT = {6: "SIX", 9: "NINE"}  # so that they cannot be mistaken from across the table
_FRONT, _BACK = (3, 2, 1, 0), (7, 6, 5, 4)
_AGAINST_A_NUMBER = ((Kind.LAY, Kind.PLACE_TO_LOSE), (Kind.DONT_COME, Kind.DONT_COME_ODDS))
_HINTS = {Kind.LAY: "LAY", Kind.PLACE_TO_LOSE: "TO LOSE", Kind.DONT_COME: "DON’T COME"}


@lru_cache(maxsize=64)
def dealers_end(house: House) -> Section:
    bands = 3 if house.line.barred else 2
    left, bottom = _LEFT + bands * _BAND, _BOTTOM - bands * _BAND
    lower = Rect(left, _NUMBERS_END, _RIGHT - left, bottom - _NUMBERS_END)
    section = _lines(house) + _dont_come(house)
    if "big 6" in offered(house):
        corner, lower = lower.columns((1, 6))
        section += _big_6_and_8(house, corner)
    come, field = lower.rows((2, 3))
    numbers = (_number(house, number, column) for number, column in _columns(house).items())
    return sum(numbers, section + _come(come) + _field(house, field))


def puck_place(house: House, point: int | None) -> tuple[float, float]:
    """Behind the point's box, or else behind the don't come."""
    columns = _columns(house)
    return (columns[point].middle[0] if point in columns else _LEFT + 2.5 * _BAND), _TOP - 28


def seat_places() -> list[tuple[int, int]]:
    """Where each player stands at the rail."""
    return [(x, _BOTTOM + 17) for x in _SEAT_XS] + [(_LEFT - 17, y) for y in _SEAT_YS]


def _columns(house: House) -> dict[int, Rect]:
    left = _dont_come_box().right if house.line.barred else _LEFT + 2 * _BAND
    row = Rect(left, _TOP, _RIGHT - left, _NUMBERS_END - _TOP)
    return dict(zip(house.points, row.columns([1] * len(house.points)), strict=True))


def _dont_come_box() -> Rect:
    return Rect(_LEFT + 3 * _BAND, _TOP, 84, _NUMBERS_END - _TOP)


def _lines(house: House) -> Section:
    pass_line = _strip(1, "line tint", text("PASS LINE", 0, 0, 40, "serif wide"), ("pass",))
    section = pass_line + Section((), {"pass odds": _seat_lanes(0, _signs(1))})
    if barred := house.line.barred:
        words = text("Don’t Pass Bar", -34, 0, 28, "serif gold")
        words += _bar(barred, Rect(72, -15, 58, 30))
        section += _strip(2, "line", words, ("dont pass", "dont pass odds"))
    return section


def _strip(index: int, style: str, words: str, names: tuple[str, ...]) -> Section:
    """Its name is printed twice, so the one down the side can give way to cheques."""
    front, side = _signs(index)
    lanes = list(_seat_lanes(index, (front, side)))
    lanes[-2] = replace(lanes[-2], covers=Print(side, moved(words, *side.middle, turn=90)))
    markup = _band(index, style) + moved(words, *front.middle)
    return Section.of(END, markup, dict.fromkeys(names, tuple(lanes)))


def _band(index: int, style: str) -> str:
    """One of the strips that run down the side, round the corner and along the front."""
    x, y = _LEFT + index * _BAND, _BOTTOM - index * _BAND
    outer = _BEND - index * _BAND
    inner = outer - _BAND
    return (
        f'<path class="{style}" d="M{x} {_TOP}V{y - outer}a{outer} {outer} 0 0 0 {outer} {outer}'
        f'H{_RIGHT}v-{_BAND}H{x + outer}a{inner} {inner} 0 0 1 -{inner} -{inner}V{_TOP}z"/>'
    )


def _signs(index: int) -> tuple[Rect, Rect]:
    """Where a strip's name is printed: between two players in front, and down the side."""
    front = Rect(sum(_SEAT_XS[2:4]) / 2 - 140, _BOTTOM - (index + 1) * _BAND, 280, _BAND)
    return front, Rect(_LEFT + index * _BAND, _SEAT_YS[1] - 150, _BAND, 300)


def _seat_lanes(index: int, signs: tuple[Rect, Rect]) -> tuple[Lane, ...]:
    x, y = _LEFT + index * _BAND, _BOTTOM - (index + 1) * _BAND
    front, side = signs
    places = [(Rect(middle - _SEAT_WIDTH / 2, y, _SEAT_WIDTH, _BAND), front) for middle in _SEAT_XS]
    places += [(Rect(x, middle - 60, _BAND, 120), side) for middle in _SEAT_YS]
    return tuple(Lane(*place, (seat,)) for seat, place in zip(SEATS, places, strict=True))


def _bar(barred: int, within: Rect) -> str:
    dice = printed_dice(Roll(barred // 2, barred // 2), within, 27)
    return f'<g data-barred="{barred}">{dice}</g>'


def _dont_come(house: House) -> Section:
    if not house.line.barred:
        return Section()
    area = _dont_come_box()
    back, *words, dice, front = area.rows((120, 28, 28, 28, 42, 120))
    markup = box(area, "line") + _bar(house.line.barred, dice)
    for word, row in zip(("Don’t", "Come", "Bar"), words, strict=True):
        markup += lettering(word, row, 25, "serif gold")
    lanes = (Lane(back, area, _BACK), Lane(front, area, _FRONT))
    return Section.of(area, markup, {"dont come": lanes})


def _number(house: House, number: int, column: Rect) -> Section:
    """From the back: bets against the number, then place bets on either side of the come bets."""
    names = offered(house)
    behind = [
        [kind for kind in kinds if f"{kind} {number}" in names] for kinds in _AGAINST_A_NUMBER
    ]
    behind = list(filter(None, behind))
    *strips, back, square, front = column.rows([47] * len(behind) + [60, 156, 60])
    markup = box(square, "line tint") + "".join(box(s, "line") for s in (*strips, back, front))
    area = Rect.around((back, front))
    placed = (_hinted(back, area, _BACK, "PLACE"), _hinted(front, area, _FRONT, "PLACE"))
    far, between, near = square.rows((58, 40, 58))
    numeral = _numeral(number, square, between)
    come = (Lane(far, area, _BACK, numeral), Lane(near, area, _FRONT, numeral))
    lanes: dict[Kind, tuple[Lane, ...]] = dict.fromkeys((Kind.PLACE, Kind.BUY), placed)
    lanes |= dict.fromkeys((Kind.COME, Kind.COME_ODDS, Kind.PUT), come)
    for kinds, strip in zip(behind, strips, strict=True):
        words = " · ".join(_HINTS[kind] for kind in kinds if kind in _HINTS)
        lanes |= dict.fromkeys(kinds, (_hinted(strip, square, SEATS[::-1], words),))
    return Section.of(column, markup, {f"{kind} {number}": its for kind, its in lanes.items()})


def _numeral(number: int, square: Rect, between: Rect) -> Print:
    """It fills its box, and shrinks to the middle when come bets stand there."""
    word = _SPELT.get(number, str(number))
    large, small = (46, 40) if number in _SPELT else (72, 48)
    room = square.inset(5)
    cramped = lettering(word, room.band(1.2 * between.height), small, "serif gold")
    return Print(square, lettering(word, room, large, "serif gold"), cramped)


def _hinted(strip: Rect, sign: Rect, seats: tuple[int, ...], words: str) -> Lane:
    return Lane(strip, sign, seats, Print(strip, lettering(words, strip.inset(4), 14, "faint")))


def _either_side(strip: Rect, name_width: float) -> tuple[Rect, tuple[Lane, ...]]:
    """Room for a name in the middle of a strip, with four players to each side of it."""
    side = (strip.width - name_width) / 2
    left, name, right = strip.columns((side, name_width, side))
    return name, (Lane(left, name, _BACK), Lane(right, name, _FRONT))


def _come(area: Rect) -> Section:
    name, lanes = _either_side(area.inset(2), 220)
    markup = box(area, "line") + text("COME", *name.middle, 54, "serif red wide")
    return Section.of(area, markup, {"come": lanes})


def _field(house: House, area: Rect) -> Section:
    two, middle, twelve = area.columns((1, 4.6, 1))
    numbers, strip = Rect(middle.x, middle.y + 5, middle.width, middle.height - 6).rows((2, 3))
    name, lanes = _either_side(strip, 150)
    markup = text("3 · 4 · 9 · 10 · 11", *numbers.middle, 34, "serif gold")
    markup += text("FIELD", *name.middle, 34, "serif wide")
    for number, side in ((2, two), (12, twelve)):
        x, y = side.middle
        markup += disc(x, y - 12, 26, "line") + text(str(number), x, y - 12, 34, "serif gold")
        pays = f"PAYS {price_of(house, SPOTS['field'], number)}".upper()
        markup += lettering(pays, Rect(side.x + 4, y + 19, side.width - 8, 20), 16)
    return Section.of(area, f'<g data-spot="field">{markup}</g>', {"field": lanes})


def _big_6_and_8(house: House, corner: Rect) -> Section:
    six, eight = corner.rows((1, 1))
    edge = f'<path class="line" d="M{eight.right:g} {eight.y:g}V{eight.bottom:g}"/>'
    section = Section.of(corner, box(six, "line") + edge, {})
    for number, area in ((6, six), (8, eight)):
        sign = Rect(area.x + 4, area.y + 3, area.width - 8, 20)
        name, price = sign.columns((1.2, 1))
        pays = str(price_of(house, SPOTS[f"big {number}"])).upper()
        markup = lettering(f"BIG {number}", name, 18, "serif") + lettering(pays, price, 13)
        lane = Rect(sign.x + 12, sign.bottom, sign.width - 12, area.height - 26)
        numeral = Print(lane, text(str(number), area.middle[0], lane.middle[1], 54, "serif red"))
        section += Section.of(area, markup, {f"big {number}": (Lane(lane, area, covers=numeral),)})
    return section
