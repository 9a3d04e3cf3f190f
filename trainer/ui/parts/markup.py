"""HTML for `st.html`, built so that text can only ever be text."""

import re

from markupsafe import Markup, escape

__all__ = ["Markup", "tag"]


def tag(name: str, *children: str | None, css: str = "", **attributes: str) -> Markup:
    """Build an HTML element, escaping its text and leaving out empty children.

    >>> print(tag("p", "C&E ", tag("b", "<$4>"), None, css="bet"))
    <p class="bet">C&amp;E <b>&lt;$4&gt;</b></p>
    """
    named = {"class": css} | {key.replace("_", "-"): text for key, text in attributes.items()}
    opening = name + "".join(f' {key}="{escape(text)}"' for key, text in named.items() if text)
    inside = Markup().join(each for each in children if each)
    return Markup(f"<{opening}>" if name == "img" else f"<{opening}>{inside}</{name}>")


def plain(text: str) -> str:
    r"""Escape text so that Streamlit's Markdown shows it as written.

    >>> print(plain("$5 *on* the [six]"))
    \$5 \*on\* the \[six\]
    """
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(text.split()))
    # Streamlit looks for :shortcodes:, addresses and arrows after the escapes are gone.
    return re.sub(r"(:(?=\S)|@|(?<=www)(?=\\\.))", "\\1\u2060", escaped)
