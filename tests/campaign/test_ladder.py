from collections import Counter
from itertools import combinations

import pytest

from game.campaign.campaign import CampaignError
from game.content.campaign import story
from game.content.campaign.needs import reachable
from game.paths import ASSETS
from game.rules.bash.events import Damaged, TurnEnded
from game.rules.crystal.events import Revealed
from game.rules.crystal.state import Assign
from tests.campaign.inn import ACT_ONE, SEAL_OF, campaign_after, lose, states, take_all, win

THREE_SEALS = (*ACT_ONE, "stranger", "lucre", "eddie")


def opened(campaign):
    return [key for key, state in states(campaign).items() if state == "open"]


def test_cp_1_the_next_step_leads_through_story_lesson_match_and_loot():
    campaign = campaign_after()
    assert campaign.next_step().kind == "beat"
    campaign.mark_told("arrival")
    assert (campaign.next_step().kind, campaign.next_step().game) == ("lesson", "crystal")
    campaign.mark_lesson_seen("crystal")
    assert campaign.next_step().words == "Play Pip the Potboy at Crystal Clash."
    campaign.begin("odda")
    assert (campaign.next_step().kind, campaign.next_step().challenge) == ("resume", "odda")
    campaign.concede()
    win(campaign, "pip")
    assert campaign.next_step().kind == "loot"


def test_cp_2_three_regulars_are_open_and_beating_two_opens_the_first_delve():
    assert opened(campaign_after()) == ["pip", "odda", "hob"]
    campaign = campaign_after("hob")
    with pytest.raises(CampaignError, match="Beat Pip the Potboy or Odda the Cook first"):
        campaign.begin("wine_cellar")
    win(campaign, "odda")
    assert opened(campaign) == ["pip", "wine_cellar"]
    assert campaign.lessons_due() == ["crystal", "fortress"]


def test_cp_3_the_first_delve_begins_act_two_even_when_lost():
    campaign = campaign_after("pip", "odda")
    assert campaign.act == 1
    lose(campaign, "wine_cellar")
    assert (campaign.act, campaign.to_ask_for()) == (2, ["bash", "daggers", "shards"])


def test_cp_3_tables_open_one_at_a_time_when_asked_for_each_with_a_legal_deck():
    campaign = campaign_after(*ACT_ONE)
    assert "shards" not in [beat.id for beat in campaign.beats()]
    campaign.ask_for("shards")
    assert "shards" in [beat.id for beat in campaign.beats()]
    assert campaign.why_not("shards", campaign.deck("shards")) == []
    with pytest.raises(CampaignError, match="Try Shard Duel first"):
        campaign.ask_for("bash")
    lose(campaign, "tobbin")
    assert campaign.to_ask_for() == ["bash", "daggers"]


@pytest.mark.parametrize("games", list(combinations(SEAL_OF, 3)), ids="-".join)
def test_cp_3_any_three_seals_reach_the_ending_with_no_other_game_after_act_one(games):
    campaign = campaign_after("pip", "odda")
    campaign.begin("wine_cellar")
    campaign.concede()
    while not campaign.finished:
        if tables := [game for game in campaign.to_ask_for() if game in games]:
            campaign.ask_for(tables[0])
        offers = [offer.challenge for offer in campaign.offers() if offer.state == "open"]
        win(campaign, next(c.id for c in offers if c.game in games or c.kind in ("run", "finale")))
        take_all(campaign)
    assert {seal.id for seal in campaign.seals} == {SEAL_OF[game] for game in games}


def test_cp_4_the_gate_takes_three_seals_and_gives_a_boon_for_each():
    two = campaign_after(*ACT_ONE, "stranger", "lucre")
    assert two.offer("gate").locked == "It takes 3 seals, and you hold 2."
    campaign = campaign_after(*THREE_SEALS, difficulty="hard")
    assert campaign.gear("old_well") == ()
    hero = campaign.begin("gate").match.view(0).own
    assert campaign.act == 3
    assert set(hero.carried()) == {
        "warhammer",
        "leather",
        "elixir",
        "tortoise_charm",
        "cat_slippers",
    }


def test_cp_4_losing_the_last_hand_does_not_repeat_the_run():
    campaign = campaign_after(*THREE_SEALS)
    assert "dreamer" not in states(campaign)
    win(campaign, "gate")
    lose(campaign, "dreamer")
    assert (states(campaign)["dreamer"], campaign.finished) == ("open", False)
    win(campaign, "dreamer")
    assert campaign.finished
    assert [beat.id for beat in campaign.beats() if beat.ends] == ["ending"]


