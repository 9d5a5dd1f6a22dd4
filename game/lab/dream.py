"""`simulate dream`: a bot dreams whole runs, with nothing locked."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median_low
from typing import NamedTuple

import msgspec

from game.ai import dream as bot
from game.content.dream import active_land
from game.content.shapes import word
from game.errors import UsageError, suggest
from game.lab.parallel import gathered, in_parallel
from game.lab.simulate import Rounds, SimulationRequest, Totals, play_out
from game.lab.summary import interval
from game.match.seats import RANDOM
from game.rules.chance import derive_seed
from game.rules.dream import play
from game.rules.dream.state import Bout, Run, Terms
from game.storage.dreams import Dream
from game.storage.replays_folder import record_replay

ANY = "any"
LONG_CHAIN = 10
"""Charms set off in one round."""
_MOST_SHOWN = 5


class _Plan(NamedTuple):
    request: SimulationRequest
    depth: str = "1"
    hero: str = ANY
    picks: str = "weighed"


class Tally(msgspec.Struct):
    runs: int = 0
    wins: int = 0


class FoeTally(msgspec.Struct):
    matches: int = 0
    wins: int = 0
    rounds: int = 0
    hurt: int = 0


class _Dreamt(NamedTuple):
    run: Run
    decisions: int
    matches: list[tuple[str, FoeTally]]


class DreamReport(Totals, kw_only=True):
    """What `simulate dream --json` prints. docs/dream.md describes each field."""

    matches: int
    long_chains: int
    heroes: dict[str, Tally]
    picks: dict[str, Tally]
    foes: dict[str, FoeTally]


def simulate_dreams(
    request: SimulationRequest, jobs: int = 1, progress: Callable[[int], None] | None = None
) -> DreamReport:
    """The same request gives the same tally for any `jobs`. Ctrl-C gives the runs finished."""
    with in_parallel(partial(_dream, _plan(request)), request.games, jobs, active_land) as finished:
        done, seconds, interrupted = gathered(finished, progress)
    runs = [each.run for each in done]
    lengths = [sum(match.rounds for _, match in each.matches) for each in done] or [0]
    return DreamReport(
        **request.echoed(),
        games=len(runs),
        wins=[sum(run.ending == "won" for run in runs)],
        decisions=sum(each.decisions for each in done),
        seconds=seconds,
        rounds=Rounds(median_low(lengths), max(lengths)),
        matches=median_low([len(each.matches) for each in done] or [0]),
        long_chains=sum(run.feats.get("chain", 0) >= LONG_CHAIN for run in runs),
        heroes=_tallied(runs, lambda run: [run.terms.hero]),
        picks=_tallied(runs, _picked),
        foes=_by_foe(done),
        interrupted=interrupted,
    )


def describe_dreams(report: DreamReport) -> str:
    won, stopped = report.wins[0], " (stopped early)" * report.interrupted
    low, high = interval(won, report.games) if report.games else (0, 1)
    common = Counter({key: tally.wins for key, tally in report.picks.items()})
    lines = [
        f"The Dream: {won} of {report.games} won (95%: {low:.0%} to {high:.0%}), "
        f"seed {report.seed}{stopped}",
        f"A run: median {report.matches} matches and {report.rounds.median} rounds",
        f"Runs with {LONG_CHAIN} charms set off in a round: {report.long_chains}",
        *(f"  {key:<18}won {t.wins:>4} of {t.runs}" for key, t in report.heroes.items()),
        "Most often in a win: " + ", ".join(f"{k} {n}" for k, n in common.most_common(_MOST_SHOWN)),
    ]
    return "\n".join([*lines, f"{report.decisions} decisions in {report.seconds:.1f} s"])


def _dream(plan: _Plan, index: int) -> _Dreamt:
    request, land = plan.request, active_land()
    hero = [*land.dreamers][index % len(land.dreamers)] if plan.hero == ANY else plan.hero
    terms = Terms(seed=derive_seed("dream", request.seed, index), hero=hero, depth=int(plan.depth))
    dream, rng, seat = Dream(play.start(land, terms)), Random(terms.seed), request.choices.seats[0]
    decisions, matches = 0, list[tuple[str, FoeTally]]()
    while not (run := dream.run).ending:
        if isinstance(bout := run.step, Bout):
            sitting = dream.begin_bout(land, seat)
            play_out(sitting.match, request.effort)
            dream.settle(land)
            won, hurt = dream.run.ending != "woke", run.life - sitting.match.view(0).own.health
            key = bout.rules[-1].id if bout.rank == "nightmare" else bout.foe.id
            matches.append((key, FoeTally(1, won, sitting.match.round, hurt)))
            decisions += len(sitting.match.steps)
            if request.record:
                record_replay(request.record, f"{index + 1:04}-{len(matches):02}", sitting)
        elif seat == RANDOM:
            dream.run = play.apply(land, run, rng.choice(play.legal(land, run)))
        else:
            action = bot.choose(land, run, rng, picks_at_random=plan.picks == RANDOM)
            dream.run = play.apply(land, run, action)
        decisions += not isinstance(bout, Bout)
    return _Dreamt(dream.run, decisions, matches)


def _picked(run: Run) -> list[str]:
    """What it ended with, and did not begin with."""
    dreamer = active_land().dreamers[run.terms.hero]
    cards = (key for key in run.deck.members if key not in dreamer.deck.members)
    return [*cards, *(charm.rule.id for charm in run.charms if charm not in dreamer.charms)]


def _tallied(runs: list[Run], keys_of: Callable[[Run], list[str]]) -> dict[str, Tally]:
    every = Counter(key for run in runs for key in keys_of(run))
    won = Counter(key for run in runs if run.ending == "won" for key in keys_of(run))
    return {key: Tally(every[key], won[key]) for key in sorted(every)}


def _by_foe(done: list[_Dreamt]) -> dict[str, FoeTally]:
    rows: dict[str, list[tuple[int, ...]]] = {}
    for key, match in sorted((pair for each in done for pair in each.matches), key=lambda p: p[0]):
        rows.setdefault(key, []).append(msgspec.structs.astuple(match))
    return {key: FoeTally(*map(sum, zip(*own, strict=True))) for key, own in rows.items()}


def _plan(request: SimulationRequest) -> _Plan:
    choices, land = request.choices, active_land()
    if len(choices.seats) != 1 or choices.humans:
        raise UsageError("A simulated dream seats one bot, such as --seats ai:normal.")
    if choices.decks:
        raise UsageError("In a dream the party is found on the way. Use --option hero=ID.")
    known = {
        "depth": [str(depth + 1) for depth in range(len(land.depths))],
        "hero": [ANY, *land.dreamers],
        "picks": ["weighed", RANDOM],
    }
    options = {word(key): word(value) for key, value in choices.options.items()}
    for key, value in options.items():
        if key not in known:
            raise UsageError(f"Unknown option {key!r}. {suggest(key, known)}")
        if value not in known[key]:
            raise UsageError(f"Option {key} cannot be {value!r}. {suggest(value, known[key])}")
    return _Plan(request, **options)
