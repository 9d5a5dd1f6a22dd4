import json

import pytest

from game.cli import main
from game.content.campaign import story
from game.content.decklists import DeckList
from game.lab.campaign_bot import CampaignBot, appeal
from tests.campaign.inn import campaign_after, win

SIMULATE = ["simulate", "campaign", "--games", "1", "--seats", "ai"]


def test_a_bot_plays_a_new_campaign_to_the_ending_by_the_seals_asked_for(capsys):
    assert main([*SIMULATE, "--option", "seals=crystal,daggers,fortress", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    played = report["challenges"]
    assert (report["game"], report["wins"], report["draws"]) == ("campaign", [1], 0)
    assert [played[key]["wins"] for key in ("stranger", "eddie", "gate", "dreamer")] == [1] * 4
    assert "sir_charge" not in played
    assert report["rounds"]["max"] == sum(each["matches"] for each in played.values())


def test_the_bot_puts_a_card_that_it_wins_in_its_deck():
    campaign = campaign_after()
    win(campaign, "odda")
    assert CampaignBot(campaign, "ai:normal", 1).prepare() == "pip"
    assert "cook" in campaign.deck("crystal").cards


def test_the_bot_talks_to_the_regulars_and_claims_its_bounties():
    met = ("bounty/not_a_scratch",)
    campaign = campaign_after("pip", board=met, met=met, beats=tuple(story().beats))
    bot = CampaignBot(campaign, "ai:normal", 1)
    bot.prepare()
    bot.prepare()
    assert (campaign.progress.claimed, campaign.progress.talks) == (met, {"pip": 2})


def test_a_party_that_feeds_its_hero_looks_better_than_one_that_does_not():
    fed, starved = (DeckList("", ("fighter", "goose", "rat", key)) for key in ("cook", "toad"))
    assert appeal("crystal", fed) > appeal("crystal", starved)


@pytest.mark.parametrize(
    ("extra", "why"),
    [
        (["--seats", "ai,ai"], "seats one bot"),
        (["--seats", "human"], "seats one bot"),
        (["--decks", "rush"], "builds its own decks"),
        (["--option", "seal=bash"], "Did you mean 'seals'?"),
        (["--option", "seals=bash,shard,crystal"], "Did you mean 'shards'?"),
        (["--option", "seals=bash"], "three"),
        (["--option", "probe=-1"], "Use 0 to 1000"),
    ],
)
def test_a_bad_call_is_refused_with_the_fix(capsys, extra, why):
    assert main([*SIMULATE, *extra]) == 2
    assert why in capsys.readouterr().err
