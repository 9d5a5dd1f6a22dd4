"""Campaigns at any stage, and matches that end as a test says without being played."""

from dataclasses import replace as altered

from game.campaign.campaign import Campaign
from game.campaign.progress import Progress, Tally
from game.content.campaign import story
from game.match.record import Step
from game.rules.contract import Result

ACT_ONE = ("pip", "odda", "wine_cellar")
SEAL_OF = {
    "crystal": "stranger",
    "bash": "lucre",
    "daggers": "eddie",
    "shards": "ossick",
    "fortress": "snail_shell",
}


def campaign_after(*beaten, seed=1, keep=lambda _: None, **fields):
    """With these challenges won and their prizes in the binder."""
    prizes = tuple(card for key in beaten for card in story().challenges[key].prize)
    fields = {"cards": prizes, "tallies": {key: Tally(wins=1) for key in beaten}, **fields}
    return Campaign(story(), Progress(name="Test", seed=seed, **fields), keep)


def finish(campaign, challenge, winners, events=()):
    """Any choice that waits is made first, and the table is asked for."""
    while any(loot.is_choice for loot in campaign.progress.loot) and campaign.loot:
        campaign.take_loot()
    if (game := story().challenges[challenge].game) in campaign.to_ask_for():
        campaign.ask_for(game)
    match = campaign.begin(challenge).match
    match.rules = altered(match.rules, result=lambda _: Result(winners, "scripted"))
    match.steps.append(Step(0, None, (), tuple(events)))
    return campaign.settle()


def win(campaign, challenge, events=()):
    return finish(campaign, challenge, (0,), events)


def lose(campaign, challenge, events=()):
    return finish(campaign, challenge, (1,) if campaign.offer(challenge).bot else (), events)


def take_all(campaign):
    taken = []
    while campaign.loot:
        taken.append(campaign.take_loot())
    return taken


def states(campaign, game=None):
    return {offer.challenge.id: offer.state for offer in campaign.offers(game)}
