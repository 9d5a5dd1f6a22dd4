"""The rulebook, hints, keyword tips and disabled buttons, through the window."""

from random import Random

import pygame
import pytest

from game.ai.registry import plan
from game.content.glossary import glossary
from game.content.registry import active_shelf
from game.content.rulebook import HOUSE_RULES, rulebook
from game.rules.advice import ADVISERS
from game.scenes import routes
from game.scenes.registry import GAME_SCREENS
from game.scenes.rulebook.book import Rulebook
from game.scenes.rulebook.typesetting import TEXT_H, TEXT_W, page_of, typeset
from game.scenes.table.curtain import Curtain
from tests.rules.crystal.positions import PLAIN
from tests.rules.fortress.positions import Position
from tests.scenes.driver import is_a, playing
from tests.scenes.fortress import seating
from tests.scenes.layout import overflows
from tests.scenes.steering import Steering
from tests.scenes.test_tables import seated, take_a_turn

pytestmark = pytest.mark.usefixtures("unpainted")
every_game = pytest.mark.parametrize("game", list(GAME_SCREENS))


def keys(driver, kind):
    return [key for key in driver.top.stage.entities if is_a(kind, key)]


@every_game
@pytest.mark.parametrize("zoom", [1, 1.5])
def test_every_page_fits_and_every_link_leads_somewhere(game, zoom):
    k = 0.75
    pages = typeset(game, GAME_SCREENS[game].controls, k, zoom)
    for page in pages:
        assert 0 < sum(row.height for row in page.rows) <= TEXT_H
        for row in page.rows:
            for link in row.links:
                assert page_of(pages, link.to) is not None
            for picture, x in row.parts[-1:]:
                if repr(picture).startswith("line("):
                    assert x + picture.size(k).x <= TEXT_W + 2, picture
    set_in_type = {row.topic for page in pages for row in page.rows}
    assert {rule.number for section in rulebook(game) for rule in section.rules} <= set_in_type
    chapter = repr([page for page in pages if page.chapter == HOUSE_RULES])
    assert HOUSE_RULES not in {section.title for section in rulebook(game)}
    for rule in active_shelf(game).listed_house_rules:
        assert rule.name.split()[-1] in chapter


@every_game
def test_f1_opens_at_the_rule_in_force_and_h_rings_a_legal_move(home, game):
    with seated(home, game) as driver:
        driver.until_asked()
        table, steps = driver.table, len(driver.match.steps)

        driver.key(pygame.K_F1)
        assert driver.top.topic == ADVISERS[game].rule_in_force(table.match.view)
        assert keys(driver, "marker")
        assert driver.top.cursor.over == "right"
        driver.key(pygame.K_F1)

        driver.click("lantern")
        seed = driver.match.bot_seed(table.match.viewer)
        master = plan(game, table.match.view, "ai:master", seed, 0.02)
        assert table.hint.hint.actions[0] == master[0]
        assert keys(driver, "advised")
        (note,) = keys(driver, "advice")
        rings = [table.stage.rect(key[1]) for key in keys(driver, "advised")]
        assert table.stage.rect(note).collidelist(rings) == -1
        assert len(driver.match.steps) == steps

        take_a_turn(driver, game, Random(1))
        assert not keys(driver, "advice")


def test_after_a_refusal_the_book_opens_at_that_rule_until_play_goes_on(home):
    with playing(home, "crystal", lists=(PLAIN, PLAIN)) as driver:
        driver.until_asked()
        driver.drag(("die", 0, 0), ("hero", 0))
        driver.key(pygame.K_F1)
        assert driver.top.topic == "CC-15"
        driver.key(pygame.K_ESCAPE)

        take_a_turn(driver, "crystal", Random(1))
        driver.until_asked()
        driver.key(pygame.K_F1)
        assert driver.top.topic in ("CC-7", "CC-9")


def test_a_cited_rule_is_a_link_and_there_is_a_way_back(home):
    with playing(home) as driver:
        driver.app.change_settings(text_size=150)
        routes.open_rulebook(driver.app, "fortress", "SF-5", "In force")
        driver.frames()
        book, was = driver.top, driver.top.open_at
        assert isinstance(book, Rulebook)

        driver.click(next(key for key in keys(driver, "link") if key[1] == "SF-40"))
        assert (book.topic, book.open_at) == ("SF-40", page_of(book.pages, "SF-40") // 2)
        assert not overflows(book)

        driver.click("go_back")
        assert book.open_at == was
        driver.key(pygame.K_PAGEDOWN)
        assert book.open_at == was + 1
        driver.click(("tab", "daggers"))
        assert (book.game, book.open_at) == ("daggers", 0)


@every_game
def test_a_hint_has_the_players_text_size(home, game):
    with playing(home, game) as driver:
        driver.app.change_settings(text_size=150)
        driver.until_asked()
        driver.key(pygame.K_h)
        driver.frames()
        assert driver.sees(("advice", False))
        assert ("advice", False) not in driver.table.tooltips.cramped


def test_a_hint_is_gone_before_the_next_person_sits_down(home):
    with playing(home, "bash", ("human", "human")) as driver:
        driver.until_asked()
        driver.key(pygame.K_h)
        assert driver.table.hint.hint.actions
        driver.table.match.act(driver.table.match.legal[-1])
        driver.until(lambda: isinstance(driver.top, Curtain))
        driver.until_asked()
        assert driver.table.hint.hint is None


def test_moving_before_the_hint_comes_leaves_the_rivals_play_as_it_was(home):
    def rivals_turn(folder, *, asking):
        with playing(folder, "daggers", decks=("standard", "standard"), inline=False) as driver:
            driver.until_asked()
            table = driver.table
            for _ in range(2):
                if asking:
                    table.hint.toggle()
                table.match.act(table.match.legal[-1])
                table.skip()
                for _ in range(3000):
                    if table.match.legal:
                        break
                    table.app.tick()
                    table.skip()
                assert table.hint.hint is None
            return driver.match.steps

    assert rivals_turn(home / "a", asking=True) == rivals_turn(home / "b", asking=False)


def test_a_prompt_explains_its_keywords_to_the_pointer_and_the_focus(home):
    with playing(home, "daggers", decks=("standard", "standard")) as driver:
        driver.until_asked()
        (boost,) = glossary("daggers").found_in("boost")
        driver.move("prompt")
        assert boost.means in driver.tip()

        driver.move(pygame.Vector2(5, 300))
        assert not driver.tip()
        Steering(driver.app, "pad").move("prompt")
        assert boost.means in driver.tip()


def test_a_disabled_button_says_why_when_pointed_at_or_pressed(home):
    with playing(home, "crystal", lists=(PLAIN, PLAIN)) as driver:
        driver.until_asked()
        driver.key(pygame.K_u)
        assert ("tip", "undo") in keys(driver, "tip")
        driver.move(pygame.Vector2(2, 2))
        assert not driver.tip()
        driver.move("undo")
        assert "no dice to take back" in driver.tip()


def test_an_item_that_can_do_nothing_says_why(home):
    with seating.seated(home, Position().facing("skeleton")) as driver:
        driver.click(("worn", "armour"))
        assert "locked in combat" in seating.shown(driver)
