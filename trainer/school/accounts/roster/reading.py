"""Reading a sheet's rows as people. No row is taken in doubt, or left out in silence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from trainer.school.accounts.roster.columns import Columns
from trainer.school.accounts.roster.entries import Entry
from trainer.school.accounts.roster.rows import MOST_PEOPLE, too_many
from trainer.school.accounts.roster.sheet import Sheet
from trainer.school.accounts.roster.strays import has_figures, is_no_trainee
from trainer.school.accounts.roster.verdicts import Judge, Line, Verdict

_MOST_WORDS = 5  # in all but the rarest names
_FULL_ROW = 4  # cells


def read_lines(sheet: Sheet, columns: Columns) -> list[Line]:
    """Every row but the headings."""
    judge = Judge(sheet, columns)
    lines = list(_by_section(judge.line(row) for row in sheet.rows if row is not sheet.heading))
    if sum(line.verdict is not Verdict.LEFT_OUT for line in lines) > MOST_PEOPLE:
        raise too_many()
    odd = _unlike_the_rest(sheet, columns, entries_of(lines))
    return [
        line.judged(Verdict.IN_DOUBT, odd[line.row]) if line.row in odd else line for line in lines
    ]


def settled(lines: Sequence[Line], ticks: Mapping[int, bool]) -> list[Line]:
    """The lines once someone has said, by row, which to take or leave; and nobody is in twice."""
    by_id: dict[str | None, Entry] = {}
    by_name: dict[str, list[Entry]] = defaultdict(list)
    result = []
    for as_read in lines:
        line = _ticked(as_read, ticks.get(as_read.row))
        if line.verdict is Verdict.PERSON and (entry := line.entry):
            same_id = by_id.get(entry.id_key) if entry.student_id else None
            if clash := _clash(entry, same_id, by_name[entry.name_key]):
                line = line.judged(*clash)
            else:
                by_id[entry.id_key] = entry
                by_name[entry.name_key].append(entry)
        result.append(line)
    return result


def entries_of(lines: Sequence[Line]) -> list[Entry]:
    return [line.entry for line in lines if line.entry and line.verdict is Verdict.PERSON]


def faults_of(lines: Sequence[Line]) -> list[str]:
    return [f"Row {line.row}: {line.why}" for line in lines if line.verdict is Verdict.AT_FAULT]


def _by_section(lines: Iterable[Line]) -> Iterator[Line]:
    """A label such as "Instructors" or "Waitlist" speaks for the names under it."""
    label = ""
    for line in lines:
        if is_no_trainee(line.text) and " | " not in line.text and len(line.text) > len("Ta"):
            label = line.text
            yield line.judged(Verdict.LEFT_OUT, "it is not a person.")
        elif line.verdict is Verdict.PERSON and label:
            yield line.judged(Verdict.IN_DOUBT, f"it is under “{label}”.")
        else:
            label = "" if line.verdict is Verdict.LEFT_OUT else label
            yield line


def _unlike_the_rest(sheet: Sheet, columns: Columns, entries: Sequence[Entry]) -> dict[int, str]:
    """By row. A title or a job in words that are not known still stands out from the names."""
    odd = {}
    numbered = [entry for entry in entries if has_figures(entry.name)]
    if len(numbered) * 2 <= len(entries):
        odd = {each.row: "it has figures in it." for each in numbered if not each.student_id}
    if len(entries) < 2:
        return odd
    first, *rest = entries
    if sheet.heading:
        filled = {row.number: len(row.filled) for row in sheet.body}
        if filled[first.row] == 1 and all(filled[each.row] >= _FULL_ROW for each in rest):
            odd[first.row] = "it may be a second row of headings."
        return odd
    is_cased = first.name.lower() != first.name.upper()
    if is_cased and not _is_usual(first) and not first.student_id and all(map(_is_usual, rest)):
        odd[first.row] = "it may be a title or a heading."
    written = {row.number: row.at(columns.name) for row in sheet.rows}
    endings = {written[entry.row].partition(",")[2] for entry in entries}
    if len(endings) == 1 and any(endings):
        odd |= {entry.row: "every row has the same word after its comma." for entry in entries}
    return odd


def _is_usual(entry: Entry) -> bool:
    return 1 < len(entry.name.split()) <= _MOST_WORDS


def _ticked(line: Line, tick: bool | None) -> Line:
    if tick is None:
        return line
    if not tick:
        return line.judged(Verdict.LEFT_OUT, line.why or "you chose to leave it out.")
    return (
        line.judged(Verdict.PERSON, "") if line.entry else line.judged(Verdict.AT_FAULT, line.why)
    )


def _clash(
    entry: Entry, same_id: Entry | None, same_name: Sequence[Entry]
) -> tuple[Verdict, str] | None:
    if same_id and same_id.name_key == entry.name_key:
        return Verdict.LEFT_OUT, f"it repeats row {same_id.row}."
    if same_id:
        return Verdict.AT_FAULT, f"row {same_id.row} has the ID {same_id.student_id} too."
    if same_name and not (entry.student_id and same_name[0].student_id):
        advice = "Leave one out, or tell them apart by an ID or a middle initial."
        return Verdict.AT_FAULT, f"{entry.name} is in row {same_name[0].row} too. {advice}"
    return None