def test_cp_5_beaten_rivals_bring_master_decks_after_the_ending():
    assert "pip_master" not in states(campaign_after(*THREE_SEALS, "gate"))
    campaign = campaign_after(*THREE_SEALS, "gate", "dreamer")
    assert (campaign.act, states(campaign)["pip_master"]) == (4, "open")
    assert "hob_master" not in states(campaign)
    assert campaign.offer("pip_master").challenge.deck != campaign.offer("pip").challenge.deck


def test_cp_6_there_are_twenty_rivals_with_a_face_a_deck_and_a_prize_of_their_own():
    rivals = [each for each in story().challenges.values() if each.kind == "rival"]
    assert Counter(r.game for r in rivals) == {"crystal": 8, "bash": 4, "daggers": 4, "shards": 4}
    assert len({frozenset(rival.deck.cards) for rival in rivals}) == 20
    faces = [*story().challenges.values(), *story().speakers.values()]
    assert [
        f.name for f in faces if not (ASSETS / "portraits" / f"{f.portrait}.svg").exists()
    ] == []


def test_cp_6_every_challenge_can_be_reached_and_dealt():
    assert reachable(story().challenges, story().tables).beaten == story().challenges.keys()
    campaign = campaign_after()
    for key in story().challenges:
        match = campaign.matchup(key).deal(1)
        assert match.legal(match.to_move)


def test_cp_6_a_house_rule_is_shown_and_is_what_is_played():
    campaign = campaign_after()
    assert campaign.offer("mack").challenge.house_rules == ("Duels: One duel settles it.",)
    assert campaign.matchup("mack").deal(1).setup.best_of == 1
    life = campaign.matchup("snail_shell").deal(1).setup.format.den_life
    assert life == 9  # SF-44
    assert f"{life} Lifepoints" in campaign.offer("snail_shell").challenge.house_rules[0]


def test_cc_22_a_stand_in_takes_the_challengers_place():
    assert campaign_after().matchup("pip", seat="ai:normal").deal(1).setup.human == 0


@pytest.mark.parametrize(
    ("difficulty", "champion", "master", "gear"),
    [
        ("easy", "ai:easy", "ai:normal", ("elixir", "elixir")),
        ("normal", "ai:normal", "ai:hard", ("draught",)),
        ("hard", "ai:hard", "ai:hard", ()),
    ],
)
def test_cp_17_difficulty_shifts_each_rival_a_level(difficulty, champion, master, gear):
    campaign = campaign_after()
    campaign.set_difficulty(difficulty)
    assert campaign.matchup("stranger").choices.seats == ("human", champion)
    assert (campaign.offer("pip_master").bot, campaign.offer("dodo").bot) == (master, "random")
    assert campaign.gear("wine_cellar") == gear


def test_cp_17_advice_comes_after_three_losses_and_is_drawn_from_them():
    campaign = campaign_after(*ACT_ONE)
    events = [Damaged(0, "boxer_shorts", 3, 3), Damaged(0, "paper_tiger", 2, 2)]
    events += [Damaged(1, "miner", 9, 9), TurnEnded(0, 5), TurnEnded(1, 8)]
    for _ in range(3):
        assert campaign.offer("sir_charge").advice == ()
        lose(campaign, "sir_charge", events)
    hurt, waste, tip = campaign.offer("sir_charge").advice
    assert "Boxer Shorts did 9 of the 15 damage" in hurt
    assert "15 of 24 coins" in waste
    assert tip == story().challenges["sir_charge"].tip
    win(campaign, "sir_charge")
    assert campaign.offer("sir_charge").advice == ()


def test_cp_17_the_innkeeper_names_an_idle_member_and_points_elsewhere():
    campaign = campaign_after(beats=("arrival",), lessons=("crystal",))
    busy = tuple(Assign(key, (1,)) for key in ("dog", "pony", "goose", "cricket"))
    for _ in range(3):
        lose(campaign, "pip", [Revealed((busy, ()))])
    assert campaign.offer("pip").advice[0].startswith("Barrel Beetle had no dice in 3 games.")
    assert campaign.next_step().challenge == "odda"
