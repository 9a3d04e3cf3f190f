import pytest

from drills.catalogue import CATALOGUE
from tests.drills.dealt import STANDARD, deal
from tests.support import school
from tests.support.practice import as_typed
from trainer.errors import RefusedError
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access.people import NotAllowedError
from trainer.school.housekeeping import pruning
from trainer.school.live import leading, playing
from trainer.school.practice import answer_log, answers, learning, progress, runs
from trainer.school.practice.answers import Reply
from trainer.school.storage import run_rows
from trainer.ui.pad.view import seat_view
from trainer.ui.screens.projector import tally

DEALT = deal("horn", count=3)
WRONG = "98765"


class Round:
    def __init__(self, db, *names):
        self.db = db
        self.teacher, _, self.trainees = school.classroom(db, *names)
        self.open()

    def open(self):
        leading.open_round(self.db, self.teacher, Plan(Mode.LIVE), STANDARD, DEALT)

    @property
    def room(self):
        return leading.room_of(self.db, self.teacher)

    def go_on(self, steps=1):
        for _ in range(steps):
            leading.step_to(
                self.db, self.teacher, self.room.id, self.room.state.step + 1, CATALOGUE
            )

    def seat(self, person):
        return playing.join(self.db, person, self.room.code.lower())

    def view(self, person):
        return seat_view(playing.look(self.db, person, self.seat(person)))

    def answer(self, person, number, typed=None, millis=2000):
        reply = Reply(number, typed or as_typed(DEALT[number - 1].answer), millis)
        return playing.answer(self.db, person, self.seat(person), reply)

    @property
    def stored(self):
        with self.db.reading() as sql:
            return [(each.number, each.right) for each in run_rows.attempts_where(sql)]


def test_nothing_tells_an_answer_before_the_reveal(db):
    live = Round(db, "Trainee A", "Trainee B")
    first, second = live.trainees
    assert "as Trainee A" in live.view(first)["waiting"]
    assert live.view(first)["question"] is None
    live.go_on()
    live.answer(first, 1)
    live.answer(second, 1, WRONG)

    for view in map(live.view, live.trainees):
        assert (view["verdict"], view["right"]) == (None, None)
    assert (live.room.answered, live.room.verdicts) == (2, [])
    assert [each.right for each in live.room.players] == [0, 0]
    with pytest.raises(NotAllowedError):
        runs.look(db, first, live.seat(first))
    with pytest.raises(NotAllowedError):
        answers.answer(db, first, live.seat(first), Reply(2, WRONG), CATALOGUE)

    live.go_on()
    assert [live.view(each)["verdict"]["right"] for each in live.trainees] == [True, False]
    assert sorted(each.right for each in live.room.verdicts) == [False, True]


def test_only_a_first_answer_before_the_reveal_counts(db):
    live = Round(db, "Trainee A", "Trainee B")
    quick, slow = live.trainees
    assert live.answer(quick, 1).turn.too_late
    live.go_on()
    assert live.answer(quick, 2).turn.too_late
    live.answer(quick, 1, WRONG)
    assert not live.answer(quick, 1, WRONG).turn.too_late
    assert live.answer(quick, 1).turn.too_late
    live.go_on()
    assert live.answer(slow, 1).turn.too_late
    assert live.stored == [(1, False)]


def test_a_latecomer_starts_where_the_room_is_and_the_quicker_leads(db):
    live = Round(db, "Trainee A", "Trainee A")
    early, namesake = live.trainees
    late = school.guest(db)
    live.go_on()
    live.answer(early, 1, millis=5000)
    live.seat(namesake)
    live.go_on(4)
    assert live.view(late)["question"]["number"] == 3
    live.answer(late, 3, millis=1000)
    assert live.view(late)["summary"] is None
    live.go_on(2)

    standings = [(each.name, each.right) for each in live.room.players]
    assert standings == [("Guest 1", 1), ("Trainee A", 1), ("Trainee A 2", 0)]
    assert live.view(late)["summary"]["score"] == "1 of 1 right"
    assert "2 of the room's 2 answers" in tally.last_word(live.room).striptags()


def test_the_reveal_names_the_commonest_slip_and_nobody_who_made_it(db):
    live = Round(db, *(f"Trainee {letter}" for letter in "ABCDEFG"))
    question = DEALT[0]
    common, rare, *_ = question.slips
    live.go_on()
    said = [question.answer, rare.gives, common.gives, common.gives, 100, 200, 300]
    for trainee, cents in zip(live.trainees, said, strict=True):
        live.answer(trainee, 1, as_typed(cents))
    live.go_on()

    shown = tally.what_was_said(question, live.room.verdicts).striptags()
    assert shown.startswith(f"✓ Right1{question.in_words(common.gives)}2")
    assert shown.endswith(f"Others2Commonest slip (2): {common.says}")
    assert not tally.leaders(live.room)


