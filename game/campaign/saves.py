"""CP-16: the named campaigns in a home folder, each one file, open in one place at a time."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from game.campaign.campaign import Campaign, CampaignError
from game.campaign.decks import for_free_play
from game.campaign.ladder import Ladder
from game.campaign.progress import Difficulty, Progress, tidy_name
from game.content.campaign import story
from game.content.campaign.model import OWN_LOAN
from game.content.decklists import DeckList
from game.storage.documents import DamagedError, Document, Format, StorageError
from game.storage.home import campaign_folder
from game.storage.locks import InUseError
from game.storage.recent import latest_first, note_played
from game.storage.saver import BackgroundSaver


def _keep_the_spare_deck(fields: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had one deck to lend, so its players have made their choice."""
    return fields | {"borrowed": {"crystal": OWN_LOAN}}


FORMAT = Format(
    "crystal-and-bone/campaign",
    2,
    lambda fields: msgspec.convert(fields, Progress),
    {1: _keep_the_spare_deck},
)
_FILE = re.compile(r"campaign-([1-9][0-9]{0,8})\.json(\.bak|\.damaged-[0-9]+)?")


class Listing(msgspec.Struct, frozen=True):
    """A line in the list of campaigns. With a `trouble`, only `slot` and `name` mean anything."""

    slot: int
    name: str
    act: str = ""
    seals: int = 0
    cards: int = 0
    trouble: str = ""
    can_restore: bool = False
    """Whether `Saves.restore` has a good copy to put in a damaged file's place."""


class Saves:
    """Lists, creates, opens and locks the campaigns in a home folder.

    Files go by slot number, so a typed name is only ever text. Faults raise `StorageError`.
    """

    def __init__(self, home: Path, saver: BackgroundSaver) -> None:
        self._home, self._folder = home, campaign_folder(home)
        self._saver = saver
        self._claim = ExitStack()

    def listings(self) -> list[Listing]:
        """The latest played first. It changes no file."""
        slots = {self._file(slot).path: slot for slot in sorted(self._slots())}
        return [self._listing(slots[path]) for path in latest_first(self._saver, self._home, slots)]

    def create(self, name: str, seed: int, difficulty: Difficulty = "normal") -> Campaign:
        """Starts a campaign and opens it."""
        if not (name := tidy_name(name)):
            raise CampaignError("Give the campaign a name.")
        self.close()
        for slot in count(max(self._slots(), default=0) + 1):
            with suppress(InUseError), self._opening(slot) as file:
                if not file.exists():  # another copy of the game may have just taken the slot
                    progress = Progress(name=name, seed=seed, difficulty=difficulty)
                    campaign = self._campaign(file, progress)
                    file.save(campaign.progress)
                    note_played(self._saver, self._home, file.path)
                    return campaign
            self.close()
        raise AssertionError("count() never ends")

    def open(self, slot: int) -> Campaign:
        """Closes any other campaign, and keeps this one locked until `close`.

        A damaged file is set aside and raises `DamagedError`; offer `restore` if it `has_backup`.
        A finished match that was never settled is settled now.
        """
        with self._opening(slot) as file:
            return self._campaign(file, self._saver.load(file))

    def restore(self, slot: int) -> Campaign:
        """Opens a damaged campaign from its last good copy."""
        with self._opening(slot) as file:
            with suppress(DamagedError):  # sets it aside
                if progress := self._saver.load(file):
                    return self._campaign(file, progress)
            return self._campaign(file, file.restore())

    def close(self) -> None:
        """The campaign that was open must not be used. It stays locked while a write is owed."""
        self._saver.catch_up()
        self._claim.close()

    def delete(self, slot: int) -> None:
        """For good, so ask first. It closes the open campaign."""
        with self._opening(slot) as file:
            try:
                for path in sorted(self._folder.glob(f"{file.path.name}*"), reverse=True):
                    path.unlink()
            except OSError as error:
                raise StorageError(f"Cannot delete {file.path}: {error.strerror}.") from error
            self._saver.forget(file.path)
        self.close()

    def peek(self, slot: int) -> Progress | None:
        """What a campaign holds, unless its file is missing or damaged. It takes no lock."""
        return self._saver.peek(self._file(slot))

    def decks(self, slot: int, game: str) -> list[DeckList]:
        """CP-15: a campaign's decks, for `Choices.lists` in free play. It takes no lock."""
        progress = self.peek(slot)
        if progress is None or game not in Ladder(story(), progress).open_tables():
            return []
        return for_free_play(story(), progress, game)

    def _campaign(self, file: Document[Progress], progress: Progress | None) -> Campaign:
        if progress is None:
            raise StorageError(f"{file.path} is not there.")
        return Campaign(story(), progress, partial(self._keep, file))

    def _keep(self, file: Document[Progress], progress: Progress) -> None:
        self._saver.save(file, progress)
        note_played(self._saver, self._home, file.path)

    @contextmanager
    def _opening(self, slot: int) -> Iterator[Document[Progress]]:
        """Takes the slot's lock. A fault frees it."""
        self.close()
        file = self._file(slot)
        self._claim = self._saver.claim(file.path, "This campaign")
        try:
            yield file
        except BaseException:
            self.close()
            raise

    def _file(self, slot: int) -> Document[Progress]:
        return Document(self._folder / f"campaign-{slot:d}.json", FORMAT)

    def _slots(self) -> set[int]:
        names = (_FILE.fullmatch(path.name) for path in self._folder.glob("campaign-*"))
        return {int(name[1]) for name in names if name}

    def _listing(self, slot: int) -> Listing:
        file = self._file(slot)
        try:
            progress = self.peek(slot)
        except StorageError as error:
            return Listing(slot, f"Campaign {slot}", trouble=str(error))
        if progress is None:
            spare = file.last_good()
            trouble = f"Its file is damaged, {'but there is a' if spare else 'with no'} good copy."
            name = spare.name if spare else f"Campaign {slot}"
            return Listing(slot, name, trouble=trouble, can_restore=bool(spare))
        ladder = Ladder(story(), progress)
        return Listing(
            slot,
            progress.name,
            act=story().acts[ladder.act - 1].name,
            seals=len(ladder.standing.seals),
            cards=len(story().cards.keys() & progress.cards),
        )
