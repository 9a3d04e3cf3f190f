"""How the room did in a live round: its answers as bars, its commonest slip, and its leaders."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from trainer.quiz.grading import Verdict
from trainer.quiz.question import Question
from trainer.quiz.stats import percent
from trainer.school.live.leading import Room
from trainer.ui.parts.markup import Markup, tag

_WRONG_BARS, _LEADERS_SHOWN = 4, 5


def what_was_said(question: Question, verdicts: Sequence[Verdict]) -> Markup:
    def bar(words: str, times: int, css: str) -> Markup:
        share = tag("i", style=f"width: {percent(times, len(verdicts))}%")
        return tag("li", share, tag("span", words), tag("b", str(times)), css=css)

    if not verdicts:
        return tag("p", "Nobody answered.")
    wrong = Counter(question.in_words(each.given) for each in verdicts if not each.right)
    common = wrong.most_common(_WRONG_BARS if len(wrong) <= _WRONG_BARS else _WRONG_BARS - 1)
    bars = [bar("✓ Right", len(verdicts) - wrong.total(), "right")]
    bars += [bar(words, times, "wrong") for words, times in common]
    if others := wrong.total() - sum(times for _, times in common):
        bars.append(bar("Others", others, "wrong"))
    return tag("div", tag("ul", *bars, css="bars"), _commonest_slip(verdicts))


def _commonest_slip(verdicts: Sequence[Verdict]) -> Markup:
    slips = [each.slip for each in verdicts if each.slip]
    for slip_id, times in Counter(slip.id for slip in slips).most_common(1):
        says = next(slip.says for slip in slips if slip.id == slip_id)
        return tag("p", tag("b", f"Commonest slip ({times}): "), says, css="slip")
    return Markup()


def last_word(room: Room) -> Markup:
    right = sum(each.right for each in room.players)
    if not (given := sum(each.answered for each in room.players)):
        return tag("p", "Nobody answered.")
    score = tag("p", f"{percent(right, given)}%", css="figure")
    return tag("div", score, tag("p", f"{right} of the room's {given} answers were right."))


def leaders(room: Room) -> Markup:
    best = islice((each for each in room.players if each.right), _LEADERS_SHOWN)
    rows = [tag("li", tag("span", each.name), tag("b", str(each.right))) for each in best]
    if not (room.shows_leaders and rows):
        return Markup()
    return tag("section", tag("p", "Most right, then fastest"), tag("ul", *rows), css="leaders")
