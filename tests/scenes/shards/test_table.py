"""The Shard Duel table, on positions from the rulebook's worked cases."""

from contextlib import contextmanager
from dataclasses import replace

import esper
import pygame
import pytest
from pygame import Vector2

from game.content.shelf import Choices
from game.ecs.components import Die, Look, Place
from game.match.match import Match
from game.paths import ASSETS
from game.rules.shards import RULES
from game.rules.shards.events import Vied
from game.rules.shards.moves import PASS, Capture, Cast, Counter, Rouse, Target, Throw, UseAbility
from game.rules.shards.state import Shard
from game.scenes import routes
from game.scenes.shards import layout
from game.scenes.shards.layout import CHAIN, Spot
from game.scenes.table.match import ShownMatch
from game.scenes.table.result import ResultPanel
from game.storage.sittings import Score, Sitting
from game.ui.palette import LEGAL_GLOW
from game.ui.text import Style, width_of
from tests.names import spelled
from tests.rules.probes.shards import followed
from tests.rules.shards.positions import SHELF, B, Duel, creature, side
from tests.scenes.driver import playing

ME, FOE = Spot("duelist", 0), Spot("duelist", 1)
ONE_PERSON = ("human", "ai:easy")
TWO_SHARDS = (Shard(5), Shard(3))


def zone(place, seat=0):
    return Spot("zone", seat, place)


def slot(place, seat=0):
    return Spot("slot", seat, place)


@contextmanager
def seated(home, duel, seats=None):
    """The table on a position, with a person in each seat unless `seats` says otherwise."""
    seats = seats or ("human",) * len(duel.players)
    match = Match(replace(RULES, start=lambda *_: duel.state), duel.state.setup, seats, 1)
    with playing(home) as driver:
        routes.to_table(driver.app, Sitting(Choices(seats), match, Score((0,) * len(seats))))
        driver.until_asked()
        yield driver


def actions(driver):
    return [step.action for step in driver.match.steps]


def part(driver, key, kind=Look):
    return esper.component_for_entity(driver.table.stage.entity(key), kind)


def drawn(driver, key):
    return spelled(repr(part(driver, key).picture))


def glowing(driver):
    return {key for key in driver.table.stage.entities if part(driver, key).glow == LEGAL_GLOW}


def aim(driver, source, target):
    driver.move(source)
    driver.press(source)
    driver.move(Vector2(640, 360))
    driver.move(target)


def test_before_the_drop_it_shows_cost_damage_shard_and_counters(home):
    """Worked case 2: Kiln Wyrm on 1 mana, at Tobbin, who is weak to Fire."""
    duel = Duel(side("maren", "kiln_wyrm", mana=1), side("tobbin", "thorn_whip", "cairn_gaze"))
    with seated(home, duel) as driver:
        aim(driver, zone(0), FOE)

        for words in (
            "Costs {mana} 1 and {heart} 3 health",
            "10 damage",
            "9 power + 1 weak = 10",
            "Large shard: {mana}5",
            "Thorn Whip: blocks",
            "Cairn Gaze: 6 back",
        ):
            assert words in drawn(driver, "page")
        assert drawn(driver, ("heart", 0)).startswith("vial('heart', 20, 30, -3,")
        assert drawn(driver, ("heart", 1)).startswith("vial('heart', 20, 30, -10,")
        assert actions(driver) == []

        driver.release(("heart", 1))  # the health bar counts as its Duelist
        assert actions(driver) == [Cast(0, B)]


def test_only_what_can_be_used_glows(home):
    slots = ["slate_ox", creature("soot_bat", ready=False), "powder_keg"]
    mine = side(
        "maren", "kiln_wyrm", "ember_knife", "cinder_fox", None, slots=slots, cursed_zones=(0, 2)
    )
    with seated(home, Duel(mine, side("tobbin", slots=["bog_adder"]))) as driver:
        assert glowing(driver) == {zone(1), slot(0)}
        driver.click(zone(1))
        assert glowing(driver) == {FOE, slot(0, 1)}


