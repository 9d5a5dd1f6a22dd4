"""Shard Duel for a learner: the rule in force, and moves and their reasons in words."""

from collections.abc import Iterator, Sequence

from game.rules.advice import Adviser
from game.rules.phrases import listed, percent, sentence
from game.rules.shards import events as e
from game.rules.shards import moves as m
from game.rules.shards.damage import blow_of
from game.rules.shards.legality import counters, roams
from game.rules.shards.moves import Move, Target
from game.rules.shards.odds import vie_odds
from game.rules.shards.preview import Preview, preview, preview_pass
from game.rules.shards.state import RUNS_AWAY_AT, View
from game.rules.shards.wording import STATUS_NAMES, card_text

_VIES = {"shards": "SD-26", "paralysis": "SD-32", "snatch": "SD-29"}


def rule_in_force(seen: View) -> str:
    player = seen.players[seen.asked]
    match seen.phase:
        case "counter":
            return "SD-19" if seen.chain[-1].manner == "creature" else "SD-20"
        case "throw" if seen.vie:
            return _VIES[seen.vie.purpose]
        case "rival":
            return "SD-29"
        case "curse":
            return "SD-33"
        case "act" if "paralyse" in player.statuses:
            return "SD-32"
        case "act" if player.cursed_zones:
            return "SD-33"
        case "act":
            return "SD-7" if player.idle == RUNS_AWAY_AT - 1 else "SD-3"
    return "SD-9"


def _name(seen: View, target: Target) -> str:
    creature = seen.creature_card(target)
    return seen.setup.cards[creature].name if creature else seen.setup.duelist(target.seat).name


def _held(seen: View, zone: int) -> str:
    return seen.setup.cards[seen.own.held(zone).card].name


def in_words(seen: View, move: Move) -> str:
    match move:
        case m.Cast(zone) if roams(seen, seen.seat, seen.setup.cards[seen.own.held(zone).card]):
            return f"Cast {_held(seen, zone)} into slot {move.column + 1}"
        case m.Cast(zone, target):
            return f"Cast {_held(seen, zone)}" + (f" at {_name(seen, target)}" if target else "")
        case m.Capture(zone, target):
            return f"Throw {_held(seen, zone)} at {_name(seen, target)} as a capture"
        case m.Attack(slot, target):
            return f"Attack {_name(seen, target)} with {_name(seen, Target(seen.seat, slot))}"
        case m.UseAbility(slot) | m.Rouse(slot):
            verb = "Rouse" if isinstance(move, m.Rouse) else "Use the ability of"
            return f"{verb} {_name(seen, Target(seen.seat, slot))}"
        case m.Counter(zone):
            return f"Counter with {_held(seen, zone)}"
        case m.CurseZones(zones):
            return f"Curse zones {listed(str(zone + 1) for zone in zones)}"
        case m.ChooseRival(seat):
            return f"Vie with {_name(seen, Target(seat))}"
        case m.Throw(sign):
            return f"Throw {sign.title()}"
    return "Take the hit" if isinstance(move, m.Decline) else "Pass"


def reason(seen: View, plan: Sequence[Move]) -> str:
    move, own = plan[0], seen.own
    match move:
        case m.Throw(sign):
            assert seen.vie
            odds = vie_odds(sign, seen.vie.signs, len(seen.vie.seats))
            return (
                f"Against a random throw every sign wins {percent(odds.win)}. Stay unpredictable."
            )
        case m.ChooseRival(seat):
            return f"The odds against {_name(seen, Target(seat))} are the same as against anyone."
        case m.CurseZones(zones):
            assert seen.cursing is not None
            hand = seen.players[seen.cursing].zones
            names = [seen.setup.cards[held.card].name for zone in zones if (held := hand[zone])]
            return f"Locks away {listed(names)} this round." if names else "Those zones are empty."
        case m.Decline():
            hit, options = _coming(seen), [preview(seen, each) for each in counters(seen)]
            price = min(option.mana + option.health for option in options)
            left = f"The {hit} damage leaves you {max(0, own.health - hit)} health."
            left += _traps(seen, preview(seen, move))
            return f"{left} A counter costs {price}, and you have {own.mana} mana."
        case m.Pass():
            if not preview_pass(seen).runs_away:
                return f"Keeps your {own.mana} mana, and your cards for counters."
            stake = sum(shard.mana for shard in seen.pool)
            return (
                f"Runs away and ends the round, with {own.mana} mana kept and {stake} to vie for."
            )
    return _for_play(seen, preview(seen, move))


