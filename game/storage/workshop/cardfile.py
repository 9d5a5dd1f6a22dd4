"""Changes one card in a data file, and keeps whatever else people have written there."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from game.content.shapes import word
from game.content.text import read_text
from game.storage.atomic import write_atomically
from game.storage.documents import StorageError

_BLANK = """\
# Made in the card workshop. You may change it here too, then press Reload on the Mods screen.
game = "crystal"
"""


class CardFile:
    """A data file in which one card is changed.

    Nothing on disk changes until `write`. Keys are matched as the content reader does.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._document = tomlkit.parse(read_text(path) if path.exists() else _BLANK)
        except TOMLKitError as error:
            fix = "Mend it in a text editor. It was left as it is."
            raise StorageError(f"{path} is not valid TOML: {error}. {fix}") from error

    @property
    def is_empty(self) -> bool:
        return not any(value for key, value in self._document.items() if word(key) != "game")

    def put(self, section: str, key: str, fields: Mapping[str, Any]) -> None:
        """A field of None is taken out. One that is as it should be is not touched."""
        if (cards := self._holding(section, key)) is None:
            cards = self._document.setdefault(section, tomlkit.table(is_super_table=True))
            cards[key] = tomlkit.table()
        table = cards[_spelled(cards, key)]
        for name, value in fields.items():
            spelled = _spelled(table, name)
            if value is None:
                table.pop(spelled, None)
            elif table.get(spelled) != value:
                table[spelled] = _listed(value) if name == "effects" else value

    def remove(self, section: str, key: str) -> None:
        if cards := self._holding(section, key):
            del cards[_spelled(cards, key)]

    def write(self) -> None:
        write_atomically(self.path, self._document.as_string().encode())

    def _holding(self, section: str, key: str) -> Any:
        """The table that has the card. A file may spell one section in several ways."""
        tables = (table for name, table in self._document.items() if word(name) == section)
        return next((t for t in tables if isinstance(t, Mapping) and _spelled(t, key) in t), None)


def _spelled(table: Mapping[str, Any], key: str) -> str:
    return next((own for own in table if word(own) == key), key)


def _listed(effects: list[dict[str, Any]]) -> Any:
    """One effect a line, as the game's own files have them."""
    listed = tomlkit.array()
    for effect in effects:
        pairs = (f"{name} = {tomlkit.item(value).as_string()}" for name, value in effect.items())
        listed.append(tomlkit.value(f"{{ {', '.join(pairs)} }}"))
    return listed.multiline(len(effects) > 1)
