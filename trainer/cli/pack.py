"""`craps-trainer pack`."""

import json
import zipfile
from collections.abc import Iterator, Mapping
from enum import StrEnum
from importlib.resources.abc import Traversable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from trainer.cli.options import (
    CountOption,
    DrillOption,
    HouseOption,
    SeedOption,
    chosen_drills,
    chosen_house,
    chosen_seed,
)
from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.errors import RefusedError


class Format(StrEnum):
    SITE = "site"
    SCORM = "scorm"


def pack(
    form: Annotated[
        Format, typer.Option("--format", help="A static site, or a SCORM 1.2 zip for an LMS.")
    ],
    output: Annotated[Path, typer.Option(help="The site's folder, or the zip.")],
    drill: DrillOption = "all",
    count: CountOption = 2000,
    house: HouseOption = DEFAULT_HOUSE,
    seed: SeedOption = None,
) -> None:
    """Write practice that needs no server: a static site, or a SCORM 1.2 zip."""
    from drills.sheet import Worksheet
    from trainer.ui.pad.pack_formats import packed, zipped

    rules, seed, path = chosen_house(house), chosen_seed(seed), output.resolve()
    sheet = Worksheet(rules, chosen_drills(drill, rules), count, seed)
    as_zip = form is Format.SCORM or output.suffix.lower() == ".zip"
    _earlier_pack(path, as_zip=as_zip)  # refuses before the slow part
    files = packed(sheet, scorm=form is Format.SCORM)
    earlier = _earlier_pack(path, as_zip=as_zip)
    if as_zip:
        _write(path.parent, {path.name: zipped(files)})
    else:
        _write(path, files)
        for name in earlier - files.keys():
            (path / name).unlink()
    advice = "Upload it to your LMS" if form is Format.SCORM else "Open its index.html, or host it"
    typer.echo(f"Wrote {output}, with seed {seed}. {advice}.")


def _earlier_pack(path: Path, *, as_zip: bool) -> set[str]:
    """List the files of the pack that is at a path, and refuse if anything else is there."""
    if not path.exists():
        return set()
    if as_zip and path.is_file() and zipfile.is_zipfile(path):
        try:
            with zipfile.ZipFile(path) as archive:
                return _unchanged_files(zipfile.Path(archive), path)
        except zipfile.BadZipFile:
            raise _in_the_way(path, "is a damaged zip") from None
    if not as_zip and path.is_dir():
        return _unchanged_files(path, path)
    raise _in_the_way(path, f"is not a pack's {'zip' if as_zip else 'folder'}")


def _unchanged_files(root: Traversable, path: Path) -> set[str]:
    from trainer.ui.pad.pack_formats import CHECKSUMS, checksum

    try:
        sums = dict(json.loads((root / CHECKSUMS).read_bytes()))
    except (FileNotFoundError, KeyError, TypeError, ValueError):
        sums = {}
    names = set()
    for name, file in _files_in(root):
        if name.startswith(".") and isinstance(root, Path):
            continue  # such as the .DS_Store that a Mac leaves in a folder; it stays there
        if name not in sums and not (sums and name == CHECKSUMS):
            raise _in_the_way(path, f"holds {name}, which is no part of a pack")
        if name in sums and checksum(file.read_bytes()) != sums[name]:
            raise _in_the_way(path, f"holds {name}, which was changed after it was packed")
        names.add(name)
    return names


def _files_in(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, Traversable]]:
    for each in folder.iterdir():
        if each.is_dir():
            yield from _files_in(each, f"{prefix}{each.name}/")
        else:
            yield prefix + each.name, each


def _in_the_way(path: Path, why: str) -> RefusedError:
    return RefusedError(f"{path} {why}. Nothing was written. Choose another --output.")


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Put files in a folder, moving none into place until all are on its disk."""
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    try:
        with TemporaryDirectory(dir=nearest, prefix=".pack-") as staging:
            drafts = {name: Path(staging, str(number)) for number, name in enumerate(files)}
            for name, draft in drafts.items():
                draft.write_bytes(files[name])
            for name, draft in drafts.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                draft.replace(folder / name)
    except OSError as error:
        raise RefusedError(f"The pack cannot be written in {folder}: {error.strerror}.") from None
