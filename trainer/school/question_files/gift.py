"""Reads GIFT: `::title:: question {=right ~wrong#feedback}`, with a blank line after each."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from trainer.errors import UnreadableError
from trainer.school.question_files.lines import Draft, Line, amount_in, judged, true_or_false

OPENING = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])", re.IGNORECASE)
# An escaped mark is swapped for a control character, which no tidied line holds, until it is text.
_MARKS, _STAND_INS = "~=#{}:\\", "\x01\x02\x03\x04\x05\x06\x07"
_ESCAPED = dict(zip(_MARKS, _STAND_INS, strict=True)) | {"n": " "}
_UNESCAPED = str.maketrans(_STAND_INS, _MARKS)
_ESCAPE = re.compile(r"\\([~=#{}:\\n])")
_PARTS = re.compile(r"(?:::(?:(?!::)[^{}])*+::)?([^{}]*+)\{([^{}]*+)\}([^{}]*+)")
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)]")
_OPTION = re.compile(r"([=~])\s*(?:%(-?\d{1,3}(?:[.,]\d{1,9})?)%)?([^=~#]*)#?([^=~]*)")
_TRUTHS = {"T": True, "TRUE": True, "F": False, "FALSE": False}
_LONGEST = 20_000  # characters of a question, with its markup


class _Option(NamedTuple):
    text: str
    percent: float  # of the marks
    feedback: str


def read_gift(lines: list[str]) -> Iterator[Line]:
    for number, block in _blocks(lines):
        if block.startswith("$CATEGORY"):
            yield Line(number, block, None, "A category is not a question.", is_fault=False)
        else:
            yield judged(number, block, _draft, block)


def _blocks(lines: list[str]) -> Iterator[tuple[int, str]]:
    first, block = 0, list[str]()
    for number, line in enumerate([*lines, ""], 1):
        if line.startswith("$CATEGORY") and not block:
            yield number, line
        elif line and not line.startswith("//"):
            first = first if block else number
            block.append(line)
        elif block and not line:
            yield first, "\n".join(block)
            block = []


def _draft(block: str) -> Draft:
    if len(block) > _LONGEST:
        raise UnreadableError("This is far too long. Leave a blank line after each question.")
    block = _ESCAPE.sub(lambda found: _ESCAPED[found[1]], block)
    if not (parts := _PARTS.fullmatch(block)):
        if block.count("{") > 1:
            raise UnreadableError("It has two { marks. Leave a blank line after each question.")
        raise UnreadableError("Its answers must be between { and }, with no blank line inside.")
    before, inside, after = parts.groups()
    answers, _, general = inside.partition("####")
    has_gap = re.sub("<[^<>]*>", "", after).strip(". \n")
    asks = f"{before}_____{after}" if has_gap else before
    draft = _answered(answers.strip(), general)
    is_html = before.lstrip().startswith("[html]")
    return replace(
        draft,
        asks=_text(asks, is_html=is_html),
        choices=tuple(_text(choice, is_html=is_html) for choice in draft.choices),
        reason=_text(draft.reason, is_html=is_html),
    )


def _answered(answers: str, general: str) -> Draft:
    """Read what is between the braces. The general feedback, or a right answer's, is the reason."""
    if not answers:
        raise UnreadableError("It has no answer, and an essay cannot be marked here.")
    word, *feedback = (part.strip() for part in answers.split("#"))
    if word.upper() in _TRUTHS:
        draft, for_right = true_or_false(is_true=_TRUTHS[word.upper()]), feedback[-1:]
    else:
        is_numeric = answers.startswith("#")
        listed = answers.removeprefix("#").strip()
        options = _options(f"={listed}" if is_numeric and listed[:1] != "=" else listed)
        if is_numeric or "~" not in listed:
            draft = _amount(options, is_numeric=is_numeric)
        else:
            draft = _chosen(options)
        feedback = [each.feedback for each in options]
        for_right = [each.feedback for each in options if each.percent > 0]
    reasons = dict.fromkeys(filter(None, [general.strip(), *for_right]))
    is_lost = any(each and each not in reasons for each in feedback)
    note = "Feedback on a wrong answer is not kept." if is_lost else ""
    return replace(draft, reason=" ".join(reasons), note=note)


def _options(listed: str) -> list[_Option]:
    if listed[:1] not in ("=", "~"):
        raise UnreadableError("Each answer must begin with = if it is right, or ~ if it is wrong.")
    # In “5 x 7 = 35”, the sign would begin a right answer that nobody meant.
    mid_line = r"[^\n][=~]" if "\n" in listed else r"\S=|.=\s|#[^~#=]*="
    if listed.count("=") > 1 and re.search(mid_line, listed):
        raise UnreadableError("An = may be part of the words. If so, write it as \\=.")
    return [
        _Option(text.strip(), float(weight.replace(",", ".") or 100 * (mark == "=")), says.strip())
        for mark, weight, text, says in _OPTION.findall(listed)
    ]


def _chosen(options: list[_Option]) -> Draft:
    shares = {each.percent for each in options if each.percent > 0}
    if 100 in shares and len(shares) > 1:
        raise UnreadableError("A choice earns part of the marks. Make it right or wrong.")
    right = frozenset(at for at, each in enumerate(options) if each.percent > 0)
    return Draft("", tuple(each.text for each in options), right)


def _amount(options: list[_Option], *, is_numeric: bool) -> Draft:
    if any("->" in each.text for each in options):
        raise UnreadableError("A matching question cannot be asked here.")
    right = [each.text for each in options if each.percent > 0]
    if len(right) != 1:
        raise UnreadableError("A typed answer must be one amount. Or mark wrong choices with ~.")
    figure, _, margin = right[0].partition(":") if is_numeric else (right[0], "", "")
    if ".." in figure or margin.strip("0. "):
        raise UnreadableError(f"“{right[0][:40]}” is a range, and an amount must be exact.")
    return Draft("", amount=amount_in(figure))


def _text(source: str, *, is_html: bool) -> str:
    if named := _FORMAT.match(source):
        source, is_html = source[named.end() :], named[1] == "html"
    if is_html:
        if re.search(r"<(img|video|audio)\b", source, re.IGNORECASE):
            raise UnreadableError("It has a picture or a recording, which cannot be shown here.")
        source = re.sub(r"(?i)</?(?:p|br|div|li|td)\b[^<>]*>", " ", source)
        source = html.unescape(re.sub(r"</?[A-Za-z][^<>]*>", "", source).translate(_UNESCAPED))
    return " ".join(source.translate(_UNESCAPED).split())
