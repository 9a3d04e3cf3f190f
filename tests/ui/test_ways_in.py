"""The pieces around an account that need no browser: passwords, addresses, slips and commands."""

import io
import re
import socket
import subprocess
import sys
from datetime import UTC, datetime
from types import SimpleNamespace

import psutil
import pypdf
import pytest

from tests.support.account import PASSWORD, new_browser
from trainer.cli.main import main
from trainer.errors import RefusedError
from trainer.reports.sign_in_slips import slips_pdf
from trainer.school.access.people import NotAllowedError, Person, Role
from trainer.school.accounts import admission, passwords
from trainer.school.accounts.sign_in_slips import SignInSlip
from trainer.school.storage.upgrade import open_database
from trainer.ui.parts import network
from trainer.ui.shell import announcement


@pytest.fixture
def quick_hashes():
    """Leave passwords at their full strength."""


def test_a_password_is_hashed_with_argon2id_at_the_strength_of_rfc_9106():
    stored = passwords.hash_of_new(PASSWORD, "Trainee A")
    assert stored.startswith("$argon2id$v=19$m=65536,t=3,p=4$")
    assert passwords.is_right(PASSWORD, stored)
    assert not passwords.is_right(PASSWORD.upper(), stored)


@pytest.mark.parametrize("weak", ["seven77", "Password", "11111111", "traineea", "xyz" * 67])
def test_a_weak_or_overlong_password_is_refused(weak):
    with pytest.raises(RefusedError):
        passwords.hash_of_new(weak, "Trainee A")


@pytest.fixture
def laptop(monkeypatch):
    """A made-up list of interfaces, on which opening any socket is a fault."""
    listed = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.9",
        "Wi-Fi": "192.168.1.23",
    }
    addresses = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in listed.items()}
    states = {name: SimpleNamespace(isup=name != "eth0") for name in listed}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(socket, "socket", None)


@pytest.mark.parametrize(
    ("in_the_bar", "host", "shared"),
    [
        ("http://127.0.0.1:8501/classes", "0.0.0.0", "http://192.168.1.23:8501"),
        ("http://localhost:8501/classes", "127.0.0.1", "http://localhost:8501"),
        ("http://10.1.1.1:8501/classes", "0.0.0.0", "http://10.1.1.1:8501"),
        ("https://dice.example.org/classes", "127.0.0.1", "https://dice.example.org"),
    ],
)
def test_the_address_that_a_class_is_given(laptop, in_the_bar, host, shared):
    assert network.address_to_share(in_the_bar, host, 8501) == shared


def test_on_a_network_the_app_prints_its_address_and_a_qr_code(laptop, db, monkeypatch, capsys):
    options = {"server.address": "0.0.0.0", "server.port": 8501, "server.headless": True}
    monkeypatch.setattr(announcement.st, "get_option", options.get)
    announcement.announce(db)
    printed = capsys.readouterr().out
    assert "On this network it is at http://192.168.1.23:8501 or http://172.17.0.1:8501" in printed
    assert "█" in printed
    assert admission.awaits_set_up(db, re.search(r"set-up=(\S+)", printed)[1])


def test_each_slip_is_whole_on_one_page():
    names = ["Иван Петров", "Long " * 20, *(f"Trainee {number}" for number in range(6))]
    slips = [
        SignInSlip(
            Person(n, Role.TRAINEE, name, username=f"user{n}"), f"CODE-{n}", datetime.now(UTC)
        )
        for n, name in enumerate(names)
    ]
    pdf = pypdf.PdfReader(io.BytesIO(slips_pdf(slips, "http://classroom.test")))
    pages = [page.extract_text() for page in pdf.pages]
    assert "Иван Петров" in pages[0]
    assert [len(page.images) for page in pdf.pages] == [5, 3]  # six fit, but for the long name
    assert all(f"CODE-{n}" in pages[n // 5] and f"user{n}" in pages[n // 5] for n in range(8))


def run(*arguments):
    command = [sys.executable, "-m", "trainer", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    return done.returncode, done.stdout, done.stderr


@pytest.fixture
def run_here(monkeypatch, capsys):
    """Run a command as `run` does, without the second that a new process takes to start."""

    def run_here(*arguments):
        monkeypatch.setattr(sys, "argv", ["craps-trainer", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run_here


def test_the_roster_command(home, tmp_path, run_here):
    file = tmp_path / "class.csv"
    file.write_text("Name;ID\nJosé Núñez;0042\n", encoding="cp1252")
    enroll = ("roster", str(file), "--class", "Dice 101")
    assert run_here(*enroll, "--dry-run")[:2] == (0, "José Núñez\t0042\tnew\n")
    assert not home.exists()
    assert run(*enroll)[:2] == (0, "José Núñez\t0042\tnew\n")
    assert run_here(*enroll, "--dry-run")[:2] == (0, "José Núñez\t0042\talready in the class\n")


def test_the_roster_command_refuses_a_doubt_and_takes_flags_that_settle_it(tmp_path, run_here):
    file = tmp_path / "class.csv"
    file.write_text("Кто;Код\nАнна Ким;7\nИван Ли;8\n", encoding="cp1251")
    enroll = ("roster", str(file), "--class", "Dice 101", "--dry-run")
    status, printed, said = run_here(*enroll)
    assert (bool(status), printed, "--name-column" in said) == (True, "", True)
    flags = ("--encoding=cp1251", "--heading-row=1", "--name-column=Кто", "--id-column=B")
    assert run_here(*enroll, *flags, "--skip=3")[:2] == (0, "Анна Ким\t7\tnew\n")


def test_the_roster_command_asks_which_status_to_take(tmp_path, run_here):
    file = tmp_path / "class.csv"
    file.write_text("Name,Status\nTrainee A,Paid\nTrainee B,Refunded\n")
    enroll = ("roster", str(file), "--class", "Dice 101", "--dry-run")
    status, printed, said = run_here(*enroll)
    assert (bool(status), printed, "--take" in said) == (True, "", True)
    assert run_here(*enroll, "--take", "Status=Paid")[:2] == (0, "Trainee A\t\tnew\n")


def test_the_instructor_commands():
    added, reset = (run("instructor", verb, "Instructor One")[1] for verb in ("add", "reset"))
    old, new = (re.search(r"code=(\S+)", printed)[1] for printed in (added, reset))
    db = open_database()
    assert admission.look_up(db, new_browser(), new).role is Role.INSTRUCTOR
    with pytest.raises(NotAllowedError):
        admission.look_up(db, new_browser(), old)
    db.engine.dispose()
