"""Short files in the encodings that people's programs save."""

import io

import pytest

from trainer.text import decoded, decoded_lines

NAMES = {
    "cp1252": ["Renée", "Iñaki Núñez", "João Conceição", "Søren O’Hara", "7½ to 1", "“25¢” – ok"],
    "mac_roman": ["Zoë Müller", "José García\nFrançois Lefèvre", "José Núñez\nZoë O'Neil"],
    "cp850": ["José García", "Zoë Müller"],
    "cp1250": ["Łukasz Wałęsa", "Jiří Dvořák", "Miloš Dvořák"],
    "cp1251": ["Анна Ким", "Юлія Шевченко"],
    "cp1253": ["Ελένη Δήμου"],
    "cp1254": ["Ayşe Yılmaz"],
    "cp1255": ["שרה לוי"],
    "cp932": ["山田 太郎", "佐藤 花子\n鈴木 一郎"],
    "gb18030": ["王伟\n李娜"],
    "big5": ["陳大文"],
    "cp949": ["박지훈"],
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
    assert decoded(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le"])
def test_lines_come_one_by_one_and_a_long_one_is_cut(encoding):
    stream = io.BufferedReader(io.BytesIO(f"Zoë\r{'x' * 50}\r\n\nend".encode(encoding)))
    assert list(decoded_lines(stream, longest=9)) == ["Zoë", "x" * 10, "", "end"]
