"""Streamlit is still as trainer/ui/patches takes it to be, and no other code leans on it.

These name what has changed. What the patches do is tested in tests/browser.
"""

import inspect
import re
import socket
from pathlib import Path

import pytest
import streamlit
from streamlit import net_util
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import ScriptRunContext
from streamlit.web import cli
from streamlit.web.server.starlette import starlette_server

from trainer import paths
from trainer.ui.patches import startup

PATCHES = paths.ROOT / "trainer" / "ui" / "patches"
STATIC = Path(streamlit.__file__).with_name("static")

MARKUP_NAME = re.compile(r"\bst[A-Z][\w-]+|(?<=testid=\")[A-Z]\w+|data-(?:test-[\w-]+|collapsed)")
LEANING = re.compile(
    rf"""{MARKUP_NAME.pattern} | _stcore | data-baseweb | st-emotion | (?<!this\.)\#root\b(?!\ =)
    | st-key-[^,{{\n]*(>\s*[*:]|\bdiv\b)  # a wrapper inside a keyed container
    | \bst\.(_|runtime|config\b) | import\ streamlit(?!\ as\ st\b)
    | from\ streamlit(?!\.delta_generator\ import\ DeltaGenerator$)  # the type of a container
    """,
    re.VERBOSE | re.MULTILINE,
)


def sources(*folders):
    files = (file for folder in folders for file in sorted(folder.rglob("*")))
    kinds = (".py", ".js", ".css", ".html")
    return {file: file.read_text(encoding="utf-8") for file in files if file.suffix in kinds}


@pytest.fixture(scope="module")
def script():
    """Streamlit's own script, without its libraries for charts and maps."""
    texts = (file.read_text(encoding="utf-8") for file in STATIC.rglob("*.js"))
    return "\n".join(text for text in texts if "data-testid" in text)


def test_nothing_outside_the_folder_leans_on_streamlit():
    found = [
        f"{file.relative_to(paths.ROOT)}: {match[0]}"
        for file, text in sources(paths.ROOT / "trainer", paths.ROOT / "pages").items()
        if file.parent != PATCHES and (match := LEANING.search(text))
    ]
    assert found == []


@pytest.mark.parametrize(
    "line",
    [
        '[data-testid="stMain"] { margin: 0 }',
        ".stButton { margin: 0 }",
        ".st-key-bar > div { margin: 0 }",
        "from streamlit.runtime import get_instance",
        "from streamlit import net_util",
        "import streamlit.config",
        "st._main",
    ],
)
def test_leaning_is_recognized(line):
    assert LEANING.search(line)


def test_every_name_that_a_patch_looks_for_is_in_streamlits_markup(script):
    used = {name for text in sources(PATCHES).values() for name in MARKUP_NAME.findall(text)}
    assert {"stMain", "InputInstructions", "data-test-script-state"} <= used
    assert used - set(re.findall(r"[\w-]+", script)) == set()


@pytest.mark.parametrize(
    ("patch", "pattern"),
    [
        ("connection.js", r"`CONNECTED`"),
        ("connection.js", r"`Connection error`"),
        ("connection.js", r"_stcore/health"),
        ("connection.js", r"addEventListener\(`popstate`"),
        ("page_ending.html", r"\.toArray\(\)"),
        ("page_ending.html", r"fonts\??\.load"),
        ("page_ending.html", r"Material Symbols"),
        ("place.js", r"history\.pushState\("),
        ("taps.js", r"`notRunning`"),
        ("unfinished.js", r"DataType\.INT\)\{let \w+=Number\.parseInt\("),  # 7.5 is taken as 7
        ("unfinished.js", r"=\w+\?\?\w+\?\?null;if\(\w+\.required&&"),  # the default fills a blank
    ],
)
def test_streamlits_script_still_does_what_a_patch_is_for(script, patch, pattern):
    assert (PATCHES / patch).exists()
    is_there = bool(re.search(pattern, script))  # or a failure would print megabytes
    assert is_there, f"See whether {patch} still works, and is still needed."


def test_streamlits_page_starts_empty_and_runs_its_script_after_our_ending():
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    assert '<div id="root"></div>' in page
    assert 'name="viewport"' in page
    assert "viewport-fit" not in page
    assert re.search(r'<script\s+type="module"[^>]*\ssrc=', page)


def test_a_session_can_be_named_and_asked_after():
    assert "session_id" in inspect.signature(ScriptRunContext).parameters
    assert list(inspect.signature(Runtime.is_active_session).parameters) == ["self", "session_id"]


def test_the_servers_connections_send_each_reply_without_delay(monkeypatch):
    monkeypatch.setattr(starlette_server, "_bind_socket", starlette_server._bind_socket)
    monkeypatch.setattr(cli, "main", lambda *_: None)
    startup.run_streamlit(Path("app.py"), [])
    assert "_bind_server_socket(" in inspect.getsource(starlette_server.UvicornRunner)
    listener, _ = starlette_server._bind_server_socket("127.0.0.1", "127.0.0.1", 0, 1)
    listener.settimeout(30)
    with listener, socket.create_connection(listener.getsockname()), listener.accept()[0] as taken:
        assert taken.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_streamlit_has_the_command_and_the_look_ups_that_startup_uses():
    options = {name for option in cli.main.commands["run"].params for name in option.opts}
    assert {"--server.address", "--server.port", "--server.headless"} <= options
    defined = re.findall(r"^def (get_\w+_ip)\(\)", inspect.getsource(net_util), re.MULTILINE)
    assert sorted(defined) == ["get_external_ip", "get_internal_ip"]
