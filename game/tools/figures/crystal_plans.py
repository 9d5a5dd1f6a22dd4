"""Crystal Clash's ready-made decks against one another: score, length and choice.

    python -m game.tools.figures.crystal_plans --games 40
    python -m game.tools.figures.crystal_plans --games 40 --deck thief,dog,rat,cook

`ai:normal` plays both sides in duel mode. `--deck` names a hero and a party, to meet every deck.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean, median_low
from typing import NamedTuple

from game.content.crystal import CrystalShelf
from game.content.decklists import DeckList
from game.lab.simulate import play_out
from game.match.match import Match
from game.rules.chance import ScriptedTable, derive_seed
from game.rules.crystal import RULES
from game.rules.crystal.cards import Deck
from game.rules.crystal.house import LAST_ORDERS
from game.rules.crystal.placing import placements
from game.rules.crystal.state import Assign, Ready, Setup, Side, State
from game.rules.crystal.tally import is_better, tally_with


class Played(NamedTuple):
    """One game, for one side."""

    score: float
    rounds: int
    choices: int
    """The rounds that offered one, if they were counted."""


def assignments(side: Side, deck: Deck) -> Iterator[tuple[Assign, ...]]:
    yield side.placed
    for move in placements(side, deck):
        if not side.placed or move.member > side.placed[-1].member:
            further = side.copy()
            further.placed += (move,)
            yield from assignments(further, deck)


def offers_a_choice(state: State, seat: int) -> bool:
    """Whether no assignment is plainly as good as every other, if the foe places nothing."""
    state = state.copy()
    for side in state.sides:
        side.placed = ()
    ways = assignments(state.sides[seat], state.setup.decks[seat])
    tallies = [tally_with(state, seat, way) for way in ways]
    return not any(all(a == b or is_better(a, b, seat) for b in tallies) for a in tallies)


def duel(decks: Sequence[Deck], seed: int, watched: Sequence[Deck]) -> Iterator[Played]:
    match = Match(RULES, Setup((decks[0], decks[1])), ("ai:normal",) * 2, seed)
    winners, choices = play_out(match).winners, [0, 0]
    state = RULES.start(match.setup, ScriptedTable(*match.record().opening_picks))
    for step in match.steps:
        if isinstance(step.action, Ready) and decks[step.seat] in watched:
            choices[step.seat] += offers_a_choice(state, step.seat)
        RULES.apply(state, step.action, ScriptedTable(*step.picks))
    for seat in (0, 1):
        yield Played(seat in winners if winners else 0.5, match.round, choices[seat])


def summary(games: Sequence[Played]) -> str:
    return (
        f"median {median_low(game.rounds for game in games)} rounds, "
        f"{fmean(game.rounds >= LAST_ORDERS for game in games):.0%} reach Last Orders, "
        f"{fmean(game.score == 0.5 for game in games):.0%} drawn"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each pair of decks")
    parser.add_argument("--deck", help="the ids of a hero and a party, with commas between")
    asked, shelf = parser.parse_args(), CrystalShelf()
    watched = [shelf.decks[key] for key in shelf.dealt_decks]
    pairs = list(combinations(shelf.decks.values(), 2))
    if asked.deck:
        listed = DeckList("Challenger", tuple(asked.deck.split(",")))
        if refusals := shelf.why_not_list(listed):
            parser.error(refusals[0].reason)
        watched = [shelf.assemble(listed)]
        pairs = [(watched[0], deck) for deck in shelf.decks.values()]
    results: dict[Deck, list[Played]] = defaultdict(list)
    for one, other in pairs:
        for game in range(asked.games):
            decks = (other, one) if game % 2 else (one, other)
            seed = derive_seed(one.name, other.name, game)
            for deck, played in zip(decks, duel(decks, seed, watched), strict=True):
                results[deck].append(played)
    for deck in watched if asked.deck else results:
        games = results[deck]
        share = sum(game.choices for game in games) / sum(game.rounds for game in games)
        line = f"{deck.name}: {fmean(game.score for game in games):.1%} of {len(games)}"
        print(f"{line}, {summary(games)}" + f", a choice in {share:.0%}" * (deck in watched))
    print(f"All: {summary([game for games in results.values() for game in games])}")


if __name__ == "__main__":
    main()
