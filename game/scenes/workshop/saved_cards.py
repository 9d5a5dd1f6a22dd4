"""The cards that the player has made, to open again or to delete, and those of other mods."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple, get_args

from game.content.mods.active import active, mod_picture
from game.content.registry import active_shelf
from game.ecs.components import Hotspot
from game.rules.crystal.cards import Hero, Member
from game.scenes.crystal.cards import card_tip, whole_face
from game.scenes.menus.controls import Paging
from game.scenes.mods import report
from game.scenes.overlay import Answer, Dialog, Overlay
from game.scenes.workshop import pictures
from game.scenes.workshop.card_editor import CardEditor
from game.scenes.workshop.portraits import card_id_for
from game.storage.workshop.card_store import SavedCard
from game.storage.workshop.draft import Draft, Role, check_draft
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import MUTED
from game.ui.retouch import resized
from game.ui.text import fitted, label

_A_PAGE = 6
_LOSS = "A deck that holds it cannot be played until it has another card. This cannot be undone."


class _Other(NamedTuple):
    """Another mod's card, which opens as a copy."""

    card: Hero | Member
    draft: Draft
    mod: str


def _in_other_mods(workshop: Path) -> Iterator[_Other]:
    shelf = active_shelf("crystal")
    last = {entry: mod for mod in active() for entry in mod.entries if entry.game == "crystal"}
    for (_, role, key), mod in last.items():
        if role in get_args(Role) and mod.folder != workshop:
            card = shelf.heroes.get(key) or shelf.members[key]
            yield _Other(card, Draft.of(card, mod_picture(f"portraits/crystal/{key}")), mod.name)


class SavedCardList(Overlay):
    """Lists the player's own cards, to open or delete one."""

    def __init__(self, editor: CardEditor) -> None:
        super().__init__(editor.app)
        self._editor, self._paging = editor, Paging()
        self._contents = editor.card_store.contents()
        self._others = list(_in_other_mods(editor.card_store.folder))

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def compose(self) -> None:
        area, (cards, faults) = self.panel("My cards", 1220, 580), self._contents
        every: list[SavedCard | _Other] = [*cards, *self._others]
        shown = self._paging.of(every, _A_PAGE)
        for kept, x in zip_longest(shown, spread(_A_PAGE, area.centerx, 188)):
            if isinstance(kept, _Other):
                self._show_other(kept, x, area.top + 240)
            elif kept:
                self._show_card(kept, x, area.top + 240)
            else:
                self.stage.show(("room", x), pictures.room(144, 258), (x, area.top + 240))
        hint = "Press a card to open it." if shown else "The cards that you save are kept here."
        self.stage.show("hint", label(hint, 19, MUTED), (area.centerx, area.bottom - 62))
        y = area.bottom - 60
        self.button("back", "Back", (area.left + 130, y), self.dismiss, size=(170, 52))
        if faults:
            at = (area.left + 330, y)
            self.button("errors", f"{ICON.cross} Errors", at, self._tell_faults, size=(190, 52))
        self._paging.show(self, (area.right - 146, y))

    def _show_card(self, kept: SavedCard, x: float, y: float) -> None:
        card = check_draft(kept.draft, card_id_for(kept.draft.picture)).card
        assert card, "the store gives only sound cards"
        hot = Hotspot(partial(self._open, kept), tip=card_tip(card), rise=8)
        face = resized(whole_face(card), 1.14)
        self.stage.show(("card", kept.id), face, (x, y), 5, lift=6, hot=hot)
        ask = partial(self._ask_to_delete, kept)
        self.button(("delete", kept.id), "Delete", (x, y + 184), ask, size=(130, 44))

    def _show_other(self, other: _Other, x: float, y: float) -> None:
        def open_copy() -> None:
            self.dismiss()
            self._editor.leaving(partial(self._editor.open_card, None, other.draft))

        key, hot = other.card.id, Hotspot(open_copy, tip=card_tip(other.card), rise=8)
        face = resized(whole_face(other.card), 1.14)
        self.stage.show(("other", key), face, (x, y), 5, lift=6, hot=hot)
        self.stage.show(("from", key), fitted(other.mod, 176, 17, MUTED, "text"), (x, y + 184))

    def _open(self, kept: SavedCard) -> None:
        def open_card() -> (
            None
        ):  # found afresh, since leaving the last card may have saved this one
            self._editor.open_card(self._editor.card_store.find(kept.id) or kept)

        self.dismiss()
        self._editor.leaving(open_card)

    def _ask_to_delete(self, kept: SavedCard) -> None:
        def delete() -> None:
            self._editor.delete(kept)
            self._contents = self._editor.card_store.contents()

        title = f"Delete {kept.draft.name}?"
        self.app.open(Dialog(self.app, title, _LOSS, (Answer("Keep it"), Answer("Delete", delete))))

    def _tell_faults(self) -> None:
        folder = self._editor.card_store.folder
        faults = (report.shortened(fault, folder) for fault in self._contents.faults)
        message = "\n".join((f"Mend these in {folder}.", *faults))
        self.app.open(Dialog(self.app, "Some cards cannot be opened", message))
