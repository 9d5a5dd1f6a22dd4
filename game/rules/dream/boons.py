"""What each boon does to a run."""

from msgspec.structs import replace

from game.rules.crystal.cards import MIN_PARTY
from game.rules.dream import draws, floors
from game.rules.dream.forge import forgings
from game.rules.dream.land import Boon, Charm, Land
from game.rules.dream.state import MOST_LIFE, Bout, Offer, Run, Scene, Step, Ware

AT_ONCE = ("life", "most_life", "sand", "candle", "lose_charm", "lift_curse")
"""Those that ask nothing."""


def grant(land: Land, run: Run, boon: Boon) -> Run:
    """A boon that asks something puts its step first among the things to do."""
    if boon.do in AT_ONCE:
        return _changed(run, boon)
    if boon.do == "descend":
        return _descend(land, run)
    match step := _step(land, run, boon):
        case None | Offer(wares=()):
            return run
        case Offer("charm", (Ware(charm=Charm() as charm),)) if boon.amount == 1:
            return replace(run, charms=(*run.charms, charm))
        case Bout(foe=foe, rules=rules):
            run = _meeting(run, foe.name, foe.id, *(rule.id for rule in rules))
        case Scene(card):
            run = _meeting(run, card.name, card.id)
    return replace(run, todo=(step, *run.todo))


def why_not_pay(run: Run, cost: Boon) -> str:
    match cost.do:
        case "life" | "most_life" if getattr(run, cost.do) <= -cost.amount:
            return "It would cost the last of your life."
        case "sand" if run.sand < -cost.amount:
            return f"It costs {-cost.amount} sand, and you have {run.sand}."
        case "candle" if run.floor.candle < -cost.amount:
            return "The candle is too short."
        case "lose_card" if len(run.deck.party) <= MIN_PARTY:
            return f"A party needs {MIN_PARTY} members."
        case "lose_charm" if not newest_charm(run):
            return "You have no charm."
    return ""


def newest_charm(run: Run) -> Charm | None:
    return next((charm for charm in reversed(run.charms) if charm.grade != "curse"), None)


def _changed(run: Run, boon: Boon) -> Run:
    """Only a match takes the last of a dreamer's life."""
    amount = boon.amount
    match boon.do:
        case "life":
            return replace(run, life=max(1, min(run.most_life, run.life + amount)))
        case "most_life":
            most = max(1, min(MOST_LIFE, run.most_life + amount))
            return replace(run, most_life=most, life=min(most, run.life + max(0, amount)))
        case "sand":
            return replace(run, sand=max(0, run.sand + amount))
        case "candle":
            return replace(run, floor=replace(run.floor, candle=max(0, run.floor.candle + amount)))
        case "lose_charm":
            return replace(run, charms=tuple(c for c in run.charms if c != newest_charm(run)))
    return replace(run, charms=tuple(charm for charm in run.charms if charm.grade != "curse"))


def _descend(land: Land, run: Run) -> Run:
    if run.floor.number >= len(land.storeys):
        return replace(run, todo=(), ending="won")
    return replace(run, floor=floors.deal_floor(land, run.terms.seed, run.floor.number + 1))


def _step(land: Land, run: Run, boon: Boon) -> Step | None:
    rng, party = run.chance(boon.do, boon.of), tuple(Ware(member) for member in run.deck.party)
    match boon.do:
        case "rival" | "nightmare" | "keeper":
            return draws.bout(land, run, boon.do, rng)
        case "card":
            return Offer(
                "card", tuple(map(Ware, draws.cards(land, run, boon.amount, boon.of, rng)))
            )
        case "charm":
            charms = draws.charms(land, run, boon.amount, boon.of, rng)
            return Offer("charm", tuple(Ware(charm=charm) for charm in charms))
        case "forge":
            return Offer("forge", tuple(forgings(run.deck, rng)))
        case "pedlar":
            return Offer("pedlar", tuple(draws.stock(land, run, rng)))
        case "lose_card":
            return Offer("lose_card", party * (len(party) > MIN_PARTY))
        case "keepsake":
            return Offer("keepsake", party * (run.terms.bed is not None))
    card = land.events.get(boon.of) or draws.event(land, run, boon.of, rng)
    return Scene(card) if card else None


def _meeting(run: Run, name: str, *ids: str) -> Run:
    """The room is remembered by the first thing met in it."""
    *before, here = run.path
    return replace(run, met=(*run.met, *ids), path=(*before, replace(here, met=here.met or name)))
