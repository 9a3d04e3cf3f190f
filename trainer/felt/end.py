"""One end of the layout, inside its lines: the field, the come and the numbers."""

from trainer.craps.house.offers import offered, price_of
from trainer.craps.house.rules import House
from trainer.craps.spots import SPOTS, Kind
from trainer.felt.lanes import Lane, Print, Section, ticks
from trainer.felt.lines import LINES_END, bar, lines
from trainer.felt.stations import BAND, CENTER_REACH, DEALERS_RAIL, PLAYERS_RAIL, End
from trainer.felt.svg import Rect, box, disc, lettering, short, text
from trainer.quiz.positions import BEHIND_THE_BOX, INSIDE_THE_BOX

_COME, _NUMBERS = 314, 382  # how deep each begins
_DONT_COME_SHARE = 0.122  # of the end's length
_SPELT = {6: "SIX", 9: "NINE"}  # so that they cannot be mistaken from across the table


def one_end(house: House, end: End) -> Section:
    begins = PLAYERS_RAIL + BAND * (3 if house.line.barred else 2)
    front = _across(house, end, begins, _NUMBERS)
    section = lines(house, end)
    if "big 6" in offered(house):
        front, corner = end.outward(front, (1 - _DONT_COME_SHARE, _DONT_COME_SHARE))
        section += _big_6_and_8(house, end, corner)
    field, come = end.front_to_back(front, (_COME - begins, _NUMBERS - _COME))
    section += _field(house, end, field) + _come(end, come)
    for number, column in columns(house, end).items():
        section += _number(end, number, column) if number else _dont_come(house, end, column)
    return section


def columns(house: House, end: End) -> dict[int | None, Rect]:
    """Map each number to its column, and None to the don't come's.

    The numbers run alike on both ends.
    """
    row = _across(house, end, _NUMBERS, LINES_END)
    found: dict[int | None, Rect] = {}
    if house.line.barred:
        row, found[None] = end.outward(row, (1 - _DONT_COME_SHARE, _DONT_COME_SHARE))
    numbers = zip(end.as_printed(house.points), row.columns([1] * len(house.points)), strict=True)
    return {**dict(numbers), **found}


def puck_place(house: House, end: End, point: int | None) -> tuple[float, float]:
    """Find where the puck rests: behind the point's box, or else in the don't come."""
    behind = (LINES_END + DEALERS_RAIL) / 2
    if not (column := columns(house, end).get(point)):
        return end.point(end.inside + 1.5 * BAND, behind)
    return column.middle[0], end.point(0, behind if point else LINES_END - 38)[1]


def _across(house: House, end: End, front: float, back: float) -> Rect:
    length = end.inside - CENTER_REACH + (0 if house.line.barred else BAND)
    return end.area(CENTER_REACH, front, length, back - front)


def _rows(end: End, front: Rect, back: Rect, sign: Rect, over: Print | None) -> tuple[Lane, ...]:
    return Lane(front, sign, end.front_row, over), Lane(back, sign, end.back_row, over)


def _number(end: End, number: int, column: Rect) -> Section:
    """Lay out a number's box, with place bets on its two edges and bets against it behind."""
    front, square, back, behind = end.front_to_back(column, (58, 152, 58, 112))
    markup = box(square, "line tint") + box(column, "line") + box(behind, "line")
    whole = Rect.around((front, back))
    inner_front, middle, inner_back = end.front_to_back(square, (59, 34, 59))
    numeral = _numeral(number, square, middle)
    dealers = Lane(middle.upright(48).inset(-4), whole, end.seats, numeral, dealers=True)
    placed = tuple(
        Lane(edge, Rect.around((edge, square)), seats)
        for edge, seats in ((front, end.front_row), (back, end.back_row))
    )
    markup += ticks(placed)
    inside = _rows(end, inner_front, inner_back, square, numeral)
    behind_front, behind_back = end.front_to_back(behind, (1, 1))
    against = _rows(end, behind_front, behind_back, Rect.around((square.band(92), behind)), None)
    lanes = {Kind.PLACE: (*placed, dealers)} | dict.fromkeys(INSIDE_THE_BOX, (*inside, dealers))
    lanes |= dict.fromkeys(BEHIND_THE_BOX, against)
    return Section.of(markup, {f"{kind} {number}": its for kind, its in lanes.items()})


