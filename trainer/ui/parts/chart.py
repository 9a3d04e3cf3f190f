"""Putting a Plotly figure on a page."""

import plotly.graph_objects as go
import streamlit as st

CONFIG = {"displayModeBar": False, "scrollZoom": False, "doubleClick": False, "showTips": False}


def show_chart(figure: go.Figure, alt: str) -> None:
    """Draw a chart. `alt` describes it for a screen reader, and must be unique on its page."""
    st.plotly_chart(figure, theme=None, config=CONFIG, alt=alt, key=f"chart {alt}")
