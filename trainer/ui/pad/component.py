"""Putting the pad on a page."""

from collections.abc import Callable, Mapping

import streamlit as st

from trainer import felt
from trainer.craps.cheques import rack
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.ui.pad import assets

_pad = st.components.v2.component(
    "answer_pad",
    html=(assets.FOLDER / "pad.html").read_text(encoding="utf-8"),
    css=(assets.FOLDER / "pad.css").read_text(encoding="utf-8"),
    js=(assets.FOLDER / "mount.js").read_text(encoding="utf-8"),
)


def answer_pad(run_id: int, house: House, ways_on: Mapping[str, Callable[[], None]]) -> None:
    """`ways_on` are the buttons under the run's summary, by label. With none, the page reruns."""
    cheques = [
        {"cents": value, "label": dollars(value), "picture": felt.draw_cheque(value)}
        for value in reversed(rack(house.cheques.smallest))
    ]
    data = {"code": assets.ADDRESS, "run": run_id, "rack": cheques, "waysOn": list(ways_on)}
    pressed = _pad(key="pad", data=data, on_way_change=lambda: None).get("way")
    if pressed and pressed in ways_on:
        ways_on[pressed]()
        st.rerun()
