"""Shows a long list a page at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.ui.parts.address import Query
from trainer.ui.parts.panel import tied

PAGE = 60  # so that a usual class fits on one

_Item = TypeVar("_Item")


def paged(
    items: Sequence[_Item],
    key: str,
    place: DeltaGenerator | None = None,
    in_address: tuple[int, Callable[[int], Query]] | None = None,
) -> list[_Item]:
    """Give one page of a list, and draw the choice of pages if it has several.

    Where the page is `in_address`, that is its number there and how to find another's address.
    """
    if (pages := -(-len(items) // PAGE)) <= 1:
        return list(items)
    row = (place or st).container(horizontal=True, vertical_alignment="center")
    if in_address:
        asked, place_of = in_address
        binding = tied(f"page {key}", min(asked, pages), place_of)  # the list may have shrunk
        number = row.pagination(pages, width="stretch", **binding)
    else:
        number = row.pagination(pages, width="stretch", key=f"page {key}", persist_state="session")
    first, last = (number - 1) * PAGE, min(number * PAGE, len(items))
    row.caption(f"{first + 1:,} to {last:,} of {len(items):,}", width="content")
    return list(items[first:last])
