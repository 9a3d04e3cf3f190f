"""`craps-trainer sheet`."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from trainer import VERSION
from trainer.cli.options import (
    CountOption,
    DrillOption,
    HouseOption,
    SeedOption,
    chosen_drills,
    chosen_house,
    chosen_seed,
)
from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.craps.money import plain_figure
from trainer.errors import RefusedError
from trainer.quiz.drill import TIERS
from trainer.quiz.focus import read_focus
from trainer.quiz.question import Question
from trainer.quiz.wording import table_in_words


class Format(StrEnum):
    JSONL = "jsonl"
    PDF = "pdf"


def sheet(
    drill: DrillOption = "all",
    count: CountOption = 20,
    seed: SeedOption = None,
    house: HouseOption = DEFAULT_HOUSE,
    form: Annotated[
        Format | None, typer.Option("--format", help="Default: pdf for a .pdf file, else jsonl.")
    ] = None,
    output: Annotated[Path | None, typer.Option(help="Default: standard output.")] = None,
    tier: Annotated[int | None, typer.Option(min=1, max=len(TIERS), help="Default: all.")] = None,
    numbers: Annotated[str, typer.Option(help="Only on these, such as 6,8.")] = "",
    least: Annotated[str, typer.Option(help="The smallest bet, in dollars.")] = "",
    most: Annotated[str, typer.Option(help="The largest bet, in dollars.")] = "",
    known: Annotated[str, typer.Option(help="The house that the dealer comes from.")] = "",
) -> None:
    """Write questions with their answers: a worksheet to print, or JSON Lines."""
    from drills.sheet import Worksheet

    rules = chosen_house(house)
    made = Worksheet(
        rules,
        chosen_drills(drill, rules),
        count,
        chosen_seed(seed),
        tier,
        read_focus(numbers, least, most),
        chosen_house(known) if known else None,
    )
    if form is Format.PDF or (form is None and output and output.suffix.lower() == ".pdf"):
        from trainer.reports.worksheet import worksheet_pdf

        if not output and sys.stdout.isatty():
            raise RefusedError("Say where the PDF goes, such as --output sheet.pdf.")
        content = worksheet_pdf(made)
    else:
        records = (_record(question, house, made.seed) for question in made.questions())
        content = "".join(f"{json.dumps(record)}\n" for record in records).encode()
    if output:
        output.write_bytes(content)
    else:
        typer.echo(content, nl=False)


def _record(question: Question, house: str, seed: int) -> dict[str, object]:
    """Make a question's JSON record.

    A loser's answer is minus its stake, and no action is 0, as `replay` has them.
    """
    figure = question.worth(question.answer) if question.kind.is_money else None
    in_words = question.in_words(question.answer)
    return {
        "drill": question.drill,
        "tier": question.tier,
        "prompt": _prompt(question),
        "asks": question.asks,
        "answer": in_words if figure is None else plain_figure(figure),
        "answer_in_words": in_words,
        "choices": [choice.label for choice in question.choices],
        "working": question.working,
        "key": question.key,
        "seed": seed,
        "house": house,
        "version": VERSION,
    } | ({"steps": question.steps} if question.steps else {})


def _prompt(question: Question) -> str:
    """Word the question, with what its picture would show."""
    table = table_in_words(question.scene) if question.scene.roll else ""
    situation = question.kind.situation_on_paper(question)
    # Where the prompt is the situation, as in a ruling, it is said once.
    is_told = question.prompt and situation.startswith(question.prompt)
    told, asked = (situation, "") if is_told else (f"{situation.rstrip('.')}.", question.prompt)
    parts = (told, table, question.talk, asked)
    return " ".join(filter(None, parts))
