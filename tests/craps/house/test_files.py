"""House files as people type and save them."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.craps.hands import house_of
from trainer import paths
from trainer.craps.edge_warnings import edge_warnings
from trainer.craps.edges import edges
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.file import LARGEST_FILE, HouseError, edited, read_house, write_house
from trainer.craps.house.finding import (
    SHIPPED,
    find_house,
    named_house,
    school_houses,
    shipped_house,
)
from trainer.craps.house.keys import KEYS, settings_of
from trainer.craps.pay_card import differences
from trainer.errors import PlainError

LIKE = 'like = "standard"\n'
CLEAN = f"""{LIKE}
[limits]
maximum = "$2,000"
odds = {{ "4/10" = "2x", "5/9" = "3x", "6/8" = "4x" }}
[propositions]
any_craps = "7½ to 1"  # as on the felt
split_bets = ["horn", "c&e"]
[line]
put = false
"""
MEANT = {
    "limits.maximum": "$2,000",
    "limits.odds.4/10": "2x",
    "limits.odds.5/9": "3x",
    "limits.odds.6/8": "4x",
    "propositions.any_craps": "7.5 to 1",
    "propositions.split_bets": ("horn", "c&e"),
    "line.put": False,
}
STANDARD = settings_of(shipped_house("standard"))


def read(content):
    return read_house(
        content.encode() if isinstance(content, str) else content, "mine", shipped_house
    )


def faults(text):
    with pytest.raises(HouseError) as raised:
        read(text)
    return [str(fault) for fault in raised.value.faults]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_a_file_reads_the_same_however_it_is_saved(encoding, ending):
    assert settings_of(read(CLEAN.replace("\n", ending).encode(encoding))) == STANDARD | MEANT


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"', ""),
        ('"', "'"),
        (" ", "\xa0"),
        ('"7½ to 1"', "“7½ to 1”"),
        ('"7½ to 1"', "7.5:1"),
        ('"7½ to 1"', '"8½ FOR 1"'),
        ('"$2,000"', "2000"),
        ('"$2,000"', "2,000"),
        ('"$2,000"', "2000.00"),
        ("any_craps =", "Any Craps:"),
        ("any_craps", "any-craps"),
        ("[line]", "[Line]"),
        ("put = false", "put = false\n```"),
        ("false", "No"),
        ('"standard"', "standard"),
        ('["horn", "c&e"]', "[C&E, Horn]"),
        ('["horn", "c&e"]', '[\n  “horn”,\n  "c&e",\n]'),
        ('{ "4/10" = "2x", "5/9" = "3x", "6/8" = "4x" }', "2-3-4x"),
        ('{ "4/10" = "2x", "5/9" = "3x", "6/8" = "4x" }', "{ 10/4 = 2, 5 and 9 = 3X, 6-8 = 4× }"),
        ('"5/9" = "3x"', '"5/9" = "3 times"'),
        ('"5/9"', '"5.9"'),
        ('"$2,000"', "2_000"),
        ('"$2,000"', '"""\n$2,\\\n  000"""'),
        ('"7½ to 1"  # as on the felt', "“7½ to 1”  # as on “the” felt"),
        ('["horn", "c&e"]', '[  # [sic]\n  "horn",  # it\'s = 4\n  "c&e"\n]'),
    ],
)
def test_a_file_reads_the_same_however_it_is_typed(clean, typed):
    house = read(CLEAN.replace(clean, typed))
    assert house.model_dump(exclude={"propositions"}) == read(CLEAN).model_dump(
        exclude={"propositions"}
    )
    assert house.propositions == read(CLEAN).propositions


def test_all_faults_are_reported_at_once_each_with_its_key():
    text = f"""{LIKE}
    [limits]
    minimum = "$9,000"
    odds = "lots"
    [propositions]
    any_crapz = "7 to 1"
    yo = "fifteen"
    twelve
    [feild]
    twelv = "3 to 1"
    [vig]
    rounding = "round dwn"
    """
    assert faults(text) == [
        "Line 9: “twelve” is not of the form key = value.",
        "propositions.any_crapz: There is no such key. Did you mean propositions.any_craps?",
        "feild: There is no such key. Did you mean field?",
        "feild.twelv: There is no such key. Did you mean field.twelve?",
        "limits.odds: “lots” is not a number.",
        "vig.rounding: “round dwn” is not a choice here. Did you mean “round down”?",
        "propositions.yo: “fifteen” is not a price. Write “30 to 1” or “31 for 1”.",
        "limits.minimum: $9,000 is over limits.maximum, $5,000.",
    ]


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ('aces = "30 to 1"', "aces: There is no such key. Did you mean propositions.aces?"),
        ('[field]\nname = "x"', "Move name to the top"),
        ('field = "2 to 1"', "field: This is a heading"),
        ('place.pays.6 = "7 to 6"', "Sister numbers are set together"),
        ("field.two = 2 to 1\nfield.two = 3 to 1", "Line 3: “field.two = 3 to 1” repeats"),
        ('field.two = "2 to 1"\nfield.Two = "3 to 1"', "field.Two: This is set twice"),
        ('field.two = "2 to 1', "Line 2: .* a quote or a bracket"),
        ('propositions.split_bets = ["horn"\nline.put = true', "Line 2: .* a quote or a bracket"),
        ('propositions.split_bets = ["horm"]', "Did you mean “horn”"),
        ('line.put = "perhaps"', "line.put: Write true or false"),
        ("line.barred = 3", "line.barred: “3” is not a choice"),
        ("limits.maximum = 5.000", "more than one amount"),
        ("limits.maximum = 99999999", r"not between \$0 and \$1,000,000"),
        ("limits.minimum = 0", r"limits.minimum: A limit must be more than \$0"),
        ("limits.minimum = 7.50", r"limits.minimum: \$7.50 cannot be made of \$1 cheques"),
        ('vig.minimum = "50¢"', r"vig.minimum: \$0.50 cannot be made of \$1 cheques"),
        ("vig.rate = 0.05", "vig.rate: “0.05” could be a share or a percentage"),
        ('vig.buy_minimum."6/8" = 6000', "vig.buy_minimum.6/8: .* is over limits.maximum"),
        ("cheques.smallest = 5", r"cheques.smallest: .* 25¢, 50¢ or \$1"),
        ("limits.proposition_minimum = 501", "is over limits.proposition_maximum"),
        ("line.crapless = true\nlimits.odds = 2", "line.barred: Crapless craps has no don't"),
        ("line.crapless = true\nline.barred = none\nlimits.odds.3/11 = 2", "limits.odds.2/12"),
        ("propositions.any_seven = none", "“world” needs a price for propositions.any_seven"),
        ("propositions.any_seven = 4 for 1", "a winning any seven cannot keep “world” up"),
        ("vig.pool_4_and_10 = true", "vig.pool_4_and_10: .* paid up front"),
        ("propositions.aces = 300000 to 1", "propositions.aces: 300000 to 1 is not between"),
        ("propositions.aces = 999983 to 33331", r"no bet under \$33,331"),
        ('name = " "', "name: This may not be empty"),
        ("place.to_lose = 1 to 50", "place.to_lose: 1 to 50 is not between"),
        (f'name = "{"n" * 41}"', "name: This is over 40 characters"),
        ("limits.minimum = 6000\nlimits.maximum = ten", "limits.maximum: “ten”"),
    ],
)
def test_one_mistake_is_one_fault(lines, says):
    with pytest.raises(HouseError, match=f"has a fault. .*{says}"):
        read(LIKE + lines)


def test_a_file_with_no_like_must_be_whole():
    assert 'Begin with like = "standard"' in faults('[field]\ntwo = "3 to 1"')[0]
    whole = write_house(shipped_house("standard"))
    assert faults(whole.replace("put = true\n", "")) == ["line.put: This setting is missing."]
    lacking_and_crossed = whole.replace("put = true\n", "").replace('"$5,000"', '"$4"')
    assert len(faults(lacking_and_crossed)) == 2


def test_an_unknown_like_does_not_hide_other_faults():
    keys = [fault.partition(":")[0] for fault in faults('like = "standart"\nfield.two = "x"')]
    assert keys == ["like", "field.two"]


def test_a_file_over_the_limit_is_refused_unread():
    assert read(LIKE.ljust(LARGEST_FILE)).name == "mine"
    assert faults(LIKE.ljust(LARGEST_FILE + 1)) == ["A house file may be 32 KB at most."]


@pytest.mark.parametrize(
    "house",
    [*SHIPPED, {"name": 'Zoë "Z" \\', "description": "a\nb", "cheques.smallest": "25¢"}],
    ids=str,
)
def test_a_written_house_reads_back_the_same(house):
    house = house_of(house)
    assert read(write_house(house)).fingerprint == house.fingerprint


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAPS_TRAINER_HOME", str(tmp_path))
    (tmp_path / "houses").mkdir()
    return tmp_path / "houses"


def test_a_schools_files_are_found_by_name_and_may_build_on_each_other(folder):
    (folder / "main.toml").write_text(f"{LIKE}limits.minimum = 15")
    (folder / "salon.toml").write_text("like = main\nlimits.maximum = 20000")
    salon = find_house("salon")
    assert (salon.name, salon.limits.minimum, salon.limits.maximum) == ("salon", 1500, 2_000_000)


def test_an_edit_to_a_file_or_to_the_one_that_it_is_like_shows_at_once(folder):
    for least, most in ((15, 20_000), (25, 20_000), (25, 30_000), (15, 20_000)):
        (folder / "main.toml").write_text(f"{LIKE}limits.minimum = {least}")
        (folder / "salon.toml").write_text(f"name = Salon\nlike = main\nlimits.maximum = {most}")
        limits = school_houses()[0]["salon"].limits
        assert (limits.minimum, limits.maximum) == (100 * least, 100 * most)


def test_a_faulty_file_in_the_schools_folder_is_reported_and_the_rest_are_read(folder):
    (folder / "copy.toml").write_text(write_house(shipped_house("classic")))
    (folder / "Classic.toml").write_text(LIKE)
    (folder / "slip.toml").write_text(f"{LIKE}field.two = 2")
    houses, faults = school_houses()
    assert [(name, house.name) for name, house in houses.items()] == [("copy", "copy")]
    assert sorted("Rename" in each or "field.two" in each for each in faults) == [True, True]


def test_a_name_from_a_browser_opens_no_other_file(folder):
    (folder.parent / "private.toml").write_text(LIKE)
    for name in ("../private", str(folder.parent / "private.toml")):
        with pytest.raises(PlainError, match="There is no house"):
            named_house(name)


def test_like_in_a_circle_is_refused(folder):
    (folder / "a.toml").write_text("like = b")
    (folder / "b.toml").write_text("like = a")
    with pytest.raises(PlainError, match="a is like b is like a"):
        find_house("a")


VALUES = ["7 to 1", "9999:1", "1 to 9", "none", "true", "0", "2", "25¢"]
VALUES += ["1e9", "nan", "3-4-5x", "up front", "1979-05-27"]
VALUES += ["[]", "{}", "[[1]]", "{a=1}", "{4/10 = 2}", '"""', "'", '""', "[", "{"]
key = st.sampled_from([*KEYS, *STANDARD, "name", "like", "vig", "vig.rate.x", "", "."])
line = st.builds("{} = {}".format, key, st.sampled_from(VALUES) | st.text(max_size=8))
line |= st.builds("[{}]".format, key) | st.builds("[[{}]]".format, key) | st.text(max_size=8)


@settings(max_examples=120, derandomize=True, database=None, deadline=None)
@given(st.lists(line, max_size=4).map(lambda lines: LIKE + "\n".join(lines)) | st.binary())
def test_any_file_is_read_or_plainly_refused(content):
    with suppress(PlainError):
        house = read(content)
        assert settings_of(read(write_house(house))) == settings_of(house)


@pytest.mark.parametrize("seed", range(6))
def test_any_house_that_is_accepted_has_a_card_and_a_warning_for_each_bet_with_no_edge(seed):
    random, house = Random(seed), shipped_house("standard")
    for key in random.sample(sorted(STANDARD), 40):
        with suppress(HouseError):
            house = edited(house, {key: random.choice([*VALUES[:8], "997 to 97", "883 to 89"])})
    no_edge = {name for name, edge in edges(house).items() if edge <= 0 and "odds" not in name}
    assert {name for warning in edge_warnings(house) for name in warning.bets} == no_edge
    assert differences(HouseDiff(house, shipped_house("standard")))


@pytest.mark.parametrize("text", ["a = " + "[" * 9000, "a = " + "9" * 9000, "x y\n" * 8000])
def test_a_hostile_file_gets_a_short_refusal(text):
    assert len(" ".join(faults(LIKE + text))) < 2000


def test_the_manual_lists_every_key_and_its_example_reads():
    manual = (paths.ROOT / "docs" / "houses.md").read_text(encoding="utf-8")
    assert [key for key in KEYS if f"`{key}`" not in manual] == []
    assert read(manual.split("```toml")[1].partition("```")[0]).limits.minimum == 1000
