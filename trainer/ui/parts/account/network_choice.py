"""Which of this computer's addresses goes on its codes and slips."""

import streamlit as st

from trainer.school.access.permissions import require_instructor
from trainer.ui.parts import network
from trainer.ui.parts.visitor import visitor


def offer_networks() -> None:
    """Offer a choice of network, only at the computer itself: elsewhere the browser's is shared."""
    if network.public_address() or not network.is_loopback(st.context.url or ""):
        return
    adapters = {each.label: each for each in network.adapters(network.listening_on()[0])}
    if len(adapters) < 2:
        return
    labels, in_use = sorted(adapters), next(iter(adapters))
    key = f"network {in_use}"

    def choose() -> None:
        require_instructor(visitor())
        network.prefer(adapters[st.session_state[key]])

    st.selectbox(
        "Network that trainees are on", labels, labels.index(in_use), key=key, on_change=choose
    )
