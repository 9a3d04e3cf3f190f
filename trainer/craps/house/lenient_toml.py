"""TOML as people type it: one pass quotes every key and value, and names each line it cannot.

Values become text, since a house reads its own figures. As a float, 5.000 would pass for five.
"""

import json
import re
import tomllib
from typing import Any

from trainer.errors import UnreadableError

_MOST_FAULTS = 20
_DEEPEST = 20  # a dotted key costs the parser the square of its depth
_TOO_DEEP = "is nested too deep: there is far more here than a house's settings."
_STRAIGHT = str.maketrans("“”„«»‘’\xa0\u202f", '"""""\'\'  ', "\u200b\ufeff")

_ESCAPE = r'\\(?:[btnfr"\\]|(?:u(?![dD][89a-fA-F])|U000[01])[0-9a-fA-F]{4})'
_STRING = (  # TOML's four kinds, which are left as they are
    rf'(?>"""(?:{_ESCAPE}|\\[ \t]*\n|[^\\])*?"{{3,5}}'
    r"|'''[\s\S]*?'{3,5}"
    rf"""|"(?:{_ESCAPE}|[^"\\\x00-\x1f])*+"|'[^'\x00-\x1f]*+')"""
)
_LIST = r"\[(?:#.*|[^\[\]=#])*+\]"
# A line runs on while a string or a list is open.
_LINE = re.compile(rf"""(?:[^=:#\n]*[=:](?:{_STRING}|{_LIST}|[^\n#"'\[])*+)?.*\n""")
_HEADING = re.compile(r"\[([^\[\]]+)\]\s*(?:#.*)?")
_SETTING = re.compile(r"""((?:"[^"=]*"|[^=:#])++)[=:](.*)""", re.DOTALL)
_KEY_PART = re.compile(r"""(?:"[^"]*"|'[^']*'|[^.])+""")
_PAIR = re.compile(r"(?:\{[^{}]*\}|[^,]|,(?![^,=]*=))+")  # of an inline table
_AS_TYPED = re.compile(rf"({_STRING}|[1-9][0-9]*(?:_[0-9]+)+)\s*(?:#.*)?")
_QUOTED = re.compile(r"""(["'])(.*)\1\s*(?:#[^"]*)?""")

Key = tuple[str, ...]


def read_toml(text: str) -> tuple[dict[str, Any], list[str]]:
    """Read the settings on the lines that can be read, with a fault for each line that cannot.

    >>> read_toml("aces = 30 to 1  # usual\\nyo = “15 to 1”\\nnonsense")
    ({'aces': '30 to 1', 'yo': '15 to 1'}, ['Line 3: “nonsense” is not of the form key = value.'])
    """
    lines, faults = _straightened(text)
    try:
        return tomllib.loads("\n".join(lines)), faults
    except ValueError as error:
        return {}, [*faults, f"The file cannot be read as TOML: {str(error).partition(' (at')[0]}."]


def _straightened(text: str) -> tuple[list[str], list[str]]:
    """Write each setting as a line of TOML, with its heading as the start of its key."""
    lines, faults = dict[Key, str](), list[str]()
    heading, tables = Key(), set[Key]()
    for line in _LINE.finditer(text + "\n"):
        typed, straight = line[0].strip(), line[0].translate(_STRAIGHT).strip()
        if not straight or straight.startswith(("#", "```")):  # a fence comes with a pasted file
            continue
        try:
            if found := _HEADING.fullmatch(straight):
                heading = _key(found[1])
            elif found := _SETTING.fullmatch(typed):
                key = heading + _key(found[1])
                above = {key[:depth] for depth in range(len(key))}
                if key in tables or any(each in lines for each in (key, *above)):
                    raise UnreadableError("repeats what an earlier line sets.")
                lines[key] = _setting(key, found[2])
                tables |= above
            else:
                raise UnreadableError("is not of the form key = value.")
        except UnreadableError as trouble:
            number = text.count("\n", 0, line.start()) + 1
            faults.append(f"Line {number}: “{typed.splitlines()[0][:60]}” {trouble}")
            if len(faults) == _MOST_FAULTS:
                return [], [*faults, "The rest of the file is not checked."]
    return list(lines.values()), faults


def _key(typed: str) -> Key:
    if typed.count(".") > _DEEPEST:
        raise UnreadableError(_TOO_DEEP)
    parts = _KEY_PART.findall(typed.translate(_STRAIGHT)) or [""]
    return tuple(part.strip().strip("\"'") for part in parts)


def _setting(key: Key, typed: str) -> str:
    return f"{'.'.join(map(_quote, key))} = {_value(typed.strip())}"


def _value(typed: str) -> str:
    if found := _AS_TYPED.fullmatch(typed):
        return found[1]
    typed = typed.translate(_STRAIGHT).strip()
    bare = re.sub("#.*|\n```.*", "", typed).strip()
    if found := _QUOTED.fullmatch(typed) or _QUOTED.fullmatch(bare):
        return _quote(found[2])
    ends, inside = bare[:1] + bare[-1:], bare[1:-1].strip().removesuffix(",")
    if ends == "[]":
        return _quote(re.sub("[\"']", "", inside))
    if ends == "{}":
        if inside.count("{") > _DEEPEST:
            raise UnreadableError(_TOO_DEEP)
        pairs = (pair.partition("=") for pair in _PAIR.findall(inside))
        return "{" + ", ".join(_setting(_key(key), value) for key, _, value in pairs) + "}"
    if bare.startswith(("[", "{", '"', "'")):
        raise UnreadableError("has a quote or a bracket out of place.")
    return _quote(bare)


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
