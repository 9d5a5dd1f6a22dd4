"""A new card's place among the rarities."""

import time

import pytest
from msgspec.structs import replace

from game.lab.balance.estimates import Estimate
from game.lab.balance.rating import rate_card
from game.lab.card_rating import rarity_scales
from game.lab.card_rating import rater as rating
from game.lab.card_rating.rarity_scales import Scale, rarity_at
from game.rules.contract import RARITIES, Result
from game.rules.crystal.cards import Effect, Member

EFT = Member(id="eft", name="Eft", rarity="rare", effects=(Effect("tax", 1),), numbers=(12,))


def about(value, reach):
    return Estimate(value, value - reach, value + reach)


def test_an_effect_is_placed_in_steps_from_the_average_card():
    rank = Scale(about(0.04, 0), mean_rank=1).rank(about(0.06, 0.02))
    assert (rank.low, rank.value, rank.high) == pytest.approx((2, 2.5, 3))
    assert [rarity_at(rank) for rank in (-2, 0.6, 2.4, 9)] == list(RARITIES)


def test_doubt_about_the_step_widens_the_place_and_too_much_gives_none():
    rank = Scale(about(0.04, 0.02), mean_rank=1).rank(about(0.06, 0))
    assert (rank.low, rank.high) == pytest.approx((1 + 0.06 / 0.06, 1 + 0.06 / 0.02))
    assert Scale(about(0.04, 0.05), mean_rank=1).rank(about(0.06, 0)) is None


@pytest.mark.parametrize("rarer_wins", [True, False])
def test_the_rarity_scales_follow_the_games(monkeypatch, rarer_wins):
    def by_rarity(match):
        one, other = (sum(RARITIES.index(m.rarity) for m in d.party) for d in match.setup.decks)
        return Result(() if one == other else (int((other > one) == rarer_wins),), "crystal")

    monkeypatch.setattr(rarity_scales, "play_out", by_rarity)
    *_, last = rarity_scales.measure(110)
    assert last.played == 110
    assert last.members.step.low > 0 if rarer_wins else last.members.step.high < 0
    assert not last.heroes.step.excludes(0)


def wait_for(done, rater):
    for _ in range(6000):
        rater.poll()
        if done():
            return
        time.sleep(0.02)
    raise AssertionError("the rater never got there")


def test_the_process_follows_the_card_and_survives_a_kill(monkeypatch):
    monkeypatch.setattr(rating, "CARD_GAMES", 12)
    monkeypatch.setattr(rating, "SCALE_GAMES", 4)
    rater, strong = rating.CardRater(), replace(EFT, effects=(Effect("energy", 9),), numbers=(5,))
    try:
        rater.rate(EFT)
        rater.rate(strong)
        wait_for(lambda: rater.progress == 1, rater)
        *_, expected = rate_card(strong, 12)
        assert rater.rating == expected
        assert rater.rank is None, "too few games for a verdict"
        rater.rate(replace(strong, name="Newt", rarity="common"))
        assert rater.rating == expected, "it plays the same"
        rater.rate(EFT)
        assert rater.rating is None
        rater.job.process.kill()
        wait_for(lambda: rater.failed, rater)
        rater.restart()
        wait_for(lambda: rater.progress == 1, rater)
        assert rater.rating.effect.value < expected.effect.value
    finally:
        rater.stop()
