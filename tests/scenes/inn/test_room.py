import pytest
from msgspec.structs import replace

from game.campaign.progress import Loot, Tally
from game.campaign.taproom import Taproom
from game.content.decklists import DeckList
from game.match.record import Step
from game.rules.crystal.events import Gained
from game.scenes.inn.board import Board
from game.scenes.inn.offers import Offers
from game.scenes.inn.room import Inn
from game.scenes.inn.story import SpeechPanel
from game.tools.tour import Tour
from tests.scenes.driver import playing
from tests.scenes.inn.test_inn import STORY, at_the_inn, beaten, keep
from tests.scenes.layout import overflows

ACT_TWO = ("pip", "odda", "wine_cellar")
ACT_THREE = (*ACT_TWO, "stranger", "lucre", "eddie", "ossick")


@pytest.mark.parametrize("won", [(), ACT_TWO, ACT_THREE], ids=len)
def test_cp_23_everything_in_the_room_answers_a_click(home, won):
    keep(home, tallies=beaten(*won), talks=dict.fromkeys(STORY.inn.regulars, 3))
    with at_the_inn(home) as (driver, campaign):
        for key, thing in Taproom(campaign).things().items():
            if thing.at:
                driver.click(("thing", key))
                assert driver.sees(("remark", thing.says[0])), key


def test_a_new_player_borrows_a_deck_and_sits_down(home):
    keep(home, borrowed={})
    with at_the_inn(home) as (driver, campaign):
        driver.click("crystal")
        driver.frames(30)
        driver.click(("borrow", "slow"))
        assert isinstance(driver.top, Offers)
        assert campaign.deck("crystal").cards[0] == "squire"


def test_a_talk_sends_the_player_to_the_cat(home):
    keep(home, tallies=beaten("pip"))
    with at_the_inn(home) as (driver, campaign):
        assert driver.sees(("news", "crystal"))
        driver.click("crystal")
        driver.click("talk")
        while isinstance(driver.top, SpeechPanel):
            driver.click("go_on")
        driver.frames(2)
        assert driver.sees(("play", "odda"))
        driver.click("back")
        assert not driver.sees(("news", "crystal"))
        driver.click(("thing", "cat"))
        driver.click("go_on")
        assert Taproom(campaign).has_news("pip")


def test_a_notice_leads_through_the_deck_to_its_table(home):
    keep(home, tallies=beaten("odda"), cards=("crystal/thief",), board=("bounty/light_fingers",))
    with at_the_inn(home) as (driver, campaign):
        driver.click("board")
        driver.click(("try", "bounty/light_fingers"))
        driver.until(lambda: driver.sees("swap_them"))
        driver.frames(30)
        driver.click("swap_them")
        driver.until(lambda: isinstance(driver.top, Offers))
        assert "thief" in campaign.deck("crystal").cards


def test_a_bounty_is_claimed_and_a_page_stamped_for_their_coins(home):
    met = ("bounty/not_a_scratch",)
    keep(home, board=met, met=met, cards=tuple(STORY.cards)[:6])
    with at_the_inn(home) as (driver, campaign):
        driver.click("board")
        driver.click(("claim", met[0]))
        driver.frames(30)
        driver.click("back")
        driver.click("binder")
        driver.click(("stamp", "crystal/1"))
        assert driver.sees(("stamped", "crystal/1"))
        assert campaign.progress.coins == 15 + 25


def test_marta_lays_the_table_that_is_asked_for(home):
    keep(home, tallies=beaten(*ACT_TWO))
    with at_the_inn(home) as (driver, campaign):
        for key in ("marta", "advice", "game", ("ask", "daggers")):
            driver.click(key)
        driver.until(lambda: driver.sees(("play", "mack")))
        assert campaign.why_closed("bash").startswith("One new game at a time.")


def test_cp_11_the_ante_is_offered_at_the_table_with_its_stake(home):
    deck = DeckList("Kettle", ("fighter", "dog", "pony", "imp"))
    keep(home, cards=("crystal/imp",), decks={"crystal": (deck,)})
    with at_the_inn(home) as (driver, campaign):
        driver.click("crystal")
        driver.click("ante")
        driver.click(("play", "pip"))
        assert campaign.progress.bout.stake == "crystal/imp"


