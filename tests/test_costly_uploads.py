"""A small upload cannot ask for much work. `benchmarks/uploads.py` times these, and more."""

import pytest

from tests.support.costly_files import COSTLY, NEAR_THE_LIMIT, READERS
from trainer.errors import PlainError

CAUSES = {
    "house": "far more here than a house's settings",
    "workbook": "too many cells or styles|at most 20 sheets",
    "csv": "at most 100,000 rows",
}


@pytest.mark.parametrize(("kind", "name"), [(k, name) for k in COSTLY for name in COSTLY[k]])
def test_a_costly_file_is_refused_with_its_cause(kind, name):
    with pytest.raises(PlainError, match=CAUSES[kind]):
        READERS[kind](COSTLY[kind][name]())


@pytest.mark.parametrize("name", ["ranges", "a far row", "a merged sheet", "a long number format"])
def test_what_a_roster_does_not_need_is_passed_over(name):
    roster = READERS["workbook"](NEAR_THE_LIMIT["workbook"][name]())
    assert [each.student_id for each in roster.entries] == [str(n) for n in range(1, 31)]
