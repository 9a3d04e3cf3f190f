"""Installs what is needed into .venv, and then starts the trainer or runs its tests.

python run.py [arguments of craps-trainer]
python run.py test [arguments of pytest]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    lists = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    done = VENV / f"installed-{hashlib.sha256(lists + extras.encode()).hexdigest()[:12]}"
    if done.exists():
        return
    print("Installing what the trainer needs. This takes a minute or two, once.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed. Check the connection, and run this again.")
    done.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit("The trainer needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("[test]")
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=2", "--dist=worksteal"]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)
    install("")
    command = [str(PYTHON), "-m", "trainer", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that a signal meant for the trainer reaches it
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
