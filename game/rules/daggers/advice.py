"""Dagger Lords for a learner: the rule in force, and moves and their reasons in words."""

from collections.abc import Sequence
from statistics import mean

from game.rules.advice import Adviser
from game.rules.daggers.dice import hit_chance
from game.rules.daggers.odds import coming_rp, is_good_for, may_fire, odds, wounds
from game.rules.daggers.play import HOLD, SPENDS
from game.rules.daggers.state import Hold, Move, Pick, Step, View
from game.rules.daggers.wording import AIMS
from game.rules.phrases import percent

_RULES: dict[Step, str] = {
    "pick": "DL-14",
    "initiative": "DL-4",
    "interrupt": "DL-8",
    "boost": "DL-9",
    "again": "DL-7",
    "attack": "DL-7",
}
_SPEND_OR_HOLD: dict[Step, tuple[str, str]] = {
    "initiative": ("Boost your initiative", "Roll for initiative with no boost"),
    "interrupt": ("Interrupt", "Let the attack come"),
    "boost": ("Boost your {}", "Roll your {} with no boost"),
    "again": ("Attack again", "Stop attacking"),
    "attack": ("Attack", "Wait, and make no attack"),
}


def rule_in_force(seen: View) -> str:
    return "DL-14" if seen.outcome else _RULES[seen.step]


def in_words(seen: View, move: Move) -> str:
    if isinstance(move, Pick):
        return f"Pick {seen.setup.roster[move.gangster].name}"
    roll = "attack" if seen.chain[-1:] == (seen.seat,) else "defence"
    return _SPEND_OR_HOLD[seen.step][isinstance(move, Hold)].format(roll)


def reason(seen: View, plan: Sequence[Move]) -> str:
    move = plan[0]
    if isinstance(move, Pick):
        return _for_pick(seen, move)
    return _for_answer(seen, move) + _effects(seen, move)


def _effects(seen: View, move: Move) -> str:
    """What only this answer can set off for the viewer, or only the other for the rival."""
    other = SPENDS[seen.step] if isinstance(move, Hold) else HOLD
    ours, others = ({(e.seat, e.source): e for e in may_fire(seen, m)} for m in (move, other))
    for (seat, source), fired in ours.items():
        if (seat, source) not in others and is_good_for(seen.seat, fired):
            return f" It plays for {seen.name_of(seat, source)}."
    for (seat, source), fired in others.items():
        if (seat, source) not in ours and not is_good_for(seen.seat, fired):
            return f" It avoids {seen.name_of(seat, source)}."
    return ""


def _for_answer(seen: View, move: Move) -> str:
    spent, held = odds(seen, SPENDS[seen.step]), odds(seen, HOLD)
    assert spent
    if isinstance(move, Hold):
        return f"{_kept(seen)}. {_at(seen, move)}." if held else f"{_kept(seen)}."
    struck = seen.own if spent.of == "be_hit" else seen.rival
    lethal = struck.hp <= min(wounds(seen, move), default=0)
    stake = f" A hit fells {'you' if spent.of == 'be_hit' else 'them'}." * lethal
    chance = f"{percent(spent.chance)} {AIMS[spent.of]}"
    if held and held.of == spent.of:
        unless = ", if they do not boost" * bool(seen.rival.rp)
        return f"{chance} in place of {percent(held.chance)}{unless}.{stake}"
    helpless = "" if seen.rival.rp else " They have no RP to answer."
    instead = f", in place of {percent(held.chance)} to be hit" if held else ""
    return f"{chance} before boosts{instead}.{stake}{helpless}"


def _at(seen: View, move: Move) -> str:
    found = odds(seen, move)
    assert found
    return f"{percent(found.chance)} {AIMS[found.of]}" + " before boosts" * bool(seen.rival.rp)


def _kept(seen: View) -> str:
    """What an RP that is not spent is good for."""
    rp, coming = seen.own.rp, coming_rp(seen, seen.seat)
    if coming is not None and coming != coming_rp(seen, seen.seat, spending=1):
        return f"Keeps {rp} RP, to activate with {coming}"
    if seen.step == "interrupt":
        return f"Keeps {rp} RP to boost your defence"
    if seen.step not in ("again", "attack"):
        return f"Keeps {rp} RP" + " to attack again" * (seen.active == seen.seat)
    if seen.first == seen.seat:
        return f"Keeps {rp} RP to answer their activation, which is still to come"
    risk = " and gives them no attack to interrupt" * bool(seen.rival.rp)
    if seen.duel_round == seen.setup.last_round:
        return f"Ends the duel on time, with HP at {seen.own.hp} to {seen.rival.hp}"
    return f"Ends the round with you on {seen.own.hp} HP{risk}"


def _for_pick(seen: View, move: Pick) -> str:
    own, rivals = seen.setup.roster[move.gangster], seen.setup.roster.values()
    hits = mean(hit_chance(own.brawl, rival.reflex, False, False) for rival in rivals)
    is_hit = mean(hit_chance(rival.brawl, own.reflex, False, False) for rival in rivals)
    return (
        f"Over the whole line-up: {percent(hits)} to hit, {percent(is_hit)} to be hit, {own.hp} HP."
    )


ADVISER = Adviser(rule_in_force=rule_in_force, in_words=in_words, reason=reason)
