"""Questions dealt ahead, and the answers that a device brings back."""

import hmac
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, timedelta

import pytest
from sqlalchemy import delete, func, select, update

from drills.catalogue import CATALOGUE
from tests.support.coursework import open_exam
from tests.support.practice import Device, Practice, new_guest
from tests.support.school import classroom, token_for
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.quiz.focus import Focus
from trainer.quiz.modes import Mode
from trainer.school.access.people import NotAllowedError
from trainer.school.access.permissions import ExamOpenError
from trainer.school.accounts.guests import hand_over
from trainer.school.classes.class_settings import configure
from trainer.school.classes.houses import save_house
from trainer.school.classes.standards import Standards
from trainer.school.coursework import sittings
from trainer.school.coursework.qualifying import rule_changes
from trainer.school.housekeeping.pruning import prune_runs
from trainer.school.practice import learning, limits, retry_misses
from trainer.school.practice.answers import hint
from trainer.school.practice.dealing_ahead import (
    cards_still_valid,
    deal_ahead,
    open_ahead,
    proof_of,
)
from trainer.school.practice.deliveries import DeliveryResult, deliver
from trainer.school.practice.rules_watch import RulesChangedError, outlook
from trainer.school.practice.runs import start_clock
from trainer.school.storage import run_rows
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import attempts, questions, runs
from trainer.school.storage.tables.totals import quarters

DAY_MS = 86_400_000


@pytest.fixture
def device(db):
    return Practice(db, new_guest(db))


def rows(db, *columns):
    with db.reading() as sql:
        return [tuple(row) for row in sql.execute(select(*columns).order_by(*columns))]


def test_an_answer_is_graded_again_and_stored_once_however_often_it_comes(db, device):
    first, second, _unseen = device.cards(3)
    batch = [device.reply(second, hinted=True), device.reply(first, right=False)]
    with ThreadPoolExecutor() as threads:
        outcomes = list(threads.map(lambda _: device.deliver(*batch, batch[0]), range(3)))
    assert outcomes == [[DeliveryResult(True), DeliveryResult(False), DeliveryResult(True)]] * 3
    with db.reading() as sql:
        stored = [(a.number, a.question, a.right, a.hinted) for a in run_rows.attempts_where(sql)]
    assert stored == [(1, second.question, True, True), (2, first.question, False, False)]
    assert learning.my_misses(db, device.person, device.house) == [first.question]
    assert rows(db, quarters.c.answers) == [(2,)]


@pytest.mark.parametrize("mode", [Mode.ENDLESS, Mode.ROUND, Mode.SPRINT, Mode.MISSES])
def test_the_server_takes_no_step_of_a_run_that_is_dealt_ahead(db, mode):
    device = Practice(db, new_guest(db), mode, seconds=60 if mode is Mode.SPRINT else None)
    at = (db, device.person, device.id)
    for step in (lambda: device.send(1, "5"), lambda: hint(*at, 1), lambda: start_clock(*at)):
        with pytest.raises(RefusedError, match="out of date"):
            step()
    assert rows(db, attempts.c.number) == []


def test_a_plan_that_nothing_fits_is_refused_before_it_is_stored(db):
    with pytest.raises(RefusedError):
        Practice(db, new_guest(db), drills=("place",), focus=Focus(least=1, most=2))
    assert rows(db, runs.c.id) == []


def test_answers_count_when_they_were_given_and_never_before_the_deal_or_ahead(db, device, clock):
    dealt_at, cards = clock(), device.cards(4)
    clock.advance(days=5)
    spans = (10**30, 2 * DAY_MS, DAY_MS, -(10**30))
    given = (device.reply(c, held_millis=span) for c, span in zip(cards, spans, strict=True))
    device.deliver(*given)
    days = [(dealt_at + timedelta(days=day),) for day in (0, 1, 2, 5)]
    assert rows(db, attempts.c.answered_at) == rows(db, quarters.c.starts_at) == days
    ratings = learning.ratings_of(db, device.person, device.person.id)
    assert ratings[cards[0].question.drill].last_seen == clock()


def test_answers_wait_for_whoever_gave_them_and_follow_a_guest_into_an_account(db, device, clock):
    given = device.reply(*device.cards(1))
    _, _, (heir, other) = classroom(db, "Trainee A", "Trainee B")
    assert deliver(db, other, [given], CATALOGUE) == [DeliveryResult(is_anothers=True)]
    theirs = Practice(db, other)
    assert theirs.deliver(replace(given, run=theirs.id))[0].refused
    token = token_for(db, device.person)
    with db.writing() as sql:
        hand_over(sql, token, heir.id, clock())
    assert deliver(db, other, [given], CATALOGUE) == [DeliveryResult(is_anothers=True)]
    assert deliver(db, heir, [given], CATALOGUE) == [DeliveryResult(True)]
    assert rows(db, attempts.c.person_id) == [(heir.id,)]


