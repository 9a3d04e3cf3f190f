"""A set with one question of each sort, and what is typed to answer it."""

from trainer.quiz.written import Sort, Written
from trainer.school.sets.editing import create_set

ONE = Written(Sort.ONE, "How many dice are thrown?", ("2", "1", "3", "5"), (0,), reason="A pair.")
SEVERAL = Written(
    Sort.SEVERAL,
    "Which are <b>craps</b>?",
    ("Aces", "Yo", "Ace-deuce", "Six"),
    (0, 2),
    reason="Two, *three* and twelve.",
)
TRUE_FALSE = Written(Sort.TRUE_FALSE, "Seven wins a place bet.", right=(1,), reason="It loses.")
AMOUNT = Written(Sort.AMOUNT, "What are twenty reds worth?", amount=10_000, reason="20 × $5.")
EVERY_SORT = (ONE, SEVERAL, TRUE_FALSE, AMOUNT)


def write_set(db, teacher, klass, questions=EVERY_SORT, title="Procedures", **more):
    return create_set(db, teacher, title, [klass.id], questions, **more)


def rightly(question):
    """Type the answer to one of the four from its words alone."""
    if question.prompt == SEVERAL.text:
        shown = enumerate(question.kind.pad_entry(question)["options"], 1)
        return ",".join(str(key) for key, words in shown if words in ("Aces", "Ace-deuce"))
    return {ONE.text: "2", TRUE_FALSE.text: "False", AMOUNT.text: "100"}[question.prompt]
