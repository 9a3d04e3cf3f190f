"""TOML as people type it: missing and curly quotes are mended, and every bad line is named."""

import json
import re
import tomllib
from typing import Any

_MOST_MENDS = 200
_MOST_FAULTS = 20
_MOST_STEPS = 800_000  # of the parser, over all its passes; a step is about a microsecond
_COMMENT = re.compile(r"""^([^"'#\n]*)#(?!.*(?:"{3}|'{3})).*""", re.MULTILINE)
_STRAIGHT = str.maketrans("“”„«»‘’\xa0\u202f", '"""""\'\'  ', "\u200b\ufeff")
_HEADING = re.compile(r"\[([^\[\]]+)\]\s*(?:#.*)?")
_SETTING = re.compile(r"([^=:#]+)[=:](.*)")
_QUOTED = re.compile(r"""(["'])(.*)\1\s*(?:#[^"]*)?""")


def read_toml(text: str) -> tuple[dict[str, Any], list[str]]:
    """The settings on the lines that can be read, and a fault for each line that cannot.

    >>> read_toml("aces = 30 to 1  # usual\\nyo = “15 to 1”\\nnonsense")
    ({'aces': '30 to 1', 'yo': '15 to 1'}, ['Line 3: “nonsense” is not of the form key = value.'])
    """
    typed = text.split("\n")
    lines, faults = list(typed), list[str]()
    passes = _MOST_STEPS // _steps_of_a_pass(text)
    for _ in range(min(passes, _MOST_MENDS)):
        try:
            # A float would lose what was typed, and 5.000 could then pass for five.
            return tomllib.loads("\n".join(lines) + "\n", parse_float=str), faults
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rpartition(" (at ")
        except (RecursionError, ValueError):
            break
        if not (found := re.match(r"line (\d+)", place)) or len(faults) == _MOST_FAULTS:
            break
        at = _line_at_fault(lines, int(found[1]) - 1)
        if lines[at] == typed[at] and (mended := _mended(typed[at])) != typed[at]:
            lines[at] = mended
        elif lines[at]:
            faults.append(f"Line {at + 1}: “{typed[at].strip()[:60]}” {_trouble(typed[at], cause)}")
            lines[at] = ""
        else:
            break
    else:
        return {}, [*faults, "There is far more here than a house's settings, or too much to mend."]
    return {}, [*faults, "The file cannot be read as TOML. Is a quote or a bracket left open?"]


def _steps_of_a_pass(text: str) -> int:
    """Each mend means another pass, and a dotted key costs the square of its depth."""
    lines = _COMMENT.sub(r"\1", text).split("\n")
    depth = max(line.count(".") for line in lines)
    marks = sum(line.count(mark) for line in lines for mark in ".=:[,")
    return sum(map(len, lines)) + len(lines) + marks * (depth + 3)


def _line_at_fault(lines: list[str], at: int) -> int:
    """The parser notices an unclosed list only on the next line that holds anything."""
    if _SETTING.match(lines[at]) or _HEADING.match(lines[at]):
        for above in reversed(range(at)):
            if "=" in lines[above]:
                opened = "".join(line.partition("#")[0] for line in lines[above:at])
                is_list = opened.partition("=")[2].lstrip().startswith("[")
                return above if is_list and "]" not in opened else at
    return at


def _trouble(line: str, cause: str) -> str:
    if re.search("overwrite|twice|Duplicate|redefine|immutable", cause):
        return "repeats what an earlier line sets."
    if not _SETTING.match(line):
        return "is not of the form key = value."
    return "has a quote or a bracket out of place."


def _mended(line: str) -> str:
    straight = line.translate(_STRAIGHT).strip()
    if not straight or straight.startswith(("#", "```")):  # a fence comes with a pasted file
        return ""
    if heading := _HEADING.fullmatch(straight):
        return f"[{_key(heading[1])}]"
    if setting := _SETTING.fullmatch(straight):
        return f"{_key(setting[1])} = {_value(setting[2].strip())}"
    return straight


def _key(typed: str) -> str:
    return ".".join(_quote(part.strip(" \t\"'")) for part in typed.split("."))


def _value(typed: str) -> str:
    if quoted := _QUOTED.fullmatch(typed):
        return _quote(quoted[2])
    typed = typed.partition("#")[0].strip()
    inside = typed[1:-1].strip().removesuffix(",")
    if typed.startswith("[") and typed.endswith("]"):
        return _quote(re.sub("[\"']", "", inside))
    if typed.startswith("{") and typed.endswith("}"):
        pairs = (pair.partition("=") for pair in re.split(r",(?=[^,=]*=)", inside))
        return "{" + ", ".join(f"{_key(k)} = {_value(v.strip())}" for k, _, v in pairs) + "}"
    return typed if typed.startswith(("[", "{", '"', "'")) else _quote(typed)


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
