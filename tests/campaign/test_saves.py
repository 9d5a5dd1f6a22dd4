import json
import os
import shutil
import time
from pathlib import Path

import msgspec
import pytest

from game.campaign.campaign import Campaign, CampaignError
from game.campaign.ladder import urgency
from game.campaign.saves import FORMAT, Saves
from game.content.decklists import DeckList
from game.content.shelf import Choices
from game.lab.simulate import play_out
from game.storage.documents import DamagedError, StorageError
from game.storage.locks import InUseError
from game.storage.saver import BackgroundSaver
from game.storage.sittings import Sitting
from game.tools.figures.campaign_kills import advance, kill, moment
from tests.campaign.inn import campaign_after, take_all, win

FIXTURES = Path(__file__).parents[1] / "fixtures"
VERSION_1 = FIXTURES / "campaign-v1.json"


@pytest.fixture
def saver():
    return BackgroundSaver()


@pytest.fixture
def saves(home, saver):
    saves = Saves(home, saver)
    yield saves
    saves.close()


@pytest.fixture
def path(home):
    return home / "campaigns" / "campaign-1.json"


@pytest.fixture
def won(saves):
    """A closed campaign with Pip beaten and his prize turned over."""
    campaign = saves.create("Wren", 1)
    win(campaign, "pip")
    take_all(campaign)
    saves.listings()  # waits for the write, so that the backup has the cards too
    campaign.mark_told("arrival")
    saves.close()
    return campaign.progress


def changed_fields(held, campaign):
    """A table may have come to lend more, which follows the cards that were held."""
    now = json.loads(msgspec.json.encode(campaign.progress))
    now["cards"] = now["cards"][: len(held["cards"])]
    return [field for field in held.keys() & now.keys() if held[field] != now[field]]


def edit(path, change):
    fields = json.loads(path.read_bytes())
    change(fields)
    path.write_text(json.dumps(fields))


def test_cp_16_campaigns_are_listed_opened_and_deleted_apart(saves, won, path):
    assert saves.create("Wren", 2).progress.tallies == {}
    listed = {each.slot: (each.name, each.cards) for each in saves.listings()}
    assert listed == {1: ("Wren", 9), 2: ("Wren", 7)}
    assert saves.open(1).progress == won
    saves.delete(1)
    assert [each.slot for each in saves.listings()] == [2]
    assert list(path.parent.glob("campaign-1.json*")) == []


@pytest.mark.parametrize("name", ["../../out", "C:\\con", "Zoë 🎲 竜", "campaign-2.json"])
def test_a_typed_name_is_only_ever_text(saves, home, name):
    saves.create(f" {name}\x00\ud800\n", 1)
    assert saves.open(1).progress.name == name
    files = {file.relative_to(home).as_posix() for file in home.parent.rglob("*") if file.is_file()}
    locks = {"campaigns/campaign-1.lock", "recent.lock"}
    assert files - locks == {"campaigns/campaign-1.json", "recent.json"}


def test_a_campaign_needs_a_name(saves):
    with pytest.raises(CampaignError, match="a name"):
        saves.create(" \t", 1)
    assert saves.listings() == []


def test_cp_16_reopening_after_every_move_rerolls_nothing(saves):
    campaign, twin = saves.create("Test", 1), campaign_after()
    while twin.progress.matches < 2 or twin.loot:
        advance(twin)
    while campaign.progress.matches < 2 or campaign.loot:
        advance(campaign)
        campaign = saves.open(1)
    assert moment(campaign) == moment(twin)


def test_cp_16_a_result_and_its_loot_are_one_write():
    writes = []
    campaign = campaign_after(keep=writes.append)
    win(campaign, "pip")
    begun, settled = writes
    assert (bool(begun.bout), begun.loot, begun.coins, begun.tallies) == (True, (), 0, {})
    assert (settled.bout, len(settled.loot), settled.coins) == (None, 2, 6)
    with pytest.raises(CampaignError, match="no finished game"):
        campaign.settle()


