import pytest

from game.campaign.campaign import CampaignError
from game.campaign.decks import rolls
from game.content.decklists import DeckList
from game.lab.deck_tester import STAND_IN, wins
from tests.campaign.inn import ACT_ONE, campaign_after

SMALL = DeckList("Small", ("fighter", "dog", "pony", "goose"))


def test_cp_13_decks_are_named_chosen_renamed_and_deleted():
    campaign = campaign_after()
    campaign.save_deck("crystal", SMALL)
    assert campaign.deck("crystal").name == "Marta's Spare"
    campaign.choose_deck("crystal", "Small")
    renamed = campaign.save_deck("crystal", DeckList(" Tiny\n", SMALL.cards), replacing="Small")
    assert campaign.deck("crystal") == renamed == DeckList("Tiny", SMALL.cards)
    assert [m.id for m in campaign.begin("pip").match.setup.decks[0].party] == [*SMALL.cards[1:]]

    for name in ("Tiny", "Marta's Spare"):
        campaign.delete_deck("crystal", name)
    assert campaign.decks("crystal") == ()
    assert campaign.why_not("crystal", campaign.deck("crystal")) == []


@pytest.mark.parametrize(("name", "why"), [("Marta's Spare", "already have"), (" ", "a name")])
def test_cp_13_a_deck_never_overwrites_another(name, why):
    with pytest.raises(CampaignError, match=why):
        campaign_after().save_deck("crystal", DeckList(name, SMALL.cards))


def test_cp_13_an_illegal_deck_is_kept_with_its_reasons_but_not_played():
    campaign = campaign_after()
    draft = campaign.save_deck("crystal", DeckList("Draft", ("fighter", "dog", "drake")))
    assert [refusal.reason for refusal in campaign.why_not("crystal", draft)] == [
        "A party has 3 to 5 members, and this has 2.",
        "Oven Drake is not in your binder yet.",
    ]
    with pytest.raises(CampaignError, match="3 to 5 members"):
        campaign.choose_deck("crystal", "Draft")


def test_a_hero_must_be_won_before_going_delving():
    campaign = campaign_after(*ACT_ONE)
    with pytest.raises(CampaignError, match="Valka is not in your binder"):
        campaign.choose_leader("fortress", "valka")
    campaign.choose_leader("fortress", "cook_marl")
    assert campaign.begin("old_well").match.setup.heroes[0].id == "cook_marl"


def test_cp_13_the_rolls_that_an_unfinished_party_can_use():
    usable = rolls(DeckList("", ("dog", "no_such_card")))
    assert [total for total, members in usable.totals.items() if members] == [5, 6]
    # 20 rolls show a 5 or a 6. Four more add up to 5, and three to 6.
    assert usable.share == 27 / 36
    assert (usable.pairs[2, 3], usable.pairs[1, 2]) == (("dog",), ())


def test_cp_13_testing_a_deck_plays_real_games_and_changes_nothing():
    campaign = campaign_after()
    before = campaign.progress
    no_energy = DeckList("", ("fighter", "goose", "rat", "magpie"))
    matchups = [campaign.matchup("pip", deck, STAND_IN) for deck in (no_energy, None)]
    bad, lent = (sum(wins(matchup, number) for number in range(20)) for matchup in matchups)
    assert bad < lent
    assert campaign.progress is before
