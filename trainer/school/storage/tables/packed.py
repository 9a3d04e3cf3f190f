"""A column of questions' JSON, compressed with zlib.

One question is too short to repeat itself, so zlib is given phrases that questions share. Every
stored question refers to them by position: `phrases.zdict` must never change.
"""

import zlib
from functools import lru_cache
from pathlib import Path

from sqlalchemy import Dialect, LargeBinary, TypeDecorator

_PHRASES = Path(__file__).with_name("phrases.zdict").read_bytes()
# Copying this is quicker than indexing the phrases again. Fixed codes are quicker to read.
_PRIMED = zlib.compressobj(4, wbits=14, memLevel=5, strategy=zlib.Z_FIXED, zdict=_PHRASES)
_HEADER = 6  # bytes, which end with the phrases' checksum


@lru_cache(maxsize=8)
def _unpacker_after(header: bytes) -> "zlib._Decompress":
    """Make an unpacker to copy, since checking the phrases takes longer than unpacking."""
    unpacker = zlib.decompressobj(wbits=14, zdict=_PHRASES)
    unpacker.decompress(header)
    return unpacker


def unpacked(stored: bytes) -> str:
    """Unpack a question, or raise `zlib.error` if it does not match its checksum."""
    unpacker = _unpacker_after(stored[:_HEADER]).copy()
    text = unpacker.decompress(stored[_HEADER:])
    if not unpacker.eof:  # where the checksum is
        raise zlib.error("a stored question is cut short")
    return text.decode()


class PackedText(TypeDecorator[str]):
    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        if value is None:
            return None
        packer = _PRIMED.copy()
        return packer.compress(value.encode()) + packer.flush()

    def process_result_value(self, value: bytes | str | None, dialect: Dialect) -> str | None:
        # SQLite takes plain text from an old version that was left running through the upgrade.
        return unpacked(value) if isinstance(value, bytes) else value
