from collections import Counter
from itertools import count
from random import Random

from trainer.craps.house.finding import shipped_house
from trainer.quiz.answers.amount import Amount
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.pool import SHARED_BY, Pool
from trainer.quiz.question import Question


def test_a_crowd_shares_questions_of_one_sort_and_nobody_gets_one_twice():
    serials, random = count(), Random(0)

    def make_up(deal):
        return Question(
            situation=deal.house.name, prompt=str(deal.tier), kind=Amount(), answer=next(serials)
        )

    pool, dealt = Pool({"count": Drill("count", "Count", make_up)}), []
    for _ in range(4000):
        person, tier = random.randrange(50), random.choice((1, 2))
        house = shipped_house(random.choice(("standard", "crapless")))
        question = pool.catalogue_for(person)["count"].ask(Deal(house, random, tier))
        assert (question.situation, question.prompt) == (house.name, str(tier))
        dealt.append((person, question.answer))
    assert len(set(dealt)) == len(dealt)
    assert max(Counter(serial for _, serial in dealt).values()) == SHARED_BY
    assert next(serials) < len(dealt) / 10
