"""Adds questions from a file or pasted text, after a look at how each line was read."""

import streamlit as st

from trainer.errors import RefusedError
from trainer.quiz.written import MOST_QUESTIONS, QuestionSet
from trainer.school.access.people import Person
from trainer.school.question_files.lines import Line
from trainer.school.question_files.reading import LARGEST_FILE, QuestionFile, read_questions
from trainer.school.question_files.spreadsheet import TEMPLATE
from trainer.school.sets.editing import add_questions
from trainer.ui.parts.address import MaterialQuery
from trainer.ui.parts.markup import Markup, plain, tag
from trainer.ui.parts.paging import paged
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.small_files import file_button
from trainer.ui.screens.material.common import counted, leave_for, listed

_LONGEST_QUOTE = 80


def show(person: Person, its_set: QuestionSet) -> None:
    st.write(
        f"**Import up to {MOST_QUESTIONS} questions** from a spreadsheet (our template, Kahoot's "
        "or Quizizz's), or from Aiken or GIFT text, as Moodle saves them."
    )
    file_button("Download the template", "questions.csv", lambda: TEMPLATE)
    uploading, pasting = st.columns(2)
    file = uploading.file_uploader("Choose a file", max_upload_size=LARGEST_FILE // 10**6)
    pasted = pasting.text_area("Or paste questions")
    if not (file or pasted.strip()):
        st.button("Preview", type="primary")  # leaving the box is what sends its text
        return
    with refusals_shown():
        if file and pasted.strip():
            raise RefusedError("There are pasted questions and a file. Clear one of them.")
        read = read_questions(file.getvalue() if file else pasted.encode(), its_set.questions)
        _preview(person, its_set, read)


def _preview(person: Person, its_set: QuestionSet, read: QuestionFile) -> None:
    questions = read.questions
    faults = [line for line in read.lines if line.is_fault]
    remarks = [line for line in read.lines if line.why and not line.is_fault]
    st.write(plain(" ".join([f"Read as {read.format}: {counted(len(questions))}.", *read.notes])))
    if faults:
        ways = "Fix and import again" + ", or add the rest now" * bool(questions)
        st.error(f"{counted(len(faults))} cannot be read. {ways}.")
    if faults or remarks:
        st.html(tag("div", *(_named(read, line) for line in (*faults, *remarks))))
    if not questions:
        return
    label = f"Add {counted(len(questions))}" + (
        f", and leave out {len(faults):,}" if faults else ""
    )
    # Keyed by all that was read, so that a click can only ever add what was on show.
    if st.button(label, f"add {hash(tuple(questions))}", type="primary"):
        add_questions(database(), person, its_set.id, questions)
        leave_for(MaterialQuery(its_set.id))
    st.caption("What will be added")
    st.html(tag("div", *map(listed, paged(questions, "preview"))))


def _named(read: QuestionFile, line: Line) -> Markup:
    quote = line.text[:_LONGEST_QUOTE] + ("…" if len(line.text) > _LONGEST_QUOTE else "")
    verdict = "" if line.question or line.is_fault else " is left out"
    return tag(
        "div",
        tag("p", tag("b", f"{read.unit} {line.number}{verdict}: "), line.why),
        tag("p", quote, css="aside"),
        css="written",
    )
