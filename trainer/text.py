"""Text files as people really save them."""

import codecs
import io
import re
from collections.abc import Iterator

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_SAMPLE = 4096
_STRAYS = "\ufeff\x1a\x00"  # a byte-order mark, and what old programs end a file with

# What Windows, DOS and old Macs save in. Each rarer candidate costs right guesses on short files.
_WESTERN = ("cp1252", "mac-roman", "cp850")
_LEGACY = (
    *_WESTERN,
    *(f"cp{page}" for page in (1250, 1251, 1253, 1254, 1255, 1256, 874, 932, 949)),
    *("gb18030", "big5", "koi8-r"),
)
_EVERYDAY_PART = {"cp949": "iso2022_kr", "gb18030": "gb2312"}
_WESTERN_ALPHABETS = ("áéíóúñü", "àâçéèêëîïôùûüœ", "äöüßåé", "áàâãçéêíóôõú", "æøåé", "àèéìòù")
_WESTERN_SIGNS = "\xa0‘’“”–—…•×¼½¾¢£€°©®«»¿¡"
# A Mac's é or á within a word, which Windows would read as a capital or a sign: JosŽ, Hern‡n.
_SMALL_ONLY_ON_A_MAC = re.compile(rb"[a-z][\x87-\x8f\x91]")
_NOT_WESTERN = re.compile(
    r"[^\x00-\x7f]{4}"
    r"|[^\W\d][‘¼½¾¢£€°×•¿¡]"  # a sign where a letter would be
    r"|[¼½¾£¿¡][^\x00-\x7f”\xa0]"
    r"|[a-z][À-ÖØ-Þ]|[A-Z][À-ÖØ-Þ][a-z]"  # a capital inside a word
)


def decoded(content: bytes) -> str:
    """Any usual encoding and line ending, as one clean string."""
    text = content.decode(_wide_or_marked(content) or _narrow(content), errors="replace")
    return text.strip(_STRAYS).replace("\r\n", "\n").replace("\r", "\n")


def decoded_lines(stream: io.BufferedReader, longest: int) -> Iterator[str]:
    """Each line as it arrives. One that is too long is cut off just past `longest` characters."""
    encoding = _wide_or_marked(stream.peek(_SAMPLE))
    text = io.TextIOWrapper(stream, encoding or "latin-1", errors="replace")
    while line := text.readline(longest + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(longest)
        line = line.removesuffix("\n")
        yield line.strip(_STRAYS) if encoding else decoded(line.encode("latin-1"))


def _wide_or_marked(content: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    # In UTF-16 every space, digit and line end has a zero byte, always on the same side.
    sample = content[:_SAMPLE].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 50 <= len(sample):
        return None
    return "utf-16-le" if odd >= even else "utf-16-be"


def _narrow(content: bytes) -> str:
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return _legacy(content)
    return "utf-8"


def _legacy(content: bytes) -> str:
    if _looks_western(content, "cp1252"):
        return "cp1252"
    import chardet  # slow to load, and seldom needed

    likely = [each for each in _LEGACY if not _is_far_fetched(content[:_SAMPLE], each)]
    found = chardet.detect(content, include_encodings=likely, prefer_superset=True)
    guess = codecs.lookup(found["encoding"] or "cp1252").name
    if guess in _WESTERN:
        return next((each for each in _WESTERN if _looks_western(content, each)), guess)
    if _SMALL_ONLY_ON_A_MAC.search(content) and _looks_western(content, "mac-roman"):
        return "mac-roman"
    return guess


def _is_far_fetched(content: bytes, encoding: str) -> bool:
    """Mostly rare characters, or words that are half in one alphabet and half in another."""
    text = content.decode(encoding, errors="ignore")
    if everyday := _EVERYDAY_PART.get(encoding):
        foreign = [letter for letter in text if not letter.isascii()]
        return sum(not letter.encode(everyday, "ignore") for letter in foreign) * 4 > len(foreign)
    words = [word for word in re.findall(r"[^\x00-@]+", text) if re.search("[\u0370-\u0e7f]", word)]
    return sum(bool(re.search("[A-Za-z]", word)) for word in words) * 2 > len(words)


def _looks_western(content: bytes, encoding: str) -> bool:
    """A detector has too little to go on in "José" or "7½", so plain Western text skips it.

    In such text, accents come singly or in pairs, and a word's accents belong to one language.
    """
    text = content.decode(encoding, errors="replace")
    if _NOT_WESTERN.search(text):
        return False
    words = set(re.split(f"[\\x00-@\\[-`{{-\\x7f{_WESTERN_SIGNS}]+", text.lower()))
    accents = ({letter for letter in word if not letter.isascii()} for word in words)
    return all(any(each <= set(abc) for abc in _WESTERN_ALPHABETS) for each in accents)