def test_cp_16_a_match_that_ended_unsettled_is_paid_once_on_opening(saves):
    campaign = saves.create("Wren", 1)
    play_out(campaign.begin("pip", "ai:normal").match)
    campaign.save()
    first = saves.open(1).progress
    assert (first.matches, first.bout) == (1, None)
    assert saves.open(1).progress == first


def test_cp_16_a_second_match_cannot_replace_the_one_on_the_table():
    campaign = campaign_after()
    campaign.begin("pip")
    with pytest.raises(CampaignError, match="Finish or concede"):
        campaign.begin("odda")


def test_cp_16_a_killed_game_loses_nothing_and_gains_nothing(home):
    kill(home, 4)  # it asserts after each


def test_two_copies_of_the_game_cannot_share_a_campaign(saves, home, won):
    other = Saves(home, BackgroundSaver())
    saves.open(1)
    for act in (other.open, other.delete, other.restore):
        with pytest.raises(InUseError, match="another copy of the game"):
            act(1)
    assert [each.name for each in other.listings()] == ["Wren"]
    saves.close()
    assert other.open(1).progress == won
    other.close()


def test_a_full_disk_is_reported_and_the_next_good_save_catches_up(
    saves, saver, won, path, full_disk
):
    campaign, before = saves.open(1), path.read_bytes()
    with full_disk:
        win(campaign, "odda")
        saver.flush()
        assert "No space left" in saver.failures[path]
        assert path.read_bytes() == before
    campaign.take_loot()
    assert "crystal/cook" in saves.open(1).progress.cards
    assert saver.failures == {}


def test_closing_tries_a_failed_save_again(saves, saver, won, full_disk):
    campaign = saves.open(1)
    with full_disk:
        win(campaign, "odda")
        saver.flush()
    assert "crystal/cook" in saves.open(1).progress.cards


def test_a_closed_campaign_that_is_owed_a_write_stays_current_and_locked(
    saves, saver, home, won, full_disk
):
    other = Saves(home, BackgroundSaver())
    with full_disk:
        win(campaign := saves.open(1), "odda")
        saves.close()
        assert saves.listings()[0].cards == len(campaign.progress.cards) > len(won.cards)
        assert "crystal/cook" in saves.open(1).progress.cards
        saves.close()
        with pytest.raises(InUseError):
            other.open(1)
    assert saver.catch_up()
    assert "crystal/cook" in other.open(1).progress.cards
    other.close()


def test_an_owed_write_does_not_bring_a_deleted_campaign_back(saves, saver, won, full_disk):
    with full_disk:
        win(saves.open(1), "odda")
        saves.delete(1)
    assert saver.catch_up()
    assert saves.listings() == []


def test_the_campaign_last_played_is_listed_first_whatever_the_clock_did(saves, won, path):
    os.utime(path, (tomorrow := time.time() + 86400, tomorrow))
    saves.create("Later", 2)
    assert [each.name for each in saves.listings()] == ["Later", "Wren"]
    win(saves.open(1), "odda")
    assert [each.name for each in saves.listings()] == ["Wren", "Later"]


def test_a_full_disk_refuses_a_new_campaign(saves, full_disk):
    with full_disk, pytest.raises(StorageError, match="No space left"):
        saves.create("Wren", 1)
    assert saves.listings() == []


def test_a_truncated_file_is_kept_and_its_last_good_copy_restored(saves, won, path):
    half = path.read_bytes()[:100]
    path.write_bytes(half)
    with pytest.raises(DamagedError, match="damaged") as raised:
        saves.open(1)
    (listing,) = saves.listings()
    assert (raised.value.has_backup, listing.name, listing.can_restore) == (True, "Wren", True)
    assert saves.restore(1).progress.cards == won.cards
    assert path.with_name("campaign-1.json.damaged-1").read_bytes() == half


def test_a_newer_file_is_refused_untouched(saves, won, path):
    edit(path, lambda fields: fields.update(version=FORMAT.version + 1))
    newer = path.read_bytes()
    for act in (saves.open, saves.restore):
        with pytest.raises(StorageError, match="newer"):
            act(1)
    assert "newer" in saves.listings()[0].trouble
    saves.create("Other", 2)
    assert path.read_bytes() == newer


