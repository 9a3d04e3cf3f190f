import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from tests.support.pad import Pad
from tests.support.server import Server
from trainer import paths


def test_the_wheel_runs_from_any_folder(tmp_path, monkeypatch, visit):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=paths.ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    installed = {path.name for path in (tmp_path / "site").iterdir() if not path.suffix}
    assert installed == {"trainer", "drills"}

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    where = [sys.executable, "-c", "from trainer import paths; print(paths.ROOT)"]
    assert subprocess.check_output(where, text=True).startswith(str(tmp_path / "site"))
    with Server(tmp_path / "school") as server:
        page = visit(server.url)
        Pad(page, server.database()).answer_rightly()
        expect(page.locator("body")).to_have_css("background-color", "rgb(250, 248, 242)")
