"""The pad's logic has tests in its own language, which Node.js runs."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import require

SCRIPTS = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
def test_in_node(script):
    node = require(shutil.which("node"), "Node.js is not installed.")
    ran = subprocess.run([node, "--test", script], capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout + ran.stderr
