"""`simulate campaign`: a bot plays new campaigns, with real matches, loot and deck changes."""

from collections.abc import Callable
from functools import partial
from statistics import median_low
from typing import cast, get_args

import msgspec

from game.campaign.campaign import Campaign
from game.campaign.progress import Difficulty, Progress
from game.campaign.taproom import Taproom
from game.content.campaign import story
from game.content.campaign.model import Challenge
from game.content.shapes import word
from game.errors import UsageError, suggest
from game.lab import deck_tester
from game.lab.campaign_bot import CampaignBot
from game.lab.parallel import gathered, in_parallel
from game.lab.simulate import Rounds, SimulationRequest, Totals
from game.lab.summary import interval
from game.rules.chance import derive_seed
from game.storage.replays_folder import record_replay

GIVE_UP_AFTER = 600
"""Matches."""
_MOST_PROBES = 1000
_FEWEST_SEALS = 3  # CP-3
_VALUES = {
    "until": ("ending", "binder"),
    "difficulty": get_args(Difficulty),
    "ante": ("off", "on"),
}


class _Plan(msgspec.Struct, frozen=True):
    request: SimulationRequest
    until: str = "ending"
    difficulty: str = "normal"
    ante: str = "off"
    seals: tuple[str, ...] = ()
    probe: int = 0


class ChallengeTally(msgspec.Struct):
    """How the bot fared against one challenge, over all the campaigns."""

    matches: int = 0
    wins: int = 0
    probes: int = 0
    """Extra games with the deck that it first brought there. They change nothing."""
    probe_wins: int = 0
    starter_wins: int = 0
    """In as many games again, with the untouched starter deck."""


class CampaignRun(msgspec.Struct):
    reached: bool
    matches: int
    decisions: int
    cards: int
    bounties: int
    stories: int
    challenges: dict[str, ChallengeTally]


class CampaignReport(Totals, kw_only=True):
    """What `simulate campaign --json` prints. docs/campaign.md describes each field."""

    cards: int
    challenges: dict[str, ChallengeTally]
    bounties: int = 0
    stories: int = 0


def simulate_campaigns(
    request: SimulationRequest, jobs: int = 1, progress: Callable[[int], None] | None = None
) -> CampaignReport:
    """The same request gives the same tally for any `jobs`. Ctrl-C gives the campaigns finished."""
    plan = _plan(request)
    with in_parallel(partial(_play_campaign, plan), request.games, jobs, story) as finished:
        runs, seconds, interrupted = gathered(finished, progress)
    reached = sum(run.reached for run in runs)
    lengths = [run.matches for run in runs] or [0]
    return CampaignReport(
        **request.echoed(),
        games=len(runs),
        wins=[reached],
        draws=len(runs) - reached,
        decisions=sum(run.decisions for run in runs),
        seconds=seconds,
        rounds=Rounds(median_low(lengths), max(lengths)),
        cards=median_low([run.cards for run in runs] or [0]),
        challenges=_added_up(runs),
        interrupted=interrupted,
        bounties=median_low([run.bounties for run in runs] or [0]),
        stories=median_low([run.stories for run in runs] or [0]),
    )


def describe_campaigns(report: CampaignReport) -> str:
    stopped = " (stopped early)" if report.interrupted else ""
    lines = [
        f"The campaign: {report.wins[0]} of {report.games} completed, seed {report.seed}{stopped}",
        f"Matches: median {report.rounds.median}, most {report.rounds.max}",
        f"Cards at the end: median {report.cards} of {len(story().cards)}",
        f"Bounties claimed: median {report.bounties} of {len(story().inn.bounties)}",
        f"Regulars' stories finished: median {report.stories} of {len(story().inn.regulars)}",
    ]
    for key, tally in report.challenges.items():
        line = f"  {key:<18}won {tally.wins:>4} of {tally.matches:<4}"
        if games := tally.probes:
            low, high = interval(tally.probe_wins, games)
            line += f"  probes {tally.probe_wins / games:4.0%} (95%: {low:.0%} to {high:.0%})"
            line += f"  starter {tally.starter_wins / games:4.0%}"
        lines.append(line)
    return "\n".join([*lines, f"{report.decisions} decisions in {report.seconds:.1f} s"])


