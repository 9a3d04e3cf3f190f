"""Where the product's own files are, and where a school's records go."""

import os
from pathlib import Path

import platformdirs

_BUNDLED = Path(__file__).with_name("bundled")

# A wheel carries app.py, pages/ and data/ inside the package; a checkout has them beside it.
ROOT = _BUNDLED if _BUNDLED.exists() else Path(__file__).parent.parent
DATA = ROOT / "data"
DEMO = "_CRAPS_TRAINER_DEMO"  # how `craps-trainer demo` tells the server that it starts


def home() -> Path:
    """Return the folder for the database and a school's own house files."""
    chosen = os.environ.get("CRAPS_TRAINER_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("craps-trainer")


def is_demo() -> bool:
    return DEMO in os.environ
