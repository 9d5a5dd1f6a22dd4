"""A save that holds a mod's cards or rivals, while that mod comes and goes."""

import shutil

import msgspec
import pytest
from msgspec.structs import replace

from game.campaign.loot import obtainable
from game.campaign.saves import Saves
from game.content.campaign import story
from game.content.decklists import DeckList
from game.content.mods.example import copy_example
from game.content.shelf import Choices
from game.lab.simulate import play_out
from game.storage.mods import InstalledMods
from game.storage.saver import BackgroundSaver
from game.storage.sittings import Sitting, sitting_file
from tests.campaign.inn import campaign_after, lose, take_all, win

WISPY = DeckList("Wispy", ("fighter", "wisp", "dog", "goose"))


@pytest.fixture(params=["off", "deleted", "broken"])
def have_mod(request, home):
    folder, mods = home / "mods" / "fen", InstalledMods(home)

    def have(wanted):
        shutil.rmtree(folder, ignore_errors=True)
        if wanted or request.param != "deleted":
            copy_example(folder)
        if not wanted and request.param == "broken":
            (folder / "bash.toml").write_text("oops")
        mods.turn("fen", saver := BackgroundSaver(), on=wanted or request.param != "off")
        saver.flush()
        mods.load()

    have(True)
    return have


def step(match):
    match.act(match.to_move, match.legal(match.to_move)[0])


def test_a_campaign_loses_nothing_while_its_mod_is_away(home, have_mod):
    saves = Saves(home, BackgroundSaver())
    campaign = saves.create("Wren", 1)
    win(campaign, "mother_reed")
    campaign.progress = replace(campaign.progress, loot=campaign.progress.loot[:1])
    campaign.save_deck("crystal", WISPY)
    campaign.choose_deck("crystal", "Wispy")
    step(campaign.begin("mother_reed").match)
    campaign.save()
    before, steps = campaign.progress, campaign.sitting.match.steps
    assert campaign.loot.cards == ("crystal/wisp",)
    saves.close()

    have_mod(False)
    campaign = saves.open(1)
    assert "The Lantern Fen" in campaign.notice
    assert (campaign.sitting, campaign.loot, campaign.deck("crystal").name) == (
        None,
        None,
        "Marta's Spare",
    )
    lose(campaign, "pip")
    saves.close()
    saves.open(1).set_ante(False)
    saves.close()

    have_mod(True)
    campaign = saves.open(1)
    assert (campaign.deck("crystal"), campaign.sitting.match.steps) == (WISPY, steps)
    assert (campaign.progress.cards, campaign.progress.put_by) == (before.cards, ())
    assert campaign.offer("mother_reed").state == "beaten"
    assert take_all(campaign) == ["crystal/wisp"]
    assert campaign.concede().challenge.id == "mother_reed"
    saves.close()


@pytest.mark.parametrize("have_mod", ["deleted"], indirect=True)
def test_suspended_matches_play_on_without_their_mod(home, have_mod):
    for game, decks, options in (
        ("crystal", ("fen_lights", "rush"), {}),
        ("bash", ("pond_life", "a"), {}),
        ("shards", ("still_water", "maren"), {}),
        ("fortress", (), {"map": "sunken_chapel"}),
    ):
        sitting = Sitting.begin(game, Choices(("random",) * (len(decks) or 1), decks, options), 1)
        step(sitting.match)
        sitting_file(home, game).save(sitting.frozen())
    have_mod(False)
    for game in ("crystal", "bash", "shards", "fortress"):
        file = sitting_file(home, game)
        stored, sitting = file.path.read_bytes(), file.load()
        file.save(sitting.frozen())
        assert file.path.read_bytes() == stored
        assert play_out(sitting.match)


@pytest.mark.parametrize("have_mod", ["off"], indirect=True)
def test_a_staked_card_is_not_forfeit_while_its_mod_is_away(have_mod):
    campaign = campaign_after("mother_reed", ante=True, decks={"crystal": (WISPY,)})
    assert "bash/croak_and_dagger" in obtainable(story(), campaign.progress, ["bash"])
    campaign.begin("pip")
    bout = campaign.progress.bout
    assert bout.stake == "crystal/wisp"
    have_mod(False)
    stored = replace(bout, sitting=msgspec.to_builtins(bout.sitting))
    campaign = campaign_after(cards=campaign.progress.cards, bout=stored)
    assert campaign.concede().forfeit is None
    assert "crystal/wisp" in campaign.progress.cards