def test_the_answers_of_someone_who_has_been_erased_do_not_wait_for_ever(db, device):
    given, other = device.reply(*device.cards(1)), new_guest(db)
    with db.writing() as sql:
        sql.execute(delete(people).where(people.c.id == device.person.id))
    assert "no longer has" in deliver(db, other, [given], CATALOGUE)[0].refused


def test_a_device_can_learn_that_its_cards_were_lost_to_a_backup(db, device):
    proof = proof_of(open_ahead(db, device.person, device.id))
    assert cards_still_valid(db, device.person, proof)
    for change in (update(runs).values(seed=1), delete(runs)):  # another run has its id, or none
        with db.writing() as sql:
            sql.execute(change)
        assert not cards_still_valid(db, device.person, proof)


def test_one_bad_answer_is_refused_with_its_cause_and_holds_up_no_other(device):
    good = device.reply(*device.cards(1))
    altered = replace(good, receipt="a", sealed=good.sealed.replace('"tier":1', '"tier":3'))
    unreadable, gone = replace(good, receipt="b", typed="lots"), replace(good, receipt="c", run=999)
    *bad, last = device.deliver(altered, unreadable, gone, good)
    causes = ("not one that this school dealt", "not an amount", "no longer has")
    assert all(cause in each.refused for cause, each in zip(causes, bad, strict=True))
    assert last == DeliveryResult(True)


def test_what_a_round_has_no_room_for_is_kept_as_practice(db):
    device = Practice(db, new_guest(db), Mode.ROUND, count=2)
    for card in device.cards(4):
        device.deliver(device.reply(card))
    for card in device.cards(2):
        device.deliver(device.reply(card, right=False, device_run="again"))
    assert rows(db, runs.c.id, runs.c.mode, runs.c.answered, runs.c.right) == [
        (device.id, "round", 2, 2),
        (device.id + 1, "endless", 2, 2),
        (device.id + 2, "round", 2, 0),
    ]


def test_a_sprint_delivered_next_day_scores_only_its_minute(db, clock):
    device = Practice(db, new_guest(db), Mode.SPRINT, seconds=60)
    cards = device.cards(3)
    clock.advance(days=1)
    for card, second in zip(cards, (2, 59, 80), strict=True):
        times = {"clock_millis": second * 1000, "held_millis": (600 + second) * 1000}
        device.deliver(device.reply(card, **times))
    assert device.turn.summary.right == 2
    assert len(rows(db, attempts.c.number)) == 3
    following = Practice(db, device.person, Mode.SPRINT, seconds=60)
    assert open_ahead(db, device.person, following.id).so_far.best_before == 2


def test_the_next_deal_follows_the_last_batch_and_brings_back_yesterdays_miss(db, clock):
    device = Practice(db, new_guest(db), drills=("place",))
    missed, *easy = device.cards(21)
    device.deliver(device.reply(missed, right=False), *map(device.reply, easy))
    assert {card.question.tier for card in easy} == {1}
    assert min(card.question.tier for card in device.cards(5)) > 1

    hard = device.cards(1)[0]
    device.deliver(device.reply(hard, right=False))
    clock.advance(days=1)
    reviews = [card.question for card in device.cards(20, held=[missed.question.identity])]
    assert reviews[4] == hard.question
    assert missed.question not in reviews


def test_a_runs_misses_are_dealt_as_they_were_asked(db):
    device = Practice(db, new_guest(db), Mode.ROUND, count=2)
    cards = device.cards(2)
    device.deliver(*(device.reply(card, right=False) for card in cards))
    device = Device(db, device.person, retry_misses.start_misses_of(db, device.person, device.id))
    assert [card.question for card in device.cards(20)] == [card.question for card in cards]


def test_unseen_questions_take_no_room_and_their_run_is_pruned_in_the_end(db, device, clock):
    device.cards(50)
    assert rows(db, func.count(questions.c.number)) == [(0,)]
    for days, left in ((180, [(device.id,)]), (2, [])):
        clock.advance(days=days)
        prune_runs(db)
        assert rows(db, runs.c.id) == left


def test_nothing_is_dealt_ahead_of_an_assignment_or_an_exam_or_during_one(db):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    device = Practice(db, trainee)
    given = device.reply(*device.cards(1))
    for mode, terms in ((Mode.ASSIGNMENT, {"count": 5}), (Mode.SPRINT, {"pass_mark": 80})):
        assigned = Practice(db, trainee, mode, **terms).id
        with pytest.raises(NotAllowedError, match="one at a time"):
            deal_ahead(db, trainee, assigned, range(1, 6), CATALOGUE)
    exam = sittings.sit(db, trainee, open_exam(db, teacher, klass).id, CATALOGUE)
    with pytest.raises(NotAllowedError, match="one at a time"):
        deal_ahead(db, trainee, exam, range(1, 6), CATALOGUE)
    for closed in (lambda: device.cards(1), lambda: device.deliver(given)):
        with pytest.raises(ExamOpenError):
            closed()


