from collections import Counter
from random import Random

import pytest

from drills import audition
from drills.catalogue import CATALOGUE, EXAM_LENGTH
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.errors import RefusedError
from trainer.quiz.blueprint import Part, deal_paper, draw_up, fitted
from trainer.quiz.choices import Choice

STANDARD = shipped_house("standard")


def test_the_audition_names_real_drills_and_has_the_course_length():
    assert fitted(audition.PARTS, STANDARD, CATALOGUE) == audition.PARTS
    assert sum(part.count for part in audition.PARTS) == EXAM_LENGTH


def test_the_questions_of_a_bet_that_a_house_lacks_are_shared_out():
    parts = [Part("place", 2, 4), Part("world", 2, 3), Part("field", 3, 1)]
    assert fitted(parts, shipped_house("classic"), CATALOGUE) == (
        Part("place", 2, 6),
        Part("field", 3, 2),
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_audition_papers_differ_but_are_equivalent(name):
    house = shipped_house(name)
    parts = fitted(audition.PARTS, house, CATALOGUE)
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
        assert len({(q.situation, q.prompt, q.scene.roll.total, q.answer) for q in paper}) == 50
        assert {q.drill for q in paper if isinstance(q.answer, int)} == {p.drill for p in parts}
    first, second = ({q.identity for q in paper} for paper in papers[:2])
    assert len(first & second) < 10


def test_any_drill_can_be_examined_alone():
    for drill in CATALOGUE.values():
        if drill.mixes and drill.offered(STANDARD):
            blueprint = draw_up([Part(drill.name, 2, 5)], STANDARD, CATALOGUE)
            paper = deal_paper(blueprint, STANDARD, CATALOGUE, Random(1))
            assert len({question.identity for question in paper}) == 5


def test_a_skill_listed_twice_is_one_part():
    parts = [Part("horn", 2, 2), Part("place", 1, 1), Part("horn", 2, 3)]
    assert draw_up(parts, STANDARD, CATALOGUE).parts == (Part("horn", 2, 5), Part("place", 1, 1))


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        (Part("big-6-8", 1, 100), "too few different questions"),
        (Part("world", 2, 5), "classic has no bets for “World”"),
        (Part("place", 4, 5), "needs its amounts"),
        (Part("place", 2, 0), "at least one question"),
        (Part("place", 2, 10**9), "from 1 to 200"),
    ],
)
def test_a_blueprint_that_cannot_be_dealt_is_refused_with_its_cause(part, cause):
    with pytest.raises(RefusedError, match=cause):
        draw_up([part], shipped_house("classic"), CATALOGUE)
