"""A position between rounds, as numbers. They say what the cards do, and never which they are."""

from math import fsum, sqrt

from game.rules.crystal.cards import WAKING_KINDS, Effect, Member
from game.rules.crystal.chances import chance_to_fire
from game.rules.crystal.conditions import ANSWERS
from game.rules.crystal.effects import read_amount
from game.rules.crystal.house import MAX_DICE, Standing
from game.rules.crystal.state import Side, State

_MADE = ("energy", "gold", "barrier", "heal", "attack", "drain", "tax", "jinx", "lend", "keep")
_HARMS = ("damage", "direct")
_TRAITS = (
    *(f"{kind} a round" for kind in (*_MADE, *_HARMS)),
    *(f"hero's {kind}" for kind in (*_HARMS, "attack", "barrier", "heal", "gold", "energy", "tax")),
    *("growth a round", "hero's growth", "wakings", "tricks", "members woken", "answers"),
    *("pays gold", "pays barrier", "pays health", "uses its barrier"),
    *(f"gains when {when}" for when in ("behind", "bare", "foe_bare", "walled", "late")),
    *("energy from one more die", "hero's cost", "spills", "acts first", "rules to come"),
)
_STANDING = (
    *("health", "root of health", "last health", "two health", "barrier", "root of barrier"),
    *("bare", "gold", "share of a die", "dice", "dice to roll", "kept dice", "charge"),
    *("one energy short", "pace", "readiness", "blow", "blow over the foe's barrier"),
    *("deadly", "share of the foe's life a round"),
)
FEATURES = (
    *(f"{whose}{name}" for whose in ("", "foe's ") for name in (*_STANDING, *_TRAITS)),
    *("round", "late", "last orders", "closing"),
)
_PLACE = {name: place for place, name in enumerate(_TRAITS)}
_ENERGY, _GOLD = _PLACE["energy a round"], _PLACE["gold a round"]
_DAMAGE, _DIRECT, _COST = _PLACE["hero's damage"], _PLACE["hero's direct"], _PLACE["hero's cost"]

_LIKELY = {"doubles": 0.25, "trio": 0.15, "alone": 0.4, "crowd": 0.3, "all_in": 0.5}
_SOMETIMES = 0.5
_DICE_A_MEMBER = 1.45


class Features:
    """For one set-up. What a deck yields changes seldom, so it is kept."""

    def __init__(self) -> None:
        self._traits: dict[object, list[float]] = {}
        self._reads_position: dict[object, bool] = {}

    def rows(self, state: State) -> tuple[list[float], list[float]]:
        """As each seat has it, once the round is resolved and before the next roll."""
        first, second = self._side(state, 0), self._side(state, 1)
        figures, coming = state.figures(0), state.round + 1
        clock = [
            min(coming, 15) / 5,
            coming >= figures.late,
            figures.clock / (1 + max(0, figures.last_orders - coming)),
            figures.clock / (1 + max(0, figures.closing_time - coming)),
        ]
        return first + second + clock, second + first + clock

    def _side(self, state: State, seat: int) -> list[float]:
        side, foe = state.sides[seat], state.sides[1 - seat]
        rolled, price = side.to_roll() + len(side.kept), state.die_price(seat)
        key = (seat, rolled, side.grown, side.moments, *self._variables(state, seat))
        if (traits := self._traits.get(key)) is None:
            traits = self._traits[key] = _traits(state, seat, rolled)
        cost, income = traits[_COST], traits[_ENERGY] + 0.2
        damage, direct, short = traits[_DAMAGE], traits[_DIRECT], max(0.5, cost - side.energy)
        blow = direct + damage * (not foe.barrier)
        return [
            side.health,
            sqrt(side.health),
            side.health == 1,
            side.health == 2,
            side.barrier,
            sqrt(side.barrier),
            not side.barrier,
            side.gold,
            min(1.5, (side.gold + traits[_GOLD]) / price) if price else 0,
            side.dice,
            rolled,
            len(side.kept),
            side.energy / cost,
            short <= 1,
            income / cost,
            min(2, income / short),
            min(1, blow / foe.health),
            min(2, damage / (foe.barrier + 1)),
            (blow >= foe.health) * min(1, income / short),
            income / cost * (direct / foe.health + damage / (foe.health + foe.barrier)),
            *traits,
        ]

    def _variables(self, state: State, seat: int) -> tuple[int, ...]:
        """All that an amount may be read from, if any of the seat's is."""
        side = state.sides[seat]
        if (reads := self._reads_position.get((seat, side.moments))) is None:
            deck = state.setup.decks[seat]
            effects = [e for card in (deck.hero, *deck.party) for e in card.effects]
            effects += [effect for _, effect in state.standing(seat)]
            reads = any(isinstance(effect.amount, str) for effect in effects)
            self._reads_position[seat, side.moments] = reads
        return (side.barrier, side.health, side.dice, state.sides[1 - seat].dice) if reads else ()


