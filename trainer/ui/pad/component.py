"""Putting the pad on a page."""

from collections.abc import Callable, Mapping

import streamlit as st

from trainer import felt
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.ui.pad import assets
from trainer.ui.parts.current_run import PAD_KEY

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
    cheques = [
        {"cents": value, "label": dollars(value), "picture": felt.draw_cheque(value, color)}
        for value, color in reversed(house.rack.items())
    ]
    data = {
        "kinds": assets.KINDS,
        "code": assets.ADDRESS,
        "run": run_id,
        "isLive": is_live,
        "rack": cheques,
        "summaryButtons": list(summary_buttons),
        "address": {"house": house.name} if names_house else {},
    }
    way = _pad(key=PAD_KEY, data=data, on_way_change=lambda: None).get("way") or {}
    # A second tap may arrive when the first has already brought another run.
    if way.get("run") == run_id and way.get("pressed") in summary_buttons:
        summary_buttons[way["pressed"]]()
        st.rerun()
