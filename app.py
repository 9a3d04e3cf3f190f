"""The Craps Dealer Trainer. Start it with `craps-trainer`, or `streamlit run app.py`."""

import streamlit as st

from trainer.ui.shell import frame, server


def main() -> None:
    frame.show()


# Given a callable, Streamlit never runs a file in pages/ by itself, so no link can skip the frame.
app = st.App(
    main,
    lifespan=server.lifespan,
    routes=server.ROUTES,
    middleware=server.MIDDLEWARE,
    exception_handlers=server.EXCEPTION_HANDLERS,
    on_script_error=frame.explain,
)
