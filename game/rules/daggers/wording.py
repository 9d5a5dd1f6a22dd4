"""The words for gangsters, questions and events, made from the data that play uses."""

from collections.abc import Sequence
from typing import assert_never

from game.rules.daggers import events as told
from game.rules.daggers.house import MOMENTS, Verb
from game.rules.daggers.state import Gangster, Hold, Move, Pick, Setup, Step, View
from game.rules.house import MomentCame

_SPEND_OR_HOLD: dict[Step, tuple[str, str]] = {
    "initiative": ("Boost +{}", "No boost"),
    "interrupt": ("Interrupt", "Let it come"),
    "boost": ("Boost +{}", "No boost"),
    "again": ("Attack again", "Stop"),
    "attack": ("Attack", "Wait"),
}
_QUESTIONS: dict[Step, str] = {
    "pick": "Pick your gangster in secret.",
    "initiative": "Boost your initiative?",
    "interrupt": "Interrupt, and attack instead?",
    "boost": "Boost your attack?",
    "again": "Attack again?",
    "attack": "Attack, or wait?",
}
AIMS = {"first": "to go first", "hit": "to hit", "be_hit": "to be hit"}
_CAUSES: dict[told.Cause, str] = {
    "fall": "as the last one standing",
    "fewer_wounds": "on time, missing fewer HP",
    "acted_second": "on time, level on wounds, for activating second",
}
_EFFECTS_TOLD: dict[Verb, str] = {
    "bonus": "adds {} to the roll",
    "wound": "hits for {} more HP",
    "persist": "is not put off: the attack still stands",
    "rp": "gains {} RP",
    "steal": "steals {} RP",
    "heal": "regains {} HP",
    "harm": "takes {} HP off the rival",
    "slip": "slips, for {} HP",
}

_Choice = told.Picked | told.Committed | told.Locked | told.GangstersRevealed | told.BoostsRevealed
_Progress = told.DuelBegan | told.RoundBegan | told.ToppedUp | told.DuelEnded | told.Ended
_Deed = (
    told.Activated
    | told.Attacked
    | told.Interrupted
    | told.Allowed
    | told.Wounded
    | told.Stopped
    | told.Resumed
    | MomentCame
)


def stats(gangster: Gangster) -> str:
    return f"Reflex {gangster.reflex}, Brawl {gangster.brawl:+}, {gangster.hp} HP"


def round_of(setup: Setup, number: int) -> str:
    return f"{number} of {setup.last_round}" if setup.has_clock else str(number)


def question(seen: View) -> str:
    """What the seat to move is being asked."""
    if seen.step == "boost" and seen.chain and seen.chain[-1] != seen.turn:
        return "Boost your defence?"
    return _QUESTIONS[seen.step]


def boost_of(seen: View) -> int:
    return seen.terms(seen.seat).figures.boost


def label(seen: View, move: Move) -> str:
    """The words on the button for a legal move."""
    if isinstance(move, Pick):
        return seen.setup.roster[move.gangster].name
    return _SPEND_OR_HOLD[seen.step][isinstance(move, Hold)].format(boost_of(seen))


def sentence(event: told.AnyEvent, setup: Setup, names: Sequence[str]) -> str:
    """A line for the log. `names` has a name for each seat, in the third person."""
    if isinstance(event, _Choice):
        return _choice(event, setup, names)
    if isinstance(event, _Progress):
        return _progress(event, setup, names)
    if isinstance(event, told.Fired):
        return f"{names[event.seat]} {_EFFECTS_TOLD[event.do].format(event.amount)}."
    if isinstance(event, _Deed):
        return f"{names[event.seat]} {_deed(event)}."
    if isinstance(event, told.AttackRolled):
        sums = f"{_sum(event.attack, 'Brawl')} against {_sum(event.defence, 'Reflex')}"
        return f"{names[event.attacker]} {'hits' if event.hit else 'misses'}: {sums}."
    red, blue = (_sum(roll) for roll in event.rolls)
    tie = " The dice-off is {} to {}.".format(*event.dice_off) if event.dice_off else ""
    return f"{names[0]} rolls {red} and {names[1]} {blue}.{tie} {names[event.first]} is first."


def _sum(roll: told.Roll, stat: str = "") -> str:
    added = "".join(
        f" + {amount} {what}"
        for amount, what in ((roll.bonus, stat), (roll.boost, "boost"), (roll.extra, "bonus"))
        if amount
    )
    return f"{roll.total} ({roll.face}{added})" if added else str(roll.total)


def _choice(event: _Choice, setup: Setup, names: Sequence[str]) -> str:
    match event:
        case told.Picked(seat, gangster):
            return f"{names[seat]} picks {setup.roster[gangster].name} in secret."
        case told.Committed(seat, boosting):
            return f"{names[seat]} secretly chooses {'to' if boosting else 'not to'} boost."
        case told.Locked(seat):
            return f"{names[seat]} has chosen."
        case told.GangstersRevealed(gangsters):
            return "{} faces {}.".format(*(setup.roster[key].name for key in gangsters))
        case told.BoostsRevealed(boosts):
            if boosts[0] == boosts[1]:
                return "Both boost, for 1 RP each." if boosts[0] else "Nobody boosts."
            return f"{names[boosts.index(True)]} boosts for 1 RP."
    assert_never(event)


def _progress(event: _Progress, setup: Setup, names: Sequence[str]) -> str:
    match event:
        case told.DuelBegan(duel):
            return f"Duel {duel} begins."
        case told.RoundBegan(number):
            return f"Round {round_of(setup, number)}."
        case told.ToppedUp(hp, rp):
            gains = (f"{names[s]} {_top_up(hp[s], rp[s])}." for s in range(len(hp)))
            return f"Top-Up. {' '.join(gains)}"
        case told.DuelEnded(winner, cause, score):
            return f"{names[winner]} wins the duel {_CAUSES[cause]}: {score[0]} to {score[1]}."
        case told.Ended(result):
            if not result.winners:
                return "The match is called a draw."
            return f"{names[result.winners[0]]} wins the match."
    assert_never(event)


def _top_up(hp: int, rp: int) -> str:
    gains = " and ".join(f"{n} {what}" for n, what in ((hp, "HP"), (rp, "RP")) if n > 0)
    changes = [f"regains {gains}"] * bool(gains) + [f"gives up {-rp} RP"] * (rp < 0)
    return " and ".join(changes) or "regains nothing"


def _deed(event: _Deed) -> str:
    match event:
        case told.Activated(_, had, rp):
            return f"activates with {rp} RP" + (f", up from {had}" if rp > had else "")
        case told.Attacked():
            return "attacks for 1 RP"
        case told.Interrupted():
            return "interrupts for 1 RP, and attacks instead"
        case told.Resumed():
            return "carries on with the attack that was interrupted"
        case MomentCame(_, moment):
            return f"comes under a house rule {MOMENTS[moment]}"
        case told.Allowed():
            return "lets it come"
        case told.Wounded(_, lost, hp):
            return f"loses {lost} HP and " + (f"has {hp} left" if hp else "falls")
        case told.Stopped(_, rp):
            return f"stops with {rp} RP in hand" if rp else "is out of RP"
    assert_never(event)
