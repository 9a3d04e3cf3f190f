"""Labels for a picker. Streamlit takes two options with one label for the same option."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

from trainer.school.access.names import folded
from trainer.school.access.people import Person

Key = TypeVar("Key")


def told_apart(names: Mapping[Key, str], *details: Mapping[Key, str | None]) -> dict[Key, str]:
    """Give each a label of its own: namesakes get each detail in turn, and at last a number.

    >>> told_apart({1: "Final", 2: "Final", 3: "Quiz"}, {1: "Days", 2: "Nights", 3: "Days"})
    {1: 'Final (Days)', 2: 'Final (Nights)', 3: 'Quiz'}
    >>> told_apart({7: "Final", 8: "final", 9: "Final (1)"})
    {7: 'Final (1) (1)', 8: 'final (2)', 9: 'Final (1) (2)'}
    """
    labels = dict(names)
    for detail in details:
        labels |= {key: f"{labels[key]} ({detail[key]})" for key in _alike(labels) if detail[key]}
    while alike := _alike(labels):
        seen = Counter[str]()
        for key in alike:
            seen[name := folded(labels[key])] += 1
            labels[key] += f" ({seen[name]})"
    return labels


def of_people(people: Iterable[Person]) -> dict[int, str]:
    """By their ids. Namesakes show their ID, or else their username."""
    listed = list(people)
    return told_apart(
        {each.id: each.name for each in listed},
        {each.id: each.student_id or each.username for each in listed},
        {each.id: each.username for each in listed},
    )


def _alike(labels: Mapping[Key, str]) -> list[Key]:
    uses = Counter(map(folded, labels.values()))
    return [key for key, label in labels.items() if uses[folded(label)] > 1]
