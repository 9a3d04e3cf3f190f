"""Asking for a spreadsheet: pasted rows or a file, and the file's encoding."""

import streamlit as st

from trainer.errors import RefusedError
from trainer.school.accounts.roster.rows import ROSTER, SheetKind
from trainer.school.accounts.roster.sheet import LARGEST_FILE, RosterSheet, read_sheet

_ENCODINGS = {
    "cp1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac Roman)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp874": "Thai (Windows-874)",
    "gb18030": "Simplified Chinese (GB18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (CP949)",
    "utf-8": "Unicode (UTF-8)",
}


def given_list(label: str, key: str) -> bytes:
    """Ask for pasted text or a file, and return it. It is empty until there is one."""
    pasting, uploading = st.columns(2)
    pasted = pasting.text_area(label, key=f"{key} pasted")
    file = uploading.file_uploader(
        "Or choose a CSV or Excel file", key=f"{key} file", max_upload_size=LARGEST_FILE // 10**6
    )
    if file and pasted.strip():
        raise RefusedError("There is pasted text and a file. Clear one of them.")
    if file and not file.size:
        raise RefusedError("That file is empty.")
    if not (file or pasted.strip()):
        st.button("Preview", type="primary")  # leaving the box is what sends its text
        return b""
    return file.getvalue() if file else pasted.encode()


def chosen_sheet(content: bytes, key: str, kind: SheetKind = ROSTER) -> RosterSheet:
    sheet = read_sheet(content, kind=kind)
    if not sheet.encoding_note:
        return sheet
    label = "This file is not Unicode. If names look wrong, choose another encoding"
    at = list(_ENCODINGS).index(sheet.encoding or "")
    encoding = st.selectbox(label, _ENCODINGS, at, _ENCODINGS.__getitem__, f"{key} encoding")
    return sheet if encoding == sheet.encoding else read_sheet(content, encoding, kind)
