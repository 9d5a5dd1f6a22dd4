"""Whole studies of a stand-in game: a weighted coin, where each card's true worth is known."""

from random import Random

import pytest

from game.content.registry import active_shelf
from game.lab.balance import runner
from game.lab.balance.pool import Pool
from game.lab.balance.report.findings import findings
from game.lab.balance.runner import GameOutcome, StudySettings
from game.lab.balance.study import run_study

CARDS = active_shelf("bash").collectibles
GAMES_A_CARD = 250


@pytest.fixture
def study_of(monkeypatch):
    def run(worth, edge=0.0):
        def toss(settings, pairings, before, watch, index):
            one, other = (worth(set(deck.cards)) for deck in pairings[index])
            first = index % 2 == 0
            chance = 0.5 + one - other + (edge if first else -edge)
            return index, GameOutcome(
                float(Random(before + index).random() < chance), first, 9, ["real"]
            )

        monkeypatch.setattr(runner, "_play", toss)
        return run_study(StudySettings("bash", GAMES_A_CARD * len(CARDS)))

    return run


def marks(study):
    return {finding.headline: finding.mark for finding in findings(study)}


def test_a_planted_overpowered_card_and_a_useless_one_are_convicted(study_of):
    study = study_of(lambda deck: 0.2 * ("miner" in deck) - 0.2 * ("comedian" in deck), edge=0.1)

    strongest, *_, weakest = study.effects.ranking(CARDS)
    assert (strongest, weakest) == ("miner", "comedian")
    assert {"miner", "comedian"} <= set(study.outliers)
    assert not study.retest.of["miner"].excludes(0.2)
    assert not study.first_player.excludes(0.6)
    assert marks(study)["Never worth playing: Comedian."] == "Fault"
    assert [t.card for t in study.staples if t.verdict == "guilty"] == ["miner"]
    assert marks(study)["No deck was found that keeps up without Miner."] == "Fault"


def test_equal_cards_raise_no_alarm(study_of):
    study = study_of(lambda deck: 0)

    assert "Fault" not in marks(study).values()
    assert marks(study)["Every card is worth playing in some deck."] == "Sound"
    assert study.top_decks.is_even
    first, *others = study.top_decks.builds
    assert [len(set(first) & set(other)) <= 4 for other in others] == [True, True]


def test_a_weak_card_with_a_good_partner_is_cleared(study_of):
    study = study_of(lambda deck: ("comedian" in deck) * (0.2 if "miner" in deck else -0.2))

    suspect = next(suspect for suspect in study.weak if suspect.card == "comedian")
    assert (suspect.verdict, "miner" in suspect.build) == ("cleared", True)


def test_rarity_is_measured_tier_by_tier(study_of):
    worths = {"common": 0, "uncommon": 0.04, "rare": 0.02, "legendary": 0.1}
    study = study_of(lambda deck: sum(worths[CARDS[key].rarity] for key in deck))

    steps = [tier.step.value for tier in study.effects.tiers(list(CARDS))[1:]]
    assert steps == pytest.approx([0.04, -0.02, 0.08], abs=0.02)
    assert "Rarer cards are not stronger at every step." in marks(study)


@pytest.mark.parametrize(("game", "size"), [("crystal", 6), ("bash", 9), ("shards", 22)])
def test_random_decks_are_legal_and_reach_every_card(game, size):
    shelf, rng = active_shelf(game), Random(1)
    pool = Pool(shelf)
    decks = [pool.listed(pool.draw(rng)) for _ in range(200)]
    assert {(len(deck.cards), *shelf.why_not_list(deck)) for deck in decks} == {(size,)}
    assert {key for deck in decks for key in deck.cards} == set(shelf.collectibles)
