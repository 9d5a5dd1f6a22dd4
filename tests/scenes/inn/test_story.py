from typing import get_args

import pygame
import pytest

from game.campaign.campaign import Campaign
from game.campaign.memories import closer, memories, recalled
from game.campaign.progress import CloseCall, Loot, Progress, Tally
from game.content.campaign.model import Scene
from game.lab.simulate import play_out
from game.paths import ASSETS
from game.scenes.inn.beats import BeatPanel
from game.scenes.inn.ending import Credits, TheEnd
from game.scenes.inn.room import Inn
from tests.scenes.inn.test_inn import STORY, at_the_inn, beaten, keep

CHAMPIONS = [
    each for each in STORY.challenges.values() if each.bot and (each.seal or each.kind == "finale")
]


def all_but(*untold):
    return tuple(beat for beat in STORY.beats if beat not in untold)


def ending(**progress):
    known = memories(STORY, Progress(name="Test", seed=1, **progress))
    return " ".join(line.says for line in recalled(STORY.beats["ending"].lines, known))


@pytest.mark.parametrize("champion", CHAMPIONS, ids=lambda each: each.id)
def test_cp6_a_champion_has_an_entrance_a_table_a_house_rule_and_a_second_phase(champion):
    setup = Campaign(STORY, Progress(name="Test", seed=1)).matchup(champion.id).deal(0).setup
    assert [beat for beat in STORY.beats.values() if beat.before == champion.id]
    assert champion.cloth
    assert {rule.moment == "start" for rule in setup.house} == {True, False}
    assert "phase" in champion.talk


def test_cp4_the_dreamer_sets_a_die_until_it_is_woken():
    setup = Campaign(STORY, Progress(name="Test", seed=1)).matchup("dreamer").deal(0).setup
    assert "set" in setup.tricks(1, ()).values()
    assert "set" not in setup.tricks(1, ("half_health",)).values()
    assert "set" not in setup.tricks(0, ()).values()


def test_every_painting_is_there_and_is_used():
    used = {line.scene for beat in STORY.beats.values() for line in beat.lines}
    painted = {file.stem for file in (ASSETS / "scenery" / "story").glob("*.svg")}
    assert used == set(get_args(Scene)) == painted | {"inn"}


def test_a_clue_that_the_story_has_passed_is_not_told():
    def due(*won):
        campaign = Campaign(STORY, Progress(name="Test", seed=1, tallies=beaten(*won)))
        return [beat.id for beat in campaign.beats()]

    early = ("pip", "odda", "hob", "wine_cellar", "nessa")
    assert "only_noises" in due(*early)
    assert "only_noises" not in due(*early, "stranger", "lucre", "eddie")


def test_cp4_the_ending_recalls_this_campaign():
    told = ending(
        tallies=beaten("pip", "hob") | {"odda": Tally(wins=1, losses=4)},
        played={"crystal/fighter": 9, "crystal/imp": 6, "crystal/rat": 2},
        closest=CloseCall("hob", 1, 5),
    )
    assert "You beat 3 rivals" in told
    assert "Odda the Cook beat you 4 times" in told
    assert "Hob the Carter! You won on 1 of your 5 health" in told
    assert f"{STORY.cards['crystal/imp'].name} by you through 6 games" in told  # not the lent one


def test_the_ending_leaves_out_what_was_never_counted():
    told = ending(tallies=beaten("pip"), closest=CloseCall("from_a_mod", 1, 5))
    assert "beat you" not in told
    assert "You won on" not in told
    assert "Fighter by you through thick and thin" in told


def test_the_closest_win_is_the_one_with_least_health_left():
    campaign, pip = Campaign(STORY, Progress(name="Test", seed=1)), STORY.challenges["pip"]
    closest, lefts = None, []
    for seed in range(20):
        match = campaign.matchup("pip", seat="ai:normal").deal(seed)
        if play_out(match, 0.01).winners == (0,):
            lefts.append(match.view(0).own.health)
        closest = closer(closest, pip, match)
    assert closest == CloseCall("pip", min(lefts), 5)


def test_an_entrance_is_seen_once_and_leads_to_the_champions_own_table(home):
    keep(home, tallies=beaten("aldith", "sootgrin"), beats=all_but("stranger_enters"))
    with at_the_inn(home) as (driver, campaign):
        assert isinstance(driver.top, Inn)
        driver.top.opened.play("stranger")
        driver.frames(2)
        assert campaign.sitting is None
        driver.click("skip")
        assert driver.table.host.cloth == STORY.challenges["stranger"].cloth
        assert campaign.beats(before="stranger") == []


@pytest.mark.parametrize(("answer", "begun"), [("go_on", True), ("skip", False)])
def test_the_last_hand_is_offered_at_the_bedside(home, answer, begun):
    keep(home, tallies=beaten("gate"), beats=all_but("bedside"))
    with at_the_inn(home) as (driver, campaign):
        assert isinstance(driver.top, BeatPanel)
        while not driver.top.at_last_line:
            driver.key(pygame.K_RETURN)
        driver.click(answer)
        assert (campaign.progress.bout is not None) == begun


def test_the_end_comes_before_the_prize_at_dawn_with_the_credits_one_press_away(home):
    prize = Loot("prize", ("crystal/queen",))
    keep(home, tallies=beaten("dreamer"), beats=all_but("ending"), loot=(prize,))
    with at_the_inn(home) as (driver, _):
        driver.key(pygame.K_ESCAPE)
        assert isinstance(driver.top, TheEnd)
        assert driver.sees(("scene", "dawn"))
        driver.wait()
        driver.click("credits")
        assert isinstance(driver.top, Credits)
