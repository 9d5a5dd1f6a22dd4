from collections import Counter
from random import Random

import pytest

from game.campaign.binder import PAGES
from game.campaign.campaign import CampaignError
from game.content.campaign import story
from game.content.decklists import DeckList
from game.match.record import Step
from game.rules.contract import Result
from game.rules.crystal.events import Struck
from game.rules.fortress.events import ChestOpened
from tests.campaign.inn import ACT_ONE, campaign_after, finish, lose, take_all, win

WITH_IMP = DeckList("Kettle", ("fighter", "dog", "pony", "imp"))


def staking_the_imp():
    campaign = campaign_after("pip", ante=True)
    campaign.save_deck("crystal", WITH_IMP, replacing="Marta's Spare")
    return campaign


def slot(campaign, card):
    return next(each for each in campaign.binder(card.split("/")[0]) if each.key == card)


def test_cp_8_the_binder_has_every_card_and_says_where_to_find_it():
    campaign = campaign_after()
    pages = {game: campaign.binder(game) for game in PAGES}
    assert Counter(s.card.leads for s in pages["crystal"]) == {True: 16, False: 84}
    assert Counter(s.card.leads for s in pages["shards"]) == {True: 7, False: 63}
    assert len(pages["bash"]) == 48
    assert all(len({s.card.rarity for s in pages[game]}) == 4 for game in PAGES[:3])
    assert sum(s.owned for page in pages.values() for s in page) == 7
    assert slot(campaign, "crystal/imp").where == "The prize for beating Pip the Potboy."
    assert slot(campaign, "bash/miner").where.startswith("Marta lends it")
    assert "fortress chest" in slot(campaign, "crystal/owl").where
    assert "chest" not in slot(campaign, "fortress/oda").where


def test_cp_9_a_first_win_pays_the_shown_prize_and_every_win_a_choice_of_three():
    campaign = campaign_after()
    shown = campaign.offer("pip").prize
    outcome = win(campaign, "pip")
    assert outcome.says == story().challenges["pip"].voice.lose
    assert set(shown) <= set(campaign.progress.cards)
    assert (campaign.take_loot(),) == shown

    three = campaign.loot.cards
    assert campaign.loot.is_choice
    assert len(set(three) - set(campaign.progress.cards)) == 3
    assert campaign.take_loot(1) == three[1]
    assert set(three) & set(campaign.progress.cards) == {three[1]}
    with pytest.raises(CampaignError, match="no such card"):
        campaign.take_loot()


def test_cp_9_a_loss_pays_only_for_a_good_fight_and_conceding_never():
    campaign, blow = campaign_after(), [Struck(0, "fighter", "damage", 3, "health", 3)]
    paid = [finish(campaign, "pip", winners, blow).coins for winners in ((0,), (), (1,))]
    assert paid == [6, 3, 2]
    stock = campaign.wares()
    assert lose(campaign, "pip").coins == 0
    campaign.begin("pip").match.steps.append(Step(0, None, (), tuple(blow)))
    assert campaign.concede().coins == 0
    assert (campaign.progress.coins, campaign.wares()) == (11, stock)


def test_cp_9_a_delve_that_is_given_up_keeps_no_chest():
    campaign = campaign_after("pip", "odda")
    campaign.begin("wine_cellar").match.steps.append(Step(0, None, (), (ChestOpened(0),)))
    assert (campaign.concede().coins, campaign.loot) == (0, None)


@pytest.mark.parametrize(("winners", "coins"), [((0,), 6 + 13), ((), 0)])
def test_cp_9_gold_that_is_carried_out_becomes_coins(winners, coins):
    campaign = campaign_after("pip", "odda")
    match = campaign.begin("wine_cellar").match
    match._state.heroes[0].gold = 680
    match._state.outcome = Result(winners, "scripted")
    assert campaign.settle().coins == coins


def test_cp_2_the_decks_that_are_not_borrowed_can_be_won():
    campaign = campaign_after()
    yard = campaign.loans("crystal")["yard"]
    campaign.borrow("crystal", "yard")
    assert (campaign.progress.cards, campaign.decks("crystal")) == (yard.cards, (yard.deck,))
    assert slot(campaign, "crystal/fighter").where.startswith("Win at")
    campaign.set_ante(True)
    assert campaign.stake("pip") is None
    with pytest.raises(CampaignError, match="no such deck"):
        campaign.borrow("crystal", "own")


def test_cp_18_the_merchant_holds_a_card_and_has_one_that_a_winner_can_afford():
    campaign = campaign_after()
    wanted = campaign.wares()[3].card
    campaign.hold(wanted)
    win(campaign, "pip")
    take_all(campaign)
    cheapest = min(campaign.wares(), key=lambda ware: ware.price)
    assert (campaign.wares()[0].card, cheapest.price) == (wanted, 6)
    assert cheapest.card != wanted
    campaign.buy(cheapest.card)
    assert campaign.progress.coins == 0


@pytest.mark.parametrize("index", range(3))
def test_cp_19_the_second_win_offers_a_plan_which_comes_as_a_legal_deck(index):
    campaign = campaign_after("odda")
    win(campaign, "pip")
    campaign.take_loot()
    plan = story().tables["crystal"].plans[campaign.take_loot(index)]
    campaign.choose_deck("crystal", plan.deck.name)
    assert campaign.deck("crystal") == plan.deck
    assert story().prizes.keys().isdisjoint(plan.cards)
    win(campaign, "pip")
    assert campaign.loot.source == "choice"