def test_a_refused_drop_springs_back_and_says_why(home):
    duel = Duel(side("maren", "ember_knife", "cinder_fox", slots=["powder_keg"]), side("tobbin"))
    with seated(home, duel) as driver:
        for source, goal, why in (
            (zone(0), ME, "Aim at an enemy"),
            (zone(0), zone(0, 1), "Cards in zones are safe"),
            (zone(1), slot(3), "goes to slot 2"),
            (slot(0), FOE, "is a Helper"),
        ):
            driver.drag(source, driver.table.staging.seating.at(goal))
            driver.frames(6)

            assert why in driver.table.prompt.words
            assert part(driver, source, Place).at == driver.table.staging.seating.at(source)
        assert actions(driver) == []


def test_the_chain_grows_and_only_its_top_lands(home):
    """Worked case 1."""
    duel = Duel(
        side("maren", "ember_knife", "kiln_wyrm"), side("ysolt", "tide_spear", "storm_stag")
    )
    with seated(home, duel) as driver:
        chain = driver.table.staging.chain
        for source, goal in ((zone(0), FOE), (zone(0, 1), CHAIN), (zone(1), FOE)):
            driver.drag(source, goal)
            driver.until_asked()

        assert [link.card for link in chain.links] == ["ember_knife", "tide_spear", "kiln_wyrm"]
        assert [driver.sees((chain.key(n), "cross")) for n in range(3)] == [True, True, False]
        assert "9 damage" in drawn(driver, "page")

        driver.click(zone(0, 1))
        assert "already been played" in driver.table.prompt.words
        driver.click(zone(1, 1))
        driver.click("confirm")
        driver.until_asked()

        assert actions(driver)[-1] == Counter(1)
        assert drawn(driver, ("heart", 0)).startswith("vial('heart', 12,")
        assert driver.sees((ME, "paralyse"))
        assert not chain.live


def test_a_cursed_card_can_still_be_thrown_to_capture(home):
    """Worked case 6."""
    duel = Duel(
        side("maren", "kiln_wyrm", cursed_zones=(0, 2)),
        side("tobbin", slots=[creature("bramble_boar", 4)]),
    )
    with seated(home, duel) as driver:
        driver.click(zone(0))
        assert "cursed" in driver.table.prompt.words
        driver.click("capture")
        driver.move(slot(0, 1))
        assert "captures Old Tobbin's Bramble Boar" in drawn(driver, "page")

        driver.click(slot(0, 1))
        assert actions(driver) == [Capture(0, Target(1, 0))]


@pytest.mark.parametrize(
    ("piece", "move"),
    [(creature("candle_moth"), UseAbility(0)), (creature("slate_ox", 8, "petrify"), Rouse(0))],
)
def test_a_creature_put_on_its_own_duelist_does_its_other_job(home, piece, move):
    with seated(home, Duel(side("maren", slots=[piece]), side("tobbin"))) as driver:
        driver.drag(slot(0), ME)
        assert actions(driver) == [move]


def test_arrows_and_enter_alone_cast_a_card(home):
    with seated(home, Duel(side("maren", "kiln_wyrm"), side("tobbin"))) as driver:
        driver.key(pygame.K_UP, pygame.K_RETURN, pygame.K_RETURN)
        assert actions(driver) == [Cast(0, B)]


def test_a_pass_that_runs_away_is_asked_twice_and_enter_never_passes(home):
    with seated(home, Duel(side("maren", idle=1), side("tobbin"))) as driver:
        driver.key(pygame.K_RETURN, pygame.K_p)
        assert "lose a card" in driver.table.prompt.words
        assert actions(driver) == []

        driver.key(pygame.K_p)
        assert actions(driver) == [PASS]


def vying(*others, pool=TWO_SHARDS, mode="quick"):
    """One pass away from the Vying Phase."""
    return Duel(side("maren", idle=1), side("tobbin"), *others, pool=pool, vying=mode)


def test_at_a_shared_keyboard_the_screen_is_the_same_whatever_is_picked(home):
    screens = []
    for key, sign in ((pygame.K_1, "rock"), (pygame.K_3, "scissors")):
        with seated(home / sign, vying().do(PASS)) as driver:
            seen = []
            for _ in range(3):  # both of the first player's signs, and one of the second's
                driver.key(key)
                driver.wait()
                driver.wait()
                assert driver.top is driver.table
                shown = [k for k in driver.table.stage.entities if k != "light"]
                seen.append(({k: drawn(driver, k) for k in shown}, driver.table.words.log()))
            assert actions(driver) == [Throw(sign)] * 3
            screens.append(seen)
    assert screens[0] == screens[1]