def test_unknown_cards_stay_in_the_save_and_are_never_offered(saves, won, path):
    strange = ["crystal/unicorn", "chess/rook"]

    def add(fields):
        fields["cards"] += strange
        fields["stock"] = ["crystal/yeti"]
        fields["loot"] = [{"source": "choice", "cards": ["crystal/yeti"]}]
        fields["decks"]["crystal"][0]["cards"][1] = "unicorn"

    edit(path, add)
    campaign = saves.open(1)
    assert (campaign.loot, campaign.wares(), len(campaign.owned("crystal"))) == (
        None,
        [],
        len(won.cards),
    )
    assert "unicorn" in campaign.why_not("crystal", campaign.decks("crystal")[0])[0].reason
    win(campaign, "odda")
    take_all(campaign)
    saves.close()
    kept = json.loads(path.read_bytes())
    assert set(strange) <= set(kept["cards"])
    assert "unicorn" in kept["decks"]["crystal"][0]["cards"]
    assert kept["loot"] == [{"source": "choice", "cards": ["crystal/yeti"]}]


@pytest.mark.parametrize("fault", [{"sitting": 7}, {"challenge": "gone"}, {"game": "chess"}])
def test_a_match_that_cannot_go_on_does_not_take_the_campaign_with_it(saves, won, path, fault):
    saves.open(1).begin("odda")
    saves.close()
    edit(path, lambda fields: fields["bout"].update(fault))
    campaign = saves.open(1)
    assert "could not be resumed" in campaign.notice
    assert (campaign.progress, campaign.sitting) == (won, None)


def test_cp_15_a_campaigns_deck_can_be_brought_to_free_play(saves):
    own = DeckList("Mine", ("fighter", "dog", "pony", "goose"))
    saves.create("Wren", 1).save_deck("crystal", own, replacing="Marta's Spare")
    assert (saves.decks(1, "crystal"), saves.decks(1, "bash")) == ([own], [])
    sitting = Sitting.begin("crystal", Choices(("human", "human"), lists=(None, own)), 1)
    assert sitting.rematch(2).match.setup.decks[1].name == "Mine"


def test_a_version_1_file_opens_and_plays_on(saves, path):
    path.parent.mkdir(parents=True)
    shutil.copy(VERSION_1, path)
    campaign = saves.open(1)
    assert (campaign.progress.name, campaign.progress.coins, campaign.notice) == ("Zoë", 14, "")
    assert campaign.offer("hob").holds == ("crystal/imp",)
    assert campaign.deck("crystal").name == "Stew"
    assert take_all(campaign) == ["crystal/thief"]
    assert len(campaign.sitting.match.steps) == 5
    play_out(campaign.sitting.match)
    assert campaign.settle().challenge.id == "pip"


@pytest.mark.parametrize(
    ("stage", "act", "seals"),
    [("new", 1, 0), ("act-2", 2, 0), ("act-3", 3, 3), ("bedside", 3, 3), ("after-hours", 4, 3)],
)
def test_a_released_campaign_opens_whole_at_any_stage_and_goes_on(saves, path, stage, act, seals):
    path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "campaign-v1-stages" / f"{stage}.json", path)
    held = json.loads(path.read_bytes())
    campaign = saves.open(1)
    assert changed_fields(held, campaign) == []
    assert (campaign.act, len(campaign.seals), campaign.loans("crystal")) == (act, seals, {})
    assert [campaign.why_closed(game) for game in held["decks"]] == [""] * len(held["decks"])
    campaign = Campaign(campaign.story, campaign.progress)
    while not campaign.finished:
        if tables := campaign.to_ask_for():
            campaign.ask_for(tables[0])
        offers = (offer for offer in campaign.offers() if offer.state == "open")
        win(campaign, min(offers, key=urgency).challenge.id)
    assert set(held["cards"]) <= set(campaign.progress.cards)


def test_a_version_2_file_opens_whole(saves, path):
    path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "campaign-v2.json", path)
    held, campaign = json.loads(path.read_bytes()), saves.open(1)
    assert changed_fields(held, campaign) == []
    assert campaign.loan("crystal").deck.name == "Out of the Yard"
    assert campaign.wares()[0].card == held["held"]
