"""Drawing what a room holds: cards, charms, wares, foes and events."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from game.rules.crystal.cards import MAX_PARTY, Member
from game.rules.dream.land import Charm, Event, Land, Need, Rank
from game.rules.dream.state import MOST_LIFE, Bout, Run, Ware

_FOR_A_TILE, _FOR_A_NIGHTMARE = 10, 25
"""What a rival's health grows by, in percent. The first tile of a floor adds nothing."""
_STOCK = 2
"""Of cards, and of charms."""


def cards(land: Land, run: Run, amount: int, of: str, rng: Random) -> list[Member]:
    """`of` is a kind or a rarity. A legendary counts as a rare."""

    def share(card: Member) -> int:
        fits = of in ("", card.kin, card.rarity) or (of, card.rarity) == ("rare", "legendary")
        return fits and max(bool(of), land.rarities[card.rarity].share_on(run.floor.number))

    drawn = _shuffled({key: share(card) for key, card in land.members.items()}, rng)
    return [land.members[key] for key in drawn if key not in run.deck.members][:amount]


def charms(land: Land, run: Run, amount: int, of: str, rng: Random) -> list[Charm]:
    """`of` is a grade or an id. Locked ones are passed over last, so a seed draws alike for all."""
    shares = {
        key: of in (key, charm.grade) if of else land.grades[charm.grade].share_on(run.floor.number)
        for key, charm in land.charms.items()
    }
    held, deeds = {charm.rule.id for charm in run.charms}, run.terms.deeds
    drawn = (land.charms[key] for key in _shuffled(shares, rng) if key not in held)
    found = (c for c in drawn if deeds is None or c.deed in ("", *deeds) or of == c.rule.id)
    return list(found)[:amount]


def stock(land: Land, run: Run, rng: Random) -> Iterable[Ware]:
    for card in cards(land, run, _STOCK, "", rng):
        yield Ware(member=card, price=land.rarities[card.rarity].price)
    for charm in charms(land, run, _STOCK, "", rng):
        yield Ware(charm=charm, price=land.grades[charm.grade].price)
    for service in rng.sample([*land.services.values()], min(_STOCK, len(land.services))):
        yield Ware(service=service, price=service.price)


def bout(land: Land, run: Run, rank: Rank, rng: Random) -> Bout:
    if rank == "keeper":
        return Bout(run.floor.keeper, rank, run.floor.keeper.rules)
    floor = min(run.floor.number, max(foe.floor for foe in land.rivals.values()))
    foe = land.rivals[_fresh([k for k, foe in land.rivals.items() if foe.floor == floor], run, rng)]
    twists = [land.nightmares[_fresh([*land.nightmares], run, rng)]] if rank == "nightmare" else []
    percent = 100 + _FOR_A_TILE * (len(run.floor.tiles) - 2) + _FOR_A_NIGHTMARE * len(twists)
    health = max(1, min(MOST_LIFE, foe.health * percent // 100))
    return Bout(replace(foe, health=health), rank, (*foe.rules, *twists))


def event(land: Land, run: Run, deck: str, rng: Random) -> Event | None:
    """A sequel comes before any other card of its deck."""
    cards = [card for card in land.events.values() if card.deck == deck and meets(run, card.when)]
    due = [card.id for card in cards if card.id in run.awaited and card.id not in run.met]
    keys = due or [card.id for card in cards if not card.sequel]
    return land.events[_fresh(keys, run, rng)] if keys else None


def meets(run: Run, need: Need | None) -> bool:
    match need:
        case None:
            return True
        case "cursed":
            return any(charm.grade == "curse" for charm in run.charms)
        case "hurt":
            return 2 * run.life <= run.most_life
        case "full_party":
            return len(run.deck.party) == MAX_PARTY
    return any(member.kin == need for member in run.deck.party)


def _fresh(keys: Sequence[str], run: Run, rng: Random) -> str:
    return min(rng.sample(keys, len(keys)), key=run.met.count)


def _shuffled(shares: dict[str, int], rng: Random) -> Iterable[str]:
    """Each key that has a share, once. One with a larger share tends to come sooner."""
    bag = [key for key, share in shares.items() for _ in range(share)]
    rng.shuffle(bag)
    return dict.fromkeys(bag)
