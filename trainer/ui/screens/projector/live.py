"""Leading a live round: the lobby, each question, how the room answered, and the last word."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice

import streamlit as st

from trainer.craps.house.rules import House
from trainer.quiz.grading import Verdict
from trainer.quiz.modes import Mode
from trainer.quiz.percent import percent
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.school.live import leading
from trainer.school.live.leading import Room
from trainer.ui.parts.account.invitation import code_card, warn_if_out_of_reach
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.practice.link import Link
from trainer.ui.screens.projector import deck, slide
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor

_LENGTHS = (5, 10, 20)
_ANSWERS_SHOWN, _LEADERS_SHOWN = 4, 5


def offer(link: Link, house: House, houses: Mapping[str, House]) -> None:
    with st.popover("Live round"), st.form("live round", border=False):
        st.write("Everyone answers this drill on their phone, and you reveal how the room did.")
        length = st.radio("Questions", _LENGTHS, index=1, horizontal=True)
        if st.form_submit_button("Open the round", type="primary"):
            seed = secrets.token_hex(4)
            dealt = [deck.question_for(link, house, houses, f"{seed}/{n}") for n in range(length)]
            plan = Plan(Mode.LIVE, "Live round", form=link.form)
            leading.open_round(database(), visitor(), plan, house, dealt)
            st.rerun()


def lead(room: Room) -> None:
    def show_leaders() -> None:
        leading.show_leaders(database(), visitor(), room.id, st.session_state[key])

    key = f"leaders {room.id}"
    with st.container(key="bar", horizontal=True, vertical_alignment="center"):
        st.toggle("Leaderboard", room.shows_leaders, key=key, on_change=show_leaders)
        if st.popover("End the round").button("End it for everyone", type="primary"):
            leading.close(database(), visitor(), room.id)
            st.rerun()
        warn_if_out_of_reach()
    _screen()


@st.fragment(run_every=1)
def _screen() -> None:
    def step_to(step: int) -> None:
        if room.cue.is_over:
            leading.close(database(), visitor(), room.id)
        leading.step_to(database(), visitor(), room.id, step)

    if not (found := leading.room_of(database(), visitor())):
        st.rerun()
    room, cue, question = found, found.cue, found.question
    top = [tag("b", "Live round"), tag("span", f"Code {room.code}", css="house")]
    parts: slide.Parts = dict.fromkeys(("picture", "question", "answer", "why"), ())
    if not question:
        parts["picture"] = [code_card("Scan this or open ", "live", room.code)]
        parts["question"] = [tag("p", f"{len(room.players)} in the room", css="situation")]
    elif cue.is_over:
        parts["picture"] = [tag("div", _last_word(room), _leaders(room), css="room")]
    else:
        parts = slide.parts_of(room.run.house, question, room.run.plan.form)
        top[0] = tag("b", f"Question {cue.number} of {cue.length}")
        top.append(tag("span", f"{room.answered} of {len(room.players)} answered", css="count"))
        if cue.is_asking:
            parts |= {"answer": (), "why": ()}
        else:
            said = _what_was_said(question, room.verdicts)
            parts["picture"] = [tag("div", said, _leaders(room), css="room")]
    way_on = "Close" if cue.is_over else "Reveal" if cue.is_asking else "Next"
    slide.lead({**parts, "top": top}, cue.step, way_on if question else "Start", step_to)


def _what_was_said(question: Question, verdicts: Sequence[Verdict]) -> Markup:
    def bar(words: str, times: int, css: str) -> Markup:
        share = tag("i", style=f"width: {percent(times, len(verdicts))}%")
        return tag("li", share, tag("span", words), tag("b", str(times)), css=css)

    if not verdicts:
        return tag("p", "Nobody answered.")
    wrong = Counter(question.in_words(each.given) for each in verdicts if not each.right)
    common = wrong.most_common(_ANSWERS_SHOWN - 1)
    bars = [bar("✓ Right", len(verdicts) - wrong.total(), "right")]
    bars += [bar(words, times, "wrong") for words, times in common]
    if others := wrong.total() - sum(times for _, times in common):
        bars.append(bar("Others", others, "wrong"))
    return tag("div", tag("ul", *bars, css="bars"), _commonest_slip(verdicts))


def _commonest_slip(verdicts: Sequence[Verdict]) -> Markup:
    slips = [each.slip for each in verdicts if each.slip]
    for slip_id, times in Counter(slip.id for slip in slips).most_common(1):
        says = next(slip.says for slip in slips if slip.id == slip_id)
        return tag("p", tag("b", f"Commonest slip ({times}): "), says, css="slip")
    return Markup()


def _last_word(room: Room) -> Markup:
    right, asked = sum(each.right for each in room.players), len(room.players) * room.cue.length
    score = tag("p", f"{percent(right, asked)}%", css="figure")
    return tag("div", score, tag("p", f"The room gave {right} of {asked} answers right."))


def _leaders(room: Room) -> Markup:
    best = islice((each for each in room.players if each.right), _LEADERS_SHOWN)
    rows = [tag("li", tag("span", each.name), tag("b", str(each.right))) for each in best]
    return tag("ul", *rows, css="leaders") if room.shows_leaders and rows else Markup()
