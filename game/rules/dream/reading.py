"""What an event's needs and boons mean for a run, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from game.rules.dream import draws
from game.rules.dream.boons import newest_charm, why_not_pay
from game.rules.dream.land import Boon, Land, Need
from game.rules.dream.state import Run
from game.rules.event_cards import EventOption
from game.rules.phrases import count, listed

_NEEDS: dict[Need, str] = {
    "beast": "It takes a beast in your party.",
    "staff": "It takes one of the staff in your party.",
    "undead": "It takes an undead in your party.",
    "sprite": "It takes a sprite in your party.",
    "cursed": "You have no curse.",
    "hurt": "It is only for those at half life or less.",
    "full_party": "It takes a full party.",
}
_PLAIN = {
    "rival": "play a rival",
    "nightmare": "play a nightmare",
    "keeper": "play the keeper",
    "forge": "change a card at the forge",
    "pedlar": "see the pedlar's wares",
    "event": "meet something",
    "lose_card": "give up a member",
    "lift_curse": "lose every curse",
    "keepsake": "keep a card",
    "descend": "go down a floor",
}


@dataclass(frozen=True)
class DreamReading:
    """The Dream's `Reading` of event cards. They roll, and have no tests."""

    land: Land
    run: Run

    def why_closed(self, option: EventOption[Need, Boon]) -> str:
        if option.when and not draws.meets(self.run, option.when):
            return _NEEDS[option.when]
        return next(filter(None, (why_not_pay(self.run, cost) for cost in option.cost)), "")

    def pass_chance(self, test: str) -> Fraction:
        raise LookupError(test)

    def test_name(self, test: str) -> str:
        raise LookupError(test)

    def phrase(self, effects: Sequence[Boon]) -> str:
        return listed(map(self._phrase, effects)) if effects else ""

    def _phrase(self, boon: Boon) -> str:
        size, gains = abs(boon.amount), boon.amount > 0
        match boon.do:
            case "life":
                return f"heal {size}" if gains else f"lose {size} life"
            case "most_life":
                return f"{'gain' if gains else 'lose'} {size} full life"
            case "sand":
                return f"{'gain' if gains else 'lose'} {size} sand"
            case "candle":
                return f"the candle {'gains' if gains else 'loses'} {count(size, 'tile')}"
            case "lose_charm":
                charm = newest_charm(self.run)
                return f"give up {charm.rule.name if charm else 'your newest charm'}"
            case "charm" if charm := self.land.charms.get(boon.of):
                return f"{'be cursed with' if charm.grade == 'curse' else 'gain'} {charm.rule.name}"
            case "charm" if boon.of == "curse":
                return "gain a curse"
            case "card" | "charm":
                noun = f"{boon.of} {boon.do}".strip()
                article = "an" if noun.startswith("u") else "a"
                return f"choose from {count(size, noun)}" if size > 1 else f"find {article} {noun}"
        return _PLAIN[boon.do]
