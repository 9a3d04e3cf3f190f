"""Holds messages.d.ts to the Python types, so that `tsc` holds the scripts to them too.

After changing a message, run `python -m tests.pad.test_messages`.
"""

import json
import re
from collections.abc import Sequence
from enum import EnumMeta
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from trainer.ui.pad import messages

DECLARATIONS = Path(messages.__file__).with_suffix(".d.ts")
HEADING = "// Written from messages.py by `python -m tests.pad.test_messages`. Do not edit.\n"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def typescript(hint, found):
    """Spell a type in TypeScript, adding the declaration of each message in it to `found`."""
    origin, args = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        declare(hint, found)
        return hint.__name__
    if origin is Literal or isinstance(hint, EnumMeta):
        return " | ".join(map(json.dumps, args or hint))
    if hasattr(hint, "_fields"):
        origin, args = tuple, get_type_hints(hint).values()
    if origin is None:
        return PLAIN[hint]
    parts = [typescript(arg, found) for arg in args if arg is not ...]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin is dict:
        return f"Record<{', '.join(parts)}>"
    if origin in (list, Sequence) or ... in args:
        return f"Array<{parts[0]}>"
    assert origin is tuple, hint
    return f"[{', '.join(parts)}]"


def declare(message, found):
    name = message.__name__
    if name in found:
        return
    found[name] = ""  # a message may contain itself
    fields = "; ".join(
        f"{key}{'?' if key in message.__optional_keys__ else ''}: {typescript(hint, found)}"
        for key, hint in get_type_hints(message).items()
    )
    found[name] = f"export type {name} = {{ {fields} }};\n"


def declarations():
    found = {}
    for message in filter(is_typeddict, vars(messages).values()):
        declare(message, found)
    return HEADING + "".join(found[name] for name in sorted(found))


def test_the_scripts_types_are_the_servers():
    assert DECLARATIONS.read_text(encoding="utf-8") == declarations(), __doc__


def test_some_script_names_each_field():
    """The older scripts have no types, so only this notices a field that is renamed under them."""
    scripts = (path.read_text(encoding="utf-8") for path in DECLARATIONS.parent.rglob("*.js"))
    words = set(re.findall(r"\w+", " ".join(scripts)))
    assert set(re.findall(r"(\w+)\??:", declarations())) - words == set()


if __name__ == "__main__":
    DECLARATIONS.write_text(declarations(), encoding="utf-8")
