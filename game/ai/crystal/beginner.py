"""The easy bot: it grabs the biggest number on its cards, and then sees what dice are left."""

from random import Random

from game.rules.crystal.cards import Member
from game.rules.crystal.placing import placements
from game.rules.crystal.state import Assign, View

LONGEST_SUM = 2
GLITTER = 2
"""How much larger gold looks than anything else."""
_ANY_AMOUNT = 2


def grab(view: View, rng: Random) -> list[Assign]:
    """It never looks at the foe or rearranges its dice, and it does not see long sums."""
    side, party = view.own.copy(), {member.id: member for member in view.deck.party}
    while noticed := [m for m in placements(side, view.deck) if len(m.dice) <= LONGEST_SUM]:
        rng.shuffle(noticed)
        side.placed += (max(noticed, key=lambda m: (_size(party[m.member]), -len(m.dice))),)
    return list(side.placed[len(view.own.placed) :])


def _size(member: Member) -> int:
    """Big numbers look good, whatever they do and whether or not their conditions hold."""
    return sum(
        (effect.amount if isinstance(effect.amount, int) else _ANY_AMOUNT)
        * (GLITTER if effect.do == "gold" else 1)
        for effect in member.effects
    )