def _coming(seen: View) -> int:
    return blow_of(seen, seen.chain[-1], Target(seen.seat)).amount


def _for_play(seen: View, told: Preview) -> str:
    price = f" for {told.mana} mana" * bool(told.mana) + f", paying {told.health} health" * bool(
        told.health
    )
    answer = ""
    if told.hit and told.hit.target.slot is None:
        answer = " They could counter." if told.answers else " It cannot be countered."
    risk = f" {percent(told.fumble)} to fumble." * bool(told.fumble)
    return sentence(listed(_deeds(seen, told)) + price) + _traps(seen, told) + answer + risk


def _traps(seen: View, told: Preview) -> str:
    if not told.blasts:
        return ""
    victim, amount = told.blasts[0], sum(blast.amount for blast in told.blasts)
    name = seen.setup.cards[victim.creature].name if victim.creature else _name(seen, victim.target)
    return f" {'Traps blast' if told.blasts[1:] else 'A trap blasts'} {name} for {amount}."


def _in_columns(seen: View, told: Preview) -> Iterator[str]:
    for event in told.events:
        match event:
            case e.Woken():
                yield f"readies {_name(seen, event.target)}"
            case e.Damaged(cause="scorch"):
                yield f"scorches {_name(seen, event.target)} for {event.amount}"
            case e.Moved(why="pinched"):
                yield f"pinches {seen.setup.cards[event.card].name}"


def _deeds(seen: View, told: Preview) -> Iterator[str]:
    move, hit = told.move, told.hit
    if isinstance(move, m.Counter):
        yield f"cancels {_coming(seen)} damage"
    if hit:
        name, health = _name(seen, hit.target), seen.body(hit.target).health
        fate = "captures" if told.captures else "kills" if hit.creature else "knocks out"
        lethal = hit.lost >= health
        yield f"{fate} {name}" if lethal else f"takes {name} from {health} to {health - hit.lost}"
    yield from _in_columns(seen, told)
    if told.healed:
        yield f"heals you by {told.healed}"
    for given in told.afflictions:
        if given.target.seat != seen.seat:
            yield f"leaves them {STATUS_NAMES[given.status].lower()}"
    if told.snatch:
        yield f"has {percent(told.snatch)} to snatch a shard"
    if isinstance(move, m.Rouse):
        yield f"frees {_name(seen, Target(seen.seat, move.slot))}, which is petrified"
    elif isinstance(move, m.Cast | m.UseAbility) and not (hit or told.healed or told.snatch):
        piece = (
            seen.own.held(move.zone) if isinstance(move, m.Cast) else seen.own.creature(move.slot)
        )
        card = seen.setup.cards[piece.card]
        text = "; ".join(line[0].lower() + line[1:-1] for line in card_text(card))
        if isinstance(move, m.UseAbility) or card.kind == "summon":
            yield f"counts as a play ({text.partition(': ')[2]})"
        elif card.kind == "independent":
            yield f"fields a creature with {card.power} power and {card.health} health"
        else:
            yield f"{'places a Helper' if card.kind == 'helper' else 'gives you a form'} ({text})"


def is_answered(then: View, now: View) -> bool:
    is_new_turn = now.phase == "act" and now.turn == now.seat and not (now.played or now.again)
    return is_new_turn or now.round > then.round


ADVISER = Adviser(
    rule_in_force=rule_in_force, in_words=in_words, reason=reason, is_answered=is_answered
)
