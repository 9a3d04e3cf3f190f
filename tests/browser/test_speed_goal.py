"""An assignment with a speed to reach, on the real pad."""

from tests.support import school
from tests.support.coursework import assign
from tests.support.pad import Pad
from trainer.school.storage.run_rows import find_run


def test_the_clock_waits_behind_a_miss_and_runs_on_through_a_reload(db, browse):
    teacher, klass, (trainee,) = school.classroom(db, "Speedy")
    task = assign(db, teacher, klass, speed=2, count=2)
    page = browse(f"/my-class?assignment={task.id}", trainee)
    pad = Pad(page, db, awaits_delivery=False)

    def stored_run():
        with db.reading() as sql:
            return find_run(sql, pad.run_id)

    pad.miss()
    assert stored_run().shown_at is None
    with page.expect_response("**/pad/look"):
        pad.go_on()
    shown_at = stored_run().shown_at
    page.reload()
    pad.question()
    before_the_reload = stored_run().shown_again_at - shown_at
    pad.answer_rightly()
    assert pad.stored()[1].millis >= 1000 * before_the_reload.total_seconds()
