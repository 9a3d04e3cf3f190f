"""Questions from spreadsheets, Aiken and GIFT, as people really save them."""

from datetime import datetime, time, timedelta
from io import BytesIO

import pytest
import xlsxwriter
from openpyxl import Workbook

from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.written import Sort, Written
from trainer.school.question_files.reading import read_questions
from trainer.school.question_files.spreadsheet import TEMPLATE

SIX = Written(Sort.ONE, "What does the six pay, José?", ("9:5", "7:6"), (1,), reason="$7 for $6.")
HEADINGS = ["Question", "Choice A", "Choice B", "Answer", "Reason"]
SAMPLES = {
    "a spreadsheet": "Question,Choice A,Choice B,Answer,Reason\n"
    '"What does the six pay, José?",9:5,7:6,B,$7 for $6.\n',
    "Aiken": "1. What does the six pay, José?\nA. 9:5\nb) 7:6\nAnswer: b\nFEEDBACK: $7 for $6.\n",
    "GIFT": "// prices\n::Six:: What does the six pay, José? {\n~9:5\n=7\\:6#$7 for $6.\n}\n",
}


def workbook(*rows):
    book, saved = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def answers(file):
    return [(each.sort, each.answer_in_words) for each in file.questions]


def remarks(file):
    return {line.number: line.why for line in file.lines if line.why}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\n\n" + text.replace("\n", " \n").replace("the ", "the\xa0")).encode(),
    ],
)
def test_each_format_reads_the_same_however_it_was_saved(name, saved):
    file = read_questions(saved(SAMPLES[name]))
    assert (file.format, file.questions, remarks(file)) == (name, [SIX], {})


def test_the_template_has_each_kind_of_question():
    assert answers(read_questions(TEMPLATE.encode())) == [
        (Sort.ONE, "7 to 6"),
        (Sort.SEVERAL, "Two; Three; Twelve"),
        (Sort.TRUE_FALSE, "True"),
        (Sort.AMOUNT, "$35"),
    ]


def test_an_answer_names_a_choice_by_its_heading_wherever_the_column_is():
    file = read_questions(b"Answer;C;Question;A;B\nC;Box;Who checks a die?;Stick;\n")
    assert answers(file) == [(Sort.ONE, "Box")]


def test_kahoots_answers_are_counted_even_when_the_choices_are_numbers():
    choices = [f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)]
    seconds, right = "Time limit (sec) - 5, 10, 20", "Correct answer(s) - choose at least one"
    content = workbook(
        [None, "Quiz template"],
        *[[]] * 6,
        [None, "Question - max 120 characters", *choices, seconds, right],
        [1, "Which is a natural?", 2, 7, 3, 12, 20, 2],
        [2, "Which are craps?", 2, 7, 3, None, 20, "1,3"],
        [3, "Which are points?", 2, 4, 3, 5, 20, 2.4],  # where a comma is the decimal mark
        [4],
    )
    file = read_questions(content)
    assert answers(file) == [(Sort.ONE, "7"), (Sort.SEVERAL, "2; 3"), (Sort.SEVERAL, "4; 5")]
    assert remarks(file) == {1: "It is above the headings."}
    assert "Time limit" in file.notes[0]


def test_quizizzs_instructions_polls_and_pictures_are_named():
    last = ["Correct Answer", "Time in seconds", "Image Link", "Answer explanation"]
    content = workbook(
        ["Question Text", "Question Type", "Option 1", "Option 2", *last],
        ["Text of the question\n(required)", "Type", "Option", "Option", "Integer"],
        ["Seven is craps.", "Multiple Choice", False, True, 1, 30, None, "It is a natural."],
        ["$5 on the five pays?", "Fill-in-the-Blank", 7, "$7.00"],
        ["Enjoying it?", "Poll", "Yes", "No"],
        ["What is this?", "Multiple Choice", "Puck", "Lammer", 1, 30, "puck.png"],
    )
    file = read_questions(content)
    assert answers(file) == [(Sort.TRUE_FALSE, "False"), (Sort.AMOUNT, "$7")]
    assert file.questions[0].reason == "It is a natural."
    assert remarks(file) == {
        2: "It is the template's instructions.",
        5: "It has no right answer.",
        6: "It has a picture, which cannot be shown here.",
    }