def _numeral(number: int, square: Rect, middle: Rect) -> Print:
    word = _SPELT.get(number, str(number))
    large, small = (58, 38) if number in _SPELT else (92, 44)
    beside = middle.inset(2).columns((1, 0.9, 1))[0]
    return Print(
        lettering(word, square.inset(5), large, "serif gold"),
        lettering(word, square.inset(5).band(small), small, "serif gold"),
        lettering(word, beside, small, "serif gold"),
    )


def _dont_come(house: House, end: End, area: Rect) -> Section:
    front, sign, back, _puck = end.front_to_back(area, (70, 160, 70, 80))
    *words, dice = sign.inset(6).rows((1, 1, 1, 1.3))
    markup = box(area, "line") + bar(house.line.barred or 0, dice)
    for word, row in zip(("Don’t", "Come", "Bar"), words, strict=True):
        markup += lettering(word, row, 30, "serif gold")
    return Section.of(markup, {"dont come": _rows(end, front, back, sign, None)})


def _either_side(end: End, strip: Rect, name_share: float) -> tuple[Rect, tuple[Lane, ...]]:
    """Divide a strip into a name and a lane on each side, in player order from the stick."""
    side = (1 - name_share) / 2
    inner, name, outer = end.outward(strip, (side, name_share, side))
    return name, (Lane(inner, name, end.front_row), Lane(outer, name, end.back_row[::-1]))


def _come(end: End, area: Rect) -> Section:
    name, lanes = _either_side(end, area.inset(2), 0.3 if end.from_stick else 0.22)
    return Section.of(box(area, "line") + lettering("COME", name, 62, "serif red"), {"come": lanes})


def _field(house: House, end: End, area: Rect) -> Section:
    left, middle, right = area.columns((1, 4.4 if end.from_stick else 6, 1))
    strip, numbers = end.front_to_back(middle.inset(2), (3, 2))
    name, lanes = _either_side(end, strip, 0.3 if end.from_stick else 0.2)
    markup = lettering("3 · 4 · 9 · 10 · 11", numbers, 38, "gold")
    markup += lettering("FIELD", name, 38, "serif")
    for number, side in zip(end.as_printed((2, 12)), (left, right), strict=True):
        x, y = side.middle
        markup += disc(x, y - 12, 26, "line") + text(str(number), x, y - 12, 34, "serif gold")
        pays = f"PAYS {price_of(house, SPOTS['field'], number)}".upper()
        markup += lettering(pays, Rect(side.x + 4, y + 19, side.width - 8, 20), 16)
    return Section.of(f'<g data-box="field">{box(area, "line")}{markup}</g>', {"field": lanes})


def _big_6_and_8(house: House, end: End, corner: Rect) -> Section:
    """Lay out the Big 6 and 8. The front one's outer corner is the curve of the line."""
    six, eight = end.front_to_back(corner, (1, 1))
    inner_edge = six.x if end.side > 0 else six.right
    edge = f'<path class="line" d="M{short(inner_edge)} {short(six.y)}v{short(six.height)}"/>'
    section = Section.of(box(eight, "line") + edge, {})
    for number, area in ((6, six), (8, eight)):
        room, _curve = end.outward(area.inset(4), (8, 1))
        sign, lane = end.front_to_back(room, (1, 3))
        pays = str(price_of(house, SPOTS[f"big {number}"])).upper()
        numeral = Print(text(str(number), *lane.middle, 60, "serif red"))
        lanes = {f"big {number}": (Lane(lane, area, end.seats[:: end.side], numeral),)}
        section += Section.of(lettering(f"BIG {number} · {pays}", sign, 16), lanes)
    return section
