"""The table under house rules, and with cards that meet."""

from contextlib import contextmanager

import pygame
import pytest

from game.content.shelf import Choices
from game.match.match import Match
from game.rules.crystal import RULES
from game.rules.crystal.events import Gained
from game.rules.crystal.state import Assign, Setup
from game.scenes import routes
from game.scenes.crystal.staging import Chain
from game.storage.sittings import Score, Sitting
from game.ui.markup import ICON
from tests.rules.crystal.positions import member, party, rule
from tests.scenes.driver import playing
from tests.scenes.layout import overflows, watching_painters
from tests.scenes.steering import Steering

SEATS = ("human", "ai:easy")
SPARK = member("spark", "energy")
SEER = rule("seer", "set", on="roll")
TWOS = rule("twos", sets={"lowest_face": 2, "highest_face": 2}, seats=(0, 1))


@contextmanager
def seated(home, members, *house):
    """Both sides roll only twos, and the foe can do no harm."""
    setup = Setup((party(*members)[0], party(member("idle", "heal"))[0]), 0, (TWOS, *house))
    sitting = Sitting(Choices(SEATS), Match(RULES, setup, SEATS, 1), Score((0, 0)))
    with playing(home) as driver:
        routes.begin(driver.app, sitting)
        driver.frames()
        driver.until_asked()
        yield driver


def by_mouse(driver):
    driver.drag(("die", 0, 0), ("house", "seer"))
    driver.click(("face", 3))


def by_keys(driver):
    driver.key(pygame.K_1, pygame.K_RETURN, pygame.K_3)


def by_pad(driver):
    pad = Steering(driver.app, "pad")
    pad.drag(("die", 0, 0), ("house", "seer"))
    assert driver.table.cursor.over == ("face", 2)
    pad.click(("face", 3))


@pytest.mark.parametrize("set_a_three", [by_mouse, by_keys, by_pad])
def test_a_house_rule_sets_a_die(home, set_a_three):
    with seated(home, [SPARK], SEER) as driver:
        set_a_three(driver)
        assert driver.match.view(0).own.roll == (3, 2)


def test_a_die_put_on_a_card_with_no_trick_keeps_the_roll_and_stays_there(home):
    with seated(home, [SPARK], SEER, rule("theirs", "flip", on="roll", seats=(1,))) as driver:
        driver.drag(("die", 0, 1), ("member", 0, "spark"))
        driver.until(lambda: driver.match.view(0).own.placed)
        assert driver.match.view(0).own.placed == (Assign("spark", (2,)),)


def test_a_chain_is_forecast_on_its_cards_and_then_told_effect_by_effect(home):
    members = member("bell", "wake_right"), member("pig", "energy", grows=True, pay="barrier")
    echo = rule("echo", "gold", on="pay")
    with seated(home, [*members, member("jar", "keep")], echo) as driver:
        driver.key(pygame.K_a, pygame.K_d)
        assert all(driver.sees(("yield", ("member", 0, key))) for key in ("bell", "pig", "jar"))
        told, table = [], driver.table
        driver.key(pygame.K_r)
        while table.match.view.round == 1:
            told.append(table.staging.narration)
            driver.frames()
        assert [line for line in dict.fromkeys(told) if "Your" in line] == [
            f"{ICON.wake} Your bell wakes pig.",
            f"{ICON.barrier} Your pig costs 1 barrier.",
            f"{ICON.gold} Your echo gives 1 gold.",
            f"{ICON.keep} Your jar keeps a 2 for next round.",
            f"{ICON.energy} Your pig gives 1 energy.",
            f"{ICON.grow} Your pig grows by 1.",
        ]
        driver.until_asked()
        assert [driver.sees(("stayed", 0, die)) for die in range(3)] == [False, False, True]
        driver.move(("member", 0, "pig"))
        assert "to gain 2 " in driver.tip()


def test_a_long_chain_climbs_and_hurries():
    chain, heard = Chain(), []
    for _ in range(30):
        chain.add(Gained(0, "spark", "energy", 1, 1))
        heard.append((chain.pitch(0), chain.pace))
    assert heard[:3] == [(0, 1), (1, 1), (2, 1)]
    assert heard[-1][1] == 0.25
    assert chain.pitch(1) == 0


def test_the_largest_figures_and_twelve_rules_a_side_fit_at_the_largest_text(home):
    sets = {"health": 60, "barrier": 9, "most_barrier": 9, "dice": 6, "most_dice": 10}
    house = [rule("big", "lend", 4, sets=sets | {"hero_surcharge": 5}, seats=(0, 1))]
    house += [rule(f"r{n}", "heal", seats=(0, 1)) for n in range(10)]
    with watching_painters() as faults, seated(home, [SPARK], *house) as driver:
        driver.app.change_settings(text_size=150)
        driver.key(pygame.K_r, pygame.K_r)
        driver.until(lambda: driver.table.match.view.round == 2 and driver.table.match.legal)
        driver.key(pygame.K_0, pygame.K_a)
        assert driver.table.input.dice.on == {"spark": (9,)}
        stage = driver.table.stage
        tokens = [stage.rect(key) for key in stage.entities if key[0] == "house"]
        others = [stage.rect(key) for key in stage.entities if key[0] in ("member", "hero", "die")]
        assert len(tokens) == 24
        assert all(len(token.collidelistall(tokens + others)) == 1 for token in tokens)
        assert not faults + overflows(driver.table)
