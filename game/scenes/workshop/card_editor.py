"""The card being made, and all that happens to it. It outlasts the screen during a try-out."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from game.content.faults import ContentError
from game.content.mods.folder import WORKSHOP
from game.content.registry import active_shelf
from game.content.text import is_blank
from game.lab.card_rating.rater import CardRater
from game.lab.card_rating.verdict import Subject
from game.paths import ASSETS
from game.rules.crystal.cards import Hero, Member
from game.scenes.mods import report
from game.scenes.mods.screen import reload_mods
from game.scenes.overlay import Answer, Dialog
from game.scenes.workshop.portraits import card_id_for, check_portrait
from game.storage.documents import StorageError
from game.storage.workshop.card_store import CardStore, SavedCard
from game.storage.workshop.draft import FIRST_EFFECTS, Draft, Fault, Role, check_draft
from game.ui.app import App
from game.ui.field import TextField

_UNNAMED = "Your card"


class FailedSave(NamedTuple):
    """A card as it was when Save was pressed, and why it is not in its file yet."""

    draft: Draft
    over: SavedCard | None
    why: str


class CardEditor:
    """Holds the card being made: it changes, checks, rates and saves it."""

    def __init__(self, app: App) -> None:
        self.app, self.card_store, self.rater = app, CardStore(app.mods.folder), CardRater()
        self.picture_folder: Path | None = None
        """Where the player's last picture came from."""
        self._question: Dialog | None = None
        self.open_card(None)
        app.hold_quit = self._ask_before_quitting

    def open_card(self, kept: SavedCard | None, copied: Draft | None = None) -> None:
        """A saved card, or else a new one: `copied` from another mod, or blank."""
        self.kept = kept
        self.failed: FailedSave | None = None
        self._draft = self._as_saved = kept.draft if kept else copied or Draft()
        self.name = TextField(self._draft.name, 24, "Type a name")
        self.flavour = TextField(self._draft.flavour, 120, "A line of flavour, if you like")

    def close(self) -> None:
        self.rater.stop()
        if self.app.hold_quit == self._ask_before_quitting:
            self.app.hold_quit = None

    @property
    def draft(self) -> Draft:
        return self._draft.but(name=self.name.text, flavour=self.flavour.text)

    @property
    def faults(self) -> tuple[Fault, ...]:
        draft = self.draft
        return check_draft(draft.but(name="") if is_blank(draft.name) else draft).faults

    @property
    def unsaved(self) -> bool:
        now, then = self.draft, self._as_saved
        return (now.entry(), now.picture) != (then.entry(), then.picture)

    @property
    def in_play(self) -> bool:
        return bool(self.kept and self.kept.id in active_shelf("crystal").collectibles)

    @property
    def card(self) -> Hero | Member | None:
        """None unless it could be played, for which it needs no name."""
        draft = self.draft
        return check_draft(draft.but(name=self._shown_name), card_id_for(draft.picture)).card

    @property
    def preview(self) -> Hero | Member:
        """The card, or else as much of it as a face has room for."""
        draft = self.draft
        shared: dict[str, Any] = {
            "id": card_id_for(draft.picture),
            "name": self._shown_name,
            "rarity": draft.rarity,
            "effects": draft.effects,
            "flavour": draft.flavour.strip(),
        }
        if draft.role == "hero":
            return Hero(**shared, cost=draft.cost, barrier_look=draft.barrier_look)
        trick = draft.trick if len(draft.effects) < 3 else None
        return Member(**shared, numbers=draft.numbers[:3], trick=trick, kin=draft.kin)

    @property
    def _shown_name(self) -> str:
        return _UNNAMED if is_blank(self.name.text) else self.name.text.strip()

    def rate(self) -> None:
        draft = self.draft
        subject = Subject("crystal", draft.role, draft.name, draft.rarity, draft.entry())
        self.rater.rate(self.card, subject)

    def change(self, **changes: Any) -> None:
        self._draft = self._draft.but(**changes)

    def change_role(self, role: Role) -> None:
        """Effects that the player has not touched give way to some that suit it."""
        if self._draft.effects == FIRST_EFFECTS[self._draft.role]:
            self.change(effects=FIRST_EFFECTS[role])
        self.change(role=role)

    def use_picture(self, file: Path) -> bool:
        """Says whether it will do. If not, the player is told why."""
        file = file.absolute()
        try:
            notes, title = check_portrait(file), "Part of it is left out"
            self.change(picture=file)
            taken = True
            if not file.is_relative_to(ASSETS):
                self.picture_folder = file.parent
        except ContentError as error:
            notes, title, taken = [str(error)], "That picture will not do", False
        if notes:
            self._tell(title, "\n".join(notes).replace(str(file), file.name))
        return taken

    def save(self, then: Callable[[], None] = lambda: None) -> None:
        """Asks first if the card's file has been changed behind the workshop's back."""

        def store(kept: SavedCard | None) -> None:
            if self._store(self.draft, kept):
                then()
                self._tell_if_left_out("The card is saved, but is not in play")
            else:
                self.app.sounds.play("refuse")

        kept = self.kept
        if kept is None or self.card_store.find(kept.id) == kept:
            store(kept)
            return
        answers = (
            Answer("Keep both", lambda: store(None)),
            Answer("Replace it", lambda: store(kept)),
            Answer("Cancel"),
        )
        message = f"{kept.file.name} has been changed since you opened this card."
        self.app.open(Dialog(self.app, "Its file has changed", message, answers))

    def retry(self) -> None:
        """A failed save, unless the file has changed since, which only `save` may ask about."""
        if self.failed:
            draft, over, _ = self.failed
            if over is None or self.card_store.find(over.id) == over:
                self._store(draft, over)

    def delete(self, kept: SavedCard) -> None:
        self.card_store.remove(kept)
        if self.kept and self.kept.id == kept.id:
            self.open_card(None)
        reload_mods(self.app)
        self._tell_if_left_out("Your other cards are not in play")

    def leaving(self, then: Callable[[], None]) -> None:
        """Goes on at once if nothing would be lost, and otherwise asks."""
        self.retry()
        if not self.unsaved:
            then()
            return
        answers = [Answer("Keep editing"), Answer("Discard", then)]
        if not self.faults:
            words = "Try again" if self.failed else "Save"
            answers.insert(0, Answer(words, lambda: self.save(then)))
        message = f"{self.preview.name} has changes that are not saved."
        self._question = Dialog(self.app, "Leave this card?", message, answers)
        self.app.open(self._question)

    def _ask_before_quitting(self) -> None:
        if self._question not in self.app.scenes:
            self.leaving(self.app.quit_unheld)

    def _store(self, draft: Draft, over: SavedCard | None) -> bool:
        """Says whether it landed. Whatever has been changed since `draft` stays in the form."""
        modded = (entry.id for each in self.app.mods.installed for entry in each.mod.entries)
        taken = {*active_shelf("crystal").collectibles, *modded}
        store = self.card_store
        try:
            kept = store.replace(over, draft) if over else store.add(draft, taken)
        except StorageError as error:
            self.failed = FailedSave(draft, over, str(error))
            return False
        kept = store.find(kept.id) or kept
        if draft == self.draft:
            self.open_card(kept)
        else:
            self.kept, self._as_saved, self.failed = kept, kept.draft, None
        self.app.mods.turn(WORKSHOP, self.app.saver, on=True)
        reload_mods(self.app)
        return True

    def _tell_if_left_out(self, title: str) -> None:
        for each in self.app.mods.installed:
            if each.left_out and each.mod.folder == self.card_store.folder:
                faults = (report.shortened(fault, each.mod.folder) for fault in each.mod.faults)
                self._tell(title, "\n".join(("The workshop's mod has errors.", *faults)))

    def _tell(self, title: str, message: str) -> None:
        self.app.open(Dialog(self.app, title, message))
