"""Starts Streamlit's server, and keeps it from calling outside hosts."""

from pathlib import Path

from streamlit import net_util
from streamlit.web import cli


def run_streamlit(script: Path, flags: list[str]) -> None:
    """Do as `streamlit run` does, but in this process, so that a signal reaches the server."""
    cli.main(["run", str(script), *flags], "streamlit")


def keep_to_this_machine() -> None:
    """Stop Streamlit from looking up its own address when a socket comes from a strange page."""
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
