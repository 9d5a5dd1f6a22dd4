"""Choosing a player's name and face."""

from collections.abc import Callable
from functools import partial
from itertools import product
from secrets import token_hex

from game.campaign.progress import tidy_name
from game.content.players import FACES, FIRST_PLAYER, LONGEST_NAME, Player
from game.ecs.components import Hotspot
from game.scenes.menus.keyboard import show_field
from game.scenes.overlay import Answer, Dialog, Overlay
from game.scenes.players.roster import OpenRoster
from game.ui.app import App
from game.ui.cards import arch
from game.ui.field import TextField
from game.ui.layout import spread
from game.ui.palette import CREAM, GILT, WARNING
from game.ui.text import label


class PlayerEditor(Overlay):
    """Asks for the name and face of a player, or of a new one. `saved` is given the result."""

    def __init__(
        self,
        app: App,
        roster: OpenRoster,
        player: Player | None,
        saved: Callable[[Player], None] | None = None,
    ) -> None:
        super().__init__(app)
        self._roster, self._player, self._saved = roster, player, saved
        worn = [each.face for each in roster.now.players]
        self._face = player.face if player else min(FACES, key=worn.count)
        self._name = self.field = TextField(player.name if player else "", LONGEST_NAME, "Name")
        self._refusal = ""

    def compose(self) -> None:
        area, show = self.panel("Sign the guest book", 1080, 600), self.stage.show
        asking = label(self._refusal or "What do they call you?", 20, self._colour)
        show("ask", asking, (area.centerx, area.top + 106))
        show_field(self, "name", self._name, (area.centerx, area.top + 156), 420)
        places = product(spread(2, area.top + 336, 132), spread(8, area.centerx, 124))
        for (face, tone), (y, x) in zip(FACES.items(), places, strict=True):
            chosen = face == self._face
            picture = arch(face, tone, 112, 118)
            hot = Hotspot(partial(self._wear, face))
            show(face, picture, (x, y - 5 * chosen), lift=4, glow=GILT if chosen else None, hot=hot)
        y = area.bottom - 66
        self.button("cancel", "Cancel", (area.left + 150, y), self.dismiss, size=(200, 52))
        if self._player and self._player.id != FIRST_PLAYER:
            self.button("remove", "Remove", (area.centerx, y), self._ask_to_remove, size=(200, 52))
        self.button("done", "Done", (area.right - 160, y), self._save, size=(220, 58), main=True)

    @property
    def _colour(self) -> str:
        return WARNING if self._refusal else CREAM

    def _wear(self, face: str) -> None:
        self._face = face
        self.sound("pick_up")

    def _save(self) -> None:
        key = self._player.id if self._player else token_hex(4)
        player = Player(key, tidy_name(self._name.text), self._face)
        namesake = self._roster.now.called(player.name)
        if not player.name and (key != FIRST_PLAYER or self._name.text.strip()):
            self._refusal = "A name needs a letter that can be seen."
        elif namesake and namesake.id != key:
            self._refusal = f"We have a {namesake.name} already. Choose another name."
        else:
            self._roster.amend(lambda roster: roster.with_player(player))
            self.dismiss()
            if self._saved:
                self._saved(player)
            return
        self.rebuff("name")

    def _ask_to_remove(self) -> None:
        player = self._player
        assert player

        def remove() -> None:
            self._roster.amend(lambda roster: roster.without(player.id))
            self.dismiss()

        message = f"{player.name}, with their decks and their page of the record, will be gone."
        answers = (Answer("Keep them"), Answer("Remove", remove))
        self.app.open(Dialog(self.app, "Remove this player?", message, answers))
