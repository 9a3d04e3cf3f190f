"""A class's figures, against those worked out from the description in `small_class`."""

import csv
import io
from dataclasses import replace
from datetime import UTC, date
from zoneinfo import ZoneInfo

import pytest
from pypdf import PdfReader

from tests.support.small_class import NAMES, small_class
from trainer.reports.answer_sheet import answer_sheet
from trainer.reports.class_overview import overview
from trainer.reports.class_skills import class_skills
from trainer.reports.gradebook import gradebook
from trainer.reports.sheets import as_csv
from trainer.reports.training_record import training_record
from trainer.school.practice.class_work import Effort, effort_by_day

ANN, BORIS, ZOE, LI = NAMES


@pytest.fixture
def small(db):
    return small_class(db)


def rows_of(sheet):
    return list(csv.DictReader(io.StringIO(b"".join(as_csv(sheet)).decode("utf-8-sig"))))


def test_the_class_page_says_who_needs_help_and_how_the_class_is_doing(db, small):
    seen = overview(db, small.teacher, small.klass, UTC)
    overdue = ("Overdue", "Sixes", "not started")
    needs = [
        (need.person.name, [(c.kind.label, c.subject, c.detail) for c in need.concerns])
        for need in seen.needs
    ]
    assert needs[:2] == [
        (
            BORIS,
            [
                ("Not passed", "Week one", "60%; the pass mark is 80%"),
                ("Misses", "Place bets", "7 of 10 right · A sister bet's price"),
                overdue,
                ("Slow", "Horn", "11.0 s; par is 7 s"),
            ],
        ),
        (ZOE, [("Away", "No answer for 9 days", ""), overdue]),
    ]
    assert dict(needs[2:]) == {ANN: [overdue], LI: [overdue]}
    assert [person.name for person in seen.not_started] == [LI]
    assert [(result.sat, result.passed) for result in seen.exams] == [(2, 1)]
    assert (seen.active, seen.week) == (2, Effort(51, 47, 50, (122 + 62 + 110) * 1000))
    assert [(drill.name, weak) for drill, weak in seen.skills.hardest()] == [("place", 1)]
    assert [(s.name, s.times, s.trainees) for s in seen.skills.commonest_slips(5)] == [
        ("A sister bet's price", 3, 2),
        ("Another house's price", 1, 1),
    ]

    def cells(klass):
        skills, names = (
            class_skills(db, small.teacher, klass),
            {p.id: p.name for p in seen.trainees},
        )
        return {
            (names[w.person_id], w.drill): (
                *(w.percent, skills.accuracy(w)),
                *(w.median_millis, skills.speed(w)),
            )
            for w in skills.work
        }

    assert cells(small.klass) == {
        (ANN, "place"): (96, "good", 4000, "good"),
        (BORIS, "place"): (70, "weak", 5000, "good"),
        (BORIS, "horn"): (100, "good", 11000, "weak"),
        (ZOE, "horn"): (0, "few", 8000, "few"),
    }
    own_standards = cells(replace(small.klass, pass_mark=85, pars={"place": 4}))
    assert own_standards[BORIS, "place"] == (70, "near", 5000, "near")

    # Ann's thirtieth answer falls on the stroke of midnight in Kolkata.
    assert effort_by_day(db, small.teacher, small.klass.id, ZoneInfo("Asia/Kolkata")) == {
        date(2030, 3, 4): Effort(14, 0, 14, 172_000),
        date(2030, 3, 13): Effort(29, 29, 29, 116_000),
        date(2030, 3, 14): Effort(22, 18, 21, 178_000),
    }

    db.now.advance(days=30)
    on_holiday = overview(db, small.teacher, small.klass, UTC)
    away = [n.person.name for n in on_holiday.needs for c in n.concerns if c.kind.label == "Away"]
    assert (away, on_holiday.week) == ([ZOE], Effort())


def test_the_exports_hold_the_same_figures(db, small):
    book = {row.pop("Name"): row for row in rows_of(gradebook(db, small.teacher, small.klass, UTC))}
    assert book.keys() == {f"'{ANN}", BORIS, ZOE, LI}
    assert book[f"'{ANN}"] == {
        "ID": "",
        "Week one: mark (%)": "80",
        "Week one: result": "Passed; mark changed from 70",
        "Table test": "Passed",
        "Sixes (due 2030-03-05): best (%)": "",
        "Sixes (due 2030-03-05): status": "Not started",
        "Practice right (%)": "82",  # 29 of 35
        "Practice answers": "35",
        "Practice minutes": "4",  # 222 s
        "Last answer (UTC)": "2030-03-13 18:33:30",
        "Place bets: right lately (%)": "96",
        "Horn: right lately (%)": "",
    }
    assert list(book[BORIS].values())[1:4] == ["60", "Not passed", ""]
    assert list(book[LI].values())[1:9] == ["", "Not sat", "", "", "Not started", "", "0", "0"]

    answers = rows_of(answer_sheet(db, small.teacher, small.trainees, ZoneInfo("Asia/Kolkata")))
    assert len(answers) == 35 + 21 + 9 + 2 * 10
    (true_odds,) = (row for row in answers if row["Slip"] == "Another house's price")
    wanted = {
        "Name": BORIS,
        "When (Asia/Kolkata)": "2030-03-14 00:01:40",
        "Question": "$6 place six · What does it win?",
        "Right answer": "$7",
        "Answer given": "$7.20",
        "Right": "0",
        "Seconds": "9",
        "Overpaid ($)": "0.20",
        "Shorted ($)": "0",
    }
    assert {name: true_odds[name] for name in wanted} == wanted

    def record_of(trainee):
        pdf = PdfReader(io.BytesIO(training_record(db, small.teacher, small.klass, trainee, UTC)))
        return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())

    ann, boris = map(record_of, small.trainees[:2])
    assert ann.startswith(ANN)
    assert "35 answers, 82% right, in 4 minutes" in ann
    assert "Week one 13 Mar 2030 7 of 10 80% 80% Passed" in ann
    assert "Earned 70%. Set to 80% by Instructor One on 13 Mar 2030: Fire alarm" in ann
    assert "13 Mar 2030 Passed Instructor One Clean hands" in ann
    assert "Place bets 29 of 30 96% 4.0 s 5 s" in ann
    assert boris.startswith(BORIS)
    assert "6 of 10 60% 80% Not passed" in boris
    assert "Fire alarm" not in boris
