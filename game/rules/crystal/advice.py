"""Crystal Clash for a learner: the rule in force, and moves and their reasons in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.rules.advice import Adviser
from game.rules.crystal.conditions import ANSWERS
from game.rules.crystal.events import (
    AnyEvent,
    Charged,
    DiceChanged,
    Gained,
    Grew,
    Levelled,
    Paid,
    Struck,
)
from game.rules.crystal.odds import best_hope, most_woken, trick_odds, within_reach
from game.rules.crystal.placing import placements
from game.rules.crystal.play import as_seen
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import Assign, Keep, Move, UseTrick, View
from game.rules.crystal.tricks import tinkerer, turned
from game.rules.crystal.wording import condition_explained
from game.rules.phrases import count, listed, percent

_NEXT_ROLL = {
    "keep": "keep a {}",
    "lend": "add {} to your next roll",
    "jinx": "jinx their next roll",
}


def rule_in_force(seen: View) -> str:
    if seen.outcome:
        if seen.outcome.cause == "tie_break":
            return "CC-38"
        return "CC-24" if all(side.health for side in seen.sides) else "CC-20"
    if tinkerer(seen) is not None:
        return "CC-29"
    if seen.turn != seen.seat or not placements(seen.own, seen.deck):
        return "CC-9"
    figures = seen.figures(seen.seat)
    if figures.clock and seen.round == figures.closing_time:
        return "CC-24"
    return "CC-23" if seen.last_orders else "CC-7"


def in_words(seen: View, move: Move) -> str:
    match move:
        case Assign():
            return placings_in_words(seen, [move])
        case UseTrick(source, die, to):
            trick, name = seen.tricks(seen.seat)[source], seen.setup.name_of(seen.seat, source)
            return f"{trick.title()} the {die}{f' to {to}' * bool(to)} with {name}"
        case Keep():
            return "Keep your roll"
    return "Press Ready"


def placings_in_words(seen: View, moves: Sequence[Assign]) -> str:
    """One order for them all, such as "Put 2+3 on Owl and 6 on Rat"."""
    each = (f"{'+'.join(map(str, m.dice))} on {seen.deck.card(m.member).name}" for m in moves)
    return f"Put {listed(each)}"


def reason(seen: View, plan: Sequence[Move]) -> str:
    deck, roll, first = seen.deck, seen.own.roll, plan[0]
    if isinstance(first, UseTrick):
        return _for_trick(seen, first)
    if isinstance(first, Keep):
        if names := [deck.card(member).name for member in within_reach(deck, roll)]:
            most = most_woken(deck, roll)
            some = f"{most} of these: " * (most < len(names))
            return f"Your dice can already wake {some}{listed(names)}."
        return "It fits nobody, but a trick is never forced."
    state = as_seen(seen)
    state.sides[seen.seat].placed += tuple(move for move in plan if isinstance(move, Assign))
    events = resolve(state)
    if state.outcome and seen.seat in state.outcome.winners:
        how = (
            "at Closing Time" if state.sides[1 - seen.seat].health else "by breaking their crystal"
        )
        return f"Unless their dice stop it, you win {how}."
    hopes = " ".join(_hopes(seen, plan))
    if gains := listed(_yields(seen, events)):
        return f"Before their dice count, you {gains}. {hopes}".strip()
    if hopes:
        return hopes
    if isinstance(first, Assign):
        return "It yields nothing as things stand, but an unused die is lost."
    if placements(seen.own, deck):
        return f"Your hero stays on {seen.own.energy} of {seen.hero_cost(seen.seat)} energy."
    return "No free die fits a free member."


def _hopes(seen: View, plan: Sequence[Move]) -> Iterator[str]:
    for card in (seen.deck.card(move.member) for move in plan if isinstance(move, Assign)):
        for effect in card.effects:
            if effect.when in ANSWERS:
                yield f"{card.name} works {condition_explained(effect.when)}."
            elif effect.per == "foe_member":
                yield f"{card.name} gains from each member that they use."


def _yields(seen: View, events: Sequence[AnyEvent]) -> Iterator[str]:
    gains: Counter[str] = Counter()
    takes: Counter[str] = Counter()
    acts = dice = spare_attack = 0
    for event in events:
        match event:
            case Gained(seat=seen.seat):
                gains[event.stat] += event.gained
            case Struck(seat=seen.seat):
                takes[event.stat] += event.lost
                spare_attack += (event.power - event.lost) * (event.kind == "attack")
            case Charged(seat=seen.seat):
                acts += 1
            case Levelled(seat=seen.seat):
                dice += 1
    if dice:
        yield "buy a die" if dice == 1 else f"buy {dice} dice"
        del gains["gold"]
    if acts:
        yield "fill your hero" + f" {acts} times" * (acts > 1)
        del gains["energy"]
    for verb, amounts in (("gain", +gains), ("cost them", +takes)):
        if amounts:
            yield f"{verb} {', '.join(f'{n} {stat}' for stat, n in amounts.items())}"
    yield from dict.fromkeys(_prices_and_savings(seen, events))
    if spare_attack and not takes["barrier"]:
        yield f"have {spare_attack} attack for any barrier that they raise"


def _prices_and_savings(seen: View, events: Sequence[AnyEvent]) -> Iterator[str]:
    for event in events:
        match event:
            case Paid(seen.seat, _, stat, price):
                yield f"pay {price} {stat}"
            case Grew(seen.seat, source):
                yield f"grow {seen.setup.name_of(seen.seat, source)}"
            case DiceChanged(seen.seat, _, kind, amount):
                yield _NEXT_ROLL[kind].format(amount)


def reroll_in_words(seen: View, move: UseTrick) -> str:
    (chance, member), fewer = best_hope(seen, move), percent(trick_odds(seen, move).fewer)
    if member:
        name = seen.deck.card(member).name
        return f"{percent(chance)} to reach {name}, and {fewer} to use fewer members."
    return f"{percent(chance)} to use more members, and {fewer} fewer."


def _for_trick(seen: View, move: UseTrick) -> str:
    deck, odds, trick = seen.deck, trick_odds(seen, move), seen.tricks(seen.seat)[move.member]
    now, faces = (
        within_reach(deck, seen.own.roll),
        [move.to] if move.to else turned(trick, move.die),
    )
    new = [member for member, chance in odds.reach.items() if chance and member not in now]
    if len(faces) > 1:
        return reroll_in_words(seen, move)
    if new:
        names = listed(deck.card(member).name for member in new)
        return f"It becomes a {faces[0]}, which brings {names} within reach."
    roll = list(seen.own.roll)
    roll[roll.index(move.die)] = faces[0]
    woken = count(most_woken(deck, tuple(roll)), "member")
    return f"It becomes a {faces[0]}, and your dice can then use {woken} at once."


ADVISER = Adviser(rule_in_force=rule_in_force, in_words=in_words, reason=reason, together=(Assign,))