def test_alone_you_see_your_picks_and_can_take_one_back(home):
    with seated(home, vying().do(PASS), ONE_PERSON) as driver:
        driver.click(("choice", "paper"))
        assert "paper" in drawn(driver, ("sign", 0, 0))
        driver.click("Take back")
        assert actions(driver) == []


def test_the_dice_show_the_signs_that_the_rules_threw(home):
    with seated(home, vying(side("ysolt"), mode="die")) as driver:
        driver.key(pygame.K_p, pygame.K_p)
        driver.until(lambda: driver.sees(("die", 0, 1)), skipping=False)

        second = [event for event in driver.match.steps[0].events if isinstance(event, Vied)][1]
        faces = [part(driver, ("die", seat, 1), Die).value for seat in second.seats]
        assert [("rock", "paper", "scissors")[face - 1] for face in faces] == list(second.signs)


def test_each_throw_is_captioned_as_it_is_turned_up(home):
    with seated(home, vying().do(PASS, *map(Throw, ("rock", "rock", "rock")))) as driver:
        driver.click(("choice", "paper"))
        contest = driver.table.staging.contest
        for shown, words in ((1, "Nobody takes"), (2, "Old Tobbin takes the shard")):
            while len(contest.shown) < shown:
                driver.frames()
            assert words in drawn(driver, "prompt")


def test_the_animated_view_ends_equal_to_the_real_one(home, monkeypatch):
    catch_up, compared = ShownMatch.catch_up, []

    def checked(match):
        assert followed(match.view) == followed(match.sitting.match.view(match.viewer))
        compared.append(match.view.round)
        catch_up(match)

    monkeypatch.setattr(ShownMatch, "catch_up", checked)
    with playing(home, "shards", ("ai:easy",) * 4, options={"level": "low"}) as driver:
        monkeypatch.setattr(driver.table, "compose", lambda: None)
        driver.until(lambda: isinstance(driver.top, ResultPanel))
    assert max(compared) > 2


def test_a_game_resumed_inside_a_chain_shows_the_chain(home):
    duel = Duel(side("maren", "ember_knife", "kiln_wyrm"), side("ysolt", "tide_spear"))
    with seated(home, duel.do(Cast(0, B), Counter(0))) as driver:
        assert driver.sees(driver.table.staging.chain.key(1))
        assert "Tide Spear is coming for 6" in driver.table.prompt.words


def test_the_fullest_forecast_stays_on_the_stage(home):
    mine = side("maren", "storm_stag", mana=1, health=19, statuses=("paralyse",))
    foe = side("ossick", *["cairn_gaze"] * 4, slots=["gutter_gargoyle", *["powder_keg"] * 3])
    with seated(home, Duel(mine, foe)) as driver:
        driver.click(zone(0))
        assert "They could counter with" in drawn(driver, "page")
        assert driver.table.stage.rect("page").top >= 0
        assert "(4 cards)" in drawn(driver, "page")


def test_the_picks_stay_in_sight_and_the_shards_won_are_told_afterwards(home):
    with seated(home, vying().do(PASS), ONE_PERSON) as driver:
        assert driver.table.cursor.hotspot(CHAIN) is None
        driver.click(("choice", "paper"))
        driver.until_asked()
        assert not driver.tip()
    with seated(home / "two", vying().do(PASS)) as driver:
        for sign in ("paper", "paper", "rock", "rock"):
            driver.click(("choice", sign))
            driver.until_asked()
        assert sum("mana from the shard" in line for line in driver.table.staging.lately) == 2


def test_every_card_and_duelist_has_a_portrait_and_a_name_that_fits():
    for key in [*SHELF.cards, *SHELF.duelists]:
        assert (ASSETS / "portraits" / "shards" / f"{key}.svg").is_file()
    for card in SHELF.cards.values():
        assert width_of(1, card.name, Style(16)) <= layout.CARD_SIZE[0] - 12
