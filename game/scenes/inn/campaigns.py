"""The list of campaigns, and starting a new one."""

from collections.abc import Callable
from functools import partial

from game.campaign.campaign import Campaign
from game.campaign.progress import LONGEST_NAME, Difficulty, tidy_name
from game.campaign.saves import Listing, Saves
from game.scenes import routes
from game.scenes.inn.menu import DIFFICULTIES
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.menus.controls import Paging, spinner
from game.scenes.menus.keyboard import show_field
from game.scenes.overlay import Answer, Dialog, Overlay
from game.ui import widgets
from game.ui.app import App
from game.ui.cards import arch
from game.ui.field import TextField
from game.ui.palette import CREAM, MUTED, WARNING
from game.ui.text import Style, fitted, label, paragraph

_A_PAGE = 4
_USUAL_NAME = "Traveller"
_ASK = "Type a name for this campaign, dearie."


def open_campaigns(app: App, *, latest: bool) -> None:
    """With `latest`, goes straight into the one last played, unless it needs attention."""
    saves = Saves(app.home, app.saver)
    listings = saves.listings()
    if latest and listings and not any(listing.trouble for listing in listings):
        OpenCampaign(app, saves, saves.open(listings[0].slot)).to_inn()
    else:
        app.open(CampaignList(app, saves) if listings else NewCampaign(app, saves))


class CampaignList(Overlay):
    """Lists the campaigns, to open or delete one."""

    def __init__(self, app: App, saves: Saves) -> None:
        super().__init__(app)
        self._saves, self._listings, self._paging = saves, saves.listings(), Paging()

    def compose(self) -> None:
        rows = max(2, min(_A_PAGE, len(self._listings)))
        area = self.panel("The guest book", 1120, 220 + 100 * rows)
        marta = arch("inn/innkeeper", "gold", 180, 190)
        self.stage.show("marta", marta, (area.left + 144, area.top + 190), lift=5)
        shown = self._paging.of(self._listings, _A_PAGE)
        for index, listing in enumerate(shown):
            self._show_listing(
                listing, area.left + 270, area.top + 140 + index * 100, main=not index
            )
        y = area.bottom - 62
        self._paging.show(self, (area.centerx - 20, y))
        self.button("back", "Back", (area.left + 140, y), self.dismiss, size=(180, 52))
        new = partial(self._open_above, NewCampaign)
        self.button(
            "new_campaign",
            "New campaign",
            (area.right - 170, y),
            new,
            size=(240, 52),
            main=not shown,
        )

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def _show_listing(self, listing: Listing, x: float, y: float, *, main: bool) -> None:
        show, slot = self.stage.show, listing.slot
        show(("row", slot), widgets.plate(800, 92), (x, y), anchor="midleft", lift=3)
        name = fitted(listing.name, 480, 24)
        show(("name", slot), name, (x + 24, y - 22), 1, anchor="midleft")
        progress = f"{listing.act}. {listing.cards} cards, {listing.seals} of 5 seals."
        style = Style(16, WARNING) if listing.trouble else Style(18, MUTED)
        about = paragraph(listing.trouble[-140:] or progress, 510, style, "left")
        show(("about", slot), about, (x + 24, y + 16), 1, anchor="midleft")
        words, opener = (
            ("Restore", self._saves.restore) if listing.can_restore else ("Play", self._saves.open)
        )
        enter = (
            partial(self._enter, opener, slot)
            if listing.can_restore or not listing.trouble
            else None
        )
        at, why = (x + 634, y), "This campaign cannot be opened, and has no backup to restore."
        self.button(("play", slot), words, at, enter, size=(160, 56), main=main, why=why)
        delete = partial(self._ask_to_delete, listing)
        self.icon_button("cross", (x + 756, y), delete, about="Delete", key=("delete", slot))

    def _open_above(self, overlay: Callable[[App, Saves], Overlay]) -> None:
        self.app.open(overlay(self.app, self._saves))

    def _enter(self, opener: Callable[[int], Campaign], slot: int) -> None:
        OpenCampaign(self.app, self._saves, opener(slot)).to_inn()

    def _ask_to_delete(self, listing: Listing) -> None:
        def delete() -> None:
            self._saves.delete(listing.slot)
            self._listings, self._paging.page = self._saves.listings(), 0

        message = f"{listing.name} and every card in its binder will be gone for good."
        answers = (Answer("Keep it"), Answer("Delete", delete))
        self.app.open(Dialog(self.app, "Delete this campaign?", message, answers))


class NewCampaign(Overlay):
    """Asks what is needed to start a campaign."""

    def __init__(self, app: App, saves: Saves) -> None:
        super().__init__(app)
        self._saves = saves
        self._name = self.field = TextField(longest=LONGEST_NAME, prompt=_USUAL_NAME)
        self._difficulty: Difficulty = "normal"

    def compose(self) -> None:
        area, show = self.panel("Sign the guest book", 780, 440), self.stage.show
        show(
            "marta",
            arch("inn/innkeeper", "gold", 190, 200),
            (area.left + 150, area.top + 200),
            lift=5,
        )
        x = area.left + 500
        unseen = self._name.text.strip() and not tidy_name(self._name.text)
        words = "I cannot see that name, dearie." if unseen else _ASK
        show("ask", label(words, 20, WARNING if unseen else CREAM), (x, area.top + 122))
        show_field(self, "name", self._name, (x, area.top + 170), 420)
        show(
            "level", label("Difficulty, which you can change later", 18, MUTED), (x, area.top + 232)
        )
        spinner(
            self, "difficulty", DIFFICULTIES, self._difficulty, self._choose, (x, area.top + 272)
        )
        self.button(
            "back", "Back", (area.left + 150, area.bottom - 62), self.dismiss, size=(180, 52)
        )
        at, begin = (x, area.bottom - 64), None if unseen else self._begin
        why = "A name needs a letter that can be seen."
        self.button("begin", "Begin", at, begin, size=(260, 62), main=True, why=why)

    def _choose(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _begin(self) -> None:
        name = self._name.text.strip() or _USUAL_NAME
        campaign = self._saves.create(name, routes.fresh_seed(), self._difficulty)
        OpenCampaign(self.app, self._saves, campaign).to_inn()
