"""The answer pad: one component for every kind of run.

Streamlit mounts it, and from then on it talks to the routes here. An answer costs one small
request, where a rerun would cost a whole script, and it needs no live session to be kept.
"""
