"""Damage, the shards that it spawns, and gains of health and mana."""

from bisect import insort

from game.rules.shards.cards import BEATS, Effect, Element
from game.rules.shards.columns import rally
from game.rules.shards.events import Blow, Cause, Damaged, Healed, Log, ManaGained, ShardSpawned
from game.rules.shards.moves import Target
from game.rules.shards.state import Form, Link, Shard, State

SMALL, MEDIUM, LARGE = Shard(1), Shard(3), Shard(5)


def shard_for(lost: int) -> Shard:
    """SD-25."""
    return SMALL if lost <= 4 else MEDIUM if lost <= 8 else LARGE


def vying_order(shard: Shard) -> tuple[int, bool]:
    """SD-28: largest first, then oldest."""
    return -shard.mana, not shard.old


def blow_of(state: State, link: Link, target: Target) -> Blow:
    """What an attack would do if it landed."""
    card = state.setup.cards[link.card]
    if link.manner == "creature":
        return creature_blow(state, link.attacker, card.power, target)
    seat = link.seat
    if link.manner == "capture":  # SD-18
        power, might = state.setup.duelist(seat).attack, state.worn(seat, "grip")
    else:
        power, might = card.power, state.worn(seat, "might")
        if state.chain and link != state.chain[0]:
            might += state.worn(seat, "riposte")
    return _blow(state, seat, card.element, power, might, 0, target)


def creature_blow(state: State, source: Target, power: int, target: Target) -> Blow:
    """SD-33: a cursed creature has half power, rounded down. A rally comes on top."""
    assert source.slot is not None
    creature = state.players[source.seat].creature(source.slot)
    curse = power - power // 2 if "curse" in creature.statuses else 0
    element, might = (
        state.setup.cards[creature.card].element,
        rally(state, source.seat, source.slot),
    )
    return _blow(state, source.seat, element, power, might, curse, target)


def _blow(
    state: State, seat: int, element: Element, power: int, might: int, curse: int, target: Target
) -> Blow:
    """SD-22 to SD-24."""
    if target.slot is None:
        duelist = state.setup.duelist(target.seat)
        affinity = (element in duelist.weak) - (element in duelist.aligned)
        defence = duelist.defence + state.worn(target.seat, "armour")
    else:
        creature = state.players[target.seat].creature(target.slot)
        card = state.setup.cards[creature.card]
        affinity = (card.element in BEATS[element]) - (element in BEATS[card.element])
        defence = 0 if "curse" in creature.statuses else card.defence
    amount = max(state.figures(seat).least_damage, power + might - curse + affinity - defence)
    return Blow(element, power, might, curse, affinity, defence, amount)


def strike(state: State, target: Target, card: str, blow: Blow, log: Log, *, blast: bool) -> None:
    hurt(state, target, card, blow, "blast" if blast else "attack", log)


def hurt(
    state: State, target: Target, card: str, blow: Blow, cause: Cause, log: Log
) -> Shard | None:
    """SD-25: damage during turns spawns a shard, sized by the health really lost."""
    lost, form_lost = _wound(state, target, blow.amount)
    creature = state.creature_card(target)
    log.append(Damaged(target, creature, cause, card, blow, blow.amount, lost, form_lost))
    if not lost:
        return None
    shard = shard_for(lost)
    insort(state.pool, shard, key=vying_order)
    log.append(ShardSpawned(shard))
    return shard


def suffer_poison(state: State, target: Target, log: Log) -> None:
    """SD-30."""
    suffer(state, target, None, 1, log)


def suffer(state: State, target: Target, rule: str | None, amount: int, log: Log) -> None:
    """Poison, or a house rule's blast. It ignores element and defence, and makes no shard."""
    lost, form_lost = _wound(state, target, amount)
    creature = state.creature_card(target)
    cause: Cause = "blast" if rule else "poison"
    log.append(Damaged(target, creature, cause, rule, None, amount, lost, form_lost))


def _wound(state: State, target: Target, amount: int) -> tuple[int, int]:
    """SD-16: a Duelist and its form each take it all. Gives what each lost."""
    body, player = state.body(target), state.players[target.seat]
    lost, form_lost = min(amount, body.health), 0
    body.health -= lost
    if target.slot is None and (form := player.form):
        form_lost = min(amount, form.health)
        player.form = Form(form.card, form.health - form_lost)
    return lost, form_lost


def heal(state: State, seat: int, card: str, effect: Effect, log: Log) -> None:
    """SD-15 and SD-16."""
    player, most = state.players[seat], state.setup.max_health(seat)
    offered = _healing(effect, most)
    gained, form_gained = min(offered, most - player.health), 0
    player.health += gained
    if form := player.form:
        most = state.setup.cards[form.card].health
        form_gained = min(_healing(effect, most), most - form.health)
        player.form = Form(form.card, form.health + form_gained)
    log.append(Healed(seat, card, offered, gained, form_gained))


def _healing(effect: Effect, most: int) -> int:
    return -(-most * effect.amount // effect.out_of) if effect.out_of else effect.amount


def gain_mana(state: State, seat: int, card: str | None, offered: int, log: Log) -> None:
    """SD-27: excess mana is lost."""
    player = state.players[seat]
    gained = min(offered, state.setup.max_mana(seat) - player.mana)
    player.mana += gained
    log.append(ManaGained(seat, card, offered, gained))
