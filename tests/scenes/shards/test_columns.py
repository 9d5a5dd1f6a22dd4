"""Choosing a slot, reading tells, and house rules, on the table."""

import pygame
import pytest

from game.ai.registry import engine_of
from game.content.lessons import load_lesson
from game.rules.chance import ScriptedTable
from game.rules.shards import RULES
from game.rules.shards.events import Played, Vied
from game.rules.shards.moves import PASS, Cast, Throw
from game.rules.shards.preview import preview
from game.rules.shards.state import Shard
from game.rules.shards.tells import tell
from game.rules.shards.wording import KIND_NAMES
from game.scenes.shards.prospects import prospects
from tests.rules.shards.positions import SHELF, Duel, creature, side
from tests.scenes.shards.test_table import ONE_PERSON, actions, drawn, seated, slot, zone

pytestmark = pytest.mark.usefixtures("unpainted")


def placing(card):
    maren = side("maren", card, None, "kiln_wyrm", slots=[None, creature("slate_ox", ready=False)])
    return Duel(maren, side("ysolt", "tide_spear", None, slots=[None, None, None, "bog_adder"]))


@pytest.mark.parametrize(
    ("card", "badges"),
    [
        ("squib_imp", ["Faced", "Ousts Clear", "Clear", "5 Clear"]),
        ("weathercock", ["Wakes Faced", "Ousts Clear", "Wakes Clear", "Clear"]),
        ("toll_troll", ["Guards 1 Faced", "Ousts Clear", "Guards 1 Clear", "Clear"]),
        ("glow_worm_piper", ["Rallies 1", "Ousts", "Rallies 1", ""]),
        ("hedge_cuckoo", ["Bars", "Ousts", "Bars", "Bars"]),
        ("mill_otter", ["Faced", "Ousts Clear", "Costs 2 Clear", "Costs 0 Clear"]),
        ("magnet_monkey", ["Faced Pinch", "Ousts Clear", "Clear Pinch", "Clear Pinch"]),
    ],
)
def test_each_slot_says_what_the_creature_would_meet_there(card, badges):
    view = placing(card).view
    found = (prospects(view, preview(view, Cast(0, None, to))) for to in (None, 1, 2, 3))
    assert [" ".join(p.badge.partition(" ")[2] for p in each) for each in found] == badges


WAYS = {
    "drag": lambda driver, to: driver.drag(zone(0), slot(to)),
    "clicks": lambda driver, to: (driver.click(zone(0)), driver.click(slot(to))),
    "its key": lambda driver, to: (driver.key(pygame.K_1), driver.key(ord("qwer"[to]))),
    "arrows": lambda driver, to: [
        driver.key(key) for key in (pygame.K_1, *[pygame.K_RIGHT] * to, pygame.K_RETURN)
    ],
}


@pytest.mark.parametrize("to", [1, 3])
@pytest.mark.parametrize("way", WAYS)
def test_a_slot_is_chosen_whether_it_is_full_or_empty(home, way, to):
    with seated(home, placing("toll_troll")) as driver:
        WAYS[way](driver, to)
        assert actions(driver) == [Cast(0, None, to)]


def test_what_columns_do_shows_on_the_pieces(home):
    maren = side("maren", "kiln_wyrm", slots=["mill_otter", "glow_worm_piper", "toll_troll"])
    with seated(home, Duel(maren, side("ysolt", slots=[None, "hedge_cuckoo"]))) as driver:
        assert "cost=2" in drawn(driver, zone(0))
        assert f"power={SHELF.cards['toll_troll'].power + 3}" in drawn(driver, slot(2))
        assert driver.table.stage.is_shown((slot(1), "barrier"))
        assert "Hedge Cuckoo" in drawn(driver, (zone(1), "seal"))


def vying(duelist):
    sides = side("maren", idle=1), side(duelist)
    return Duel(*sides, pool=[Shard(5), Shard(3), Shard(1)], vying="quick").do(PASS)


def test_the_board_shows_a_bots_tells_and_habit_and_the_hint_reads_them(home):
    with seated(home, vying("aurel"), ONE_PERSON) as driver:
        shown = [tell(driver.match.view(1), 1, throw).shown for throw in range(3)]
        for throw, sign in enumerate(shown):
            assert drawn(driver, ("sign", 1, throw)).startswith(f"tell('{sign}'")
        assert "Always bluffs · 90%" in drawn(driver, ("vier name", 1))
        driver.key(pygame.K_h)
        assert driver.table.hint.hint.actions == (Throw(shown[0]),)
        assert driver.table.hint.hint.reason.endswith("This wins 90%.")
        assert engine_of("shards", 2).is_guess(Throw(shown[0]))  # so no review calls it a mistake


@pytest.mark.parametrize("rival", ["human", "random"])
def test_a_person_or_the_dodo_has_no_tell_and_one_press_picks_every_sign(home, rival):
    with seated(home, vying("aurel"), ("human", rival)) as driver:
        assert not driver.table.staging.contest.readings
        driver.click("luck")
        driver.until(lambda: len(actions(driver)) >= 3)
        driver.until_asked()
        assert [type(step.action) for step in driver.match.steps if step.seat == 0] == [Throw] * 3


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_house_rules_lie_clear_of_the_page_and_the_buttons(home, seats):
    duel = Duel(*(side("maren") for _ in range(seats)), house="stampede@2,up_you_get")
    with seated(home, duel) as driver:
        rect = driver.table.stage.rect
        for key in ("stampede", "up_you_get"):
            assert rect("page").bottom <= rect(("house", key)).top + 1
            assert rect(("house", key)).bottom <= rect("capture").top + 1


def test_pointing_at_pass_foretells_its_reward(home):
    with seated(home, Duel(side("maren", form="tortoise_shell"), side("ysolt"))) as driver:
        driver.move("pass")
        assert "Tortoise Shell heals Maren Ashlock for 4." in drawn(driver, "page")


def test_with_nothing_to_cast_the_prompt_asks_for_no_glowing_card(home):
    with seated(
        home, Duel(side("maren", "kiln_wyrm", fill=None, mana=1, health=2), side("ysolt"))
    ) as driver:
        assert driver.table.prompt.words.endswith("Throw a card with Capture, or pass.")


def test_the_lesson_names_and_plays_every_kind_of_card_and_its_tells_are_true():
    lesson, kinds, thrown = load_lesson("shards"), set(), []
    table = ScriptedTable(*lesson.picks)
    state = RULES.start(lesson.setup, table)
    for move in filter(None, (step.move for step in lesson.steps)):
        if isinstance(move, Throw) and state.asked == 1:
            assert move.sign == tell(state, 1, len(state.players[1].signs)).shown
        events = RULES.apply(state, move, table)
        kinds |= {lesson.setup.cards[x.card].kind for x in events if isinstance(x, Played)}
        thrown += [x.winner for x in events if isinstance(x, Vied) and x.by == "hand"]
    said = " ".join(step.says for step in lesson.steps)
    assert kinds == set(KIND_NAMES)
    assert all(word in said for word in (*KIND_NAMES.values(), "roams", "own column"))
    assert "Nobody can counter a blow at a creature" in said
    assert thrown == [0, 0, 0]
