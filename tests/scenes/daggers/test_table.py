from itertools import product
from random import Random
from typing import get_args

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from game.content.daggers import FITTING
from game.content.registry import active_shelf
from game.paths import ASSETS
from game.rules.daggers.house import Condition, Effect, Trigger, Verb
from game.rules.daggers.powers import effect_text
from game.rules.daggers.state import Boost, Gangster, Hold, Interrupt, Pick
from game.scenes.daggers import cards, figures, forecast
from game.scenes.table.curtain import Curtain
from game.scenes.table.result import ResultPanel
from game.ui.art import drawing
from game.ui.text import Style, wrap
from tests.scenes.driver import playing
from tests.scenes.players.daggers import by_keyboard, by_mouse

PEOPLE = ("human", "human")
STANDARD = ("standard", "standard")


def duel(home, seats=("human", "ai:easy"), decks=STANDARD, **choices):
    return playing(home, "daggers", seats, decks, **choices)


def actions(driver):
    return [step.action for step in driver.match.steps]


def screen(driver):
    return pygame.image.tobytes(driver.app.window.native.get_surface(), "RGB")


def hold_until(driver, step):
    driver.until_asked()
    while driver.table.match.view.step != step:
        driver.key(pygame.K_x)
        driver.until_asked()


@pytest.mark.parametrize("gangster", list(active_shelf("daggers").gangsters))
def test_every_gangster_is_drawn(gangster):
    assert figures.drawn_as(gangster) == gangster
    assert (ASSETS / "portraits" / "daggers" / f"{gangster}.svg").is_file()
    for part in ("head", "hurt", "hat", "blade"):
        assert (ASSETS / "figures" / "daggers" / f"{gangster}_{part}.svg").is_file()


def test_a_players_own_gangster_borrows_the_standard_drawings():
    nell = Gangster(id="nell", name="Needle Nell", reflex=4, brawl=1, hp=2)
    assert figures.part("nell", "hat") == drawing("figures/daggers/standard_hat", figures.HEAD_SIZE)
    borrowed, standard = (cards.card(g).paint(1) for g in (nell, replace(nell, id="standard")))
    assert pygame.image.tobytes(borrowed, "RGBA") == pygame.image.tobytes(standard, "RGBA")


def test_each_answer_shows_the_rulebooks_chances(home):
    with duel(home, PEOPLE) as driver:
        table = driver.table
        driver.until_asked()
        assert forecast.prospects(table.match.view, Boost()) == (
            "68% to go first",
            "50% if they boost",
        )
        hold_until(driver, "interrupt")
        assert forecast.prospects(table.match.view, Interrupt()) == (
            "55% to hit",
            "36% if they boost",
        )
        assert forecast.prospects(table.match.view, Hold()) == (
            "55% to be hit",
            "72% if they boost",
        )
        assert forecast.threat(table.match.view, (False, False)) == "55% to hit"


@pytest.mark.parametrize("target", ["spend", ("figure", 0)])
@pytest.mark.parametrize("dragged", [True, False])
def test_a_token_boosts_by_a_drag_or_two_clicks(home, target, dragged):
    with duel(home) as driver:
        driver.until_asked()
        if dragged:
            driver.drag(("token", 0, 1), target)
        else:
            driver.click(("token", 0, 1))
            driver.click(target)
        assert actions(driver)[0] == Boost()


def test_a_token_on_the_wrong_gangster_is_refused_with_the_reason(home):
    with duel(home) as driver:
        driver.until_asked()
        driver.drag(("token", 0, 0), ("figure", 1))
        assert not actions(driver)
        assert "your own activation" in driver.table.prompt.words
        assert driver.table.input.held is None


def test_a_token_let_go_over_nothing_is_kept(home):
    with duel(home) as driver:
        driver.until_asked()
        driver.drag(("token", 0, 0), Vector2(300, 120))
        assert not actions(driver)


def test_an_interrupt_cuts_in_and_strikes_out_the_attack(home):
    with duel(home, PEOPLE) as driver:
        hold_until(driver, "interrupt")
        driver.key(pygame.K_z)
        assert driver.sees("cut in")
        driver.until_asked()
        assert not driver.sees("cut in")
        assert [driver.sees(("link", index)) for index in range(3)] == [True, True, False]


@pytest.mark.parametrize("answer", [by_mouse, by_keyboard])
def test_a_covered_boost_looks_and_sounds_like_no_boost(tmp_path, answer):
    def witnessed(move):
        with duel(tmp_path / type(move).__name__, PEOPLE) as driver:
            driver.until_asked()
            heard, seen = [], []
            driver.app.sounds.play = lambda *sound: heard.append(sound)
            answer(driver, move)
            for _ in range(10):
                seen.append((hash(screen(driver)), driver.table.words.log()))
                driver.frames()
            assert actions(driver) == [move]
            assert driver.top is driver.table
            assert driver.table.match.viewer == 1
            return heard, seen

    assert witnessed(Boost()) == witnessed(Hold())


