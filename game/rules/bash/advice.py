"""Clash, Slash & Bash for a learner: the rule in force, and moves and their reasons in words."""

from collections.abc import Iterator, Sequence
from random import Random

from game.rules.advice import Adviser
from game.rules.bash import events as ev
from game.rules.bash.actions import Aim, AnyAction, Attack, Cast, Decline, Hire, Move, Pick
from game.rules.bash.knowledge import sample
from game.rules.bash.options import legal
from game.rules.bash.previews import Forecast, forecast, threats
from game.rules.bash.refusals import rule_of
from game.rules.bash.state import KNOCKOUT, Pending, View
from game.rules.bash.wording import aim_verb, card_text
from game.rules.phrases import capitalised, count, listed, sentence


def rule_in_force(seen: View) -> str:
    closing = "CSB-17" if seen.setup.clock else "CSB-28"
    if seen.outcome:
        return "CSB-11" if seen.outcome.cause == KNOCKOUT else closing
    if seen.pending:
        return rule_of(seen.pending)
    if seen.turn >= seen.setup.last_turn - 1:
        return closing
    kinds = set(map(type, _options(seen))) if seen.active == seen.seat else set()
    by_kind = ((Attack, "CSB-10"), (Move, "CSB-8"), (Hire, "CSB-6"), (Cast, "CSB-7"))
    return next((rule for kind, rule in by_kind if kind in kinds), "CSB-5")


def _options(seen: View) -> Sequence[AnyAction]:
    return legal(sample(seen, Random(0)))


def _who(seen: View, grid: int) -> str:
    unit = seen.units[grid]
    whose = "your" if unit and unit.seat == seen.seat else "their"
    return f"{whose} {seen.card_on(grid).name if unit else 'noble'}"


def in_words(seen: View, action: AnyAction) -> str:
    cards, grids = seen.setup.cards, seen.setup.board.grids
    match action:
        case Hire(card, grid):
            return f"Hire {cards[card].name} on {grids[grid].name}"
        case Cast(card, target):
            return f"Cast {cards[card].name}" + (
                "" if target is None else f" on {_who(seen, target)}"
            )
        case Move(grid, to):
            return f"Move {seen.card_on(grid).name} to {grids[to].name}"
        case Attack(grid, target, via):
            way = "" if via in (None, grid) else f", by way of {grids[via or 0].name}"
            return f"Attack {_who(seen, target)} with {seen.card_on(grid).name}{way}"
        case Aim() | Pick() | Decline() if seen.pending:
            return _answer_in_words(seen, seen.pending, action)
    return "End your turn"


def _answer_in_words(seen: View, pending: Pending, answer: Aim | Pick | Decline) -> str:
    verb = capitalised(aim_verb(pending.effect))
    if isinstance(answer, Decline):
        return f"Decline the effect of {seen.setup.name_of(pending.card)}"
    if isinstance(answer, Pick):
        return f"Put {seen.setup.name_of(answer.card)} on top of your deck"
    if pending.target is None:
        return f"{verb} {_who(seen, answer.target)}"
    return f"{verb} {_who(seen, pending.target)} to {seen.setup.board.grids[answer.target].name}"


def reason(seen: View, plan: Sequence[AnyAction]) -> str:
    line, first = list(_played_out(seen, plan)), plan[0]
    if not line:
        return _for_ending(seen)
    if (end := line[-1].after.outcome) and seen.seat in end.winners:
        health = seen.sides[1 - seen.seat].health
        if len(line) == 1:
            return f"Takes their last {health} health, and wins."
        return f"The first of {len(line)} moves that take their last {health} health this turn."
    after = line[0].after
    if isinstance(first, Hire | Move):
        grid = first.grid if isinstance(first, Hire) else first.to
        for action, told in zip(plan[1:], line[1:], strict=False):
            if isinstance(action, Attack) and action.grid == grid:
                return f"From there its attack {listed(_deeds(seen, told))}."
        stands = _stands(seen, after, grid, first) if after.units[grid] else ()
        return sentence(listed([*_deeds(seen, line[0]), *stands]))
    # A choice that only leads to another is explained by what the two do.
    for told in line[: 1 + bool(after.pending and after.pending.target is not None)][::-1]:
        if deeds := listed(_deeds(seen, told)):
            return sentence(deeds)
    if after.pending and after.pending.target is not None:
        return f"Lets you choose where {_who(after, after.pending.target)} goes."
    if seen.pending and seen.pending.effect == "fetch":
        return f"Leaves all {len(seen.sides[seen.seat].deck)} cards of your deck in their order."
    if seen.pending and seen.pending.effect == "swap" and seen.pending.grid is not None:
        name, home = seen.card_on(seen.pending.grid).name, _roads(seen, seen.pending.grid)
        return f"{name} stays where it entered, {home} from their noble."
    return f"Leaves all {sum(map(bool, seen.units))} on the map where they stand."


