"""What people put around the cards of a deck list: headings, a spreadsheet's columns, a total."""

import csv
import re
from collections.abc import Callable, Sequence

from game.content.shapes import word

_NAME_COLUMNS = ("name", "card_name", "card", "cards", "id", "card_id")
_COUNT_COLUMNS = ("count", "copies", "quantity", "qty", "number", "amount", "no")
_SECTIONS = re.compile(
    r"(main )?deck( ?list)?|(hero|leader|duelist|gangster)(e?s)?|party|mercenar(y|ies)|"
    r"(card|member|spell|creature|weapon)s?|total( cards)?|sep",
    re.IGNORECASE,
)
_DECORATION = re.compile(r"[\W\d_]+")


def entries_in(lines: Sequence[str], is_card: Callable[[str], bool]) -> list[str]:
    """Each line as a card and its count, or empty if it is only there to be read."""
    for index, line in enumerate(lines):
        if not is_card(line) and (row := _row_reader(line)):
            above = [each if is_card(each) else "" for each in lines[: index + 1]]
            return above + [_entry(row(each), is_card) for each in lines[index + 1 :]]
    return [_entry(line, is_card) for line in lines]


def _row_reader(header: str) -> Callable[[str], str] | None:
    """If the line names a column of cards and another, what makes an entry of a row below it."""
    delimiter = max(",;\t|", key=header.count)

    def cells(line: str) -> list[str]:
        return [cell.strip() for cell in next(csv.reader([line[:1000]], delimiter=delimiter))]

    titles = [word(cell.rstrip(".")) for cell in cells(header)]
    name = next((titles.index(each) for each in _NAME_COLUMNS if each in titles), None)
    count = next((titles.index(each) for each in _COUNT_COLUMNS if each in titles), None)
    if name is None or len(titles) < 2:
        return None

    def row(line: str) -> str:
        found = dict(enumerate(cells(line)))
        if line == header or any(word(cell) == "total" for cell in found.values()):
            return ""
        if not found.get(name):
            return line
        copies = "" if count is None else found.get(count, "").removesuffix(".0")
        return f"{copies} {found[name]}".strip()

    return row


def _entry(line: str, is_card: Callable[[str], bool]) -> str:
    if is_card(line):
        return line
    heading, colon, rest = line.partition(":")
    if _is_section(heading) and colon and any(map(str.isalpha, rest)):
        return rest.strip()
    is_heading = _is_section(line) or (line.endswith(":") and not line[0].isdigit())
    return "" if is_heading or not any(map(str.isalnum, line)) else line


def _is_section(text: str) -> bool:
    return bool(_SECTIONS.fullmatch(_DECORATION.sub(" ", text).strip()))
