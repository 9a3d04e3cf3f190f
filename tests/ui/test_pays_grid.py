"""The grid of pays, on Progress and on a class's page."""

from tests.support import school
from tests.support.practice import Device


def test_the_grid_reads_without_color_for_a_trainee_and_their_instructor(db, screen):
    teacher, klass, (trainee, _) = school.classroom(db, "A", "B")
    device = Device(db, trainee, screen("/?pays=place-6-8", trainee).run_id)
    device.answer()
    device.answer(millis=9000)
    device.answer(right=False)
    cells = "$6 cold $12 slow $18 missed $24 not met"
    assert (
        f"Place bets 1 of 24 cold Place 6 and 8 Drill → {cells}"
        in screen("/progress", trainee).text
    )
    theirs = screen(f"/classes?class={klass.id}&section=skills&trainee={trainee.id}", teacher)
    assert f"Place 6 and 8 {cells}" in theirs.text

    page = screen(f"/classes?class={klass.id}&section=pays", teacher)
    assert "Place 6 and 8 $6 1 know it cold $12 0 know it cold" in page.text
