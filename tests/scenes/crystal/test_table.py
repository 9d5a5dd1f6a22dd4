from collections import Counter
from contextlib import contextmanager
from itertools import product
from unittest.mock import patch

import esper
import pygame
import pytest
from pygame import Vector2

from game.content.registry import active_shelf
from game.ecs.components import Die, Look, Place
from game.paths import ASSETS
from game.rules.chance import ScriptedTable, SeededTable
from game.rules.crystal.state import Assign
from game.scenes.crystal import cards, forecast
from game.scenes.crystal.card_words import lines_of
from game.scenes.crystal.layout import PROMPT_BOX
from game.scenes.table.curtain import Curtain
from game.scenes.table.match import ShownMatch
from game.scenes.table.result import ResultPanel
from game.ui.layout import HEIGHT
from game.ui.palette import LEGAL_GLOW
from game.ui.text import Style, width_of, wrap
from tests.rules.crystal.positions import PLAIN
from tests.scenes.driver import playing

SHELF = active_shelf("crystal")
THREE, FIVE = ("die", 0, 0), ("die", 0, 1)


def member(card, seat=0):
    return ("member", seat, card)


@contextmanager
def plain_with_3_and_5(home, seats=("human", "ai:easy")):
    """Dog 5,6; Goose 3,4,5; Rat 1,2,6; Cook 5; Carter 8,9. The foe is the same."""
    script, real = ScriptedTable(2, 4, 2, 4), SeededTable.pick

    def pick(table, n):
        return script.pick(n) if script.left else real(table, n)

    with (
        patch.object(SeededTable, "pick", pick),
        playing(home, "crystal", seats, lists=(PLAIN, PLAIN)) as driver,
    ):
        driver.until_asked()
        yield driver


@pytest.fixture
def driver(home):
    with plain_with_3_and_5(home) as made:
        yield made


def placed(driver):
    return driver.match.view(0).own.placed


def part(driver, key, kind):
    return esper.component_for_entity(driver.table.stage.entity(key), kind)


def lit(driver):
    party = driver.table.match.view.deck.party
    return [card.id for card in party if part(driver, member(card.id), Look).glow == LEGAL_GLOW]


def test_only_the_cards_that_take_the_dice_in_hand_light_up(driver):
    assert lit(driver) == []
    driver.click(FIVE)
    assert lit(driver) == ["dog", "goose", "cook"]
    driver.click(THREE)
    assert lit(driver) == ["carter"]


def test_a_wrong_drop_springs_back_and_says_why(driver):
    home = part(driver, THREE, Place).at.copy()
    driver.drag(THREE, member("rat"))
    assert part(driver, THREE, Place).at != home

    driver.frames(8)

    assert (placed(driver), part(driver, THREE, Place).at) == ((), home)
    assert driver.table.prompt.words == "Cellar Rat needs 1, 2 or 6, not 3."


def test_a_member_takes_dice_once(driver):
    driver.drag(THREE, member("goose"))
    driver.drag(FIVE, member("goose"))
    assert placed(driver) == (Assign("goose", (3,)),)
    assert driver.table.prompt.words == "Yard Goose already has dice this round."


@pytest.mark.parametrize(
    "gestures",
    [
        [("drag", THREE, member("carter")), ("drag", FIVE, member("carter"))],
        [("drag", THREE, FIVE), ("drag", FIVE, member("carter"))],
        [("click", THREE), ("click", FIVE), ("click", member("carter"))],
        [("click", member("carter"))],
        [("key", pygame.K_1, pygame.K_2, pygame.K_g)],
    ],
    ids=["one by one", "die on die", "clicks", "card alone", "keys"],
)
def test_every_way_to_place_a_sum(driver, gestures):
    for name, *args in gestures:
        getattr(driver, name)(*args)
    assert placed(driver) == (Assign("carter", (3, 5)),)


def test_the_arrows_and_enter_place_a_die(driver):
    driver.key(*[pygame.K_LEFT] * 3)  # the focus starts on Ready, and passes Take back
    assert driver.table.cursor.over == FIVE
    driver.key(pygame.K_RETURN, pygame.K_UP, pygame.K_RETURN)
    assert placed(driver) == (Assign("goose", (5,)),)


