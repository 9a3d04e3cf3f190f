from datetime import UTC, datetime, timedelta

from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import MODE_RULES, Mode
from trainer.quiz.plan import Plan
from trainer.quiz.run import Run

NOW = datetime(2030, 3, 4, 9, tzinfo=UTC)
MINUTE = timedelta(minutes=1)


def begun(mode, length=None, **plan):
    return Run(1, Plan(mode, **plan), shipped_house("standard"), 0, length).begin(NOW)


def test_every_mode_has_its_rules():
    assert set(MODE_RULES) == set(Mode)


def test_an_exams_clock_starts_at_once_and_a_sprints_when_asked_and_only_once():
    assert begun(Mode.EXAM, seconds=60).ends_at == NOW + MINUTE
    sprint = begun(Mode.SPRINT, seconds=60)
    assert not sprint.can_answer(1, NOW)
    running = sprint.start_clock(NOW).start_clock(NOW + MINUTE / 2)
    assert running.can_answer(1, NOW + MINUTE / 2)
    assert not running.can_answer(1, NOW + MINUTE)


def test_a_round_goes_on_from_a_miss():
    assert begun(Mode.ROUND, length=2).answer(False).number == 2