@pytest.mark.parametrize(
    "cell",
    [
        time(7, 6),
        time(15, 14),
        timedelta(hours=30, minutes=1),
        datetime.fromisoformat("2030-07-06"),
        *("7:06", "30:01:00", "7:06:00 AM", "6-Jul"),
    ],
)
def test_a_price_that_excel_changed_is_named_and_never_guessed(cell):
    [line] = read_questions(workbook(HEADINGS, ["The six pays?", "Even", cell, "B"])).lines
    assert (line.number, line.is_fault, line.question) == (2, True, None)
    assert line.why.startswith("Column C has")
    assert "7 to 6" in line.why


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Question,A,B,Answer\nCraps?,2,7,2", "one choice's words and another's place"),
        ("Question,A,B,Answer\nCraps?,2,7,C", "not one of its choices"),
        ("Question,A,B,Answer\nCraps?,2,7,A,B", "Is a comma astray?"),
        ("Question,A,B,Answer\nPays?,,,1.036", "more than one amount"),
        ("Question,A,B,Answer\n" + "x" * 3000 + ",2,7,A", "at most 500 characters"),
        ("Craps?\nA. 2\nC. 7\nANSWER: A", "lettered A, C"),
        ("Craps?\nA. 2\nB. 7\nANSWER: D", "not the letter of a choice"),
        ("Pays? {#14:2}", "must be exact"),
        ("Pays? {#12..14}", "must be exact"),
        ("Who? {=Box}", "not an amount"),
        ("Match {=4 -> 2:1 =5 -> 3:2}", "matching"),
        ("Pays? {=$35#5 x 7 = 35 ~$30}", "write it as \\="),
        ("Pays? {\n=$35\n~$30#5x6=30\n}", "write it as \\="),
        ("Pays? {=$35 ~%50%$30 ~$5}", "part of the marks"),
        ("One {T}\nTwo {F}", "blank line"),
        ("Pays? {=7:6 ~9:5", "between { and }"),
        ("[html]<img src\\=a.png>What? {T}", "picture"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(text, cause):
    [line] = read_questions(text.encode()).lines
    assert line.is_fault
    assert cause in line.why


def test_a_fault_in_aiken_does_not_run_on_into_the_next_question():
    text = "Dice test\n\nOne?\nA. x\nB. y\nTwo,\nwrapped?\nA. x\nB. y\nC. z\nANSWER: A, C\n"
    file = read_questions(text.encode())
    assert file.questions == [Written(Sort.SEVERAL, "Two, wrapped?", ("x", "y", "z"), (0, 2))]
    assert list(remarks(file)) == [1, 3]


def test_gift_has_every_kind_of_question_and_keeps_escaped_marks():
    text = r"""$CATEGORY: dice

Seven is craps. {FALSE#No, it wins.#It is a natural.}

::Eight::$30 on the eight pays? {#35:0####5 x 7 \= 35}

Half of $15? {#=7.5#Split a dollar.}

Craps? {~%50%Two ~%-100%Seven ~%50%Twelve}

The five pays {=7:5 ~9:5} when placed.

[html]<p>Which is <b>C&amp;E</b>?</p> {=\{a\} \~ \#1 \\ ~[plain]<b>}
"""
    file = read_questions(text.encode())
    assert [(q.text, q.answer_in_words, q.reason) for q in file.questions] == [
        ("Seven is craps.", "False", "It is a natural."),
        ("$30 on the eight pays?", "$35", "5 x 7 = 35"),
        ("Half of $15?", "$7.50", "Split a dollar."),
        ("Craps?", "Two; Twelve", ""),
        ("The five pays _____ when placed.", "7:5", ""),
        ("Which is C&E?", "{a} ~ #1 \\", ""),
    ]
    assert file.questions[-1].choices[1] == "<b>"
    assert remarks(file) == {
        1: "A category is not a question.",
        3: "Feedback on a wrong answer is not kept.",
    }


def test_a_number_that_may_not_be_money_is_named():
    assert remarks(read_questions(b"Ways to roll seven? {#6}")) == {
        1: "Its answer is taken as money, $6."
    }


def test_repeats_and_choices_that_depend_on_their_order_are_named():
    text = SAMPLES["GIFT"] + "\nWho? {~Box =All of the above}\n" * 2
    assert remarks(read_questions(text.encode(), [SIX])) == {
        2: "It is in the set already.",
        7: "Choices are shuffled, so reword “All of the above”.",
        9: "It repeats line 7.",
    }


@pytest.mark.parametrize(
    ("heading", "each"),
    [
        ("Question,Answer\n", "Q{},True\n"),
        ("", "Q{} {{T}}\n\n"),
        ("", "Q{}\nA. x\nB. y\nANSWER: A\n"),
    ],
)
def test_a_file_has_at_most_500_questions(heading, each):
    text = heading + "".join(map(each.format, range(500)))
    assert len(read_questions(text.encode()).questions) == 500
    with pytest.raises(RefusedError, match="at most 500 questions"):
        read_questions((text + each.format(500)).encode())


def test_other_files_are_refused_by_name():
    with pytest.raises(RefusedError, match="at most 1 MB"):
        read_questions(b"x" * 1_000_001)
    with pytest.raises(UnreadableError, match="headed Question and Answer"):
        read_questions(b"Name,ID\nSimulated Trainee,7\n")


def test_a_cell_of_text_is_no_formula_and_keeps_its_apostrophes():
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_formulas": False}) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate([HEADINGS, ["'-110' means?", "=even", "Less", "B"]]):
            sheet.write_row(at, 0, row)
    [question] = read_questions(file.getvalue()).questions
    assert (question.text, question.choices) == ("'-110' means?", ("=even", "Less"))
    cells = ["What pays?", "=A1", "Less", "B"]
    for content in (workbook(HEADINGS, cells), f"{','.join(HEADINGS)}\n{','.join(cells)}".encode()):
        [line] = read_questions(content).lines
        assert line.why == "Column B has “=A1”, a formula with no value."