def test_cp_19_a_plan_goes_to_the_table_in_two_clicks(home):
    keep(home, loot=(Loot("plan", ("crystal/sexton", "crystal/steward", "crystal/witch")),))
    with at_the_inn(home) as (driver, campaign):
        driver.until(lambda: not isinstance(driver.top, Inn) and not driver.top.busy)
        driver.frames(30)
        driver.click(("card", "crystal/steward"))
        driver.frames(30)
        driver.click("use_it")
        driver.until(lambda: isinstance(driver.top, Offers))
        assert campaign.deck("crystal").name == "Service"


@pytest.mark.parametrize(("won", "seated"), [((), False), (("dreamer",), True)])
def test_the_dreamer_sits_in_the_inn_only_after_the_ending(home, won, seated):
    keep(home, tallies=beaten(*ACT_THREE, "gate", *won))
    with at_the_inn(home) as (driver, _):
        driver.click("crystal")
        assert driver.sees(("seat", "dreamer")) == seated
        driver.click("back")
        driver.click("fortress")
        assert driver.sees(("play", "dreamer")) != seated


def test_every_notice_and_talk_fits_the_largest_text(home, unpainted):
    with playing(home) as driver:
        driver.app.change_settings(text_size=150)
        tour, keys, faults = Tour(driver.app), list(STORY.inn.bounties), []
        opened = tour.inn()
        panels = [
            SpeechPanel(driver.app, [line])
            for regular in STORY.inn.regulars.values()
            for line in [
                max((x for c in regular.chapters for x in c.lines), key=lambda x: len(x.says))
            ]
        ]
        for first in range(0, len(keys), 3):
            board = tuple(keys[first : first + 3])
            opened.campaign.progress = replace(opened.campaign.progress, board=board)
            faults += overflows(panel := Board(opened))
            panel.close()
        for panel in panels:
            faults += overflows(panel)
            panel.close()
    assert faults == []


def test_cp_21_the_log_button_says_how_each_errand_stands(home, unpainted):
    board = ("bounty/bricks_and_mortar", "bounty/bare_knuckles", "bounty/light_fingers")
    keep(home, cards=("crystal/thief",), board=board)
    with at_the_inn(home) as (driver, campaign):
        driver.table.opened.play("pip")
        driver.until_asked()
        bricks, knuckles = driver.table.host.asides
        assert bricks.endswith("Bricks and Mortar. Build at least 6 barrier: none so far.")
        assert knuckles.endswith("Build no barrier: none so far.")
        assert driver.sees("errands")

        wall = Gained(0, "beetle", "barrier", 2, 2)
        campaign.sitting.match.steps.append(Step(0, None, (), (wall,)))
        driver.table.refresh()
        driver.frames(3)
        _, bricks, knuckles = driver.top.cursor.hotspot("log").tip.notes
        assert bricks.endswith("2 so far.")
        assert knuckles.endswith("Build no barrier: 2 so far. Not this time.")


@pytest.mark.parametrize(
    ("answer", "deck"), [("go_on", "Marta's Advice"), ("skip", "Marta's Spare")]
)
def test_cp_17_martas_swaps_are_made_only_if_asked(home, unpainted, answer, deck):
    keep(home, tallies=beaten(*ACT_TWO) | {"nessa": Tally(slump=3)}, cards=("crystal/cook",))
    with at_the_inn(home) as (driver, campaign):
        driver.click("crystal")
        driver.click(("seat", "nessa"))
        driver.click("advice")
        driver.click("go_on")
        assert driver.sees(("card", "cook"))
        driver.click(answer)
        assert isinstance(driver.top, Offers)
        assert campaign.deck("crystal").name == deck


def test_marta_greets_the_last_match_once_and_then_has_other_news(home, unpainted):
    keep(home)
    with at_the_inn(home) as (driver, campaign):
        opened = driver.table.opened
        campaign.begin("odda").match.concede(0)
        opened.settle()
        first, *rest = (opened.remark_of("marta") for _ in range(4))
        assert "Odda the Cook" in first
        assert len({first, *rest}) == 4
