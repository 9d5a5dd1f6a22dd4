"""Which of a dreamer's cards and charms set one another off."""

from collections.abc import Iterable, Sequence

from game.rules.crystal.cards import WAKING_KINDS, Card, Effect, Member
from game.rules.crystal.house import Standing
from game.rules.dream.land import Rule
from game.rules.dream.state import Run, Ware

_ALSO = {"barrier": "waste", "heal": "waste", "attack": "breach", "gold": "buy"}


def linked(run: Run, ware: Ware) -> list[str]:
    """The names of what the ware would set off or be set off by, charms first."""
    if not (own := ware.member or (ware.charm and ware.charm.rule)):
        return []
    kin = ware.member.kin if ware.member else None
    others: list[Rule | Card] = [charm.rule for charm in run.charms]
    others += (run.deck.hero, *run.deck.party)
    return [
        other.name
        for other in others
        if other.id != own.id
        if _gives(own.effects, kin) & _needs(other.effects)
        or _gives(other.effects, other.kin if isinstance(other, Member) else None)
        & _needs(own.effects)
    ]


def _gives(effects: Sequence[Effect], kin: str | None) -> set[str]:
    kinds = {"wound" if e.do in ("damage", "direct") else e.do for e in effects}
    also = {_ALSO[kind] for kind in kinds if kind in _ALSO}
    return kinds | also | {"pay" for e in effects if e.pay} | ({kin} if kin else set())


def _needs(effects: Iterable[Effect]) -> set[str | None]:
    needs: set[str | None] = set()
    for effect in effects:
        needs |= {effect.per, effect.pay}
        if effect.grows:
            needs |= {*WAKING_KINDS}
        if effect.amount == "own_barrier" or effect.when == "walled":
            needs.add("barrier")
        if isinstance(effect, Standing) and not effect.by_foe:
            needs |= {effect.on, effect.kin}
    return needs
