"""A practice pack's two formats: a static site, and a SCORM 1.2 package for an LMS."""

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from drills.sheet import Worksheet
from trainer.ui.pad.pack import pack_files, pack_title

CHECKSUMS = "craps-trainer-pack.json"  # by which an earlier pack is known, and known unchanged
_LONGEST_TITLE = 200  # the schema's limit


def packed(sheet: Worksheet, *, scorm: bool) -> dict[str, bytes]:
    """Make the files of a pack that holds a sheet's questions, by their relative names."""
    files = pack_files(sheet, "scorm" if scorm else "browser")
    if scorm:
        files["imsmanifest.xml"] = _manifest(pack_title(sheet.house), [*files, CHECKSUMS])
    sums = {name: checksum(content) for name, content in files.items()}
    return files | {CHECKSUMS: json.dumps(sums, indent=2).encode()}


def checksum(content: bytes) -> str:
    return sha256(content).hexdigest()


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Zip files with no dates, so that the same files give the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # readable by a web server, once unzipped
            archive.writestr(entry, content, ZIP_DEFLATED)
    return buffer.getvalue()


def _manifest(title: str, names: Iterable[str]) -> bytes:
    """Describe the pack to an LMS as one lesson.

    It names no mastery score, with which an LMS could overrule a pass. Its identifiers never
    change, since an LMS keeps learners' records by them when a package is replaced.
    """
    title = title[:_LONGEST_TITLE]
    namespaces = {
        "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
        "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
    }
    manifest = Element("manifest", namespaces, identifier="craps-trainer-pack", version="1")
    metadata = SubElement(manifest, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"
    organizations = SubElement(manifest, "organizations", default="course")
    course = SubElement(organizations, "organization", identifier="course")
    SubElement(course, "title").text = title
    lesson = SubElement(course, "item", identifier="practice", identifierref="pad")
    SubElement(lesson, "title").text = title
    launch = {"type": "webcontent", "adlcp:scormtype": "sco", "href": "index.html"}
    resource = SubElement(SubElement(manifest, "resources"), "resource", launch, identifier="pad")
    for name in names:
        SubElement(resource, "file", href=name)
    indent(manifest)
    return bytes(tostring(manifest, encoding="UTF-8", xml_declaration=True))
