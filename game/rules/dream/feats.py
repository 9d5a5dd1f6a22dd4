"""The figures of a run that deeds ask for. Each is the best that the run has reached."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.rules.contract import Event
from game.rules.crystal import events as told
from game.rules.crystal.reactions import triggers
from game.rules.crystal.state import HOUSE
from game.rules.dream.land import DREAMER, Land
from game.rules.dream.state import Run

_OF_A_ROUND = ("energy", "hero", "chain", "blow")
"""The others are added up over a match."""
_ONCE: dict[type[Event], str] = {told.Woke: "wake", told.Grew: "grow", told.Charged: "hero"}


def of_match(steps: Iterable[Sequence[Event]]) -> dict[str, int]:
    """From each step's events. A whole round resolves in one step."""
    feats: Counter[str] = Counter()
    for events in steps:
        done: Counter[str] = Counter()
        for feat, amount in (pair for event in events for pair in _counted(event)):
            done[feat] += amount
        for feat, amount in done.items():
            feats[feat] = max(feats[feat], amount) if feat in _OF_A_ROUND else feats[feat] + amount
    return feats


def _counted(event: Event) -> Iterator[tuple[str, int]]:
    if getattr(event, "seat", None) != DREAMER:
        return
    by_charm = (getattr(event, "card", None) or "").startswith(HOUSE)
    for _, trigger, points in triggers(event):
        yield "blow" if trigger == "wound" else trigger, 1 if trigger == "pay" else points
        yield "chain", by_charm and trigger not in ("waste", "pay")
    match event:
        case told.DiceChanged(_, _, "keep"):
            yield "keep", 1
        case _ if feat := _ONCE.get(type(event)):
            yield feat, 1


def noted(run: Run, in_a_match: Mapping[str, int] = {}) -> Run:
    deck = run.deck
    now: dict[str, int] = {
        **Counter[str](member.kin for member in deck.party if member.kin),
        **in_a_match,
        "floor": run.floor.number + (run.ending == "won"),
        "forged": sum(card.forged for card in (deck.hero, *deck.party)),
        "charms": len(run.charms),
        "sand": run.sand,
    }
    better = {feat: amount for feat, amount in now.items() if amount > run.feats.get(feat, 0)}
    return replace(run, feats=run.feats | better) if better else run


def deeds_done(land: Land, run: Run) -> list[str]:
    return [key for key, deed in land.deeds.items() if run.feats.get(deed.feat, 0) >= deed.amount]
