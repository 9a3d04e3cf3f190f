"""The grid of usual pays, for one person or a class. It shows bets, and never what they pay."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from pathlib import Path

from drills.usual_pays import PayRow, UsualPay
from trainer.craps.money import dollars
from trainer.quiz.learner.recall import Recall
from trainer.ui.parts.address import PracticeQuery
from trainer.ui.parts.markup import Markup, tag

STYLE = Path(__file__).with_name("grid.css")

_WORDS = {Recall.COLD: "cold", Recall.SLOW: "slow", Recall.MISSED: "missed"}
_NOT_MET = tag("small", tag("span", "not met"))


def own_grid(known: Mapping[UsualPay, Recall], *, linked: bool) -> Markup:
    """Build a person's grid, open at the family that needs most work. A linked row is a drill."""

    def cell(pay: UsualPay) -> Markup:
        word = _WORDS.get(known[pay], "")
        return _cell(pay, tag("small", word) if word else _NOT_MET, word)

    families = _families(known)
    tallies = {title: Counter(known[pay] for pay in pays) for title, pays in families.items()}
    neediest = max(tallies, key=lambda title: _need(tallies[title]), default=None)
    folds = (
        _fold(title, _rows(pays, cell, linked), tallies[title], is_open=title == neediest)
        for title, pays in families.items()
    )
    note = "Cold is right within par, without the key, and not just after seeing the figure."
    return tag("div", tag("div", *folds), tag("p", note), css="pays")


def class_grid(known: Mapping[UsualPay, Counter[Recall]], trainees: int) -> Markup:
    """Build a class's grid, which says how many of its trainees know each pay cold."""

    def cell(pay: UsualPay) -> Markup:
        if not (tally := known[pay]):
            return _cell(pay, _NOT_MET, "")
        cold = tally[Recall.COLD]
        shade = "cold" if 3 * cold >= 2 * trainees else "some" if 3 * cold >= trainees else "few"
        said = ", ".join(f"{tally[recall]} {word}" for recall, word in _WORDS.items())
        return _cell(pay, tag("small", str(cold), tag("span", " know it cold")), shade, said)

    families = (
        tag("section", tag("h2", title), *_rows(pays, cell, linked=False))
        for title, pays in _families(known).items()
    )
    note = f"Under each bet is how many of {trainees} know its pay cold. A dash: nobody has met it."
    return tag("div", tag("p", note), tag("div", *families), css="pays of-class")


def _families(pays: Iterable[UsualPay]) -> dict[str, list[UsualPay]]:
    return {title: list(its) for title, its in groupby(pays, lambda pay: pay.row.family.title)}


def _need(tally: Counter[Recall]) -> tuple[int, bool]:
    return tally[Recall.MISSED] + tally[Recall.SLOW], Recall.NOT_MET in tally


def _fold(title: str, rows: list[Markup], tally: Counter[Recall], *, is_open: bool) -> Markup:
    standing = tag("small", f"{tally[Recall.COLD]} of {tally.total()} cold")
    return tag(
        "details",
        tag("summary", tag("b", title), " ", standing),
        *rows,
        open="open" if is_open else "",
    )


def _rows(pays: list[UsualPay], cell: Callable[[UsualPay], Markup], linked: bool) -> list[Markup]:
    return [
        tag("div", _heading(row, linked), tag("ul", *map(cell, its), aria_label=row.title))
        for row, its in groupby(pays, lambda pay: pay.row)
    ]


def _heading(row: PayRow, linked: bool) -> Markup:
    if not linked:
        return tag("div", row.title, css="row")
    address = PracticeQuery(pays=row.name).address()
    return tag("a", row.title, " ", tag("span", "Drill →"), href=address, css="row")


def _cell(pay: UsualPay, standing: Markup, shade: str, title: str = "") -> Markup:
    return tag("li", tag("b", dollars(pay.amount)), " ", standing, css=shade, title=title)
