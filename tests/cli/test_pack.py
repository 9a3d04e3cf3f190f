"""`pack`: what it writes, and what it leaves alone."""

import errno
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from trainer.cli.main import app
from trainer.errors import PlainError

ADL = "{http://www.adlnet.org/xsd/adlcp_rootv1p2}"


def pack(form, output, *flags):
    usual = ["--drill", "place", "--count", "6", "--seed", "1"]
    app(["pack", "--format", form, "--output", str(output), *usual, *flags], standalone_mode=False)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "packs").mkdir()
    return folder


def test_the_manifest_is_at_the_root_and_lists_every_file(folder, tmp_path):
    (house := tmp_path / "boat.toml").write_text(
        'like = "standard"\nname = "Río <&> Boat"', encoding="utf-8"
    )
    pack("scorm", folder / "pack.zip", "--house", str(house))
    with ZipFile(folder / "pack.zip") as archive:
        names, manifest = archive.namelist(), ElementTree.XML(archive.read("imsmanifest.xml"))
    resource = manifest.find(".//{*}resource")
    assert (resource.get("href"), resource.get(f"{ADL}scormtype")) == ("index.html", "sco")
    assert {file.get("href") for file in resource} == set(names) - {"imsmanifest.xml"}
    assert manifest.find(".//{*}item").get("identifierref") == resource.get("identifier")
    assert "Río <&> Boat" in manifest.findtext(".//{*}item/{*}title")


@pytest.mark.parametrize(("form", "name"), [("site", "a/b"), ("site", "a.zip"), ("scorm", "a.zip")])
def test_a_pack_replaces_an_earlier_one_and_a_seed_repeats_it(folder, form, name):
    pack(form, folder / name)
    first = contents(folder)
    pack(form, folder / name, "--seed", "2")
    assert contents(folder) != first
    pack(form, folder / name)
    assert contents(folder) == first


def test_a_folders_hidden_files_stay_and_are_not_in_the_way(folder):
    pack("site", folder)
    (folder / ".DS_Store").write_text("Finder's")
    pack("site", folder, "--seed", "2")
    assert (folder / ".DS_Store").read_text() == "Finder's"


def test_nothing_else_is_overwritten(folder):
    for name, file in [("edited", "index.html"), ("added", "notes.txt")]:
        pack("site", folder / name)
        (folder / name / file).write_text("Ours")
    (folder / "ours").mkdir()
    (folder / "ours" / "index.html").write_text("Ours")
    with ZipFile(folder / "course.zip", "w") as course:
        course.writestr("imsmanifest.xml", "Ours")
    before = contents(folder)
    for form, name, cause in [
        ("site", "edited", "index.html, which was changed"),
        ("site", "added", "notes.txt, which is no part"),
        ("site", "ours", "index.html, which is no part"),
        ("site", "ours/index.html", "not a pack's folder"),
        ("scorm", "ours/index.html", "not a pack's zip"),
        ("scorm", "ours", "not a pack's zip"),
        ("scorm", "course.zip", "imsmanifest.xml, which is no part"),
    ]:
        with pytest.raises(PlainError, match=cause):
            pack(form, folder / name)
    assert contents(folder) == before


def test_a_refusal_or_a_full_disk_leaves_things_as_they_were(folder, monkeypatch):
    pack("site", folder / "site")
    before, write = contents(folder), Path.write_bytes

    def fill_the_disk(path, content):
        write(path, content[:9])
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(PlainError, match="questions"):
        pack("site", folder / "new", "--count", "0")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    for form, name in [("site", "site"), ("site", "new"), ("scorm", "new.zip")]:
        with pytest.raises(PlainError, match="No space left"):
            pack(form, folder / name, "--seed", "2")
    assert contents(folder) == before
