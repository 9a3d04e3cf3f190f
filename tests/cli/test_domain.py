"""What `--domain` says when it cannot serve, and that it leaves nothing running."""

import errno
import shutil
import socket

import pytest

from tests.support.caddy import wait_until
from tests.support.domain import Domain, have_ended
from trainer.cli.caddyfile import domain_name
from trainer.cli.domain import CaddyLog, serve_domain
from trainer.cli.ports import require_free
from trainer.errors import RefusedError


@pytest.fixture
def domain(tmp_path, empty_school):
    shutil.copy(empty_school, tmp_path / "school.db")
    return Domain(tmp_path)


def test_a_wrong_name_is_explained_a_second_copy_refused_and_a_kill_leaves_no_child(domain):
    with domain.serving(leads_here=False):
        domain.await_words("The name does not lead to this machine. Point its DNS record")

        second, config = Domain(domain.home), domain.home / "caddy" / "Caddyfile"
        written = config.read_text()
        with second.serving():
            assert second.process.wait(90) == 1
        assert second.output.startswith("craps-trainer: Another copy is already serving")
        assert config.read_text() == written

        children = domain.children()
        assert len(children) == 3  # the app, Caddy and the watchdog
        domain.kill()
        wait_until(lambda: have_ended(children))
    assert '"level"' not in domain.output


def test_a_child_that_can_never_start_is_given_up(domain):
    with domain.serving(more_options="no_such_option"):
        assert domain.process.wait(90) == 1
    assert "no_such_option" in domain.output
    assert "craps-trainer: Caddy could not start in 3 tries" in domain.output.splitlines()[-1]


def test_a_port_in_use_is_named(domain):
    with socket.create_server(("127.0.0.1", domain.port)), domain.serving():
        assert domain.process.wait(90) == 1
    assert domain.output.startswith(f"craps-trainer: Port {domain.port} is in use. Stop the")


def test_a_port_in_use_is_found_by_a_user_who_may_not_listen_on_it(monkeypatch):
    def deny(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(socket, "create_server", deny)
        with pytest.raises(RefusedError, match=f"Port {port} is in use"):
            require_free("", port, "", for_caddy=True)
    require_free("", port, "", for_caddy=True)  # once it is free, Caddy may try
    with pytest.raises(RefusedError, match="Permission denied"):
        require_free("127.0.0.1", port, "")


def test_a_port_that_is_not_permitted_gets_the_command_that_permits_it(capsys):
    CaddyLog("school.test", "/opt/caddy").hear(
        "Error: loading initial config: loading new config: http app module: start: "
        "listening on :443: listen tcp :443: bind: permission denied\n"
    )
    assert "setcap cap_net_bind_service=+ep /opt/caddy" in capsys.readouterr().err


def test_with_no_caddy_it_says_how_to_get_one(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RefusedError, match="apt install caddy"):
        serve_domain("school.test", 1, "127.0.0.1", 8443)


@pytest.mark.parametrize("given", ["", "school", "127.0.0.1", "a.test/x", "a.test {", "*.a.test"])
def test_only_a_domain_name_reaches_the_caddyfile(given):
    with pytest.raises(RefusedError, match="is not a domain name"):
        domain_name(given)
