"""Installs what is needed into .venv, and then starts the trainer or runs its tests.

python run.py [arguments of craps-trainer]
python run.py test [arguments of pytest]
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def venv_runs() -> bool:
    """Tell whether .venv's Python starts, and is still the version that its packages are for."""
    probe = "import os, sysconfig; os.stat(sysconfig.get_path('purelib'))"
    try:
        return not subprocess.run([str(PYTHON), "-I", "-c", probe], capture_output=True).returncode
    except OSError:
        return False


def install(extras: str) -> None:
    """Install the tested versions into .venv, unless it has them already."""
    names = ("requirements.txt", "constraints.txt", "pyproject.toml")
    lists = b"".join((ROOT / name).read_bytes() for name in names)
    done = VENV / f"installed-{hashlib.sha256(lists + extras.encode()).hexdigest()[:12]}"
    is_sound = venv_runs()
    if is_sound and done.exists():
        return
    if VENV.exists() and not is_sound:
        print("The Python that made .venv has gone, so .venv is made again.", file=sys.stderr)
    print("Installing what the trainer needs. This takes a minute or two, once.", file=sys.stderr)
    venv.create(VENV, clear=not is_sound, with_pip=True, symlinks=os.name != "nt")
    flags = ["--quiet", "--disable-pip-version-check", "--constraint=constraints.txt"]
    command = [str(PYTHON), "-m", "pip", "install", *flags, "--editable", f".{extras}"]
    pip = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    said = pip.stdout.decode(errors="replace")
    if pip.returncode:
        sys.exit(f"{said}\nThe installation failed. {advice_on(said)}")
    done.touch()


def advice_on(said: str) -> str:
    """With no connection pip finds no package either, so that cause is looked for first."""
    if re.search("Retrying|ConnectionError|ProxyError|SSLError|timed out", said):
        return "Check the connection, and run this again."
    if "No space left" in said:
        return "The disk is full."
    if re.search("No matching distribution|Failed (building|to build)|subprocess-exited", said):
        python = f"Python {platform.python_version()} on {sysconfig.get_platform()}"
        return (
            f"A package named above seems to have no ready-made release for {python}. Try a 64-bit "
            "Python that has been out for some months; on Windows for ARM, the one for x64. "
            "Delete the .venv folder first."
        )
    return "The cause is in pip's words above."


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit("The trainer needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("[test]")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start the app many times
        # A file at a time, so that what its tests share is made once, and in the order of their
        # names, which puts the browser's slow ones first.
        sharing = ["--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"]
        return subprocess.call([str(PYTHON), "-m", "pytest", *sharing, *arguments[1:]], cwd=ROOT)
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
