"""A word with the innkeeper: difficulty, the ante, and the way out."""

from functools import partial

from game.campaign.progress import Difficulty
from game.scenes import routes
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.menus.controls import spinner
from game.scenes.overlay import Overlay
from game.ui.cards import arch
from game.ui.palette import MUTED
from game.ui.text import Style, heading, paragraph

DIFFICULTIES: dict[Difficulty, str] = {"easy": "Gentle", "normal": "Fair", "hard": "Stern"}
_MEANINGS: dict[Difficulty, str] = {
    "easy": "Rivals play a level worse, and Marta packs you two elixirs for the fortress.",
    "normal": "Rivals play at their own level, and Marta packs you a draught.",
    "hard": "Rivals play a level better, and you go up the hill hungry.",
}
_ANTE = {False: "No ante", True: "Play for keeps"}
_ANTE_MEANINGS = {
    False: "No card is ever taken from you.",
    True: "A loss forfeits a card, named before the match. You can win it back from that rival.",
}


class InnkeeperPanel(Overlay):
    """The campaign's own settings, and the way out of it."""

    def __init__(self, opened: OpenCampaign) -> None:
        super().__init__(opened.app)
        self._opened = opened

    def compose(self) -> None:
        area, show = self.panel("A word with Marta", 900, 530), self.stage.show
        campaign, x = self._opened.campaign, area.left + 300
        progress = campaign.progress
        show(
            "marta",
            arch("inn/innkeeper", "gold", 210, 230),
            (area.left + 160, area.top + 244),
            lift=5,
        )
        rows = (
            ("Difficulty", _MEANINGS[progress.difficulty]),
            ("Ante", _ANTE_MEANINGS[progress.ante]),
        )
        for index, (title, meaning) in enumerate(rows):
            y = area.top + 136 + index * 142
            show(title, heading(title, 24), (x, y), anchor="midleft")
            words = paragraph(meaning, 540, Style(18, MUTED), "left")
            show((title, "meaning"), words, (x, y + 32), anchor="topleft")
        right, y = area.right - 200, area.top + 136
        spinner(
            self,
            "difficulty",
            DIFFICULTIES,
            progress.difficulty,
            campaign.set_difficulty,
            (right, y),
        )
        spinner(self, "ante", _ANTE, progress.ante, campaign.set_ante, (right, y + 142))
        y = area.bottom - 62
        self.button(
            "leave_the_inn",
            "Leave the inn",
            (area.left + 170, y),
            self._opened.leave,
            size=(240, 52),
        )
        self.button(
            "settings",
            "Settings",
            (area.centerx, y),
            partial(routes.open_settings, self.app),
            size=(220, 52),
        )
        self.button("done", "Done", (area.right - 170, y), self.dismiss, size=(240, 58), main=True)
