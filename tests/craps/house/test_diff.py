from itertools import permutations

import pytest

from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.file import HouseError, edited
from trainer.craps.house.finding import SHIPPED, shipped_house

STANDARD = shipped_house("standard")


def test_the_settings_that_differ_turn_any_house_into_any_other():
    for old, new in permutations(map(shipped_house, SHIPPED), 2):
        assert HouseDiff(old, new).laid_over(old).identity == new.identity


def test_another_name_or_another_way_to_write_a_price_is_no_difference():
    same = edited(STANDARD, {"name": "Riverside", "hardways.four_and_ten": "8 for 1"})
    assert not HouseDiff(STANDARD, same)


def test_a_change_laid_over_another_house_keeps_that_houses_own_rules():
    diff = HouseDiff(STANDARD, edited(STANDARD, {"place.pays.6/8": "6 to 5"}))
    assert diff.settings == {"place.pays.6/8": "6 to 5"}
    mine = {"name": "Riverside", "place.pays.5/9": "3 to 2"}
    assert diff.laid_over(edited(STANDARD, mine)) == edited(STANDARD, mine | diff.settings)


def test_a_change_that_the_other_house_cannot_take_is_refused_with_the_cause():
    diff = HouseDiff(STANDARD, edited(STANDARD, {"limits.minimum": "$600"}))
    with pytest.raises(HouseError, match=r"\$600 is over limits.maximum, \$500"):
        diff.laid_over(edited(STANDARD, {"limits.maximum": "$500"}))
