"""The yardstick: the plainest quiz that Streamlit allows, which stores nothing."""

import streamlit as st

asked = st.session_state.setdefault("asked", 0)
with st.form("quiz", clear_on_submit=True):
    typed = st.text_input("Your answer")
    if st.form_submit_button("Check"):
        st.session_state["asked"] = asked + 1
        st.success(f"Answer {asked + 1} was {'right' if typed == '7' else 'wrong'}.")
st.write("A $6 place six wins. What do you pay?")
