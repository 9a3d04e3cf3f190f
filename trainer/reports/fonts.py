"""A font for any character: the bundled one, or else one that this computer has."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

from trainer import paths

BUNDLED = {
    "": paths.DATA / "fonts" / "DejaVuSans.ttf",
    "B": paths.DATA / "fonts" / "DejaVuSans-Bold.ttf",
}
_SYSTEM_FOLDERS = (
    Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
    Path("/System/Library/Fonts"),
    Path("/Library/Fonts"),
    Path("/usr/share/fonts"),
    Path("/usr/local/share/fonts"),
)
_SUFFIXES = (".ttf", ".otf", ".ttc")
_STYLED = ("bold", "italic", "oblique", "light", "thin", "black", "serif", "mono")


def can_print(text: str) -> bool:
    r"""Tell whether some font has each character of a text.

    >>> can_print("Zoë Ильина"), can_print("\U0010fff0")
    (True, False)
    """
    return all(ord(each) in characters_of(BUNDLED[""]) or font_with(each) for each in text)


def font_with(character: str) -> Path | None:
    """Find the first font with a character, in the school's `fonts` folder or the system's."""
    own = _fonts_in(paths.home() / "fonts")
    return next((f for f in (*own, *_system_fonts()) if ord(character) in characters_of(f)), None)


@cache
def characters_of(font: Path) -> frozenset[int]:
    try:
        with TTFont(font, fontNumber=0, lazy=True) as face:
            # macOS's LastResort claims every character, and draws each as a box.
            drawn = ("glyf" in face or "CFF " in face) and "lastresort" not in font.name.lower()
            return frozenset(face.getBestCmap() or ()) if drawn else frozenset()
    except Exception:  # a damaged font fails in many ways, and none should cost a report
        return frozenset()


@cache
def _system_fonts() -> tuple[Path, ...]:
    return tuple(font for folder in _SYSTEM_FOLDERS for font in _fonts_in(folder))


def _fonts_in(folder: Path) -> Iterator[Path]:
    """List the fonts in a folder, with plain upright faces first."""
    fonts = (file for file in folder.rglob("*") if file.suffix.lower() in _SUFFIXES)
    yield from sorted(fonts, key=lambda f: (sum(word in f.name.lower() for word in _STYLED), f))
