"""Putting the pad on a page."""

from collections.abc import Callable, Mapping

import streamlit as st

from trainer.craps.house.rules import House
from trainer.school.practice import runs
from trainer.ui.pad import assets
from trainer.ui.pad.view import rack_view
from trainer.ui.parts.current_run import PAD_KEY
from trainer.ui.visit.cookies import COOKIE
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor

_pad = st.components.v2.component(
    "answer_pad",
    html=(assets.FOLDER / "pad.html").read_text(encoding="utf-8"),
    css=assets.STYLE,
    js=(assets.FOLDER / "mount.js").read_text(encoding="utf-8"),
)


def answer_pad(
    run_id: int,
    house: House,
    summary_buttons: Mapping[str, Callable[[], None]],
    *,
    names_house: bool = False,
    is_live: bool = False,
) -> None:
    """Mount the pad on a run. With no buttons for its summary, the page reruns when it ends.

    `names_house` adds the house to the address, for whoever is sent it.
    """
    plan = None if is_live else runs.find(database(), visitor(), run_id).plan
    data = {
        "kinds": assets.KINDS,
        "code": assets.ADDRESS,
        "run": run_id,
        "isLive": is_live,
        "isDealtAhead": bool(plan and plan.is_dealt_ahead),
        "isExam": bool(plan and plan.rules.closes_the_rest),
        "school": COOKIE,
        "rack": rack_view(house),
        "summaryButtons": list(summary_buttons),
        "address": {"house": house.name} if names_house else {},
    }
    way = _pad(key=PAD_KEY, data=data, on_way_change=lambda: None).get("way") or {}
    # A second tap may arrive when the first has already brought another run.
    if way.get("run") == run_id and way.get("pressed") in summary_buttons:
        summary_buttons[way["pressed"]]()
        st.rerun()