def _play_campaign(plan: _Plan, index: int) -> CampaignRun:
    request = plan.request
    progress = Progress(
        name="Bot",
        seed=derive_seed("campaign", request.seed, index),
        difficulty=cast(Difficulty, plan.difficulty),
        ante=plan.ante == "on",
    )
    campaign = Campaign(story(), progress)
    bot = CampaignBot(campaign, request.choices.seats[0], request.effort, plan.seals)
    tallies: dict[str, ChallengeTally] = {}
    while True:
        challenge = bot.prepare()
        cards = len(campaign.progress.cards)
        reached = campaign.finished and (plan.until == "ending" or cards == len(story().cards))
        if reached or campaign.progress.matches >= GIVE_UP_AFTER:
            matches, bounties = campaign.progress.matches, len(campaign.progress.claimed)
            stories = Taproom(campaign).stories_told()
            return CampaignRun(reached, matches, bot.decisions, cards, bounties, stories, tallies)
        if challenge not in tallies:
            tallies[challenge] = _probed(plan, campaign, story().challenges[challenge])
        tallies[challenge].matches += 1
        sitting = campaign.sitting or campaign.begin(challenge, request.choices.seats[0])
        tallies[challenge].wins += bot.play(challenge).verdict == "won"
        if request.record:
            number = f"{index + 1:04}-{sum(each.matches for each in tallies.values()):03}"
            record_replay(request.record, number, sitting)


def _probed(plan: _Plan, campaign: Campaign, challenge: Challenge) -> ChallengeTally:
    """Only the challenges that have a target rate: the first ones, the seals and the last hand."""
    if not (challenge.tier == 1 or challenge.seal or challenge.kind == "finale"):
        return ChallengeTally()
    game, seat = challenge.game, plan.request.choices.seats[0]
    seeds = [derive_seed("probe", campaign.progress.seed, n) for n in range(plan.probe)]
    decks = (campaign.deck(game), campaign.loan(game).deck)
    wins = {}
    for deck in set(decks):
        matchup = campaign.matchup(challenge.id, deck, seat)
        wins[deck] = sum(deck_tester.wins(matchup, seed, plan.request.effort) for seed in seeds)
    return ChallengeTally(0, 0, plan.probe, wins[decks[0]], wins[decks[1]])


def _added_up(runs: list[CampaignRun]) -> dict[str, ChallengeTally]:
    totals = {}
    for key in story().challenges:
        met = [run.challenges[key] for run in runs if key in run.challenges]
        if met:
            totals[key] = ChallengeTally(
                *map(sum, zip(*map(msgspec.structs.astuple, met), strict=True))
            )
    return totals


def _plan(request: SimulationRequest) -> _Plan:
    choices = request.choices
    if len(choices.seats) != 1 or choices.humans:
        raise UsageError("A simulated campaign seats one bot, such as --seats ai:normal.")
    if choices.decks:
        raise UsageError("In a campaign the bot builds its own decks. Leave --decks out.")
    plan = _Plan(request)
    for key, value in choices.options.items():
        plan = msgspec.structs.replace(plan, **{word(key): _value(word(key), word(value))})
    return plan


def _value(key: str, value: str) -> object:
    if key == "probe":
        if value not in map(str, range(_MOST_PROBES + 1)):
            raise UsageError(f"Option probe cannot be {value!r}. Use 0 to {_MOST_PROBES}.")
        return int(value)
    if key not in (keys := (*_VALUES, "seals", "probe")):
        raise UsageError(f"Unknown option {key!r}. {suggest(key, keys)}")
    known = _VALUES.get(key, story().tables)
    parts = tuple(part.strip("_") for part in value.split(",")) if key == "seals" else (value,)
    for part in parts:
        if part not in known:
            raise UsageError(f"Option {key} cannot be {part!r}. {suggest(part, known)}")
    if key == "seals" and len(set(parts)) < _FEWEST_SEALS:
        raise UsageError(
            "Option seals names three games or more, such as seals=crystal,bash,shards."
        )
    return parts if key == "seals" else value
