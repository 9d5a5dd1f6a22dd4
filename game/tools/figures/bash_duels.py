"""Clash, Slash & Bash's ready-made decks, house rules and rivals, as normal bots find them.

python -m game.tools.figures.bash_duels starters GAMES  for the designer's two decks
python -m game.tools.figures.bash_duels decks GAMES     for each pair of ready-made decks
python -m game.tools.figures.bash_duels rules GAMES     for each house rule
python -m game.tools.figures.bash_duels rivals GAMES    for each of the campaign's rivals
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, cycle, islice
from statistics import median
from typing import NamedTuple

from game.campaign.matchup import Matchup
from game.content.bash import BashShelf
from game.content.campaign import story
from game.content.shelf import Choices
from game.lab.simulate import play_out
from game.lab.summary import interval
from game.rules.chance import derive_seed

EFFORT = 0.3
_SEATS = ("ai:normal",) * 2


class Duel(NamedTuple):
    """How one game went."""

    winners: tuple[int, ...]
    first: int
    turns: int
    cause: str


def duel(choices: Choices, name: str) -> Duel:
    """`name` seeds it."""
    match = Matchup("bash", choices).deal(derive_seed(name))
    result = play_out(match, EFFORT)
    return Duel(result.winners, match.setup.first, match.round, result.cause)


def _share(wins: Sequence[bool]) -> str:
    low, high = interval(sum(wins), len(wins))
    return f"{sum(wins) / len(wins):.0%} ({low:.0%} to {high:.0%}) of {len(wins)}"


def _course(duels: Sequence[Duel]) -> str:
    first = _share([each.first in each.winners for each in duels])
    turns, causes = [each.turns for each in duels], Counter(each.cause for each in duels)
    return f"first player {first}; median {median(turns):g} turns, most {max(turns)}; {causes}"


def _meet(pairs: Iterable[tuple[str, ...]], games: int) -> None:
    wins: defaultdict[str, list[bool]] = defaultdict(list)
    duels = []
    for pair in pairs:
        for number, first in zip(range(games), cycle(("red", "blue"))):
            duels.append(duel(Choices(_SEATS, pair, {"first": first}), f"{pair} {number}"))
            for seat, key in enumerate(pair):
                wins[key].append(seat in duels[-1].winners)
    for key, own in wins.items():
        print(f"{key}: {_share(own)}")
    print(_course(duels))


def starters(games: int) -> None:
    _meet([tuple(BashShelf().dealt_decks)], games)


def decks(games: int) -> None:
    _meet(combinations(BashShelf().decks, 2), games)


def rules(games: int) -> None:
    for key in BashShelf().house_rules:
        choices = Choices(_SEATS, (), {"house_rules": key})
        print(f"{key}: {_course([duel(choices, f'{key} {n}') for n in range(games)])}", flush=True)


def rivals(games: int) -> None:
    """The lent deck's wins, and those of the ready-made decks in turn."""
    shelf = BashShelf()
    players = {
        "lent": [story().tables["bash"].starter],
        "ready-made": [shelf.deck_list(key) for key in shelf.decks],
    }
    for rival in story().challenges.values():
        if (rival.game, rival.kind) != ("bash", "rival"):
            continue
        assert rival.bot
        assert rival.deck
        for label, lists in players.items():
            wins = []
            for number, listed in enumerate(islice(cycle(lists), games)):
                choices = Choices((_SEATS[0], rival.bot), (), rival.options, (listed, rival.deck))
                wins.append(0 in duel(choices, f"{rival.id} {number}").winners)
            print(f"{rival.id}, {label}: {_share(wins)}", flush=True)


if __name__ == "__main__":
    measures = {"starters": starters, "decks": decks, "rules": rules, "rivals": rivals}
    measures[sys.argv[1]](int(sys.argv[2]))
