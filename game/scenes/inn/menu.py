"""The inn's menu, and the one setting that belongs to a campaign."""

from game.campaign.progress import Difficulty
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.menus.settings import OwnSetting, Row, SettingsPanel
from game.scenes.overlay import Overlay

DIFFICULTIES: dict[Difficulty, str] = {"easy": "Gentle", "normal": "Fair", "hard": "Stern"}
_DIFFICULTY = Row(
    "difficulty",
    "skull",
    "Difficulty",
    DIFFICULTIES,
    "For this campaign. Gentle rivals play a level worse, and stern ones a level better.",
)


class InnMenu(Overlay):
    """Leads to the settings, or out of the campaign."""

    def __init__(self, opened: OpenCampaign) -> None:
        super().__init__(opened.app)
        self._opened = opened

    def compose(self) -> None:
        area = self.panel("Menu", 420, 350)
        x, y = area.centerx, area.top + 130
        self.button("done", "Back to the inn", (x, y), self.dismiss, size=(300, 58), main=True)
        self.button("settings", "Settings", (x, y + 72), self._open_settings, size=(300, 54))
        leave = self._opened.leave
        self.button("leave_the_inn", "Leave the inn", (x, y + 142), leave, size=(300, 54))

    def _open_settings(self) -> None:
        campaign = self._opened.campaign
        own = OwnSetting(_DIFFICULTY, lambda: campaign.progress.difficulty, campaign.set_difficulty)
        self.app.open(SettingsPanel(self.app, own))
