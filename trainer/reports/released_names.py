"""Names that exports spell as they were first released, since spreadsheets look them up."""

_RELEASED = {
    "Win, lose or push": "Win, lose, push or move",
    "Pressing to a figure": "Presses",
    "Color up": "Colour up",
    "A color left out": "A colour left out",
    "Colored-up part for the odd money": "Coloured-up part for the odd money",
    "Odd money for the colored-up part": "Odd money for the coloured-up part",
}


def as_released(name: str) -> str:
    return _RELEASED.get(name, name)
