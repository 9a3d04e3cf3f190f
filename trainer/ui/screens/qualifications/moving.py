"""Leads about the qualifications page, and to it from the class page's released addresses."""

from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.school.access.people import NotAllowedError
from trainer.school.qualifications.definitions import Qualification, qualifications_of
from trainer.ui.parts.address import TABLE_TEST, ClassQuery, QualificationsQuery, go_to, switch_to
from trainer.ui.parts.panel import title_bar
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor


def move(**settings: Any) -> None:
    """Go to a narrower place on the page, or with no settings back to the list as it was."""
    go_to(QualificationsQuery.at(**{"person": None, **settings}))


def heading(title: str) -> DeltaGenerator:
    """Draw the way back to the list, and a title with room beside it."""
    st.button("← Qualifications", type="tertiary", on_click=move)
    return title_bar(title)


def named_in_address(qualification_id: int) -> Qualification:
    for each in qualifications_of(database(), visitor(), retired=True):
        if each.id == qualification_id:
            return each
    raise NotAllowedError("That is not one of your qualifications.")


def leave_class_page(here: ClassQuery, class_id: int) -> None:
    """Switch to this page if the class page's address names its re-checks or table tests."""
    if here.section == "rechecks" and not here.trainee:
        switch_to(QualificationsQuery(class_id))
    if not (here.view == TABLE_TEST if here.trainee else here.section == "table_tests"):
        return
    scored = [
        each.id
        for each in qualifications_of(database(), visitor())
        if each.definition.scorecard
        and any(holders.class_id == class_id for holders in each.definition.holders)
    ]
    only = scored[0] if len(scored) == 1 else None
    card: dict[str, Any] = {"view": TABLE_TEST, "toward": only} if only and here.trainee else {}
    switch_to(QualificationsQuery(class_id, qualification=only, person=here.trainee, **card))
