"""Why one way to play is better than another, for Hint and for the review's "Why?"."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random
from statistics import median_low
from typing import Any, NamedTuple

from game.ai.engine.base import AnyEngine, Option
from game.ai.engine.lines import Line, played_out
from game.ai.registry import engine_for
from game.rules.advice import ADVISERS, Hint
from game.rules.blows import ONLOOKERS
from game.rules.chance import SeededTable, derive_seed
from game.rules.contract import AnyRules
from game.rules.phrases import listed, sentence, uncapitalised

_GUESSES, _AGREEING = 5, 4
"""A difference is told only if it shows on so many of the guesses at the secrets and the dice."""
_MOST_WORDED, _MOST_HINTED = 4, 3
_DIFFERENCES = {
    "wins": "is likely to win the game at once.",
    "survives": "meets a threat: otherwise {name} is likely to finish you.",
    "spares": "meets a threat: otherwise {name} is likely to take {amount} more of your health.",
    "kills": "is likely to be the end of their {name}.",
    "saves": "meets a threat: otherwise your {name} is likely to fall.",
    "wounds": "is likely to take {amount} more of their health.",
}
"""What a move does, the gravest first."""
_LONGEST_REASON = 170

Plan = Sequence[Any]


class Way(NamedTuple):
    """One side of a comparison."""

    line: Line
    going_on: str
    """How the seat finishes its move, where the plan leaves off before that."""
    does: str
    sequel: str
    """What comes of it in the line, if anything does."""


class Comparison(NamedTuple):
    """Two ways to play, each played out on the same guess."""

    reason: str
    """Such as "meets a threat…". It is empty if the replies show no clear difference."""
    better: Way
    other: Way


class _Difference(NamedTuple):
    name: str = ""
    amount: int = 0


def hint(game: str, view: Any, seed: int, effort: float) -> Hint:
    """Master's move, with what it has over the next best."""
    engine, adviser = engine_for(game, view), ADVISERS[game]
    best, *others = engine.options(view, effort, Random(seed))
    plain = adviser.hint(view, best.actions)
    if not isinstance(best.actions[0], adviser.together):
        later = [order for _, order in _orders(engine.rules, view, best.actions)][1:_MOST_HINTED]
        plain = plain._replace(then=f"Then {_in_order(later)}." * bool(later))
    if not others or engine.is_guess(best.actions[0]):
        return plain
    seat, other = view.seat, others[0]
    ours, theirs = (round(100 * option.chances[seat]) for option in (best, other))
    instead = _instead(engine.rules, view, best, other)
    if ours <= theirs:
        return plain._replace(odds=f"{ours}% to win, and about the same if you {instead}.")
    reason = plain.reason
    plans = (best.actions, other.actions)
    # Against a board alone there is no reply to foresee, and the rules' odds are the reason.
    if game in ONLOOKERS and (does := _contrast(engine, view, plans, seed, effort)[0]):
        both = f"{reason} It {does}"
        reason = both if len(both) <= _LONGEST_REASON else f"It {does}"
    odds = f"{ours}% to win, against {theirs}% if you {instead}."
    return plain._replace(reason=reason, odds=odds)


def comparison(
    better: Plan, other: Plan, game: str, view: Any, seed: int, effort: float
) -> Comparison:
    engine, adviser = engine_for(game, view), ADVISERS[game]
    reason, lines = _contrast(engine, view, (better, other), seed, effort)

    def way(line: Line, plan: Plan) -> Way:
        later = (step.action for step in line.steps[1:])
        actions = [plan[0], *takewhile(lambda action: not engine.is_guess(action), later)]
        orders = [order for _, order in _orders(engine.rules, view, actions)]
        rest = _in_order(orders[len(plan) :])
        does, lost = adviser.reason(view, actions[: len(orders)]), uncapitalised(toll(line))
        return Way(line, rest and f"Then {rest}.", does, lost and f"Played out here, {lost}")

    return Comparison(reason, *map(way, lines, (better, other)))


def plan_in_words(rules: AnyRules, view: Any, plan: Plan) -> str:
    """Its first few moves as a sentence, since a turn's point may lie in its second or third."""
    adviser = ADVISERS[rules.key]
    if isinstance(plan[0], adviser.together):
        return adviser.order(view, plan)
    return sentence(_in_order([order for _, order in _orders(rules, view, plan)]))


