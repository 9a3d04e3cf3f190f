from random import Random

import pytest

from tests.support.practice import Practice
from tests.support.school import classroom
from trainer.school.accounts.members import delete_person
from trainer.school.housekeeping.routine import Housekeeper


@pytest.fixture
def database_url(home):
    return f"sqlite:///{home / 'school.db'}"


def files_naming(home, word):
    files = (each for each in home.rglob("*") if each.is_file() and "-shm" not in each.name)
    return [each.name for each in files if word.lower().encode() in each.read_bytes().lower()]


def test_a_deleted_name_is_in_no_page_of_the_database_or_its_log(db, home):
    random = Random(1)
    words = ["".join(random.choices("abcdefgh", k=12)) for _ in range(200)]  # enough to split pages
    teacher, _, trainees = classroom(db, *(f"Trainee {word}" for word in words))
    Practice(db, trainees[0]).answer()
    assert "school.db-wal" in files_naming(home, words[-1])
    for word, trainee in list(zip(words, trainees, strict=True))[::2]:
        delete_person(db, teacher, trainee.id, trainee.name)
        assert files_naming(home, word) == []


def test_a_name_that_a_long_read_held_in_the_log_goes_with_the_next_rounds(db, home):
    teacher, _, [trainee] = classroom(db, "Trainee Zqxj")
    (keeper := Housekeeper(db)).run_once()
    with db.reading() as sql:
        sql.exec_driver_sql("BEGIN")
        sql.exec_driver_sql("SELECT * FROM people").all()
        delete_person(db, teacher, trainee.id, trainee.name)
    assert files_naming(home, "Zqxj")
    keeper.run_once()
    assert files_naming(home, "Zqxj") == []
