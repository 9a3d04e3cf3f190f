"""The XML parts of an Excel workbook, read within one allowance for them all.

A few kilobytes can unpack to millions of tags, and one part can be asked for many times.
"""

import io
import posixpath
import zipfile
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from trainer.errors import RefusedError

LARGEST_UNPACKED = 10_000_000  # bytes
_MOST_TAGS, _MOST_ATTRIBUTES = 150_000, 200_000


class Link(NamedTuple):
    kind: str  # such as "worksheet" or "styles"
    path: str


class Parts:
    def __init__(self, content: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self._bytes = self._tags = self._attributes = 0
        _check_size(sum(part.file_size for part in self._archive.infolist()))

    def read(self, path: str) -> Element:
        """Its tags are without their prefixes, which differ from one program to another."""
        xml = self._unpacked(path)
        self._tags += xml.count(b"<") - xml.count(b"</")
        self._attributes += xml.count(b"=")
        if self._tags > _MOST_TAGS or self._attributes > _MOST_ATTRIBUTES:
            advice = "Copy the names and IDs to a new one, or save it as CSV."
            raise RefusedError(f"This workbook has too many cells or styles. {advice}")
        tree, parser = TreeBuilder(), expat.ParserCreate("utf-8")
        parser.StartElementHandler = lambda tag, rest: tree.start(tag.rpartition(":")[2], rest)
        parser.EndElementHandler = lambda tag: tree.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler, parser.buffer_text = tree.data, True
        parser.Parse(xml, True)
        return tree.close()

    def links_from(self, path: str) -> dict[str, Link]:
        """By ID. The empty path is the file itself."""
        folder, name = posixpath.split(path)
        return {
            link.attrib["Id"]: Link(
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self.read(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def _unpacked(self, path: str) -> bytes:
        part = self._archive.getinfo(path)
        self._bytes += part.file_size
        _check_size(self._bytes)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or len(path) > 200:
            raise zipfile.BadZipFile("No spreadsheet program packs a part so.")
        with self._archive.open(part) as stream:
            xml = stream.read(part.file_size)  # without a size, it unpacks past the one declared
        if b"<!DOCTYPE" in xml or b"\0" in xml:
            raise zipfile.BadZipFile("An entity, or UTF-16, would hide tags from the count.")
        return xml


def _check_size(unpacked: int) -> None:
    if unpacked > LARGEST_UNPACKED:
        raise RefusedError(f"A workbook can unpack to at most {LARGEST_UNPACKED // 10**6} MB.")
