"""Putting a Plotly figure on a page."""

import plotly.graph_objects as go
import streamlit as st

CONFIG = {"displayModeBar": False, "scrollZoom": False, "doubleClick": False, "showTips": False}


def show_chart(figure: go.Figure, alt: str) -> None:
    """`alt` says what the chart shows, for a screen reader. It is unique on its page."""
    st.plotly_chart(figure, theme=None, config=CONFIG, alt=alt, key=f"chart {alt}")
