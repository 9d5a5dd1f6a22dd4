"""The Dream's bot, between matches. It prices everything in the party's `strength`."""

from collections.abc import Sequence
from math import fsum
from random import Random

from msgspec.structs import replace

from game.ai.dream.strength import strength
from game.ai.event_cards import EventWeigher
from game.rules.dream import floors, play
from game.rules.dream.boons import why_not_pay
from game.rules.dream.land import Boon, Land
from game.rules.dream.reading import DreamReading
from game.rules.dream.state import Action, Choose, Go, MoveOn, Offer, Run, Scene, Take

_SAND, _LIFE = 0.005, 0.02
_WORTH = {
    "sand": _SAND, "most_life": 0.025, "candle": 0.1, "forge": 0.16, "card": 0.06, "charm": 0.1,
    "lose_charm": -0.25, "lose_card": -0.1,
}  # fmt: skip
"""Of each point, or of each thing to choose from."""
_CURSE = -0.2
_LIFE_LOST = {"rival": 3, "nightmare": 6}
_EMPTY_PLACE = 0.05
"""Any member is better than none, for the dice that it mops up."""


def choose(land: Land, run: Run, rng: Random, *, picks_at_random: bool = False) -> Action:
    """With `picks_at_random`, cards and charms are taken blindly, and all else is weighed."""
    legal, step = play.legal(land, run), run.step
    if picks_at_random and isinstance(step, Offer) and step.kind != "forge":
        return rng.choice([action for action in legal if action != MoveOn()] or legal)
    return max(reversed(legal), key=_Weigher(land, run).of_action)


class _Weigher:
    """What each answer to the present question is worth."""

    def __init__(self, land: Land, run: Run) -> None:
        self._land, self._run = land, run
        self._events = EventWeigher(land.events, DreamReading(land, run), self._of_boons)
        self._now = strength(run.deck, run.charms) if isinstance(run.step, Offer) else 0

    def of_action(self, action: Action) -> float:
        match action, self._run.step:
            case Go(cell), _:
                sign = floors.sign_of(self._run.floor, cell)
                assert sign
                total = fsum(self._of_boons(room.boons) * share for room, share in sign.rooms)
                return total / fsum(share for _, share in sign.rooms)
            case Choose(index), Scene(card):
                return self._events.of_option(card.options[index])
            case Take(index), Offer(wares=wares) if service := wares[index].service:
                return self._of_boons(service.boons) - _SAND * wares[index].price / 2
            case Take(index), Offer(wares=wares) as offer:
                after = play.take(replace(self._run, todo=()), offer, index, action.place)
                gain = strength(after.deck, after.charms) - self._now
                joined = len(after.deck.party) > len(self._run.deck.party)
                return gain + _EMPTY_PLACE * joined - _SAND * wares[index].price / 2
        return 0

    def _of_boons(self, boons: Sequence[Boon]) -> float:
        return fsum(map(self._of_boon, boons))

    def _of_boon(self, boon: Boon) -> float:
        run, charm = self._run, self._land.charms.get(boon.of)
        scarcity = run.most_life / (run.life + 3)
        match boon.do:
            case "life":
                fatal = boon.amount < 0 and bool(why_not_pay(run, boon))
                return min(boon.amount, run.most_life - run.life) * _LIFE * scarcity - fatal
            case "rival" | "nightmare":
                return -_LIFE_LOST[boon.do] * _LIFE * scarcity * scarcity
            case "charm" if "curse" in (boon.of, charm and charm.grade):
                return _CURSE
            case "lift_curse":
                return -_CURSE * len([held for held in run.charms if held.grade == "curse"])
            case "pedlar":
                return _SAND * min(run.sand, 70)
            case "event":
                events = self._land.events.values()
                cards = [card.id for card in events if boon.of in (card.deck, card.id)]
                return fsum(map(self._events.of_card, cards)) / max(1, len(cards))
        return _WORTH.get(boon.do, 0) * boon.amount * (1.4 if boon.of == "rare" else 1)
