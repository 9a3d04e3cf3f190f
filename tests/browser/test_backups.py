"""What instructors are told of the daily backups, and of damage."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support import school
from tests.support.damage import blank_table
from tests.support.practice import Practice
from tests.support.server import Server
from trainer.school.storage.daily_backups import back_up_today


@pytest.mark.long
def test_the_last_backup_is_shown_and_so_is_one_that_failed(visit, home, clock):
    server = Server(home)
    with closing(server.database()) as db:
        teacher, _, [trainee] = school.classroom(db, "Trainee A")
        Practice(db, trainee).answer()
        signed_in = school.signed_in(db, teacher)
        db.now = clock  # another day, so that today's is yet to be made
        back_up_today(db)
    blank_table(home / "school.db", "attempts")
    with server:
        page = visit(f"{server.url}/classes?section=settings", **signed_in)
        expect(page.get_by_text("The last daily backup was made on")).to_be_visible()
        expect(page.get_by_text("Today's backup failed")).to_contain_text("school.db, is damaged")
        page.goto(f"{server.url}/classes?trainee={trainee.id}")
        expect(page.get_by_test_id("stAlert")).to_contain_text("restore FILE --replace")
        assert "Traceback" not in server.output
