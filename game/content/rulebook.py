"""The numbered rules of docs/rules, as a player should read them.

Left out: the marks that say whose rule it is, <small> print, and sections with no numbered rule.
"""

import re
from functools import cache
from typing import NamedTuple

from game.content.text import read_text
from game.games import SPECS
from game.paths import RULEBOOKS

CITATION = re.compile(r"\b[A-Z]{2,3}-\d+\b")
HOUSE_RULES = "House rules to choose"
"""The title of their list, which follows the numbered rules."""

_RULE = re.compile(rf"- ({CITATION.pattern}) *(.*)")
_ITEM = re.compile(r" +(?:-|(\d+\.)) +(.*)")
_HIDDEN = re.compile(r"<small>.*?</small>|\([SR]\)|\*")


class Item(NamedTuple):
    """A line of a list, or a row of a table, under a rule."""

    lead: str
    """Its number, or its first cell. A bullet has none."""
    text: str


class Rule(NamedTuple):
    number: str
    text: str
    items: tuple[Item, ...] = ()


class Section(NamedTuple):
    title: str
    rules: tuple[Rule, ...]


@cache
def rulebook(game: str) -> tuple[Section, ...]:
    return parse(read_text(RULEBOOKS / SPECS[game].rulebook))


def parse(markdown: str) -> tuple[Section, ...]:
    r"""
    >>> parse("### Dice\n- **XX-1 (S)** Roll <small>(`d6`)</small>. **(R)** Once.\n### Notes")
    (Section(title='Dice', rules=(Rule(number='XX-1', text='Roll. Once.', items=()),)),)
    """
    sections: list[tuple[str, list[Rule]]] = [("", [])]
    in_table = False
    for line in map(_plain, markdown.splitlines()):
        rules = sections[-1][1]
        item = None
        if line.startswith("#"):
            sections.append((line.lstrip("# "), []))
        elif numbered := _RULE.fullmatch(line):
            rules.append(Rule(numbered[1], numbered[2]))
        elif listed := _ITEM.fullmatch(line):
            item = Item(listed[1] or "", listed[2])
        elif in_table and line.startswith("|"):
            cells = line.strip("|").split("|")
            item = Item(cells[0].strip(), f"{cells[-1].strip()}.")
        in_table = line.startswith("|") and (in_table or set(line) <= set("|-: "))
        if item and rules:
            rules[-1] = rules[-1]._replace(items=(*rules[-1].items, item))
    return tuple(Section(title, tuple(rules)) for title, rules in sections if rules)


def _plain(line: str) -> str:
    """Keeps the indent, and closes the gaps that hidden words leave."""
    return re.sub(r"(?<=\S) +(?=[ .,;])", "", _HIDDEN.sub("", line)).rstrip()
