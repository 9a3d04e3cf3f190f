"""Checks a key as a trainee would, by doing each sum that it prints."""

import math
import re
from fractions import Fraction as F  # noqa: N817
from functools import lru_cache

_GLYPHS = {"⅓": " 1/3", "⅔": " 2/3", "⅙": " 1/6", "⅚": " 5/6"}
_PARTS = {"half": 2, "a third": 3, "a quarter": 4, "a fifth": 5, "a sixth": 6, "a tenth": 10}
_FIGURE = re.compile(r"−?\d+(?:,\d{3})*(?:\.\d+|[⅓⅔⅙⅚]| \d+/\d+)?")
_PART = re.compile("|".join(_PARTS), re.IGNORECASE)


def _down(amount, cheque):
    return amount // cheque * cheque


def _up(amount, cheque):
    return math.ceil(F(amount) / cheque) * cheque


def _whole_and_part(sign):
    return lambda n, b, nb, p, b2, r: b == b2 and n * b == nb and r == nb + sign * p * b


def _for_one(*figures):
    *pairs, down, bet, pay = figures
    products = (price * part for price, part in zip(pairs[::2], pairs[1::2], strict=True))
    return sum(products) == down and down - bet == pay


# A sentence with # for each figure and part, and what must be true of them.
_SUMS = {
    "Double #: #": lambda b, r: r == 2 * b,
    "# × #: #": lambda n, b, r: r == n * b,
    "# × the whole #: #": lambda n, b, r: r == n * b,
    "# less #: #": lambda a, b, r: r == a - b,
    "# of #: #": lambda p, b, r: r == p * b,
    "Double # is #, less # of that: #": lambda b, d, p, r: d == 2 * b and r == d - p * d,
    "# × # is #, less #: #": lambda n, b, nb, c, r: nb == n * b and r == nb - c,
    "# and # of it again (#): #": lambda b, p, pb, r: pb == p * b and r == b + pb,
    "# less # of it (#): #": lambda b, p, pb, r: pb == p * b and r == b - pb,
    "# × # is #, and # of #: #": _whole_and_part(+1),
    "# × # is #, less # of #: #": _whole_and_part(-1),
    "#, and # for each # in it (#): #": lambda b, n, u, x, r: x * u == n * b and r == b + x,
    "Or as # + #, which pay # + #: #": lambda a, b, pa, pb, r: pa * b == pb * a and r == pa + pb,
    "Each # pays #, and # holds # of them": lambda u, _pays, b, n: n * u == b,
    "The odd # gets even money: #": lambda b, r: r == b,
    "Take what wins at its “for #” price: # × # is #, less all # that was bet: #": (
        lambda _one, *figures: _for_one(*figures)
    ),
    "Vig is # for each full # of the #: #": lambda n, u, b, r: r == b // u * n,
    "Vig is # of the #, halved: #": lambda p, b, r: r == p * b / 2,
    "Vig is # in each # of the #: #": lambda n, u, b, r: r * u == n * b,
    "They add # less #: #": lambda a, b, r: r == a - b,
    "Pay and bet make #, less the new #: #": lambda a, b, r: r == a - b,
    "Pay and bet make #, less the new # and # vig: #": lambda a, b, v, r: r == a - b - v,
    "Pay and bet make #, so to reach # the player drops: #": lambda a, b, r: r == b - a,
    "Pay and bet make #, so to reach # and # vig the player drops: #": (
        lambda a, b, v, r: r == b + v - a
    ),
    "Whole units reach #, and one more #: #": lambda a, u, r: not a % u and r == a + u,
    "# is short of one unit: #": lambda b, r: b < r,
    "# is # of them": lambda total, n: not total % n,
}
# The same, for sentences that go on from the figure before, or round to the house's cheque.
_GOING_ON = {
    "Round down: #": lambda last, cheque, r: r == _down(last, cheque),
    "Round up: #": lambda last, cheque, r: r == _up(last, cheque),
    "Round to the nearest: #": lambda last, cheque, r: r == _down(last + F(cheque) / 2, cheque),
    "The odd # at # to #, rounded down: #": lambda _, c, b, n, d, r: r == _down(F(b * n) / d, c),
    "The odd # at # to #, rounded up: #": lambda _, c, b, n, d, r: r == _up(F(b * n) / d, c),
    "Go up to whole units of #: #": lambda last, _, unit, r: r == _up(last, unit),
    "Raise it to the minimum: #": lambda last, _, r: r > last,
    "Add # for the flat: #": lambda last, _, b, r: r == last + b,
    "Add the #: #": lambda last, _, b, r: r == last + b,
    "Down, add the #: #": lambda last, _, b, r: r == last + b,
    "Less #: #": lambda last, _, b, r: r == last - b,
}
_NO_SUM = re.compile(
    r"[^#]*|Even money, so match the stack: #|Pay it as # and #|It is short of one unit of #"
    r"|On this roll, each # of the bet pays #|It may win #; .*|One unit .*|This house .*"
    r"|(Full|At) #-#-#x.*|In cheques: .*"  # test_in_cheques.py follows those with cheques
)


def result_of(key, cheque):
    """The figure, in cents, that a key ends on. A false sum or an unknown sentence fails."""
    results, cheque = [], F(cheque, 100)
    for sentence in re.split(r"\.(?: |$)", key.replace("In figures: ", ""))[:-1]:
        shape, figures = _read(sentence)
        if shape in _SUMS:
            holds = _SUMS[shape](*figures)
        elif shape in _GOING_ON:
            holds = _GOING_ON[shape](results[-1] if results else None, cheque, *figures)
        elif shape.startswith("Together"):
            *lost, total = figures
            holds = _adds_up(results, total + sum(lost))
        else:
            holds = _NO_SUM.fullmatch(shape)
        assert holds, f"“{sentence}” is not true, in: {key}"
        results += figures[-1:] if shape.endswith(": #") else ()
    return results[-1] * 100


def _adds_up(results, total):
    """The last figure and some of those before it make the total."""
    sums = {results[-1]}
    for earlier in results[:-1]:
        sums |= {so_far + earlier for so_far in sums}
    return total in sums


@lru_cache(maxsize=50_000)
def _read(sentence):
    sentence = _PART.sub(lambda part: f"0 1/{_PARTS[part[0].lower()]}", sentence)
    return _shape(_FIGURE.sub("#", sentence)), [_figure(text) for text in _FIGURE.findall(sentence)]


@lru_cache
def _shape(blanked):
    return re.sub(r"(?<=of the #) (bet|win|on both)|(?<=# × #) \+ # × #", "", blanked)


@lru_cache(maxsize=50_000)
def _figure(text):
    text = text.translate(str.maketrans(_GLYPHS | {",": "", "−": "-"}))
    return int(text) if text.isdigit() else sum(map(F, text.split()))