def test_a_half_built_sum_is_let_go_when_its_other_die_is_spent(driver):
    driver.drag(THREE, member("carter"))
    driver.drag(FIVE, member("cook"))
    assert driver.table.input.dice.on == {"cook": (1,)}


@pytest.mark.parametrize(
    ("gesture", "left"),
    [
        (("click", THREE), [Assign("cook", (5,))]),
        (("drag", THREE, Vector2(500, 664)), [Assign("cook", (5,))]),
        (("key", pygame.K_u), [Assign("goose", (3,))]),
        (("drag", FIVE, member("dog")), [Assign("goose", (3,)), Assign("dog", (5,))]),
        (("drag", FIVE, member("rat")), [Assign("goose", (3,)), Assign("cook", (5,))]),
    ],
)
def test_dice_can_be_taken_back_or_moved_until_ready(driver, gesture, left):
    driver.drag(THREE, member("goose"))
    driver.drag(FIVE, member("cook"))
    getattr(driver, gesture[0])(*gesture[1:])
    assert list(placed(driver)) == left


def test_placed_dice_survive_a_quit_and_can_still_be_taken_back(home):
    with plain_with_3_and_5(home) as driver:
        driver.drag(FIVE, member("cook"))
    with playing(home) as driver:
        driver.click("Continue")
        driver.until_asked()
        assert driver.table.input.dice.on == {"cook": (1,)}
        driver.key(pygame.K_u)
        assert placed(driver) == ()


def test_the_yield_shows_before_ready(driver):
    driver.drag(THREE, member("goose"))
    driver.drag(FIVE, member("cook"))
    assert forecast.expected(driver.table.match.view).by_phase == {"attack": "−2", "energy": "+2"}


def test_ready_warns_once_about_usable_dice(driver):
    driver.click("ready")
    assert (driver.match.to_move, driver.table.input.warned) == (0, True)
    driver.click("ready")
    assert driver.match.to_move == 1


def test_hovering_a_card_shows_its_tip_and_a_right_click_its_keywords(driver):
    driver.move(member("goose", seat=1))
    driver.frames(8)
    assert "Yard Goose" in driver.tip()
    assert "It never harms the crystal." not in driver.tip()

    driver.click(member("goose", seat=1), button=3)

    assert "It never harms the crystal." in repr(driver.top.tip.terms)
    assert driver.sees("explained")


def test_the_phases_play_in_order_and_a_click_skips_without_acting(driver):
    driver.click(member("carter"))
    driver.click("ready")
    phases = []
    driver.until(
        lambda: phases.append(driver.table.staging.phase) or "hero" in phases, skipping=False
    )
    assert list(dict.fromkeys(filter(None, phases))) == [
        "gold",
        "barrier",
        "attack",
        "energy",
        "hero",
    ]

    steps = len(driver.match.steps)
    for _ in range(3):
        driver.click("ready")
    assert (driver.table.busy, len(driver.match.steps)) == (False, steps)
    shown = [part(driver, ("die", 0, index), Die).value for index in range(2)]
    assert tuple(shown) == driver.match.view(0).own.roll


def test_the_second_player_sees_nothing_of_the_firsts_assignment(home):
    screens = []
    for card in ("cook", "dog"):
        with plain_with_3_and_5(home / card, ("human", "human")) as driver:
            driver.drag(THREE, member("goose"))
            driver.drag(FIVE, member(card))
            driver.click("ready")
            driver.until(lambda driver=driver: isinstance(driver.top, Curtain))
            driver.until_asked()
            pixels = pygame.image.tobytes(driver.app.window.native.get_surface(), "RGB")
            screens.append((driver.table.match.viewer, driver.table.words.log(), pixels))
    assert screens[0] == screens[1]


