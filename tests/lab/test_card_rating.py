"""Verdicts on new cards, from the command line and for the workshop."""

import json
import time

import pytest
from msgspec.structs import replace

from game.cli import main
from game.content.mods.loading import use
from game.content.registry import active_shelf
from game.lab.balance.estimates import Estimate
from game.lab.balance.runner import StudySettings
from game.lab.card_rating import mod_study, rater
from game.lab.card_rating.verdict import Subject, by_games, by_likeness, word_for
from game.paths import EXAMPLE_MOD
from game.rules.crystal.cards import Effect, Member
from game.storage.workshop.draft import Draft
from tests.content.mods.making import member, write

EFT = Member(id="eft", name="Eft", rarity="rare", effects=(Effect("tax", 1),), numbers=(12,))


def about(value, reach):
    return Estimate(value, value - reach, value + reach)


def subject(card):
    draft = Draft.of(card, None)
    return Subject("crystal", draft.role, card.name, card.rarity, draft.entry())


def hero(key, cost, do, amount):
    return (
        f'[hero.{key}]\nname = "<{key}>"\nrarity = "Common"\ncost = {cost}\n'
        f'barrier_look = "smoke"\neffects = [{{ do = "{do}", amount = {amount} }}]\n'
    )


@pytest.mark.parametrize(
    ("value", "reach", "said"),
    [
        (0.0, 0.07, "fair"),
        (0.0, 0.3, "unknown"),
        (0.04, 0.04, "unknown"),
        (0.04, 0.01, "fair"),
        (0.1, 0.3, "unknown"),
        (0.1, 0.07, "too strong"),
        (-0.06, 0.04, "unknown"),
        (-0.06, 0.01, "too weak"),
    ],
)
def test_a_verdict_needs_its_whole_interval(value, reach, said):
    assert word_for(about(value, reach)) == said


def test_the_change_to_try_has_a_rarity_only_if_one_would_do():
    change = "Make it common, or let it fire on 6 too."
    assert by_games(subject(EFT), about(-0.1, 0.02), 500).change == change
    assert by_games(subject(EFT), about(-0.2, 0.02), 500).change == "Let it fire on 6 too."


def test_a_copy_of_any_built_in_card_is_fair_at_its_rarity_and_at_no_other():
    shelf = active_shelf("crystal")
    for card in (*shelf.heroes.values(), *shelf.members.values()):
        assert by_likeness(subject(replace(card, name="Copy"))).verdict == "fair", card.id
    rare = by_likeness(subject(replace(shelf.heroes["fighter"], rarity="rare")))
    assert (rare.verdict, rare.rarity_to_try) == ("too weak", "common")
    assert by_likeness(subject(EFT)) is None


def test_a_planted_dud_and_monster_are_caught_and_a_copy_is_fair(tmp_path, capsys):
    cards = hero("dud", 6, "tax", 1) + hero("brute", 1, "direct", 8) + hero("tam", 3, "Damage", 3)
    mod = write(tmp_path / "mod", {"a.toml": f'game = "crystal"\n{cards}'})
    call = ["balance", "crystal", "--mod", str(mod), "--bot", "ai:easy", "--games", "60"]
    assert main([*call, "--json", "-o", str(tmp_path)]) == 0
    verdicts = json.loads(capsys.readouterr().out)["verdicts"]
    assert {key: (each["verdict"], each["change"]) for key, each in verdicts.items()} == {
        "dud": ("too weak", "Lower its cost from 6 to 3."),
        "brute": ("too strong", "Lower its direct from 8 to 4."),
        "tam": ("fair", "Keep it as it is."),
    }
    assert "&lt;brute&gt;" in (tmp_path / "balance-crystal.html").read_text("utf-8")


def test_the_change_to_try_stays_within_the_games_own_numbers():
    gran = {"life": 6, "persistence": 5, "brutality": 5, "grace": 1, "move": 3}
    hero = Subject("fortress", "hero", "Gran", "common", gran)
    assert by_games(hero, about(-0.1, 0.02), 500).change == "Raise its grace from 1 to 2."


def test_what_gets_no_verdict_is_named(tmp_path, capsys):
    call = ["balance", "crystal", "--mod", str(EXAMPLE_MOD), "--games", "1"]
    assert main([*call, "-o", str(tmp_path)]) == 0
    said = "No verdict on the deck fen_lights or the house rule marsh_gas"
    assert said in capsys.readouterr().out
    assert said in (tmp_path / "balance-crystal.html").read_text("utf-8")
    assert main([*call, "--json"]) == 0
    unjudged = json.loads(capsys.readouterr().out)["unjudged"]
    assert unjudged == {"deck": ["fen_lights"], "house_rule": ["marsh_gas"]}
    use([EXAMPLE_MOD])
    assert mod_study.unjudged("fortress")["monster"] == ["bog_angler"]


@pytest.mark.parametrize("game", ["bash", "shards"])
def test_too_few_games_give_no_verdict_in_the_other_card_games(game):
    use([EXAMPLE_MOD])
    settings = StudySettings(game, 3, bot="ai:easy")
    study = mod_study.study_cards(settings, mod_study.modded_cards(game))
    assert [(each.verdict, each.games) for each in study.verdicts.values()] == [("unknown", 2)]


def test_the_workshop_and_the_command_play_the_same_games(tmp_path):
    use([write(tmp_path, {"a.toml": member(do="energy")})])
    settings, cards = StudySettings("crystal", 10), mod_study.modded_cards("crystal")
    verdict = mod_study.study_cards(settings, cards, jobs=2).verdicts["newt"]
    newt = replace(active_shelf("crystal").members["newt"], id="new card")
    assert next(rater.ratings(newt)).effect == verdict.effect


def wait_for(done, card_rater):
    for _ in range(6000):
        card_rater.poll()
        if done():
            return
        time.sleep(0.02)
    raise AssertionError("the rater never got there")


def test_the_process_follows_the_card_and_survives_a_kill():
    judge, strong = rater.CardRater(), replace(EFT, effects=(Effect("energy", 9),), numbers=(5,))
    try:
        for card in (EFT, strong):
            judge.rate(card, subject(card))
        wait_for(lambda: judge.rating, judge)
        first = judge.rating
        assert first.effect.value > 0.1
        judge.rate(renamed := replace(strong, name="Newt"), subject(renamed))
        assert judge.rating == first, "it plays the same"
        judge.rate(EFT, subject(EFT))
        assert judge.rating is None
        judge.job.process.kill()
        wait_for(lambda: judge.failed, judge)
        judge.restart()
        wait_for(lambda: judge.rating, judge)
        assert judge.rating.effect.value < first.effect.value
    finally:
        judge.stop()
