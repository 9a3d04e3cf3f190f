"""How run.py installs, and what it says when pip fails. Nothing is fetched."""

import os
import shutil
import subprocess
import sys
import tomllib
from itertools import chain

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run

NO_RELEASE = "ERROR: No matching distribution found for httptools>=0.6"
FAILURES = {
    f"WARNING: Retrying (Retry(total=4)) after connection broken\n{NO_RELEASE}": "the connection",
    NO_RELEASE: "no ready-made release for Python 3",
    "ERROR: Failed building wheel for argon2-cffi-bindings": "no ready-made release",
    "OSError: [Errno 28] No space left on device": "disk is full",
    "ERROR: Permission denied": "in pip's words",
}


@pytest.mark.skipif(os.name == "nt", reason="The script is for a POSIX shell.")
@pytest.mark.parametrize(("said", "advice"), FAILURES.items())
def test_a_failed_installation_names_its_cause(said, advice, tmp_path, monkeypatch):
    pip = tmp_path / "python"
    pip.write_text(f'#!/bin/sh\necho "$@"\necho "{said}" >&2\nexit 1\n')
    pip.chmod(0o700)
    monkeypatch.setattr(run, "PYTHON", pip)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run.venv, "create", lambda *_, **__: None)
    with pytest.raises(SystemExit) as stopped:
        run.install("")
    shown, _, ours = str(stopped.value).partition("The installation failed.")
    assert said in shown
    assert "--constraint=constraints.txt" in shown
    assert advice in ours
    assert list(tmp_path.glob("installed-*")) == []


# A copy of run.py, whose new environments get a pip that does nothing.
START = """
import pathlib, sys, sysconfig, venv, run
create = venv.create
def with_idle_pip(folder, **options):
    create(folder, **options | {"with_pip": False})
    packages = sysconfig.get_path("purelib", "venv", {"base": str(folder)})
    pathlib.Path(packages, "pip.py").touch()
venv.create = with_idle_pip
run.main([])
"""


@pytest.mark.skipif(os.name == "nt", reason="There, .venv holds no link to its Python.")
@pytest.mark.parametrize("fate", ["removed", "replaced by another version"])
def test_venv_is_made_again_once_its_python_has_gone(fate, tmp_path):
    def start():
        done = subprocess.run([sys.executable, "-c", START], cwd=tmp_path, capture_output=True)
        assert (done.returncode, done.stdout) == (0, b"started\n"), done.stderr
        return done.stderr.decode()

    for name in ("run.py", "requirements.txt", "constraints.txt", "pyproject.toml"):
        shutil.copy(run.ROOT / name, tmp_path)
    (tmp_path / "trainer.py").write_text("print('started')")
    assert "has gone" not in start()
    if fate == "removed":
        for link in (tmp_path / ".venv/bin").glob("python*"):
            link.unlink()
            link.symlink_to(tmp_path / "gone")
    else:
        [packages] = (tmp_path / ".venv/lib").iterdir()
        packages.rename(packages.with_name("python3.1"))
    assert "has gone" in start()
    assert start() == ""


def test_every_requirement_has_a_tested_version():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    listed = chain(lines_of("requirements.txt"), *project["optional-dependencies"].values())
    pins = dict(line.split("==") for line in lines_of("constraints.txt"))
    tested = {canonicalize_name(name): version for name, version in pins.items()}
    for wanted in map(Requirement, listed):
        assert tested[canonicalize_name(wanted.name)] in wanted.specifier, wanted


def lines_of(name):
    lines = (run.ROOT / name).read_text(encoding="utf-8").splitlines()
    return [kept for line in lines if (kept := line.partition("#")[0].strip())]
