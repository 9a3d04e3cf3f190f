"""What instructors are told of the daily backups, of damage, and of a house file with a fault."""

from contextlib import closing

from playwright.sync_api import expect

from tests.support import school
from tests.support.damage import blank_table
from tests.support.forked import ForkedServer
from tests.support.practice import Practice
from trainer.school.classes.classes import add_trainee, class_taught, create_class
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
        page = visit(f"{server.url}/classes?section=settings", **signed_in)
        expect(page.get_by_text("The last daily backup was made on")).to_be_visible()
        expect(page.get_by_text("Today's backup failed")).to_contain_text("school.db, is damaged")
        page.goto(f"{server.url}/classes?trainee={trainee.id}")
        expect(page.get_by_test_id("stAlert")).to_contain_text("restore FILE --replace")
        assert "Traceback" not in server.output


def test_a_class_whose_house_file_has_a_fault_is_taught_nothing_until_it_is_mended(visit, home):
    (home / "houses").mkdir(parents=True)
    file = home / "houses" / "lucky.toml"
    file.write_text('like = "standard"\nfeild.twelve = "2 to 1"')
    with ForkedServer(home) as server, closing(server.database()) as db:
        teacher = school.instructor(db)
        klass = create_class(db, teacher, "Dice 101", "lucky")
        trainee = add_trainee(db, teacher, klass.id, "Trainee A")
        page = visit(server.url, **school.signed_in(db, trainee))
        for path in ("", "table", "course", "projector", "pocket", "houses"):
            page.goto(f"{server.url}/{path}")
            expect(page.get_by_text("lucky.toml cannot be used")).to_contain_text("feild")
        expect(page.get_by_role("combobox", name="House")).to_be_visible()

        desk = visit(f"{server.url}/classes?section=settings", **school.signed_in(db, teacher))
        told = desk.get_by_text("lucky.toml cannot be used")
        expect(told).to_contain_text("feild")
        desk.get_by_role("button", name="Save", exact=True).click()
        expect(told).to_have_count(2)
        assert class_taught(db, teacher, klass.id).house == "lucky"

        file.write_text(file.read_text().replace("feild", "field"))
        page.goto(server.url)
        expect(page.get_by_text("lucky", exact=True)).to_be_attached()
