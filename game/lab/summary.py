"""A simulation's report in words."""

from math import sqrt

from game.lab.simulate import Report
from game.rules.phrases import count
from game.rules.registry import GAMES

_Z_95 = 1.96


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate."""
    rate, spread = wins / games, _Z_95**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    margin = sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def describe(report: Report) -> str:
    stopped = " (stopped early)" if report.interrupted else ""
    rules, played = GAMES[report.game], count(report.games, "game")
    lines = [f"{rules.title}: {played}, seed {report.seed}{stopped}"]
    # Where every decided game has one winner among rivals, rates are of the decided games.
    decided = report.games - report.draws
    rivals = len(report.seats) > 1 and sum(report.wins) == decided
    total, of = (decided, "decided games") if rivals else (report.games, "games")
    for seat, wins in zip(report.seats, report.wins, strict=True):
        line = f"  {seat:<10}{wins:>6} wins"
        if total:
            low, high = interval(wins, total)
            line += f"  {wins / total:6.1%} of {of} (95%: {low:.1%} to {high:.1%})"
        lines.append(line)
    lines += [
        f"  {'no winner':<10}{report.draws:>6}",
        f"Wins by side: {', '.join(map(str, report.side_wins))}",
        f"Endings: {', '.join(f'{cause} {n}' for cause, n in report.causes.items())}",
        f"{rules.round_word.title()}s: median {report.rounds.median}, longest {report.rounds.max}",
        f"{report.decisions} decisions in {report.seconds:.1f} s",
    ]
    return "\n".join(lines + _thinking(report))


def _thinking(report: Report) -> list[str]:
    rows = [
        f"  {seat:<10}{cost.ms_per_decision:>14.2f}{cost.simulations_per_decision:>13.0f}"
        f"{cost.ms_per_game:>11.0f}{cost.longest_ms:>12.0f}"
        for seat, cost in zip(report.seats, report.thinking, strict=True)
        if cost and cost.decisions
    ]
    return ["Thinking:    ms a decision  simulations  ms a game  longest ms", *rows] if rows else []