def test_cp_20_a_finished_page_pays_once():
    first_page = tuple(story().cards)[:6]
    assert campaign_after(cards=first_page[:5]).unstamped() == []
    campaign = campaign_after(cards=first_page)
    campaign.stamp("crystal/1")
    with pytest.raises(CampaignError, match="not waiting"):
        campaign.stamp("crystal/1")
    assert campaign.progress.coins == 25


def test_cp_9_chests_hold_cards_for_the_open_card_games_even_on_a_loss():
    campaign = campaign_after("pip", "odda")
    outcome = lose(campaign, "wine_cellar", [ChestOpened(0)] * 2)
    assert (outcome.verdict, campaign.loot.source) == ("lost", "chest")
    assert [card.split("/")[0] for card in set(take_all(campaign))] == ["crystal"] * 2


def test_cp_9_the_merchant_sells_a_card_once_to_whoever_can_pay():
    poor, rich = campaign_after(coins=14), campaign_after(coins=200)
    ware = rich.wares()[0]
    with pytest.raises(CampaignError, match=f"costs {ware.price} coins, and you have 14"):
        poor.buy(ware.card)
    rich.buy(ware.card)
    assert (rich.progress.coins, take_all(rich)) == (200 - ware.price, [ware.card])
    with pytest.raises(CampaignError, match="does not have"):
        rich.buy(ware.card)


def test_cp_10_nothing_else_can_be_gained_while_a_choice_waits():
    campaign = campaign_after("pip", coins=500)
    win(campaign, "pip")
    for act in (lambda: campaign.buy(campaign.wares()[0].card), lambda: campaign.begin("odda")):
        with pytest.raises(CampaignError, match="Choose your card first"):
            act()


def test_cp_10_a_prize_added_by_a_later_version_is_paid_on_the_next_win():
    campaign = campaign_after("pip", cards=())
    win(campaign, "pip")
    assert campaign.take_loot() == "crystal/imp"


def test_cp_10_following_the_next_step_through_losses_and_the_ante_fills_the_binder():
    campaign, rng = campaign_after(ante=True), Random(1)
    campaign.save_deck("crystal", WITH_IMP)
    for _ in range(3000):
        step = campaign.next_step()
        if len(campaign.progress.cards) == len(story().cards) and step.kind == "challenge":
            break
        if step.kind == "loot":
            owned = campaign.loot.is_choice and set(campaign.progress.cards)
            assert not owned or owned.isdisjoint(campaign.loot.cards)
            campaign.take_loot(rng.randrange(len(campaign.loot.cards)))
        elif step.kind == "beat":
            campaign.mark_told(campaign.beats()[0].id)
        elif step.kind == "table":
            campaign.ask_for(step.game)
        elif step.kind == "lesson":
            campaign.mark_lesson_seen(step.game)
        else:
            assert campaign.why_not(step.game, campaign.deck(step.game)) == []
            if not campaign.why_not("crystal", WITH_IMP):
                campaign.choose_deck("crystal", WITH_IMP.name)
            (win if rng.random() < 0.7 else lose)(campaign, step.challenge)
    assert sorted(campaign.progress.cards) == sorted(story().cards)
    assert step.words.startswith("The binder is full")
    tier = campaign.offer("odda").challenge.tier
    campaign.set_ante(False)
    assert (win(campaign, "odda").coins, campaign.loot, campaign.wares()) == (
        6 * tier + 10,
        None,
        [],
    )


def test_cp_11_without_the_ante_no_card_is_taken():
    campaign = staking_the_imp()
    campaign.set_ante(False)
    assert lose(campaign, "odda").forfeit is None
    assert campaign.deck("crystal") == WITH_IMP


def test_cp_11_lent_cards_are_never_at_stake():
    assert campaign_after(*ACT_ONE, ante=True).stake("hob") is None


def test_cp_11_a_lost_card_leaves_a_legal_deck_and_is_won_back_from_that_rival():
    campaign = staking_the_imp()
    assert campaign.stake("odda") == lose(campaign, "odda").forfeit == "crystal/imp"
    assert campaign.why_not("crystal", WITH_IMP)[0].reason.startswith("Odda the Cook has your")
    assert campaign.deck("crystal") == story().tables["crystal"].starter
    assert slot(campaign, "crystal/imp").where == "Win it back from Odda the Cook."
    assert campaign.offer("pip").prize == ()

    campaign.set_ante(False)
    win(campaign, "odda")
    assert (campaign.loot.source, campaign.loot.cards) == ("won_back", ("crystal/imp",))
    assert campaign.deck("crystal") == WITH_IMP


def test_cp_11_the_stake_is_fixed_as_the_match_begins_and_conceding_forfeits_it():
    campaign = staking_the_imp()
    campaign.begin("odda")
    campaign.set_ante(False)
    assert campaign.concede().forfeit == "crystal/imp"


def test_cp_11_a_staked_win_takes_a_card_from_the_rivals_deck():
    campaign = staking_the_imp()
    win(campaign, "hob")
    ((card,),) = (loot.cards for loot in campaign.progress.loot if loot.source == "ante")
    assert card.removeprefix("crystal/") in story().challenges["hob"].deck.cards


def test_cp_11_a_card_held_by_a_rival_who_has_left_the_game_comes_back():
    campaign = campaign_after("pip", cards=(), forfeits={"crystal/imp": "gone"})
    assert (take_all(campaign), campaign.progress.forfeits) == (["crystal/imp"], {})
