"""Changes one card in a data file, and keeps whatever else people have written there."""

from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from game.content.shapes import word
from game.content.text import read_text
from game.storage.documents import StorageError, write_atomically

_BLANK = """\
# Made in the card workshop. You may change it here too, then press Reload on the Mods screen.
game = "crystal"
"""


class CardFile:
    """Nothing on disk changes until `write`. Keys are matched as the content reader does."""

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

    def entry(self, section: str, key: str) -> dict[str, Any]:
        """Empty if the file has no such card."""
        found = _child(_child(self._document.unwrap(), section), key) or {}
        return {word(name): value for name, value in found.items()}

    def put(self, section: str, key: str, fields: Mapping[str, Any]) -> None:
        """A field of None is taken out. One that is as it should be is not touched."""
        if _child(self._document, section) is None:
            self._document[section] = tomlkit.table(is_super_table=True)
        cards = _child(self._document, section)
        if _child(cards, key) is None:
            cards[key] = tomlkit.table()
        table = _child(cards, key)
        for name, value in fields.items():
            spelled = _spelled(table, name)
            if value is None:
                table.pop(spelled, None)
            elif table.get(spelled) != value:
                table[spelled] = _listed(value) if name == "effects" else value

    def remove(self, section: str, key: str) -> None:
        if cards := _child(self._document, section):
            cards.pop(_spelled(cards, key), None)

    def write(self) -> None:
        write_atomically(self.path, self._document.as_string().encode())


def _spelled(table: Mapping[str, Any], key: str) -> str:
    return next((own for own in table if word(own) == key), key)


def _child(table: Any, key: str) -> Any:
    child = table.get(_spelled(table, key)) if table else None
    return child if isinstance(child, MutableMapping) else None


def _listed(effects: list[dict[str, Any]]) -> Any:
    """One effect a line, as the game's own files have them."""
    listed = tomlkit.array()
    for effect in effects:
        pairs = (f"{name} = {tomlkit.item(value).as_string()}" for name, value in effect.items())
        listed.append(tomlkit.value(f"{{ {', '.join(pairs)} }}"))
    return listed.multiline(len(effects) > 1)
