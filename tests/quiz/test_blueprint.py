from collections import Counter
from random import Random

import pytest

from drills import payout_test
from drills.catalogue import CATALOGUE
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.errors import RefusedError
from trainer.quiz.blueprint import ExamPart, draw_up, fitted, lay_out
from trainer.quiz.choices import Choice
from trainer.quiz.paper import question_for

STANDARD = shipped_house("standard")


def deal_paper(blueprint, house, catalogue, random):
    slots, dealt = lay_out(blueprint, random), {}
    for slot in slots:
        question = question_for(slot, slots, dealt, house, catalogue, random)
        dealt[question.identity] = question
    return list(dealt.values())


def test_the_payout_test_names_real_drills_and_has_fifty_questions():
    assert fitted(payout_test.PARTS, STANDARD, CATALOGUE) == payout_test.PARTS
    assert sum(part.count for part in payout_test.PARTS) == 50


def test_the_questions_of_a_bet_that_a_house_lacks_are_shared_out():
    parts = [ExamPart("place", 2, 4), ExamPart("world", 2, 3), ExamPart("field", 3, 1)]
    assert fitted(parts, shipped_house("classic"), CATALOGUE) == (
        ExamPart("place", 2, 6),
        ExamPart("field", 3, 2),
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_payout_test_papers_differ_but_are_equivalent(name):
    house = shipped_house(name)
    parts = fitted(payout_test.PARTS, house, CATALOGUE)
    blueprint = draw_up(parts, house, CATALOGUE)
    papers = [deal_paper(blueprint, house, CATALOGUE, Random(seed)) for seed in range(5)]

    unpaid = [[q for q in paper if isinstance(q.answer, Choice)] for paper in papers]
    (tally,) = {tuple(sorted(q.answer.label for q in each)) for each in unpaid}
    assert set(tally) == {"Loses", "No action"}
    assert len(tally) <= 8
    assert len({frozenset(q.drill for q in each) for each in unpaid}) > 1
    for paper in papers:
        assert Counter((q.drill, q.tier) for q in paper) == {
            (part.drill, part.tier): part.count for part in parts
        }
        seen = {(q.situation, q.prompt, q.scene.hand.point, q.call) for q in paper}
        assert len(seen) == 50
        assert {q.drill for q in paper if isinstance(q.answer, int)} == {p.drill for p in parts}
    first, second = ({q.identity for q in paper} for paper in papers[:2])
    assert len(first & second) < 10


def test_any_drill_can_be_examined_alone():
    for drill in CATALOGUE.values():
        if drill.mixes and drill.offered(STANDARD):
            blueprint = draw_up([ExamPart(drill.name, 2, 5)], STANDARD, CATALOGUE)
            paper = deal_paper(blueprint, STANDARD, CATALOGUE, Random(1))
            assert len({question.identity for question in paper}) == 5


@pytest.mark.parametrize("fresh_tries", [0, 1])
def test_a_paper_keeps_its_mix_however_unlucky_the_dealing(monkeypatch, fresh_tries):
    monkeypatch.setattr("trainer.quiz.paper._FRESH_TRIES", fresh_tries)
    parts = [ExamPart("big-6-8", 1, 6), ExamPart("big-6-8", 2, 6), ExamPart("place", 1, 8)]
    blueprint = draw_up(parts, STANDARD, CATALOGUE)
    assert blueprint.unpaid
    for seed in range(10):
        dealt = deal_paper(blueprint, STANDARD, CATALOGUE, Random(seed))
        assert Counter((q.drill, q.tier) for q in dealt) == {
            (p.drill, p.tier): p.count for p in parts
        }
        unpaid = Counter(q.answer for q in dealt if isinstance(q.answer, Choice))
        assert unpaid == Counter(blueprint.unpaid)


def test_a_skill_listed_twice_is_one_part():
    parts = [ExamPart("horn", 2, 2), ExamPart("place", 1, 1), ExamPart("horn", 2, 3)]
    assert draw_up(parts, STANDARD, CATALOGUE).parts == (
        ExamPart("horn", 2, 5),
        ExamPart("place", 1, 1),
    )


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        (ExamPart("big-6-8", 1, 100), "too few different questions"),
        (ExamPart("world", 2, 5), "classic has no bets for “World”"),
        (ExamPart("place", 4, 5), "needs its amounts"),
        (ExamPart("place", 2, 0), "at least one question"),
        (ExamPart("place", 2, 10**9), "from 1 to 200"),
    ],
)
def test_a_blueprint_that_cannot_be_dealt_is_refused_with_its_cause(part, cause):
    with pytest.raises(RefusedError, match=cause):
        draw_up([part], shipped_house("classic"), CATALOGUE)
