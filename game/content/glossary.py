"""Each game's keywords, from data/glossary, and where they occur in a text."""

import re
from collections.abc import Iterable
from functools import cache

import msgspec

from game.content.files import read_data_file
from game.paths import DATA


class Keyword(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    means: str
    rule: str
    also: tuple[str, ...] = ()
    """Other words and phrases that stand for it."""


class Glossary:
    """One game's keywords, which it finds in a text."""

    def __init__(self, keywords: Iterable[Keyword]) -> None:
        self.keywords = sorted(keywords, key=lambda keyword: keyword.name.lower())
        self._by_form = {
            form.lower(): keyword
            for keyword in self.keywords
            for form in (keyword.name, *keyword.also)
        }
        longest_first = sorted(self._by_form, key=len, reverse=True)
        forms = "|".join(map(re.escape, longest_first))
        self.pattern = re.compile(rf"(?<!\w)(?:{forms})(?!\w)", re.IGNORECASE)
        """Matches a keyword as whole words."""

    def found_in(self, *texts: str) -> tuple[Keyword, ...]:
        """Each once, in the order met."""
        forms = self.pattern.findall("\n".join(texts))
        return tuple(dict.fromkeys(self._by_form[form.lower()] for form in forms))


@cache
def glossary(game: str) -> Glossary:
    entries = read_data_file(DATA / "glossary" / f"{game}.toml").sections["keyword"]
    return Glossary(msgspec.convert(entries, list[Keyword]))
