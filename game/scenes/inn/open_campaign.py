"""A campaign that is open in the window, and the ways between its screens."""

from dataclasses import dataclass

from game.campaign.campaign import Campaign
from game.campaign.saves import Saves
from game.scenes import routes
from game.scenes.unsaved import before_leaving
from game.storage.dream_diary import Diary, diary_file
from game.ui.app import App


@dataclass
class OpenCampaign:
    """Holds the campaign that is open, and leads between its screens."""

    app: App
    saves: Saves
    campaign: Campaign
    bound_for: str | None = None
    """The table whose rivals come up once the inn has nothing else to show."""

    def to_inn(self) -> None:
        from game.scenes.inn.room import Inn

        self._collect_keepsakes()
        self.app.go(Inn(self))

    def take_a_bed(self) -> None:
        routes.to_bedside(self.app, self.to_inn, self.campaign.progress.seed)

    def _collect_keepsakes(self) -> None:
        """The diary forgets a card only once the campaign that holds it is on disk."""
        saver, file, bed = self.app.saver, diary_file(self.app.home), self.campaign.progress.seed
        owed = [each.card for each in (saver.peek(file) or Diary()).keepsakes if each.bed == bed]
        for card in owed:
            self.campaign.wake_with(f"crystal/{card}")
        if owed and saver.catch_up():
            saver.amend(file, lambda diary: (diary or Diary()).paid(bed))

    def play(self, challenge: str) -> None:
        self.campaign.begin(challenge)
        self.resume()

    def resume(self) -> None:
        from game.scenes.inn.campaign_match import CampaignHost

        routes.to_hosted_table(CampaignHost(self))

    def sit_at(self, game: str) -> None:
        """Among a table's rivals, once a deck has been borrowed."""
        from game.scenes.inn.loans import Loans
        from game.scenes.inn.offers import Offers

        if self.campaign.loans(game):
            self.app.open(Loans(self, game, lambda: self.sit_at(game)))
        else:
            self.app.open(Offers(self, game))

    def learn(self, game: str) -> None:
        """Marta's lesson, which ends among the rivals at that table."""

        def come_back() -> None:
            self.to_inn()
            self.sit_at(game)

        self.campaign.mark_lesson_seen(game)
        routes.to_lesson(self.app, game, come_back)

    def leave_the_table(self) -> None:
        before_leaving(self.app, self.to_inn)

    def leave(self) -> None:
        def close() -> None:
            self.saves.close()
            routes.to_title(self.app)

        before_leaving(self.app, close)