def toll(line: Line) -> str:
    """Who loses what in it, if anyone does."""
    if line.result:
        return "You win." if line.wins else "You lose." if line.result.winners else "Nobody wins."
    tolls = []
    for own, who in ((True, "you"), (False, "they")):
        health = line.health_lost(own=own)
        if lost := [f"{health} health"] * bool(health) + line.fallen(own=own):
            tolls.append(f"{who} lose {listed(lost)}")
    return sentence("; ".join(tolls)) if tolls else ""


def _in_order(orders: Sequence[str]) -> str:
    return ", then ".join(orders[:_MOST_WORDED]) + ", and so on" * (len(orders) > _MOST_WORDED)


def _orders(rules: AnyRules, view: Any, plan: Plan) -> Iterator[tuple[Any, str]]:
    """Each action with its words, as far as the first roll, reveal or change of turn."""
    adviser, seat = ADVISERS[rules.key], view.seat
    state, table = rules.sample(view, Random(0)), SeededTable(0)
    for action in plan:
        yield action, uncapitalised(adviser.in_words(rules.view(state, seat), action))
        seals = any(event.seals for event in rules.apply(state, action, table))
        if seals or table.position or rules.result(state) or rules.to_move(state) != seat:
            return


def _instead(rules: AnyRules, view: Any, best: Option, other: Option) -> str:
    """Only where the two differ, as an order."""
    ours, theirs = (dict(_orders(rules, view, each.actions)) for each in (best, other))
    if new := [order for action, order in theirs.items() if action not in ours]:
        return listed(new[:2]) + " instead"
    dropped = [order for action, order in ours.items() if action not in theirs]
    return f"do not {dropped[0]}" if dropped else "play it another way"


def _contrast(
    engine: AnyEngine, view: Any, plans: tuple[Plan, Plan], seed: int, effort: float
) -> tuple[str, list[Line]]:
    """What the first plan has over the second, if their replies show it, and a pair that does."""
    onlooker, pairs = ONLOOKERS.get(engine.rules.key), list[list[Line]]()
    least = max(1, onlooker.heavy // 3) if onlooker else 1
    found: dict[str, list[tuple[_Difference, list[Line]]]] = {kind: [] for kind in _DIFFERENCES}
    while max(map(len, found.values())) + _GUESSES - len(pairs) >= _AGREEING:
        guess = derive_seed("guess", seed, len(pairs))
        pairs.append(pair := [played_out(engine, view, plan, guess, effort) for plan in plans])
        for kind, difference in _differences(pair[0], pair[1], least):
            found[kind].append((difference, pair))
        for kind, shown in found.items():
            if len(shown) >= _AGREEING:
                amount = median_low(each.amount for each, _ in shown)
                name, *more = {each.name for each, _ in shown}
                name = "" if more else name  # it was only a guess at a hidden card
                unnamed = "creature" if kind in ("kills", "saves") else "the reply"
                typical = next(pair for each, pair in shown if each.amount == amount)
                return _DIFFERENCES[kind].format(name=name or unnamed, amount=amount), typical
    return "", pairs[0]


def _differences(better: Line, other: Line, least: int) -> Iterator[tuple[str, _Difference]]:
    """A gain counts if it is not paid for in kind, and health only from `least` up."""
    spared = other.health_lost(own=True) - better.health_lost(own=True)
    dealt = better.health_lost(own=False) - other.health_lost(own=False)
    wounds = [b for b in other.blows_to("wound", own=True) if b not in better.blows]
    culprit = max(wounds, key=lambda blow: blow.amount).name if wounds else ""
    if better.wins and not other.wins:
        yield "wins", _Difference()
    if other.result and not (other.wins or better.result):
        yield "survives", _Difference(culprit)
    if min(spared, spared + dealt) >= least:
        yield "spares", _Difference(culprit, spared)
    ours, theirs = (len(x.fallen(own=False)) - len(x.fallen(own=True)) for x in (better, other))
    for kind, more, fewer in (
        ("kills", better.fallen(own=False), other.fallen(own=False)),
        ("saves", other.fallen(own=True), better.fallen(own=True)),
    ):
        if len(more) > len(fewer) and ours > theirs:
            yield kind, _Difference(next((name for name in more if name not in fewer), more[0]))
    if min(dealt, spared + dealt) >= least:
        yield "wounds", _Difference(amount=dealt)
