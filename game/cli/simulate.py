"""`simulate`."""

import argparse
from pathlib import Path

import msgspec

from game.cli.arguments import (
    INTERRUPTED,
    add_match,
    add_mod,
    amount,
    choices_of,
    count,
    progress,
    seed,
    use_mods,
)
from game.match.seats import LAB_SEATS, SEATS
from game.rules.registry import GAMES

NAME, ABOUT = "simulate", "play bots against each other, with no window"
_CAMPAIGN, _DREAM = "campaign", "dream"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_match(parser, [*GAMES, _CAMPAIGN, _DREAM], needs_seats=True, seats=LAB_SEATS)
    add_mod(parser)
    parser.add_argument("--games", type=count, required=True, metavar="N", help="how many")
    parser.add_argument("--seed", type=seed, default=1, metavar="N", help="default: 1")
    parser.add_argument("--jobs", type=count, default=1, metavar="N", help="processes to use")
    parser.add_argument(
        "--effort",
        type=amount,
        default=1.0,
        metavar="F",
        help="scales every bot's budget (default: 1)",
    )
    parser.add_argument("--record", type=Path, metavar="DIR", help="keep a replay of each match")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    from game.lab.campaign import CampaignReport, describe_campaigns, simulate_campaigns
    from game.lab.dream import DreamReport, describe_dreams, simulate_dreams
    from game.lab.simulate import Report, SimulationRequest, simulate
    from game.lab.summary import describe

    def counted(done: int) -> None:
        progress(f"{done} of {args.games} games")

    use_mods(args)
    choices = choices_of(args, LAB_SEATS if args.game in GAMES else SEATS)
    request = SimulationRequest(args.game, choices, args.games, args.seed, args.effort, args.record)
    report: Report | CampaignReport | DreamReport
    if args.game == _CAMPAIGN:
        report = simulate_campaigns(request, args.jobs, counted)
        words = describe_campaigns(report)
    elif args.game == _DREAM:
        report = simulate_dreams(request, args.jobs, counted)
        words = describe_dreams(report)
    else:
        report = simulate(request, args.jobs, counted)
        words = describe(report)
    progress("")
    print(msgspec.json.encode(report).decode() if args.json else words)
    return INTERRUPTED if report.interrupted else 0
