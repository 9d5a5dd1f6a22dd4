"""`python -m game.lab.review parts|calibration|blunders [GAME]...`; see docs/engine.md."""

import argparse
from collections import defaultdict
from math import sqrt
from statistics import fmean, median, stdev
from time import process_time

from game.lab.review.analysis import HARD_TO_SAY, Analysis, Point, Split
from game.lab.review.blunders import ranks
from game.lab.review.calibration import calibration, forecasts
from game.lab.review.corpus import QUICK, bot_games
from game.lab.review.swings import findings
from game.match.seats import LEVELS
from game.match.timeline import ReplayTimeline
from game.rules.registry import GAMES


def _timelines(game: str, count: int, effort: float) -> list[ReplayTimeline]:
    matches = (sitting.match for sitting in bot_games(game, count, effort))
    return [ReplayTimeline.of(match.rules, match.record()) for match in matches]


def parts(game: str, count: int) -> str:
    """From the first seat's side. Times are processor seconds."""
    splits, verdicts, charged, waits = list[Split](), [], defaultdict(list), []
    for timeline in _timelines(game, count, 1):
        analysis, began, line = Analysis(), process_time(), 0.0
        for finding in findings(timeline):
            analysis.add(finding)
            line = process_time() - began if isinstance(finding, Point) else line
        waits.append((line, process_time() - began))
        splits.append(analysis.split(0))
        verdicts.append(analysis.verdict(0))
        for seat, bot in enumerate(timeline.record.seats):
            charged[bot].append(-analysis.split(seat).own)
    lucks = [100 * split.luck for split in splits]
    costs = ", ".join(f"{LEVELS[b]} {100 * fmean(charged[b]):.0f}" for b in LEVELS if charged[b])
    return (
        f"unexplained, median {100 * median(abs(each.unexplained) for each in splits):.1f}; "
        f"hard to say {verdicts.count(HARD_TO_SAY)}; "
        f"luck {fmean(lucks):+.1f} ± {2 * stdev(lucks) / sqrt(count):.1f}; charged: {costs}; "
        f"longest line {max(line for line, _ in waits):.1f} s, "
        f"longest review {max(whole for _, whole in waits):.1f} s"
    )


def calibrated(game: str, count: int) -> str:
    found = calibration(forecasts(_timelines(game, count, QUICK)))
    return (
        f"Brier score {found.brier:.3f}, the base rate's {found.base_brier:.3f}; "
        f"calibration error {100 * found.error:.1f} points"
    )


def blunders(game: str, count: int) -> str:
    found = list(ranks(game, count))
    return f"{sum(rank in (1, 2, 3) for rank in found)} of {len(found)} among the three costliest"


_JOBS = {"parts": (parts, 24), "calibration": (calibrated, 240), "blunders": (blunders, 24)}
"""Each with its usual number of games."""


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m game.lab.review")
    parser.add_argument("job", choices=list(_JOBS))
    parser.add_argument("game", nargs="*", help="default: all")
    parser.add_argument("--games", type=int, metavar="N", help="how many bot games of each")
    args = parser.parse_args(argv)
    if args.games is not None and args.games < 2:
        parser.error("at least two games are needed")
    if not {*args.game} <= {*GAMES}:
        parser.error(f"the games are: {', '.join(GAMES)}")
    job, usual = _JOBS[args.job]
    for game in args.game or GAMES:
        count = args.games or usual
        print(f"{GAMES[game].title}, {count} games: {job(game, count)}", flush=True)


if __name__ == "__main__":
    main()
