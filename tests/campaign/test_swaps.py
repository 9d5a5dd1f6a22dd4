import pytest
from msgspec.structs import replace

from game.campaign.campaign import CampaignError
from game.campaign.progress import Tally
from game.content.campaign import story
from game.lab.campaign_bot import CampaignBot
from game.rules.crystal.events import Revealed
from game.rules.crystal.state import Assign
from tests.campaign.inn import ACT_ONE, campaign_after, lose

ANSWERED = [key for key, each in story().challenges.items() if each.answers]


def stuck_at_nessa(*beaten):
    campaign = campaign_after(*ACT_ONE, *beaten, beats=tuple(story().beats), lessons=("crystal",))
    busy = tuple(Assign(key, (1,)) for key in ("dog", "pony", "lil"))
    for _ in range(3):
        assert campaign.advice("nessa") == ()
        lose(campaign, "nessa", [Revealed((busy, ()))])
    return campaign


def test_cp_17_marta_swaps_two_owned_cards_for_the_idlest_in_a_copy_of_the_deck():
    campaign = stuck_at_nessa("tolliver")
    spare = campaign.deck("crystal")
    assert campaign.advice("nessa")[-1].endswith(
        "Odda the Cook for Yard Goose and Tolliver the Clerk for Barrel Beetle."
    )
    campaign.heed("nessa")
    assert campaign.deck("crystal").cards == ("fighter", "dog", "pony", "cook", "clerk", "lil")
    campaign.heed("nessa")
    assert "smith" in campaign.deck("crystal").cards
    assert campaign.decks("crystal") == (spare, campaign.deck("crystal"))


def test_cp_17_with_no_swap_left_she_says_where_a_card_is():
    campaign = stuck_at_nessa()
    campaign.heed("nessa")
    assert campaign.advice("nessa")[-1] == (
        "There's a card that would help: Mantel Kitten. The prize for beating Hob the Carter."
    )
    with pytest.raises(CampaignError, match="would not change"):
        campaign.heed("nessa")


@pytest.mark.parametrize("challenge", ANSWERED)
def test_cp_17_her_advice_comes_to_an_end_in_a_legal_deck(challenge):
    campaign = campaign_after(*story().challenges, cards=tuple(story().cards))
    tallies = campaign.progress.tallies | {challenge: Tally(slump=3)}
    campaign.commit(replace(campaign.progress, tallies=tallies))
    asked = story().challenges[challenge]
    for _ in asked.answers:
        if campaign.suggestion(challenge):
            campaign.heed(challenge)
    assert not campaign.suggestion(challenge)
    assert asked.answers[0] in campaign.deck(asked.game).cards
    assert not campaign.why_not(asked.game, campaign.deck(asked.game))


def test_the_bot_takes_her_advice():
    campaign = stuck_at_nessa("hob", "tolliver", "aldith")
    assert CampaignBot(campaign, "ai:normal", 1, ("crystal",)).prepare() == "nessa"
    assert campaign.deck("crystal").name == "Marta's Advice"
