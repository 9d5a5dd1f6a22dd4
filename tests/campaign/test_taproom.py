import pytest

from game.campaign.campaign import CampaignError
from game.campaign.feats import feats_of
from game.campaign.loot import PRICES, obtainable
from game.campaign.taproom import Taproom
from game.content.campaign import story
from game.content.campaign.tasks import Task, feats_at
from game.content.check import check
from game.content.decklists import DeckList
from game.content.faults import ContentError
from game.match.record import Step
from game.rules.bash import events as bash
from game.rules.crystal.events import Gained
from game.rules.daggers import events as daggers
from game.rules.fortress import events as fortress
from game.rules.shards import events as shards
from tests.campaign.inn import ACT_ONE, campaign_after, lose, take_all, win

INN = story().inn
FINGERS = INN.bounties["bounty/light_fingers"]
A_WALL = [Gained(0, "beetle", "barrier", 2, 2)]


def as_the_thief():
    campaign = campaign_after("odda", board=(FINGERS.errand.id,))
    deck = DeckList("Sneak", ("thief", "dog", "pony", "beetle"))
    campaign.save_deck("crystal", deck, replacing="Marta's Spare")
    return campaign


def test_cp_21_a_bounty_is_met_only_by_a_win_on_its_terms_and_pays_once():
    assert FINGERS.errand.words == "Win at Crystal Clash with Thief, and build no barrier."
    without_the_thief = campaign_after("odda", board=(FINGERS.errand.id,))
    assert "Light Fingers" not in win(without_the_thief, "pip").errands
    campaign = as_the_thief()
    taproom = Taproom(campaign)
    assert lose(campaign, "pip").errands == ()
    assert "Light Fingers" not in win(campaign, "pip", A_WALL).errands
    with pytest.raises(CampaignError, match="not been earned"):
        taproom.claim(FINGERS)

    assert "Light Fingers" in win(campaign, "pip").errands
    before = campaign.progress.coins
    taproom.claim(FINGERS)
    assert campaign.progress.coins == before + 25
    assert len(taproom.board()) == 3
    assert FINGERS not in taproom.board()
    with pytest.raises(CampaignError, match="not been earned"):
        taproom.claim(FINGERS)


def test_cp_21_a_new_table_and_an_unplayed_card_come_first_and_nothing_hangs_that_cannot_be_done():
    played = dict.fromkeys(set(story().cards) - {"crystal/imp", "crystal/thief"}, 1)
    campaign = campaign_after(*ACT_ONE, played=played)
    assert {each.errand.name for each in Taproom(campaign).board()} > {"Steam Up", "Light Fingers"}
    new = Taproom(campaign_after())
    for _ in range(8):
        assert [(each.task.table, each.task.using) for each in new.board()] == [("crystal", ())] * 3
        new.tear_down(new.board()[0])


def test_cp_21_a_table_that_is_laid_gets_a_notice():
    campaign = campaign_after(*ACT_ONE, board=("bounty/bare_knuckles",))
    campaign.ask_for("daggers")
    assert Taproom(campaign).board()[-1].task.table == "daggers"


def test_cp_21_tearing_notices_down_brings_every_one_round():
    campaign = campaign_after(*story().challenges, cards=tuple(story().cards))
    taproom, seen = Taproom(campaign), set()
    for _ in INN.bounties:
        seen.add(taproom.board()[0].errand.id)
        taproom.tear_down(taproom.board()[0])
    assert seen == INN.bounties.keys()
    assert len(seen) >= 40


@pytest.mark.parametrize(
    ("challenge", "events", "counted"),
    [
        (
            "sir_charge",
            [
                bash.Played(0, "miner", 1, 3),
                bash.Played(0, "backstab", 1, None),
                bash.Played(1, "backstab", 1, None),
                bash.Died(1, "miner", 3, "fight"),
                bash.Damaged(0, "miner", 9, 4),
            ],
            {"hired": 1, "spells": 1, "slain": 1, "wounds": 4},
        ),
        (
            "mack",
            [
                daggers.BoostsRevealed((True, True)),
                daggers.Interrupted(1),
                daggers.Wounded(1, 2, 1),
            ],
            {"boosts": 1, "harm": 2},
        ),
        (
            "tobbin",
            [
                shards.Played(0, 0, "x", "counter", 1, 2, 0),
                shards.Played(1, 0, "x", "counter", 1, 5, 0),
            ],
            {"counters": 1, "blood": 2},
        ),
        (
            "wine_cellar",
            [
                fortress.FightEnded(0, "rat", "slain"),
                fortress.FightEnded(0, "rat", "fled"),
                fortress.Changed(0, "life", -2, 3, "rat"),
                fortress.Changed(0, "life", 1, 4, "pool"),
            ],
            {"slain": 1, "escapes": 1, "wounds": 2},
        ),
    ],
)
def test_cp_21_only_the_players_own_feats_count(challenge, events, counted):
    match = campaign_after().matchup(challenge).deal(1)
    match.steps.append(Step(0, None, (), tuple(events)))
    feats = +feats_of(match)
    assert feats.keys() <= feats_at(match.rules.key).keys()
    assert {key: n for key, n in feats.items() if key not in ("rounds", "carried")} == counted