@pytest.mark.parametrize(("dealt_on", "given_on"), [(0, 30), (0, 90), (150, 240)])
def test_an_answer_may_wait_ninety_days_from_when_it_was_given(
    db, device, clock, dealt_on, given_on
):
    clock.advance(days=dealt_on)
    given = device.reply(*device.cards(1), held_millis=(given_on - dealt_on) * DAY_MS)
    clock.advance(days=given_on - dealt_on + 90)
    prune_runs(db)
    assert device.deliver(given) == [DeliveryResult(True)]


def test_one_dealt_question_counts_six_times_at_the_most(db, device):
    (card,) = device.cards(1)
    copies = [device.reply(card, device_run=f"tab{n}") for n in range(20)]
    for _ in range(2):
        outcomes = device.deliver(*copies)
        assert outcomes[:6] == [DeliveryResult(True)] * 6
        assert set(outcomes[6:]) == {
            DeliveryResult(refused="One dealt question counts at most 6 times.")
        }
    assert rows(db, quarters.c.answers) == [(6,)]


def test_equal_questions_count_each_for_itself_even_as_an_earlier_release_sealed_them(db):
    device = Practice(db, new_guest(db), drills=("place",))
    only = device.cards(1)[0].question
    narrow = {"place": replace(CATALOGUE["place"], make_up=lambda _: only)}
    cards = deal_ahead(db, device.person, device.id, range(1, 26), narrow).cards
    assert device.deliver(*map(device.reply, cards)) == [DeliveryResult(True)] * 25

    contents = f"{int(db.now().timestamp() * 1000)} {cards[0].sealed.split(' ', 2)[2]}"
    key = str(device.turn.run.seed).encode()
    sealed = f"{hmac.digest(key, contents.encode(), 'sha256')[:16].hex()} {contents}"
    old = [device.reply(cards[0], sealed=sealed) for _ in range(25)]
    assert device.deliver(*old) == [DeliveryResult(True)] * 25


def test_a_padded_answer_is_refused_by_name(db, device):
    given = device.reply(*device.cards(1))
    (outcome,) = device.deliver(replace(given, typed=given.typed.ljust(1001)))
    assert "at most 1,000 characters" in outcome.refused
    with pytest.raises(RefusedError, match="at most 1,000 characters"):
        Practice(db, device.person, Mode.ASSIGNMENT, count=5).send(1, "5".rjust(1001))
    assert rows(db, attempts.c.number) == []


def test_a_guests_answers_are_bounded_by_the_day_on_which_they_were_given(db, clock, monkeypatch):
    monkeypatch.setattr(limits, "GUEST_ANSWERS_A_DAY", 2)
    _, _, (trainee,) = classroom(db, "Trainee A")
    guest, member = Practice(db, new_guest(db)), Practice(db, trainee)
    cards = guest.cards(4)
    clock.advance(days=1)
    late = guest.reply(cards[3], held_millis=DAY_MS)
    refused = [each.refused for each in guest.deliver(*map(guest.reply, cards[:3]), late)]
    assert refused == ["", "", "A guest can store at most 2 answers a day.", ""]
    assert member.deliver(*map(member.reply, member.cards(3))) == [DeliveryResult(True)] * 3


def test_a_guest_starts_only_so_many_runs_in_a_day(db, clock, monkeypatch):
    monkeypatch.setattr(limits, "GUEST_RUNS_A_DAY", 2)
    guest = new_guest(db)
    first, _, again = (Practice(db, guest, Mode.ROUND, count=n).id for n in (1, 2, 1))
    assert again == first
    with pytest.raises(RefusedError, match="at most 2 rounds or games a day"):
        Practice(db, guest, Mode.ROUND, count=3)
    clock.advance(days=1)
    Practice(db, guest, Mode.ROUND, count=3)


@pytest.mark.parametrize("how", ["a rule change", "an edit", "a switch"])
def test_an_open_pad_is_dealt_no_more_once_its_rules_change(db, clock, how):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    ours = edited(shipped_house("standard"), {"name": "Ours"})
    new = edited(shipped_house("classic"), {"name": "Ours"})
    save_house(db, teacher, ours)
    configure(db, teacher, klass.id, klass.name, Standards("Ours"))
    device, elsewhere = Practice(db, trainee), Practice(db, trainee, house="bar-two")
    given = device.reply(*device.cards(1))
    assert elsewhere.cards(1)
    if how == "a rule change":
        day = clock().date() + timedelta(days=2)
        change = rule_changes.announce(db, teacher, klass.id, new, day, UTC)
        assert outlook(db, trainee, device.id).changes_at == change.starts_at
        assert device.cards(1)
        clock.advance(days=2)
    elif how == "an edit":
        save_house(db, teacher, new)
    else:
        configure(db, teacher, klass.id, klass.name, Standards("classic"))

    with pytest.raises(RulesChangedError):
        device.cards(1)
    assert elsewhere.cards(1)
    assert device.deliver(given) == [DeliveryResult(True)]
    with db.reading() as sql:
        (stored,) = run_rows.attempts_where(sql)
    assert stored.house.identity == ours.identity
