"""What a player does in the inn between matches: the board, the regulars and the room."""

from msgspec.structs import replace

from game.campaign import errands
from game.campaign.campaign import Campaign, CampaignError
from game.campaign.ladder import Ladder
from game.campaign.loot import gain
from game.campaign.merchant import usual_price
from game.campaign.progress import Progress
from game.content.campaign.inn import Bounty, Errand, Thing
from game.content.campaign.model import Speech


class Taproom:
    """Acts on a campaign, and saves and refuses as it does. It keeps nothing of its own."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._story, self._inn = campaign, campaign.story, campaign.story.inn

    @property
    def _progress(self) -> Progress:
        return self._campaign.progress

    def to_do(self) -> list[Errand]:
        """The favours and bounties that are not yet met."""
        return errands.to_do(self._story, self._progress)

    def is_met(self, errand: Errand) -> bool:
        return errand.id in self._progress.met

    # The notice board

    def board(self) -> list[Bounty]:
        return [self._inn.bounties[key] for key in self._progress.board]

    def claim(self, bounty: Bounty) -> None:
        if not self.is_met(bounty.errand):
            raise CampaignError("That bounty has not been earned.")
        progress = self._without(bounty.errand)
        claimed, coins = (*progress.claimed, bounty.errand.id), progress.coins + bounty.pays
        self._campaign.commit(replace(progress, claimed=claimed, coins=coins))

    def tear_down(self, bounty: Bounty) -> None:
        if self.is_met(bounty.errand):
            raise CampaignError("That bounty is earned. Claim it.")
        self._campaign.commit(errands.torn_down(self._progress, bounty.errand.id))

    # The regulars

    def favours(self) -> dict[str, Errand]:
        return errands.favours(self._story, self._progress)

    def favours_to_do(self) -> list[Errand]:
        return [favour for favour in self.favours().values() if not self.is_met(favour)]

    def has_news(self, rival: str) -> bool:
        """Whether a talk would move that rival's story on."""
        regular = self._inn.regulars.get(rival)
        if not regular or self._is_told(rival):
            return False
        if favour := self.favours().get(rival):
            return self.is_met(favour)
        return Ladder(self._story, self._progress).standing.meets(regular.needs)

    def talk(self, rival: str) -> tuple[Speech, ...]:
        """What a regular has to say now, which is nothing until their story can begin."""
        regular, told = self._inn.regulars.get(rival), self._progress.talks.get(rival, 0)
        if regular and self._is_told(rival):
            return (regular.afterwards,)
        if not regular or not (told or self.has_news(rival)):
            return ()
        chapter = regular.chapters[told if self.has_news(rival) else told - 1]
        lines = chapter.lines if self.has_news(rival) else chapter.lines[-1:]
        return (*lines, Speech(None, chapter.favour.words)) if chapter.favour else lines

    def hear_out(self, rival: str) -> None:
        """Call it once `talk` has been shown. The last talk brings the gift."""
        if not self.has_news(rival):
            return
        self._campaign.refuse_while_choosing()
        regular, favour = self._inn.regulars[rival], self.favours().get(rival)
        progress = self._without(favour) if favour else self._progress
        told = progress.talks.get(rival, 0) + 1
        progress = replace(progress, talks=progress.talks | {rival: told})
        if told == len(regular.chapters) and (card := regular.card):
            if card in progress.cards:
                progress = replace(progress, coins=progress.coins + usual_price(self._story, card))
            else:
                progress = gain(progress, card, "gift")
        self._campaign.commit(progress)

    # The room

    @property
    def act_id(self) -> str:
        return self._story.act_ids[self._campaign.act - 1]

    def things(self) -> dict[str, Thing]:
        """What is in the room, where this act has it, with this act's remarks first."""
        act = self.act_id
        owed = {each.thing for key, each in self._inn.regulars.items() if not self._is_told(key)}
        return {
            key: replace(
                thing, at=thing.moves.get(act, thing.at), says=thing.acts.get(act, []) + thing.says
            )
            for key, thing in self._inn.things.items()
            if key not in owed
        }

    def search(self, thing: str) -> str:
        """What a favour was looking for there, if any was. It is then met."""
        if found := next((errand for errand in self.to_do() if errand.visit == thing), None):
            self._campaign.commit(replace(self._progress, met=(*self._progress.met, found.id)))
        return found.finds if found else ""

    def stories_told(self) -> int:
        return sum(map(self._is_told, self._inn.regulars))

    def _is_told(self, rival: str) -> bool:
        return self._progress.talks.get(rival, 0) >= len(self._inn.regulars[rival].chapters)

    def _without(self, errand: Errand) -> Progress:
        progress = self._progress
        return replace(
            progress,
            met=tuple(key for key in progress.met if key != errand.id),
            board=tuple(key for key in progress.board if key != errand.id),
        )
