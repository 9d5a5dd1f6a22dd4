import pygame
import pytest

from game.content.shelf import Choices
from game.scenes import routes
from game.scenes.draft import DraftTable
from game.scenes.menus.setup import MatchSetup
from game.storage.evening import Evening, Terms, evening_file
from game.storage.sittings import Sitting
from tests.scenes.driver import playing
from tests.scenes.records.test_records import concede

pytestmark = pytest.mark.usefixtures("unpainted")


def by_dragging(driver, card):
    driver.drag(("card", card), ("seat", driver.top.draft.turns[0]))


def by_its_key(driver, card):
    driver.key(pygame.K_1 + driver.top.draft.laid.index(card))


def draft_through(driver, take):
    """Gives the cards that people took."""
    table, taken = driver.top, []
    draft = table.draft
    while True:
        driver.until(lambda: draft.is_over or draft.turns[0] in draft.choices.humans)
        if draft.is_over:
            driver.until(lambda: not table.busy)
            return taken
        table.cut()
        taken.append(draft.legal()[-1])
        take(driver, taken[-1])


@pytest.mark.parametrize(("game", "take"), [("bash", by_dragging), ("shards", by_its_key)])
def test_the_picks_are_the_deck_that_is_played_and_a_rematch_drafts_again(home, game, take):
    with playing(home, game, options={"draft": "on"}) as driver:
        taken = draft_through(driver, take)
        driver.until_asked()
        assert list(dict.fromkeys(driver.table.match.sitting.choices.lists[0].cards)) == taken
        concede(driver)
        driver.click("Rematch")
        assert isinstance(driver.top, DraftTable)


def test_in_an_evening_two_people_draft_and_put_a_party_in_order(home):
    with playing(home) as driver:
        routes.to_evening(driver.app, Evening(Terms(("human", "human"), (None, None), 2, "", 1)))
        for key in ("crystal", "Draft"):
            driver.wait()
            driver.click(key)
        draft_through(driver, lambda driver, card: driver.click(("card", card)))
        _, first, second, *rest = driver.top.draft.picked[1]
        driver.click(("pick", 1, second))
        driver.click("Play")
    party = evening_file(home).load().sitting.match.setup.decks[1].party
    assert [member.id for member in party] == [second, first, *rest]


def test_a_card_dropped_elsewhere_stays_and_leaving_goes_back_to_the_set_up(home):
    with playing(home) as driver:
        routes.to_setup(driver.app, "bash")
        driver.frames()
        driver.click("Draft")
        draft = driver.top.draft
        driver.until(lambda: draft.turns[0] == 0)
        driver.top.cut()
        driver.drag(("card", draft.spread[0]), ("seat", 1))
        assert draft.picked[0] == []
        by_its_key(driver, draft.spread[0])
        driver.key(pygame.K_ESCAPE)
        driver.click("Leave")
        assert isinstance(driver.top, MatchSetup)


def test_a_drafted_deck_is_still_at_its_seat_in_a_new_set_up_and_in_the_replay(home):
    sitting = Sitting.begin("bash", Choices(("human", "ai:easy"), (), {"draft": "on"}), 1)
    sitting.match.concede(0)
    with playing(home) as driver:
        routes.to_table(driver.app, sitting)
        driver.until_asked()
        driver.click("New set-up")
        driver.click("Start")
        assert driver.match.setup.decks == sitting.match.setup.decks
        routes.to_title(driver.app)
        driver.frames()
        driver.click("Replays")
        driver.click("Watch")
        assert driver.top.stepper.table.match.view.setup.decks == sitting.match.setup.decks
