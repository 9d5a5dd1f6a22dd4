"""A campaign that is open in the window, and the ways between its screens."""

from dataclasses import dataclass

from game.campaign.campaign import Campaign
from game.campaign.saves import Saves
from game.scenes import routes
from game.ui.app import App


@dataclass
class Stay:
    app: App
    saves: Saves
    campaign: Campaign

    def to_inn(self) -> None:
        from game.scenes.inn.room import Inn

        self.app.go(Inn(self))

    def play(self, challenge: str) -> None:
        self.campaign.begin(challenge)
        self.resume()

    def resume(self) -> None:
        from game.scenes.inn.bout import CampaignHost

        routes.to_hosted_table(CampaignHost(self))

    def leave(self) -> None:
        self.saves.close()
        routes.to_title(self.app)
