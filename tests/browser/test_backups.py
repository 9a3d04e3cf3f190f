"""What instructors are told of the daily backups, of damage, and of a house file with a fault."""

from contextlib import closing

from playwright.sync_api import expect

from tests.support import school
from tests.support.damage import blank_table
from tests.support.forked import ForkedServer
from tests.support.practice import Practice
from trainer.school.classes.classes import add_trainee, create_class
from trainer.school.storage.daily_backups import back_up_today


def test_the_last_backup_is_shown_and_so_is_one_that_failed(visit, home, clock):
    server = ForkedServer(home)
    with closing(server.database()) as db:
        teacher, _, [trainee] = school.classroom(db, "Trainee A")
        Practice(db, trainee).answer()
        signed_in = school.signed_in(db, teacher)
        db.now = clock  # another day, so that today's is yet to be made
        back_up_today(db)
    blank_table(home / "school.db", "attempts")
    with server:
        page = visit(f"{server.url}/school", **signed_in)
        expect(page.get_by_text("The last daily backup was made on")).to_be_visible()
        expect(page.get_by_text("Today's backup failed")).to_contain_text("school.db, is damaged")
        page.goto(f"{server.url}/classes?trainee={trainee.id}")
        expect(page.get_by_test_id("stAlert")).to_contain_text("restore FILE --replace")
        assert "Traceback" not in server.output


def test_the_pocket_names_the_fault_in_a_house_file_and_the_pad_takes_it_mended(
    server, db, browse, request
):
    (server.home / "houses").mkdir(exist_ok=True)
    file = server.home / "houses" / "lucky.toml"
    file.write_text('like = "standard"\nfeild.twelve = "2 to 1"')
    request.addfinalizer(file.unlink)
    teacher = school.instructor(db)
    klass = create_class(db, teacher, "Dice 101", "lucky")
    page = browse("/pocket", add_trainee(db, teacher, klass.id, "Trainee A"))
    expect(page.get_by_text("lucky.toml cannot be used")).to_contain_text("feild")

    file.write_text(file.read_text().replace("feild", "field"))
    page.goto(f"{server.url}/?drill=mixed")
    expect(page.get_by_text("lucky", exact=True)).to_be_attached()
