"""A campaign that is open in the window, and the ways between its screens."""

from collections import Counter
from dataclasses import dataclass, field

from game.campaign.campaign import Campaign
from game.campaign.loot import Outcome
from game.campaign.saves import Saves
from game.campaign.taproom import Taproom
from game.content.campaign.inn import Errand
from game.scenes import routes
from game.scenes.binder.add_to_deck import AddToDeckPanel
from game.scenes.binder.catalogue import CARD_GAMES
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
    to_meet: str | None = None
    """Whom the next table opens on, in place of the next step's choice."""
    _heard: Counter[str] = field(default_factory=Counter)
    _unremarked: dict[str, Outcome] = field(default_factory=dict)
    """The last match, for each thing that has not been pressed since."""

    def __post_init__(self) -> None:
        """Marta does not begin every evening with the same news."""
        self._heard["marta"] = self.campaign.progress.matches

    @property
    def taproom(self) -> Taproom:
        return Taproom(self.campaign)

    def remark_of(self, thing: str) -> str:
        """A word on the last match, or else the next of its answers."""
        answers, outcome = self.taproom.things()[thing], self._unremarked.pop(thing, None)
        if outcome and (lines := answers.after.get("won" if outcome.verdict == "won" else "lost")):
            words = lines[self.campaign.progress.matches % len(lines)]
            return words.replace("{name}", outcome.challenge.name)
        self._heard[thing] += 1
        return answers.says[(self._heard[thing] - 1) % len(answers.says)]

    def settle(self) -> Outcome:
        outcome = self.campaign.settle()
        if outcome.verdict != "drawn":
            self._unremarked = dict.fromkeys(self.campaign.story.inn.things, outcome)
        return outcome

    def set_out_on(self, errand: Errand) -> None:
        """Leads to its table, by way of the deck if that lacks a card that it asks for."""
        if not (task := errand.task):
            return
        campaign, game = self.campaign, task.table
        deck = campaign.deck(game).cards
        wanting = [card for card in task.using if card.partition("/")[2] not in deck]
        self.bound_for, self.to_meet = game, task.against
        for card in wanting if not (campaign.sitting or campaign.loans(game)) else ():
            if game in CARD_GAMES:
                self.app.open(AddToDeckPanel(self.app, campaign, card, lambda: None))
                return
            campaign.choose_leader(game, card.partition("/")[2])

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
        """After the challenge's entrance, if that has still to be seen."""
        from game.scenes.inn.beats import BeatPanel

        if entrances := self.campaign.beats(before=challenge):
            self.app.open(BeatPanel(self, entrances[0]))
        else:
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
