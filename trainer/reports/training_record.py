"""One trainee's work in one class, as a PDF for a personnel file."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime, tzinfo
from itertools import zip_longest
from textwrap import wrap

from fpdf import FontFace
from fpdf.enums import CellBordersLayout
from fpdf.table import Table

from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.dates import day_of, with_year
from trainer.quiz.stats import time_in_words
from trainer.reports.class_skills import ClassSkills, class_skills
from trainer.reports.gradebook import exam_title, outcome
from trainer.reports.pdf import FELT, GRAY, RULE, Document
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.coursework.qualifying.rechecks import Recheck, class_passes
from trainer.school.coursework.qualifying.rule_changes import RuleChange, class_checks
from trainer.school.coursework.results import Candidate, class_results, missed
from trainer.school.coursework.standings import Standing, class_standings
from trainer.school.coursework.table_tests import TOP_RATING, TableTest, table_tests_of
from trainer.school.practice.class_work import effort_by_trainee
from trainer.school.practice.totals import LATEST
from trainer.school.storage.database import Database

Row = Sequence[str]

_TYPE = 9
_LONGEST_CELL = 1000  # characters; more go in another row, as fpdf2 refuses one taller than a page


def training_record(
    db: Database, actor: Person, klass: Class, trainee: Person, zone: tzinfo
) -> bytes:
    set_exams = [each for _, row in class_results(db, actor, klass.id, trainee.id) for each in row]
    passes = class_passes(db, actor, klass.id, zone, trainee.id)
    stands = {each.qualification.exam_id: each for each in passes}
    tests = [each for each in table_tests_of(db, actor, trainee.id) if each.class_id == klass.id]
    listed = class_standings(db, actor, klass.id, trainee.id)
    standings = [each for _, row in listed for each in row]
    done = effort_by_trainee(db, actor, klass.id, only=trainee.id)[trainee.id]
    skills = class_skills(db, actor, klass, trainee.id)

    as_of = klass.as_of(db.now())
    record = _Record(trainee.name, f"Training record, as of {_day(as_of, zone)}")
    record.set_title(f"Training record: {trainee.name}")
    record.add_page()
    if trainee.simulated:
        record.paragraph("A simulated trainee. This is no person's record.", bold=True)
        record.ln(2)
    practice = f"{done.answers:,} answers, {done.percent}% right, in {done.minutes:,} minutes"
    facts = {
        "Trainee ID": trainee.student_id,
        "Username": trainee.username if trainee.has_namesake else None,
        "Class": klass.name,
        "Class's house": klass.house or DEFAULT_HOUSE,
        "Practice": practice if done.answers else "None",
    }
    record.plain_table([(name, fact) for name, fact in facts.items() if fact], (26, 152))
    exams = {"Exam": 52, "Sat": 28, "Right": 20, "Mark": 16, "Pass mark": 22, "Result": 40}
    sat, unsat = _sittings(set_exams, stands, zone), map(_not_sat, missed(set_exams, as_of))
    record.listing("Exams", exams, [*sat, *unsat])
    signed = {"Date": 28, "Result": 26, "Signed off by": 46, "Note": 78}
    record.listing("Table tests", signed, list(_table_tests(tests, stands.get(None), zone)))
    if lapsing := [each for each in passes if each.qualification.months]:
        valid = {"Test": 78, "Passed": 36, "Valid until": 32, "Status": 32}
        record.listing("Re-checks", valid, [_recheck(each, zone) for each in lapsing])
    changes = class_checks(db, actor, klass.id, trainee.id)
    if told := [(c, each) for c, row in changes for each in row]:
        briefed = {"From": 28, "New rules": 118, "Done": 32}
        record.listing("Rule changes", briefed, [_rule_change(*each, zone) for each in told])
    assigned = {"Assignment": 52, "Due": 28, "Tries": 20, "Best": 16, "Pass mark": 22, "Status": 40}
    record.listing("Assignments", assigned, list(_assignments(standings, zone)))
    record.signature()
    practiced = {"Skill": 78, "Right": 20, "Share": 16, "Median time": 32, "Par": 32}
    title = f"Practice: the latest {LATEST} answers on each skill"
    record.listing(title, practiced, list(_skills(skills, trainee)))
    return record.to_bytes()


class _Record(Document):
    def plain_table(self, rows: Sequence[Row], widths: Sequence[int]) -> None:
        with self._table(widths, first_row_as_headings=False) as table:
            for row in rows:
                table.row(row)

    def listing(self, title: str, columns: dict[str, int], rows: list[Row]) -> None:
        """Print a table under its title. A row of one cell is a note on the row above it."""
        self._skip(4, room=30)
        self.paragraph(title, 12, bold=True, color=FELT)
        self.ln(1)
        if not rows:
            self.paragraph("None.", _TYPE, color=GRAY)
            return
        with self._table(list(columns.values())) as table:
            table.row(list(columns))
            for cells in rows:
                pieces = (wrap(self.normalize_text(text), _LONGEST_CELL) for text in cells)
                for index, piece in enumerate(zip_longest(*pieces, fillvalue="")):
                    row = table.row()
                    for text in piece:
                        if len(cells) > 1:
                            row.cell(
                                text,
                                border=CellBordersLayout.NONE if index else CellBordersLayout.TOP,
                            )
                        else:
                            row.cell(text, colspan=len(columns), padding=(0.7, 3, 0.7, 5))

    def signature(self) -> None:
        self._skip(14, room=24)
        self.rule(GRAY)
        self.plain_table([("Instructor's signature", "Date")], (136, 42))

    def _table(
        self, widths: Sequence[int], first_row_as_headings: bool = True
    ) -> AbstractContextManager[Table]:
        self.style(_TYPE)
        self.set_draw_color(*RULE)
        self.set_line_width(0.2)
        return self.table(
            col_widths=widths,
            first_row_as_headings=first_row_as_headings,
            headings_style=FontFace(emphasis="BOLD", color=GRAY),
            borders_layout="NONE",
            text_align="LEFT",
            v_align="TOP",
            line_height=4.2,
            padding=(0.7, 3, 0.7, 0),
        )

    def _skip(self, gap: float, room: float) -> None:
        """Leave a gap, on a new page if this one has less room than is needed."""
        if self.will_page_break(room):
            self.add_page()
        self.ln(gap)


def _sittings(
    candidates: list[Candidate], stands: Mapping[int | None, Recheck], zone: tzinfo
) -> Iterator[Row]:
    for each in sorted((s for c in candidates for s in c.sittings), key=lambda s: s.run_id):
        title = exam_title(each.exam) + (f", sitting {each.number}" if each.number > 1 else "")
        day, pass_mark = _day(each.started_at, zone), f"{each.exam.terms.pass_mark}%"
        if each.is_open:
            yield (title, day, "–", "–", pass_mark, "Under way")
        else:
            score = (f"{each.right} of {each.out_of}", f"{each.mark}%")
            yield (title, day, *score, pass_mark, outcome(each, stands.get(each.exam.first_id)))
        yield (f"Taken under house {each.exam.house.name}.",)
        if parts := each.parts:
            yield (f"{', '.join(f'{part} {mark}%' for part, mark in parts.items())}.",)
        for change in each.overrides:
            signed = f"{change.signed_by} on {_day(change.signed_at, zone)}"
            yield (f"Earned {each.earned}%. Set to {change.mark}% by {signed}: {change.reason}",)


def _not_sat(candidate: Candidate) -> Row:
    terms = candidate.exam.terms
    return (terms.title, "–", "–", "–", f"{terms.pass_mark}%", "Not sat")


def _table_tests(tests: list[TableTest], standing: Recheck | None, zone: tzinfo) -> Iterator[Row]:
    for test in tests:
        yield (_day(test.signed_at, zone), outcome(test, standing), test.signed_by, test.note)
        if score := test.score:
            yield from ((f"Automatic fail: {fail}",) for fail in score.fails)
            rated = (f"{r.name} (×{r.weight}): {r.rating or 'not seen'}" for r in score.rows)
            if score.mark is not None:
                yield (f"Scorecard {score.mark}%, with a pass mark of {score.pass_mark}%.",)
                yield (f"Out of {TOP_RATING}: {'; '.join(rated)}.",)


def _recheck(recheck: Recheck, zone: tzinfo) -> Row:
    days = (_day(at, zone) if at else "–" for at in (recheck.passed_at, recheck.lapses_at))
    return (recheck.qualification.title, *days, recheck.state)


def _rule_change(change: RuleChange, check: Standing, zone: tzinfo) -> Row:
    rules = "; ".join(f"{rule.label}: {rule.now}" for rule in change.diff.rules)
    done = _day(check.passed_at, zone) if check.passed_at else "Not done"
    return (with_year(change.day), rules, done)


def _assignments(standings: list[Standing], zone: tzinfo) -> Iterator[Row]:
    for each in standings:
        plan, due, best = each.assignment.plan, _day(each.assignment.due_at, zone), each.best
        tries, mark = str(len(each.finished)), f"{best.percent}%" if best else "–"
        if plan.is_only_read:
            yield (plan.title, due, "–", "–", "–", each.status)
            continue
        yield (plan.title, due, tries, mark, f"{plan.pass_mark}%", each.status)
        if plan.speed:
            took = (
                f"; the best try took {time_in_words(best.median_millis)}"
                if best and best.median_millis
                else ""
            )
            yield (f"To be done in {plan.speed} s an answer{took}.",)
        if plan.quota:
            had = f"; the best try had {best.right}" if best else ""
            yield (f"To get {plan.quota} right in {plan.seconds} seconds{had}.",)
        if best and best.hinted:
            yield (f"Used the key on {best.hinted} of {best.length}.",)


def _skills(skills: ClassSkills, trainee: Person) -> Iterator[Row]:
    for drill in skills.drills:
        work = skills.by_trainee[trainee.id][drill.name]
        median = time_in_words(work.median_millis)
        score = (f"{work.right} of {work.answers}", f"{work.percent}%")
        yield (drill.title, *score, median, f"{skills.pars[drill.name]} s")


def _day(moment: datetime, zone: tzinfo) -> str:
    return with_year(day_of(moment, zone))
