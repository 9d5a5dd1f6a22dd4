"""The workshop's mod: a file for each card, and a copy of each picture that a player brought."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, get_args

from game.content.crystal import read_card
from game.content.faults import Faults, Place
from game.content.files import art_name, read_data_file
from game.content.mods.active import Entry, Mod
from game.content.mods.folder import MANIFEST, WORKSHOP, read_mod
from game.content.mods.tags import untagged
from game.content.shapes import by_word, slug, word
from game.content.toml import PartlyRead
from game.paths import ASSETS
from game.storage.atomic import write_atomically
from game.storage.documents import StorageError
from game.storage.workshop.cardfile import CardFile
from game.storage.workshop.draft import Draft, Role

_MANIFEST = 'name = "My workshop"\nabout = "Cards made in the card workshop."\n'
_COPY = re.compile(r".+-[0-9a-f]{12}")


class SavedCard(NamedTuple):
    id: str
    file: Path
    draft: Draft


class Contents(NamedTuple):
    cards: list[SavedCard]
    faults: list[str]
    """Why any other cards in the folder cannot be opened."""


class CardStore:
    """Reads and writes the cards in the workshop's mod."""

    def __init__(self, mods_folder: Path) -> None:
        self.folder = Path(os.path.realpath(mods_folder / WORKSHOP))

    def contents(self) -> Contents:
        """As the files now are, whether or not the mod is on."""
        mod, cards = self._mod(), []
        faults = Faults(list(mod.faults), most=None)
        for path in mod.files.get("crystal", ()):
            for role, key, raw in _cards_in(path):
                if card := read_card(role, key, raw, Place(path) / role / key, faults):
                    picture = mod.portraits.get(art_name("crystal", role, key) or "")
                    cards.append(SavedCard(key, path, Draft.of(card, picture)))
        return Contents(sorted(cards, key=lambda kept: kept.draft.name.casefold()), faults.lines)

    def find(self, key: str) -> SavedCard | None:
        return next((kept for kept in self.contents().cards if kept.id == key), None)

    def add(self, draft: Draft, taken: Collection[str]) -> SavedCard:
        """In a new file, under an id that neither `taken` nor the folder has."""
        used = {*taken, *(entry.id for entry in self._mod().entries)}
        with self._writing():
            used |= {path.stem.lower() for path in self.folder.rglob("*")}
        stem = _id_for(draft.name)
        key = next(key for n in count(1) if (key := stem + f"_{n}" * (n > 1)) not in used)
        return self.replace(SavedCard(key, self.folder / f"{key}.toml", Draft()), draft)

    def replace(self, kept: SavedCard, draft: Draft) -> SavedCard:
        """The id stays, since saves hold it. The card's file is the last to change."""
        with self._writing():
            before = self._mod()
            path = before.entries.get(_entry(kept), kept.file)
            file = CardFile(path)
            picture = draft.picture and self._brought_in(draft.picture, kept.id)
            portrait = picture and _portrait(picture, path)
            file.put(draft.role, kept.id, draft.entry() | {"portrait": portrait})
            if not before.has_manifest and not (self.folder / MANIFEST).exists():
                self.folder.mkdir(parents=True, exist_ok=True)
                write_atomically(self.folder / MANIFEST, _MANIFEST.encode())
            file.write()
        self._discard_copies(before)
        return SavedCard(kept.id, path, draft.but(picture=picture))

    def remove(self, kept: SavedCard) -> None:
        """Its file goes too, unless something else has been written in it."""
        with self._writing():
            before, file = self._mod(), CardFile(kept.file)
            file.remove(kept.draft.role, kept.id)
            if file.is_empty:
                kept.file.unlink(missing_ok=True)
            else:
                file.write()
        self._discard_copies(before)

    def _mod(self) -> Mod:
        exists = os.path.exists(self.folder)  # noqa: PTH110 - Path's raises where it may not look
        return read_mod(self.folder) if exists else Mod(self.folder, WORKSHOP)

    def _brought_in(self, picture: Path, key: str) -> Path:
        """A copy is named after what it holds, so that it can never take another's place."""
        if picture.is_relative_to(ASSETS / "portraits"):
            return picture
        try:
            data = (
                picture.read_bytes() if picture.is_relative_to(self.folder) else untagged(picture)
            )
        except OSError as error:
            fix = "Choose the picture again."
            raise StorageError(f"Cannot read {picture}: {error.strerror}. {fix}") from error
        if picture.is_relative_to(self.folder):
            return picture
        digest = blake2b(data, digest_size=6).hexdigest()
        copy = self.folder / "pictures" / f"{key}-{digest}{picture.suffix.lower()}"
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(copy, data)
        return copy

    def _discard_copies(self, before: Mod) -> None:
        """Those of the workshop's own copies that a change has left with no card."""
        after = self._mod()
        unused = set(before.portraits.values()) - set(after.portraits.values())
        for picture in () if after.faults else unused:  # a file that is at fault may want one
            if picture.parent == self.folder / "pictures" and _COPY.fullmatch(picture.stem):
                with suppress(OSError):  # it would only get a note
                    picture.unlink()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"Cannot write in {self.folder}: {error.strerror}.") from error


def _cards_in(path: Path) -> Iterator[tuple[Role, str, dict[str, Any]]]:
    """Each card's role, id and fields. What cannot be read is among the mod's faults already."""
    known = Faults(most=None)
    sections = read_data_file(path, known).sections if path.suffix.lower() == ".toml" else {}
    for role in get_args(Role):
        table = sections.get(role)
        for key, raw in (
            by_word(table, Place(path), known).items() if isinstance(table, dict) else ()
        ):
            if isinstance(raw, dict) and not isinstance(raw, PartlyRead):
                yield role, key, {name: raw[name] for name in raw if word(name) != "portrait"}


def _entry(kept: SavedCard) -> Entry:
    return Entry("crystal", kept.draft.role, kept.id)


def _portrait(picture: Path, file: Path) -> str:
    if picture.is_relative_to(ASSETS / "portraits"):
        return f"{picture.parent.name}/{picture.stem}"
    return Path(os.path.relpath(picture, file.parent)).as_posix()


def _id_for(name: str) -> str:
    """The prefix keeps it clear of the game's later cards, and of names that Windows forbids.

    >>> _id_for('Zoë "the Eft" 1/2'), _id_for("龍")
    ('my_zoe_the_eft_12', 'my_card')
    """
    return "_".join(["my", *(re.findall(r"[a-z0-9]+", slug(name)) or ["card"])])
