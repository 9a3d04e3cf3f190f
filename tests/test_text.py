"""Short files in the encodings that people's programs save."""

import io

import pytest

from trainer.errors import UnreadableError
from trainer.text import decoded, decoded_lines, encoding_of

NAMES = {
    "cp1252": ["Renée", "Iñaki Núñez", "João Conceição", "Søren O’Hara", "7½ to 1", "“25¢” – ok"],
    "utf-8": ["Ann", "Zoë", "山田 太郎"],
    "utf-16": ["Ann", "Анна Ким"],
    "utf-16-le": ["Ann", "Анна Ким", "山田 太郎"],
    "utf-16-be": ["Ann", "Анна Ким", "山田 太郎"],
    "utf-32": ["山田 太郎"],
    "utf-8-sig": ["Zoë"],
}


@pytest.mark.parametrize(
    ("encoding", "name"), [(encoding, name) for encoding in NAMES for name in NAMES[encoding]]
)
def test_a_short_file_reads_right(encoding, name):
    text = f"Name,ID\n{name},007\n"
    content = text.replace("\n", "\r\n").encode(encoding)
    assert decoded(content, encoding_of(content)) == text


def test_an_accent_is_seen_however_late_it_comes():
    assert encoding_of(b"Ann Lee\n" * 200_000 + b"Zo\xeb Lee") == "cp1252"


@pytest.mark.parametrize("encoding", ["klingon", "rot13", "idna", "\0"])
def test_what_is_no_encoding_is_refused(encoding):
    with pytest.raises(UnreadableError, match="is not an encoding"):
        decoded(b"Ann", encoding)


def test_lines_that_begin_in_ascii_go_on_in_utf_8():
    stream = io.BufferedReader(io.BytesIO(("ascii\n" * 50_000 + "Zoë").encode()))
    assert list(decoded_lines(stream, longest=9))[-1] == "Zoë"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le"])
def test_lines_come_one_by_one_and_a_long_one_is_cut(encoding):
    stream = io.BufferedReader(io.BytesIO(f"Zoë\r{'x' * 50}\r\n\nend".encode(encoding)))
    assert list(decoded_lines(stream, longest=9)) == ["Zoë", "x" * 10, "", "end"]
