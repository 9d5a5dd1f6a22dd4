import esper
import pygame
import pytest

from game.ecs.components import Place
from game.paths import ASSETS
from game.rules.fortress.board import Site
from game.rules.fortress.state import Laid
from game.scenes.fortress.cells import feature_of
from game.scenes.maze.masonry import STONEWORK
from game.scenes.table.curtain import Curtain
from tests.rules.fortress.positions import CARDS, MID, SHELF, Position
from tests.scenes.driver import playing
from tests.scenes.fortress.seating import NEVER_MET, seated, shown


def test_a_delve_can_be_drawn_at_every_moment_of_every_script(home):
    with playing(home, "fortress", ("ai:normal",), (), {"format": "delve"}) as driver:
        table = driver.table
        while driver.top is table:
            table.update(0.2)
        assert "round" in driver.top.why


def test_a_rivals_clue_and_quest_stay_behind_the_curtain(home):
    position = Position("jayne", "oda", mode="rivals", sites={MID: Site("clue", axis="form")})
    quest = next(quest for quest in CARDS.quests.values() if quest.goal.do == "dig")
    position.state.heroes[1].quest = "nosy"
    with seated(home, position.set(quest=quest.id)) as driver:
        driver.key(pygame.K_e)
        driver.until_asked()
        driver.click("quest")
        driver.until(lambda: isinstance(driver.top, Curtain), skipping=False)
        driver.until_asked()
        assert "Nosy" in shown(driver)
        seen = shown(driver) + " ".join(driver.table.words.log())
        assert driver.table.match.viewer == 1
        assert "illusion" not in seen
        assert quest.name not in seen


def test_allies_pass_the_turn_with_no_curtain(home):
    with seated(home, Position("jayne", "oda")) as driver:
        driver.key(pygame.K_x)
        driver.until(lambda: driver.table.match.viewer == 1)
        assert driver.top is driver.table


def test_everything_that_can_be_shown_has_a_picture():
    wanted = {f"portraits/fortress/{key}" for key in CARDS.heroes | CARDS.monsters | CARDS.bosses}
    wanted |= {f"portraits/fortress/{key}" for key in CARDS.pets}
    wanted |= {f"gear/{key}" for key in CARDS.items}
    wanted |= {f"props/theme_{key}" for key in CARDS.themes}
    sites = {site for plan in SHELF.plans.values() for site in plan.board.sites.values()}
    for site in {site.kind: site for site in sites}.values():
        wanted.add(f"props/{feature_of(Position(sites={MID: site}).state, MID)}")
    for tile in {(t.kind, t.variant): t for bag in SHELF.bags.values() for t in bag}.values():
        position = Position(bag=tile)
        position.state.tiles[MID] = Laid(1, "NESW", "S")
        wanted.add(f"props/{feature_of(position.state, MID) or 'room'}")
    assert [name for name in wanted if not (ASSETS / f"{name}.svg").is_file()] == []
    assert set(CARDS.themes) <= set(STONEWORK)


def test_a_lone_heros_death_is_a_defeat_and_not_a_draw(home):
    # SF-59: round 96 is closing time.
    with seated(home, Position().trait(NEVER_MET).set(round=95, warnings=2)) as driver:
        driver.key(pygame.K_x)
        driver.until_asked()
        assert driver.top.title == "Defeat"


@pytest.mark.parametrize(("calm", "drifts"), [(False, True), (True, False)])
def test_the_mist_drifts_unless_motion_is_reduced(home, calm, drifts):
    def places():
        driver.table.stage.enter()
        return [
            tuple(esper.component_for_entity(w, Place).at) for w in driver.table.board.mist.wisps
        ]

    with seated(home, Position()) as driver:
        driver.app.change_settings(reduced_motion=calm)
        driver.wait()
        before = places()
        driver.frames(15)
        assert (places() != before) == drifts