def test_a_second_tap_opens_no_second_round_and_skips_no_step(db):
    live = Round(db)
    room = live.room
    live.open()
    for _ in range(2):
        leading.step_to(db, live.teacher, room.id, 1, CATALOGUE)
    assert (live.room.id, live.room.state.step) == (room.id, 1)


def test_only_its_instructor_leads_and_only_its_player_looks(db):
    live = Round(db, "Trainee A", "Trainee B")
    player, other = live.trainees
    round_id, seat = live.room.id, live.seat(player)
    for stranger in (player, school.instructor(db, "Instructor Two")):
        assert leading.room_of(db, stranger) is None
        for act, more in ((leading.step_to, [1, CATALOGUE]), (leading.show_leaders, [True])):
            with pytest.raises(NotAllowedError):
                act(db, stranger, round_id, *more)
        with pytest.raises(NotAllowedError):
            leading.close(db, stranger, round_id, CATALOGUE)
    with pytest.raises(NotAllowedError):
        leading.open_round(db, player, Plan(Mode.LIVE), STANDARD, DEALT)
    for look in (playing.look, playing.state_for):
        with pytest.raises(NotAllowedError):
            look(db, other, seat)


def test_a_forgotten_round_closes_and_is_pruned_and_its_answers_stay(db, clock):
    live = Round(db, "Trainee A", "Trainee B")
    player, other = live.trainees
    code = live.room.code
    live.go_on()
    live.answer(player, 1)
    clock.advance(hours=4)
    assert live.room is None
    with pytest.raises(RefusedError, match="No round is open"):
        playing.join(db, other, code)

    clock.advance(days=8)
    pruning.prune_live_rounds(db)
    pruning.prune_runs(db)
    with pytest.raises(RefusedError, match="No round is open"):
        playing.join(db, player, code)
    assert live.stored == [(1, True)]


def test_slow_never_leads_and_a_reload_or_a_late_look_gains_nothing(db, clock):
    live = Round(db, "Honest", "Reloads", "Looks late", "Walks away")
    honest, reloads, looks_late, walks_away = live.trainees
    live.go_on()
    for each in (honest, reloads, walks_away):
        live.view(each)
    clock.advance(seconds=2)
    live.view(reloads)
    clock.advance(seconds=1)
    live.answer(honest, 1, millis=2000)
    live.answer(reloads, 1, millis=500)
    clock.advance(seconds=7)
    live.view(looks_late)
    live.answer(looks_late, 1, millis=500)
    clock.advance(seconds=115)
    live.answer(walks_away, 1, millis=125_000)
    live.go_on()
    times = [(each.name, each.millis) for each in live.room.players]
    assert times[:3] == [("Honest", 2000), ("Reloads", 2500), ("Looks late", 7000)]
    assert times[3][1] > 120_000


def test_a_question_let_go_by_takes_nothing_from_the_next(db, clock):
    live = Round(db, "Trainee A")
    (player,) = live.trainees
    live.go_on()
    live.view(player)
    clock.advance(seconds=30)
    live.go_on(2)
    live.view(player)
    clock.advance(seconds=2)
    live.answer(player, 2, millis=1500)
    live.go_on()
    assert live.room.players[0].millis == 1500


@pytest.mark.parametrize("ending", ["the reveal", "closing the round"])
def test_a_players_own_records_hold_nothing_of_an_answer_until_it_is_shown(db, clock, ending):
    live = Round(db, "Trainee A")
    (player,) = live.trainees
    live.go_on()
    live.answer(player, 1, WRONG)
    given_at, own = clock(), (db, player, player.id)

    def records():
        return [
            list(answer_log.every_answer(*own)),
            answer_log.latest_answers(*own)[0],
            progress.marks_of(*own),
            progress.effort_of(*own),
            progress.recent_misses(*own, 5),
            learning.ratings_of(*own),
            learning.my_misses(db, player, STANDARD),
        ]

    assert not any(records())
    clock.advance(minutes=1)
    if ending == "the reveal":
        live.go_on()
    else:
        leading.close(db, live.teacher, live.room.id, CATALOGUE)
    assert list(map(len, records())) == [1] * 7
    ((_, stored),) = answer_log.latest_answers(*own)[0]
    assert (stored.typed, stored.millis, stored.answered_at) == (WRONG, 2000, given_at)
