"""The school's public address, and the notice that a connection is not private."""

import pytest
import streamlit as st

from trainer.errors import UnreadableError
from trainer.ui.parts.network import ADDRESS, address_to_share, public_address
from trainer.ui.shell import announcement


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("", None),
        (" HTTPS://School.Example:443/ ", "https://school.example"),
        ("https://school.example:8443", "https://school.example:8443"),
        ("http://[fd00::1]:8501", "http://[fd00::1]:8501"),
    ],
)
def test_an_address_is_read_as_a_browser_spells_it(monkeypatch, given, read):
    monkeypatch.setenv(ADDRESS, given)
    assert public_address() == read


@pytest.mark.parametrize(
    "given",
    ["a.test", "ftp://a.test", "https://", "https://a.test/craps", "https://a.test:70000"],
)
def test_a_bad_address_is_refused_with_an_example(monkeypatch, given):
    monkeypatch.setenv(ADDRESS, given)
    with pytest.raises(UnreadableError, match=f'cannot be "{given}". Write it like https://'):
        public_address()


def test_links_and_the_terminal_carry_the_public_address(db, monkeypatch, capsys):
    monkeypatch.setenv(ADDRESS, "https://school.example")
    options = {"server.address": "127.0.0.1", "server.port": 8501, "server.headless": True}
    monkeypatch.setattr(st, "get_option", options.get)
    announcement.announce(db)
    printed = capsys.readouterr().out
    assert "open this link once: https://school.example/" in printed
    assert "127.0.0.1" not in printed
    assert address_to_share("http://10.1.1.1:8501/", "0.0.0.0", 8501) == "https://school.example"


@pytest.mark.parametrize(
    ("url", "notices"),
    [("http://10.0.0.5:8501", 1), ("http://localhost:8501", 0), ("https://school.example", 0)],
)
def test_signing_in_over_plain_http_says_it_is_not_private(screen, monkeypatch, url, notices):
    monkeypatch.setattr(type(st.context), "url", f"{url}/account")
    app = screen("/account").app
    assert "Password" in [each.label for each in app.text_input]
    assert sum("not private" in each.value for each in app.caption) == notices
