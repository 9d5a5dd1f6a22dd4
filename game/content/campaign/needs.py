"""Whether a player's record meets an unlock condition."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from game.content.campaign.model import Challenge, Needs, Table
from game.rules.phrases import listed


@dataclass(frozen=True)
class Standing:
    """The challenges that a player has tried and beaten, to test unlock conditions by."""

    challenges: Mapping[str, Challenge]
    beaten: Set[str]
    tried: Set[str]
    tables: Set[str]
    """Those that have been asked for."""

    @property
    def seals(self) -> list[Challenge]:
        """The beaten challenges that held a seal."""
        return [each for key, each in self.challenges.items() if each.seal and key in self.beaten]

    def meets(self, needs: Needs) -> bool:
        return not self.lacks(needs)

    def lacks(self, needs: Needs) -> str:
        """What to do towards the needs, in a sentence. Empty once they are met."""
        if needs.table and needs.table not in self.tables:
            return "Ask Marta for that game first."
        if untried := [key for key in needs.tried if key not in self.tried]:
            return f"Try {self._names(untried)} first."
        left = [key for key in needs.beat if key not in self.beaten]
        short = (needs.count or len(needs.beat)) - (len(needs.beat) - len(left))
        if short > len(left):
            return "It asks for more wins than it names."
        if short == len(left) > 0:
            return f"Beat {self._names(left)} first."
        if short == 1:
            return f"Beat {self._names(left, 'or')} first."
        if short > 0:
            return f"Beat {short} of {self._names(left)} first."
        if (short := needs.wins - len(self.beaten)) > 0:
            return f"Win {short} more new {'challenge' if short == 1 else 'challenges'} first."
        if needs.seals and (held := len(self.seals)) < needs.seals:
            return f"It takes {needs.seals} seals, and you hold {held}."
        return ""

    def _names(self, keys: list[str], joint: str = "and") -> str:
        return listed((self.challenges[key].name for key in keys), joint)


def reachable(challenges: Mapping[str, Challenge], tables: Mapping[str, Table]) -> Standing:
    """Where a player ends up by winning whatever is open, until nothing new is."""
    won: set[str] = set()
    standing = Standing(challenges, won, won, tables.keys())
    while opened := [
        key
        for key, each in challenges.items()
        if key not in won and standing.meets(tables[each.game].needs) and standing.meets(each.needs)
    ]:
        won.update(opened)
    return standing
