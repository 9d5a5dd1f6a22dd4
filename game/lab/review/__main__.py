"""`python -m game.lab.review check|fit|time [GAME]... [--games N]`; see docs/replays.md."""

import argparse

import msgspec

from game.lab.review.calibration import Forecast, bands, calibration, forecasts
from game.lab.review.corpus import bot_games, bot_timelines
from game.lab.review.fitting import fit
from game.lab.review.model import WEIGHTS, fitted_weights
from game.lab.review.timing import waits
from game.rules.registry import GAMES


def check(games: list[str], count: int) -> None:
    """Each game's row of docs/figures.md, then what came of their estimates, taken together."""
    print("| Game | Matches | Brier score | Base rate's | Calibration error |")
    print("|---|---|---|---|---|")
    pooled: list[Forecast] = []
    for game in games:
        made = forecasts(bot_timelines(game, count, "check"))
        pooled += made
        found = calibration(made)
        figures = f"{found.brier:.3f} | {found.base_brier:.3f} | {100 * found.error:.1f} points"
        print(f"| {GAMES[game].title} | {count} | {figures} |", flush=True)
    print("\n| Estimates | Their mean | Went on to win |\n|---|---|---|")
    for band in bands(pooled, 5):
        print(f"| {band.low:.0%} to {band.high:.0%} | {band.chance:.0%} | {band.won:.0%} |")


def refit(games: list[str], count: int) -> None:
    weights = fitted_weights() | {game: fit(bot_timelines(game, count, "fit")) for game in games}
    WEIGHTS.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


def time_longest(games: list[str], count: int) -> None:
    print("| Game | Moves | The whole line | Every decision |\n|---|---|---|---|")
    for game in games:
        longest = max(bot_games(game, count, "check"), key=lambda each: len(each.match.steps))
        seconds = " | ".join(f"{wait:.1f} s" for wait in waits(longest))
        print(f"| {GAMES[game].title} | {len(longest.match.steps)} | {seconds} |", flush=True)


_JOBS = {"check": (check, 200), "fit": (refit, 500), "time": (time_longest, 10)}
"""Each with its usual number of games."""


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m game.lab.review")
    parser.add_argument("job", choices=list(_JOBS))
    parser.add_argument("game", nargs="*", help="default: all that the job applies to")
    parser.add_argument("--games", type=int, metavar="N", help="how many bot games of each")
    args = parser.parse_args(argv)
    (job, usual), known = _JOBS[args.job], [*(fitted_weights() if args.job == "fit" else GAMES)]
    if args.games is not None and args.games < 1:
        parser.error("at least one game is needed")
    if not {*args.game} <= {*known}:
        parser.error(f"{args.job} takes any of: {', '.join(known)}")
    job(args.game or known, args.games or usual)


if __name__ == "__main__":
    main()
