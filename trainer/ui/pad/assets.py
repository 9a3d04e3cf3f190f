"""Serving a component's JavaScript as ordinary modules."""

import hashlib
import re
from pathlib import Path
from posixpath import dirname, join, normpath

from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

FOLDER = Path(__file__).with_name("static")
KINDS = sorted(path.stem for path in (FOLDER / "answers").glob("*.js"))
# The others work a whole table, and the pad loads each when it is first asked.
FIRST_KINDS = [kind for kind in KINDS if kind not in ("roll", "watch")]

# The pad's own sheet comes first, so that a kind of answer can overrule it.
_SHEETS = sorted(FOLDER.rglob("*.css"), key=lambda path: (path.name != "pad.css", path))
STYLE = "\n".join(path.read_text(encoding="utf-8") for path in _SHEETS)

# The address changes with the code, so no browser runs an old pad against a new server.
_CODE = b"".join(path.read_bytes() for path in sorted(FOLDER.rglob("*.*")))
ADDRESS = f"/pad/{hashlib.sha256(_CODE).hexdigest()[:8]}"

# A browser never asks twice for a module that failed, so mount.js numbers its further tries.
MOUNTS = [Mount(at, StaticFiles(directory=FOLDER)) for at in (ADDRESS, ADDRESS + "-{tries:int}")]

_IMPORTED = re.compile(r'^(?:import|}).* from "(.+)";$', re.MULTILINE)


def imported_by(modules: list[str]) -> list[str]:
    """List these modules and all that they load at once, but none that waits for an `import()`."""
    found = list(modules)
    for module in found:
        source = (FOLDER / module).read_text(encoding="utf-8")
        paths = {normpath(join(dirname(module), each)) for each in _IMPORTED.findall(source)}
        found += sorted(paths.difference(found))
    return found
