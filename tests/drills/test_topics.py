"""Related drills, chosen as one."""

import pytest

from drills.catalogue import CATALOGUE
from drills.topics import GROUPS, drills_named, topics_by_unit
from trainer.craps.house.finding import SHIPPED, shipped_house


@pytest.mark.parametrize("name", SHIPPED)
def test_each_drill_of_a_house_is_under_one_tile(name):
    house = shipped_house(name)
    tiles = [topic.name for topics in topics_by_unit(house).values() for topic in topics]
    under = [drill.name for tile in tiles for drill in drills_named(tile, house)]
    assert sorted(under) == sorted(each.name for each in CATALOGUE.values() if each.offered(house))


def test_a_group_takes_no_drills_link():
    assert not GROUPS.keys() & CATALOGUE.keys()
    house = shipped_house("standard")
    assert [drill.name for drill in drills_named("buy-and-vig", house)] == ["buy", "buy-vig"]
    assert [drill.name for drill in drills_named("buy", house)] == ["buy"]
