"""Keeping text as text where Streamlit would read it as Markdown or mathematics."""

import re


def plain(text: str) -> str:
    r"""
    >>> print(plain("$5 *on* the [six]"))
    \$5 \*on\* the \[six\]
    """
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(text.split()))
    # Streamlit looks for :shortcodes:, addresses and arrows after the escapes are gone.
    return re.sub(r"(:(?=\S)|@|(?<=www)(?=\\\.))", "\\1\u2060", escaped)
