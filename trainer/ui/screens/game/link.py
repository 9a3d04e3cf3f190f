"""Which game the page's address asks for, and the run that deals it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from random import Random

from drills.game.levels import LEVELS
from drills.game.script import deal_game
from trainer.craps.house.rules import House
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.school.access.people import Person
from trainer.school.classes.standards import standards_for
from trainer.school.practice import runs
from trainer.school.storage.database import Database
from trainer.ui.parts.practice.link import one_of

_LEVELS = {str(level): level for level in LEVELS}
_FORMS = {form.value: form for form in Form}


@dataclass(frozen=True)
class GameLink:
    level: int | None = None  # with none, the levels are offered
    house: str | None = None
    form: Form = Form.PICTURE

    @property
    def query(self) -> dict[str, str]:
        """
        >>> GameLink(5).query, GameLink(house="classic", form=Form.TEXT).query
        ({'level': '5'}, {'house': 'classic', 'form': 'text'})
        """
        usual = vars(GameLink())
        return {key: str(value) for key, value in vars(self).items() if value != usual[key]}


def read_game_link(query: Mapping[str, str]) -> GameLink:
    level, form = query.get("level"), query.get("form")
    return GameLink(
        level=one_of("level", level, _LEVELS) if level else None,
        house=query.get("house") or None,
        form=one_of("form", form, _FORMS) if form else GameLink.form,
    )


def open_game(
    db: Database, actor: Person, level: int, form: Form, house: House, seed: int | None = None
) -> int:
    """The hand that was left unfinished at this table, or else a new shooter's."""
    table, pars = LEVELS[level], standards_for(db, actor).pars
    plan = Plan(Mode.GAME, f"Level {level}: {table.title}", level=level, form=form, pars=pars)
    script = partial(deal_game, house, table, Random(seed))
    return runs.resume_or_start(db, actor, plan, house, script)