def _traits(state: State, seat: int, dice: int) -> list[float]:
    deck, side, figures = state.setup.decks[seat], state.sides[seat], state.figures(seat)
    traits = dict.fromkeys(_TRAITS, 0.0)
    tricks = len(state.tricks(seat))
    wakes = _wakes(deck.party, dice, tricks)

    def add(source: str, effect: Effect, times: float, name: str) -> None:
        amount = _amount(effect, state, seat) + effect.grows * side.grown.count(source)
        if effect.per:
            amount *= _counted(effect.per, deck.party, wakes, dice)
        if effect.when:
            likely = _LIKELY.get(effect.when, _SOMETIMES)
            traits["answers"] += times * (effect.when in ANSWERS)
            if f"gains when {effect.when}" in traits:
                traits[f"gains when {effect.when}"] += times * amount
            times *= likely
        if effect.pay:
            traits[f"pays {effect.pay}"] += times * effect.price
        if name in traits:
            traits[name] += times * amount
        traits["hero's growth" if "hero" in name else "growth a round"] += times * effect.grows
        traits["wakings"] += times * (effect.do in WAKING_KINDS)
        traits["uses its barrier"] += times * (effect.amount == "own_barrier")

    for member, chance in zip(deck.party, wakes, strict=True):
        for effect in member.effects:
            add(member.id, effect, chance, f"{effect.do} a round")
    for effect in deck.hero.effects:
        add(deck.hero.id, effect, 1, f"hero's {effect.do}")
    for source, rule in state.standing(seat):
        name = f"hero's {rule.do}" if rule.on == "hero" else f"{rule.do} a round"
        add(source, rule, _triggered(rule, deck.party, wakes), name)
    more = fsum(_wakes(deck.party, dice + 1, tricks)) / max(0.1, fsum(wakes)) - 1
    traits["energy from one more die"] = more * traits["energy a round"]
    traits["tricks"], traits["members woken"] = tricks, fsum(wakes)
    traits["hero's cost"], traits["spills"] = state.hero_cost(seat), figures.spill
    traits["acts first"] = state.setup.human == seat
    traits["rules to come"] = _awaited(state, seat, side)
    return list(traits.values())


def _wakes(party: tuple[Member, ...], dice: int, tricks: int) -> list[float]:
    """Roughly each member's chance of waking in a round, since all draw on the same dice."""
    alone = [float(chance_to_fire(member.numbers, min(dice, MAX_DICE))) for member in party]
    alone = [1 - (1 - chance) / (1 + tricks / 2) for chance in alone]
    total, room = fsum(alone), dice / _DICE_A_MEMBER + 0.5
    return [chance * room / sqrt(total * total + room * room) for chance in alone]


def _amount(effect: Effect, state: State, seat: int) -> float:
    return max(1, read_amount(effect, state, seat))


def _counted(per: str, party: tuple[Member, ...], wakes: list[float], dice: int) -> float:
    """What a `per` usually comes to."""
    usual = {"spare_die": dice / 3, "die_here": _DICE_A_MEMBER, "foe_member": 1.5, "point": 1.5}
    others = (chance for m, chance in zip(party, wakes, strict=True) if per in ("member", m.kin))
    return usual.get(per) or 0.5 + fsum(others)


def _triggered(rule: Standing, party: tuple[Member, ...], wakes: list[float]) -> float:
    """How often a standing effect comes, in a round or an act of the hero."""
    if rule.on == "wake":
        return fsum(c for m, c in zip(party, wakes, strict=True) if rule.kin in (None, m.kin))
    return {"round": 1, "hero": 1, "begin": 0, "roll": 0}.get(rule.on, _SOMETIMES)


def _awaited(state: State, seat: int, side: Side) -> int:
    return len(state.setup.terms.awaited(seat, side.moments)) if state.setup.house else 0
