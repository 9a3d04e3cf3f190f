"""Times importing past results and both of everyone's downloads, for 200 and 2,000 dealers.

python -m benchmarks.records
"""

import tempfile
import time
from contextlib import closing
from datetime import UTC
from pathlib import Path

from benchmarks.figures import judge
from trainer.reports.completion_sheet import completion_sheet
from trainer.reports.qualification_records import training_records
from trainer.reports.sheets import as_csv
from trainer.school.access.creating import add_person
from trainer.school.access.people import Role
from trainer.school.accounts.operator import create_instructor
from trainer.school.accounts.roster.sheet import read_sheet
from trainer.school.classes.classes import create_class, enroll
from trainer.school.qualifications.definitions import Definition, Holders, define
from trainer.school.qualifications.past.columns import RESULTS
from trainer.school.qualifications.past.importing import import_results
from trainer.school.qualifications.past.reading import read_results
from trainer.school.storage.database import Database
from trainer.school.storage.upgrade import open_database

SIZES, YEARS, BOUND = (200, 2000), 5, 1.5


def measured(db: Database, dealers: int) -> dict[str, float]:
    """Give the CPU seconds of each job, in a school with a result a year for each dealer."""
    teacher = create_instructor(db, "Instructor (simulated)")
    klass = create_class(db, teacher, "Floor")
    with db.writing() as sql:
        for number in range(dealers):
            name, now = f"Dealer {number:04} (simulated)", db.now()
            dealer = add_person(sql, Role.TRAINEE, name, now, student_id=f"{number:04}")
            enroll(sql, klass.id, dealer.id, now)
    dice = define(db, teacher, Definition("Dice", (Holders(klass.id),), months=12, on_paper=True))
    rows = (
        f"{number:04},{db.now().year - back}-03-14,90,Examiner (simulated),Pit manager"
        for number in range(dealers)
        for back in range(1, YEARS + 1)
    )
    file = "\n".join(["ID,Date,Score,Examiner,Title", *rows]).encode()
    jobs = {
        "import": lambda: import_results(
            db, teacher, read_results(read_sheet(file, kind=RESULTS)), dice.id, UTC
        ),
        "completions.csv": lambda: b"".join(as_csv(completion_sheet(db, teacher, UTC))),
        "records.pdf": lambda: b"".join(training_records(db, teacher, UTC)),
    }
    seconds = {}
    for name, job in jobs.items():
        began = time.process_time()
        job()
        seconds[name] = time.process_time() - began
    return seconds


def _in_a_new_school(dealers: int) -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(f"sqlite:///{Path(folder, 'school.db')}")) as db,
    ):
        return measured(db, dealers)


def main() -> None:
    few, many = map(_in_a_new_school, SIZES)
    for name in few:
        print(f"{name}: {few[name]:.2f} s, then {many[name]:.2f} s")
        ratio = many[name] / few[name] * SIZES[0] / SIZES[1]
        judge(f"{name}, a dealer among {SIZES[1]:,} over one among {SIZES[0]}", ratio, BOUND)


if __name__ == "__main__":
    main()
