"""Shard Duel's ready-made decks, house rules and tells, as normal bots find them.

python -m game.tools.figures.shards_duels starters GAMES  for each pair of starters
python -m game.tools.figures.shards_duels others GAMES    for each other deck and each starter
python -m game.tools.figures.shards_duels rules GAMES     for each rule, shared and one-sided
python -m game.tools.figures.shards_duels tells GAMES     against each level
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations, product
from statistics import mean, median
from typing import cast

from game.ai.registry import plan
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.match.match import Match
from game.match.seats import LEVELS
from game.rules.chance import derive_seed
from game.rules.shards import RULES
from game.rules.shards.events import Vied
from game.rules.shards.moves import Move, Throw
from game.rules.shards.state import Setup, State, View
from game.rules.shards.tells import tell
from game.rules.shards.vying import DEFEATS

Duel = Match[Setup, State, View, Move]
_NORMAL = "ai:normal"


def read_tell(view: View) -> Throw:
    assert view.vie is not None
    meant = tell(view, 1 - view.seat, len(view.own.signs)).meant
    return Throw(next(sign for sign in view.vie.signs if meant in DEFEATS[sign]))


def duel(name: str, decks: tuple[str, ...] = (), rules: str = "", read: str = "") -> Duel:
    """`name` seeds it. With `read`, seat 2 throws as that level does, and seat 1 reads it."""
    seed, seats = derive_seed(name), (_NORMAL,) * 2
    setup = active_shelf("shards").setup(Choices(seats, decks, {"house_rules": rules}), seed)
    match = Match(RULES, setup, seats, seed)
    while not match.result:
        seat = match.to_move
        view = match.view(seat)
        reading = read and view.phase == "throw"
        if reading and seat == 0:
            match.act(seat, read_tell(view))
        else:
            move = plan("shards", view, read if reading else _NORMAL, match.bot_seed(seat))[0]
            match.act(seat, cast(Move, move))
    return match


def score(match: Duel, seat: int = 0) -> float:
    assert match.result
    return float(seat in match.result.winners) if match.result.winners else 0.5


def _lengths(duels: list[Duel]) -> str:
    rounds = [each.round for each in duels]
    causes = Counter(each.result.cause for each in duels if each.result)
    return f"median {median(rounds):g} rounds, longest {max(rounds)}, {dict(causes)}"


def _meet(pairs: Iterable[tuple[str, str]], games: int) -> None:
    scores: defaultdict[str, list[float]] = defaultdict(list)
    duels = []
    for pair in pairs:
        met = [duel(f"{pair} {index}", pair) for index in range(games)]
        print(f"{pair[0]} against {pair[1]}: {mean(map(score, met)):.0%}", flush=True)
        for seat, key in enumerate(pair):
            scores[key] += (score(match, seat) for match in met)
        duels += met
    for key, own in scores.items():
        print(f"{key}: {mean(own):.1%} of {len(own)}")
    first = mean(score(match, match.setup.order[0]) for match in duels)
    print(f"first player: {first:.1%} of {len(duels)}; {_lengths(duels)}")


def starters(games: int) -> None:
    _meet(combinations(active_shelf("shards").dealt_decks, 2), games)


def others(games: int) -> None:
    shelf = active_shelf("shards")
    rest = (key for key in shelf.deck_names if key not in shelf.dealt_decks)
    _meet(product(rest, shelf.dealt_decks), games)


def rules(games: int) -> None:
    for key, shelved in {"none": None, **active_shelf("shards").house_rules}.items():
        line = f"{key}: {_lengths([duel(f'shared {n}', rules=key) for n in range(games)])}"
        if shelved and shelved.divisible:
            alone = mean(score(duel(f"alone {n}", rules=f"{key}@1")) for n in range(games))
            line += f"; alone it scores {alone:.0%}"
        print(line, flush=True)


def tells(games: int) -> None:
    for level in LEVELS:
        duels = [duel(f"tells {n}", read=level) for n in range(games)]
        events = (event for each in duels for step in each.steps for event in step.events)
        won = [e.winner == 0 for e in events if isinstance(e, Vied) and e.by == "hand"]
        print(f"{level}: wins {mean(won):.0%} of throws, and scores {mean(map(score, duels)):.0%}")


if __name__ == "__main__":
    measures = {"starters": starters, "others": others, "rules": rules, "tells": tells}
    measures[sys.argv[1]](int(sys.argv[2]))
