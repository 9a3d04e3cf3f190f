"""When the school's records were last backed up."""

import streamlit as st

from trainer.dates import month_and_day, time_of_day
from trainer.ui.parts.markup import plain
from trainer.ui.parts.services import housekeeper
from trainer.ui.parts.visitor import time_zone, visitor


def show() -> None:
    if not (report := housekeeper().backup_report(visitor())):
        return
    st.subheader("Backups", anchor=False)
    if report.last_made:
        made = report.last_made.astimezone(time_zone())
        when = f"{month_and_day(made)} at {time_of_day(made)}"
        news = f"The last daily backup was made on {when}, and passed its check."
    else:
        news = "None yet. One is made each day, within the hour."
    where = f"They are kept in {report.folder}. Copy one to another disk now and then."
    st.caption(plain(f"{news} {where}"))


def warn_if_failing() -> None:
    report = housekeeper().backup_report(visitor())
    if report and report.fault:
        st.warning(plain(f"Today's backup failed. {report.fault}"))