def _played_out(seen: View, plan: Sequence[AnyAction]) -> Iterator[Forecast]:
    for action in plan:
        if not (told := forecast(seen, action)):
            return
        yield told
        seen = told.after


def _roads(seen: View, grid: int) -> str:
    board = seen.setup.board
    return count(board.distances[grid][board.homes[1 - seen.seat]], "road")


def _stands(seen: View, after: View, grid: int, action: Hire | Move) -> Iterator[str]:
    """Where a mercenary ends up, and who could then get at it."""
    card, roads = after.card_on(grid), _roads(seen, grid)
    if isinstance(action, Hire):
        yield f"stands {roads} from their noble with ATK {card.atk}, DEF {card.defence}"
    else:
        before = _roads(seen, action.grid)
        yield f"ends {roads} from their noble" + f", not {before.split()[0]}" * (before != roads)
    was, now = (threats(each) for each in (seen, after))
    home, cards = seen.setup.board.homes[seen.seat], seen.setup.cards
    if barred := [t for t in was.get(home, ()) if t not in now.get(home, ())]:
        yield f"bars the way of {cards[barred[0].card].name} to yours"
    elif grid not in now and isinstance(action, Move) and action.grid in was:
        yield f"leaves the reach of {cards[was[action.grid][0].card].name}"
    elif isinstance(action, Hire) and (text := card_text(card)) and card.trigger == "static":
        yield f"brings its effect ({text[0].lower()}{text[1:-1]})"


def _deeds(seen: View, told: Forecast) -> Iterator[str]:
    cards = seen.setup.cards
    for event in told.events:
        match event:
            case ev.Attacked(defender=str(key), blow=blow, counter=counter):
                verb = "kills" if blow.kills else "cannot kill"
                fate = "in a trade" if counter and counter.kills else "unharmed"
                foe = seen.cards[1 - seen.seat][key]
                yield f"{verb} {foe.name} {fate} (ATK {blow.atk}, DEF {foe.defence})"
            case ev.Died(card=key, because="struck" | "crushed" as how):
                yield f"leaves {cards[key].name} {'crushed' if how == 'crushed' else 'dead'}"
            case ev.Shifted(card=key, to=to):
                yield f"sends {cards[key].name} to {seen.setup.board.grids[to].name}"
            case ev.Stunned(card=key):
                yield f"makes {cards[key].name} miss 1 turn"
            case ev.Fetched(card=key, pile=pile):
                yield f"makes {cards[key].name} " + (
                    "yours to play again" if pile == "hand" else "your next draw"
                )
            case ev.Bounced(card=key):
                yield f"takes {cards[key].name}, which cost {cards[key].cost}, off the map"
            case ev.Swapped(card=key, to=to):
                yield f"puts {cards[key].name} {_roads(seen, to)} from their noble"
    for seat, whose in ((1 - seen.seat, "their"), (seen.seat, "your")):
        before, after = seen.sides[seat].health, told.after.sides[seat].health
        if before != after:
            yield f"takes {whose} noble from {before} to {after}"
    if any(isinstance(event, ev.Played) and event.grid is None for event in told.events):
        spent = seen.coins - told.after.coins
        purse = f"takes your coins from {seen.coins} to {told.after.coins}"
        yield f"costs {count(spent, 'coin')}" if spent >= 0 else purse


def _for_ending(seen: View) -> str:
    options = _options(seen)
    own, theirs = (seen.sides[seat].health for seat in (seen.seat, 1 - seen.seat))
    if seen.turn == seen.setup.last_turn:
        return f"The game ends now, with health at {own} to {theirs}."
    plays = any(isinstance(action, Hire | Cast) for action in options)
    purse = (
        f"You keep {count(len(seen.hand), 'card')} for later"
        if plays
        else f"No card can be played with {count(seen.coins, 'coin')}"
    )
    attacks = [forecast(seen, action) for action in options if isinstance(action, Attack)]
    if not attacks:
        return f"{purse}, and no attack is open."
    blows = [e for told in attacks if told for e in told.events if isinstance(e, ev.Attacked)]
    if all(blow.defender and not blow.blow.kills for blow in blows):
        return f"{purse}, and no attack would kill."
    if all(blow.counter and blow.counter.kills for blow in blows):
        return f"{purse}, and any attack would lose the attacker."
    return f"{purse}, with health at {own} to {theirs}."


def is_answered(then: View, now: View) -> bool:
    return now.turn > then.turn and now.active == now.seat


ADVISER = Adviser(
    rule_in_force=rule_in_force, in_words=in_words, reason=reason, is_answered=is_answered
)