@pytest.mark.parametrize(
    "decks", [("gatehouse", "wake"), ("muster", "brimstone"), ("audit", "sleight")]
)
def test_the_animation_alone_brings_the_table_to_the_real_view(home, decks):
    compared = []
    catch_up = ShownMatch.catch_up

    def checked(shown):
        compared.append(shown.view == shown.sitting.match.view(shown.viewer))
        catch_up(shown)

    with (
        patch.object(ShownMatch, "catch_up", checked),
        playing(home, "crystal", ("ai:normal", "ai:easy"), decks) as driver,
    ):
        driver.until(lambda: isinstance(driver.top, ResultPanel))
        longest = max(
            len(wrap(1, line, PROMPT_BOX.w - 38, Style(18)))
            for line in driver.table.words.log()
            if "\n" not in line
        )
    assert len(compared) > 10
    assert all(compared)
    assert longest <= 3


def test_every_card_has_a_portrait_of_its_own_and_every_barrier_its_piece():
    drawings = [
        (ASSETS / f"portraits/crystal/{key}.svg").read_bytes()
        for key in SHELF.heroes | SHELF.members
    ]
    assert len(set(drawings)) == len(drawings)
    assert all((ASSETS / f"barriers/{h.barrier_look}.svg").is_file() for h in SHELF.heroes.values())


def test_every_name_fits_its_card_and_every_tip_fits_the_stage():
    for card, k in product((SHELF.heroes | SHELF.members).values(), (1, 1.5)):
        assert width_of(k, card.name, Style()) <= cards.size_of(card)[0] - 7, card.name
        assert cards.card_tip(card).whole().size(k).y <= HEIGHT - 8, card.name
    assert max(cards.card_tip(card).whole().size(1).y for card in SHELF.heroes.values()) <= 454


def test_a_trick_is_public_and_the_same_player_then_places_with_no_curtain(home):
    with playing(
        home, "crystal", ("human", "human"), ("volley", "rush"), lists=(None, PLAIN)
    ) as driver:
        driver.until_asked()
        assert driver.sees("Keep")
        driver.click("ready")
        driver.wait()
        assert driver.table.match.alone
        assert (driver.table.match.viewer, driver.sees("Ready")) == (0, True)


def test_every_line_on_a_card_fits():
    for card in (SHELF.heroes | SHELF.members).values():
        for words, _ in lines_of(card):
            assert width_of(1, words, Style()) <= cards.size_of(card)[0] - 16, words


def test_a_tip_opens_only_where_the_player_took_the_focus(driver):
    driver.table.cursor.focus(member("dog"))
    assert not driver.tip()
    driver.key(pygame.K_RIGHT)
    assert "Yard Goose" in driver.tip()


def test_a_die_picked_by_its_number_leads_the_focus_to_a_card_and_back_to_ready(driver):
    driver.key(pygame.K_2)
    assert driver.sees(("shortcut", "dog"))
    driver.key(pygame.K_RETURN)
    assert placed(driver) == (Assign("dog", (5,)),)
    assert driver.table.cursor.over == "ready"


def test_a_hint_hides_no_die_nor_the_prompt_nor_ready(driver):
    driver.key(pygame.K_h)
    driver.frames(8)
    rect = driver.table.stage.rect
    needed = ("prompt", "ready", THREE, FIVE, ("die", 1, 0), ("die", 1, 1))
    assert rect(("advice", False)).collidelist([rect(key) for key in needed]) < 0


def test_no_frame_after_the_first_lock_shows_where_the_dice_lay(home):
    films = []
    for card in ("cook", "dog"):
        with plain_with_3_and_5(home / card, ("human", "human")) as driver:
            driver.drag(THREE, member("goose"))
            driver.drag(FIVE, member(card))
            driver.click("ready")
            films.append([])
            while driver.top is driver.table:
                films[-1].append(driver.app.window.native.get_surface().get_buffer().raw)
                driver.frames()
    assert films[0]
    assert films[0] == films[1]


@pytest.mark.parametrize(("least", "words"), [(0, "'−0 to 5?'"), (5, "'−5'")])
def test_the_badge_on_the_foes_health_is_a_range_if_they_can_lessen_the_blow(home, least, words):
    blow = forecast.Yield({}, (Counter(), Counter(health=-5)), {}, least_dealt=least)
    with patch.object(forecast, "expected", return_value=blow), plain_with_3_and_5(home) as driver:
        looks = {key: look for key, _, look in driver.table.stage.shown()}
        assert words in repr(looks["change", "health", 1].picture)