def test_cp_21_a_task_against_a_rival_takes_their_master_deck_and_nobody_else():
    task = Task("crystal", against="odda")
    suited = [task.suits("crystal", key) for key in ("odda", "odda_master", "pip")]
    assert suited == [True, True, False]


def test_cp_22_a_story_moves_on_by_talk_and_favour_and_changes_the_room():
    campaign = campaign_after()
    taproom = Taproom(campaign)
    assert (taproom.talk("odda"), taproom.search("fire")) == ((), "")
    win(campaign, "odda")
    take_all(campaign)
    assert taproom.talk("odda")[0].says.startswith("You haven't seen a loaf?")
    taproom.hear_out("odda")
    taproom.hear_out("odda")
    assert (campaign.progress.talks, taproom.search("cat")) == ({"odda": 1}, "")
    assert "tea towel" in taproom.search("fire")
    taproom.hear_out("odda")
    assert "For Odda the Cook" not in win(campaign, "pip").errands
    stew = DeckList("Stew", ("fighter", "dog", "pony", "cook"))
    campaign.save_deck("crystal", stew, replacing="Marta's Spare")
    assert "For Odda the Cook" in win(campaign, "pip").errands
    take_all(campaign)
    assert "dough" not in taproom.things()
    taproom.hear_out("odda")
    assert "dough" in taproom.things()
    assert taproom.talk("odda") == (INN.regulars["odda"].afterwards,)


@pytest.mark.parametrize("has_it", [False, True])
def test_cp_22_a_gift_is_no_loot_and_is_paid_in_coins_to_one_who_has_it(has_it):
    bram = "crystal/doorman"
    last_talk = {"talks": {"nessa": 2}, "met": ("favour/nessa",)}
    campaign = campaign_after("nessa", cards=(bram,) * has_it, **last_talk)
    assert bram not in obtainable(story(), campaign.progress, ["crystal"])
    assert bram in obtainable(story(), campaign_after("dreamer").progress, ["crystal"])
    Taproom(campaign).hear_out("nessa")
    price = PRICES[story().cards[bram].rarity]
    assert (take_all(campaign), campaign.progress.coins) == (([], price) if has_it else ([bram], 0))


def test_cp_22_eight_stories_have_three_steps_and_each_leaves_a_card_or_a_thing():
    assert [len(regular.chapters) for regular in INN.regulars.values()] == [3] * 8
    assert all(bool(each.card) != bool(each.thing) for each in INN.regulars.values())
    lent = (card for loan in story().tables["crystal"].loans.values() for card in loan.cards)
    assert {each.card for each in INN.regulars.values()}.isdisjoint({*lent, *story().prizes})


@pytest.mark.parametrize(
    ("win", "fault"),
    [
        ('table = "crystl"', "table: unknown table 'crystl'"),
        ('table = "bash", least = { barrier = 1 }', "least: unknown feat 'barrier'"),
        ('table = "crystal", using = ["theif"]', "using: unknown card 'theif'. Did you mean"),
        ('table = "crystal", against = "mack"', "against: unknown rival 'mack'"),
    ],
)
def test_cp_7_a_faulty_bounty_names_its_field_and_fix(tmp_path, win, fault):
    file = tmp_path / "mine.toml"
    entry = f'[bounty.mine]\nname = "Mine"\nby = "pip"\nsays = "Go on."\nwin = {{ {win} }}'
    file.write_text(f'game = "campaign"\n{entry}')
    with pytest.raises(ContentError) as raised:
        check(file)
    assert str(raised.value).startswith(f"{file}: bounty.mine.win.{fault}")