def test_the_second_picker_sees_nothing_of_the_first_pick(tmp_path):
    def witnessed(gangster):
        with duel(tmp_path / gangster, PEOPLE, ()) as driver:
            driver.until_asked()
            first_line_up = driver.table.input.line_up()
            by_mouse(driver, Pick(gangster))
            driver.until(lambda: isinstance(driver.top, Curtain))
            driver.until_asked()
            assert driver.table.input.line_up() != first_line_up
            return hash(screen(driver)), driver.table.words.log()

    assert witnessed("sal") == witnessed("anvil")


@pytest.mark.parametrize("strict_cap", ["off", "on"])
def test_the_animated_view_ends_equal_to_the_real_one(home, strict_cap):
    def shown(view):
        sides = [(side.gangster, side.hp, side.rp, side.wins) for side in view.sides]
        return sides, view.chain, view.duel, view.duel_round, view.first, view.active, view.outcome

    rng = Random(4)
    with duel(home, PEOPLE, ("mack", "tuesday"), options={"strict_cap": strict_cap}) as driver:
        table = driver.table
        driver.until_asked()
        while not isinstance(driver.top, ResultPanel):
            animated = table.match.view
            table.match.act(rng.choice(table.match.legal))
            table.skip()
            assert animated is not table.match.view
            assert shown(animated) == shown(table.match.view)
            driver.until_asked()


def test_a_finished_match_resumes_with_only_a_hat_on_the_losers_pillar(home):
    with duel(home, options={"best_of": "1"}) as driver:
        driver.until_asked()
        while not isinstance(driver.top, ResultPanel):
            driver.key(pygame.K_z)
            driver.until_asked()
        loser = 1 - driver.match.result.winners[0]
        resumed = type(driver.table)(driver.app, driver.table.host)
        driver.app.go(resumed)
        resumed.recompose()
        assert ("hat", loser) in resumed.stage.entities
        assert ("figure", loser) not in resumed.stage.entities
        assert ("figure", 1 - loser) in resumed.stage.entities


def test_the_arrows_and_enter_reach_both_answers(home):
    with duel(home, PEOPLE) as driver:
        driver.until_asked()
        driver.key(pygame.K_DOWN)
        driver.until_asked()
        assert driver.table.cursor.over == "hold"
        driver.key(pygame.K_LEFT, pygame.K_RETURN)
        assert actions(driver) == [Hold(), Boost()]


def test_the_picked_gangster_has_no_tip_to_hide_the_button(home):
    with playing(home, "daggers") as driver:
        driver.until_asked()
        driver.move(("pick", "sal"))
        assert driver.tip()
        driver.click(("pick", "sal"))
        assert not driver.tip()


@pytest.mark.parametrize(("across", "move"), [(-120, Boost()), (0, Boost()), (120, Hold())])
def test_a_left_click_on_the_cover_does_what_the_words_under_it_say(home, across, move):
    with duel(home, PEOPLE) as driver:
        driver.until_asked()
        driver.click(pygame.Vector2(driver.table.stage.rect("cover").move(across, -25).center))
        assert [step.action for step in driver.match.steps] == [move]


def test_a_power_is_seen_and_told_as_it_fires(home):
    with duel(home, PEOPLE, ("tuesday", "standard")) as driver:
        table = driver.table
        while table.staging.cutting_in is None:
            driver.until_asked() if table.match.view.duel_round == 1 else driver.frames()
            if table.match.legal:
                table.match.act(Hold())
        driver.frames()
        assert (table.staging.cutting_in, driver.sees("cut in")) == ((0, "Rent Day!"), True)
        assert table.staging.narration == "Rent Day: Big Tuesday adds 5 to the roll."


def test_every_power_that_a_mod_can_write_fits_on_a_card():
    words = product(*map(get_args, (Trigger, Verb)), (None, *get_args(Condition)))
    for on, do, when in words:
        verbs, conditions = FITTING[on]
        if on != "begin" and do in verbs and when in (None, *conditions):
            text = effect_text(Effect(on=on, do=do, amount=9, when=when))
            assert len(wrap(1, text, cards.POWER_WIDTH, Style(16))) <= 3, text


def test_each_house_rule_lies_on_the_table_and_one_for_a_seat_lies_by_it(home):
    options = {"house_rules": "all_in,cornered_rat@2,on_guard@1"}
    with duel(home, options=options) as driver:
        driver.until_asked()
        both, blue, red = (
            driver.table.stage.rect(("house", r.id)) for r in driver.table.match.house
        )
        assert both.bottom < red.top
        assert red.right < 640 < blue.left
