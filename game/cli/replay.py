"""`replay`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import home_of
from game.errors import GameError, UsageError

if TYPE_CHECKING:
    from game.match.timeline import Difference, ReplayTimeline
    from game.storage.replays import Replay

NAME, ABOUT = "replay", "watch a replay or a suspended match, or verify or review it with no window"
_MOST_LISTED = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    jobs = parser.add_mutually_exclusive_group()
    jobs.add_argument(
        "--check",
        action="store_true",
        help="apply its actions again, and say where today's rules differ",
    )
    jobs.add_argument(
        "--review", action="store_true", help="say how much was luck, and list the mistakes"
    )
    parser.add_argument("--json", action="store_true", help="print the review as one JSON object")


def run(args: argparse.Namespace) -> None:
    from game.storage.replays import read_replay

    if args.json and not args.review:
        raise UsageError("--json prints the review, so it needs --review.")
    replay = read_replay(args.file)
    if args.review:
        print(_reviewed(args.file, replay, as_json=args.json))
        return
    if args.check:
        print(_checked(args.file, replay.timeline))
        return
    from game.scenes import routes
    from game.scenes.launch import opened

    with opened(home_of(args)) as app:
        routes.open_replay(app, replay)
        app.run()


def _reviewed(file: Path, replay: "Replay", *, as_json: bool) -> str:
    from game.lab.review import report
    from game.lab.review.swings import reviewed

    if replay.summary.result is None:
        raise GameError(
            f"{file} is a match that is not over, and a review would give away its secrets. "
            "Finish it, then review its file in replays/."
        )
    return (report.as_json if as_json else report.as_text)(replay, reviewed(replay.timeline))


def _checked(file: Path, timeline: "ReplayTimeline") -> str:
    match = f"{file}: {timeline.rules.title}, {len(timeline.record.steps)} actions"
    found = timeline.differences()
    if not found:
        return f"{match}. OK: the rules give the same match."
    lines = [f"{match}. The rules have changed since it was recorded. It can still be watched."]
    lines += [f"  {_where(timeline, each)}: {each.words}" for each in found[:_MOST_LISTED]]
    if more := found[_MOST_LISTED:]:
        lines.append(f"  and {len(more)} more")
    raise GameError("\n".join(lines))


def _where(timeline: "ReplayTimeline", difference: "Difference") -> str:
    if not difference.step:
        return "the deal"
    step = timeline.record.steps[difference.step - 1]
    when = f"{timeline.rules.round_word} {timeline.round_at(difference.step - 1)}"
    return f"action {difference.step} ({when}, seat {step.seat + 1}, {step.action})"
