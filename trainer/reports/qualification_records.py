"""Everyone's qualifications and the results behind them, as one PDF for their personnel files."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import tzinfo

from trainer.errors import RefusedError
from trainer.quiz.stats import Stats
from trainer.reports.completion_sheet import EARNED_BY
from trainer.reports.record_pages import RecordPages, Row, dated
from trainer.school.access.names import as_username
from trainer.school.access.people import Person
from trainer.school.classes.classes import classes_taught
from trainer.school.practice.class_work import effort_by_trainee
from trainer.school.qualifications.completions import Completion
from trainer.school.qualifications.dealers import read_people
from trainer.school.qualifications.passes import PassStanding
from trainer.school.qualifications.scorecards import TOP_RATING, Score
from trainer.school.qualifications.statuses import all_results
from trainer.school.storage.database import Database

STANDING = {"Passed": 36, "Valid until": 32, "Status": 32}
RESULTS = {"Date": 25, "Qualification": 46, "Earned by": 23, "Result": 32, "Examiner and title": 52}


def training_records(
    db: Database, actor: Person, zone: tzinfo, class_id: int | None = None
) -> Iterator[bytes]:
    """Build a record for each of an instructor's trainees, or a class's, each from a new page.

    Those who left with results come last. It yields an empty piece after each, so that a reader
    can give up.
    """
    theirs = defaultdict[int, list[PassStanding]](list)
    for standing in all_results(db, actor, zone, class_id):
        theirs[standing.person.id].append(standing)
    with db.reading() as sql:
        trainees = read_people(sql, actor, class_id)
    left = {held[0].person: held[0].left_at for held in theirs.values() if held[0].left_at}
    trainees += sorted(left, key=lambda person: as_username(person.name))
    if not trainees:
        raise RefusedError("There are no trainees yet, so there are no training records.")
    practice, as_of = _practice(db, actor, class_id), dated(db.now(), zone)

    def pieces() -> Iterator[bytes]:
        record = RecordPages("Training records")
        for trainee in trainees:
            held = theirs[trainee.id]
            facts = time_spent(practice[trainee.id], held)
            if trainee in left:  # their practice is no longer the instructor's to see
                facts |= {"Practice": None, "Left": dated(left[trainee], zone)}
            record.begin(trainee, as_of, facts)
            columns = {"Qualification": 78} | STANDING
            rows = [standing_row(each, zone) for each in held if not each.is_on_an_exam]
            record.listing("Qualifications", columns, rows)
            results = (each for standing in held for each in standing.completions)
            record.listing("Results", RESULTS, result_rows(results, zone))
            record.signature()
            yield b""
        yield record.to_bytes()

    return pieces()


def time_spent(done: Stats, held: Sequence[PassStanding]) -> dict[str, str | None]:
    """Word practice time and attested hours, which are never added together."""
    practice = f"{done.answers:,} answers, {done.percent}% right, in {done.minutes:,} minutes"
    hours = sum(each.hours or 0 for standing in held for each in standing.completions)
    return {
        "Practice": practice if done.answers else "None",
        "Attested hours": f"{float(hours):,.10g}, apart from any practice" if hours else None,
    }


def standing_row(standing: PassStanding, zone: tzinfo) -> Row:
    days = (dated(moment, zone) for moment in (standing.passed_at, standing.lapses_at))
    why = ": failed a later test" if standing.has_failed_since else ""
    return (standing.qualification.label, *days, standing.status + why)


def result_rows(completions: Iterable[Completion], zone: tzinfo) -> list[Row]:
    rows: list[Row] = []
    for each in sorted(completions, key=lambda each: each.done_at):
        figures = (
            None if each.passed is None else "Passed" if each.passed else "Not passed",
            None if each.score is None else f"{each.score}%",
            f"{each.hours} hours" if each.hours else None,
        )
        what = (dated(each.done_at, zone), each.qualification.label, EARNED_BY[each.way])
        rows.append((*what, ", ".join(filter(None, figures)), examiner_of(each)))
        remarks = " ".join(filter(None, (entry_of(each, zone), each.note)))
        rows += [(remarks,)] if remarks else []
        rows += scorecard_rows(each.card)
    return rows


def examiner_of(completion: Completion) -> str:
    return ", ".join(filter(None, (completion.examiner, completion.examiner_title))) or "–"


def entry_of(completion: Completion, zone: tzinfo) -> str:
    """Say who entered or corrected a result, and when."""
    if not completion.entered_by:
        return ""
    signed = f"by {completion.entered_by} on {dated(completion.entered_at, zone)}"
    return f"Corrected {signed}: {completion.reason}" if completion.reason else f"Entered {signed}."


def scorecard_rows(score: Score | None) -> Iterator[Row]:
    if not score:
        return
    yield from ((f"Automatic fail: {fail}",) for fail in score.fails)
    if score.mark is not None:
        rated = (f"{r.name} (×{r.weight}): {r.rating or 'not seen'}" for r in score.rows)
        yield (f"Scorecard {score.mark}%, with a pass mark of {score.pass_mark}%.",)
        yield (f"Out of {TOP_RATING}: {'; '.join(rated)}.",)


def _practice(db: Database, actor: Person, class_id: int | None) -> defaultdict[int, Stats]:
    """Add up each trainee's practice, as the class of theirs that counts the most of it does."""
    most = defaultdict[int, Stats](Stats)
    for each in [class_id] if class_id else [klass.id for klass in classes_taught(db, actor)]:
        for who, done in effort_by_trainee(db, actor, each).items():
            most[who] = max(most[who], done, key=lambda stats: stats.answers)
    return most
