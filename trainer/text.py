"""Text files as people really save them."""

import io
from collections.abc import Iterator, Sequence

from trainer.errors import UnreadableError

# A short file gives a detector little to go on, so each further candidate costs right guesses.
USUAL = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")

_STRAYS = "\ufeff\x1a\x00"  # a byte-order mark, and what old programs end a file with


def encoding_of(content: bytes, among: Sequence[str] = USUAL) -> str:
    """Guess the encoding, and give Python's name for it.

    >>> encoding_of(b"Zoe"), encoding_of(b"Zo\\xc3\\xab"), encoding_of(b"Zo\\xeb Vale")
    ('utf-8', 'utf-8', 'cp1252')
    """
    import chardet  # slow to load

    found = chardet.detect(content, include_encodings=among, compat_names=False, max_bytes=2**22)
    return (found["encoding"] or "utf-8").replace("ascii", "utf-8")


def decoded(content: bytes, encoding: str) -> str:
    """Decode text, and give it one kind of line ending."""
    try:
        text = content.decode(encoding, errors="replace")
    except (LookupError, ValueError) as error:
        advice = "Try one such as utf-8, cp1252, cp1251 or gb18030."
        raise UnreadableError(f"“{encoding[:40]}” is not an encoding. {advice}") from error
    return text.strip(_STRAYS).replace("\r\n", "\n").replace("\r", "\n")


def decoded_lines(stream: io.BufferedReader, longest: int) -> Iterator[str]:
    """Yield each line as it arrives, cutting a long one off just past `longest` characters."""
    text = io.TextIOWrapper(stream, encoding_of(stream.peek()), errors="replace")
    while line := text.readline(longest + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(longest)
        yield line.removesuffix("\n").strip(_STRAYS)
