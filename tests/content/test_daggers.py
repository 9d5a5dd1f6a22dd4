import pytest

from game.content.daggers import DaggersShelf
from game.content.faults import ContentError
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.errors import UsageError
from game.lab.simulate import play_out
from game.match.match import Match
from game.rules.daggers import RULES

SEATS = ("ai:hard", "ai:easy")
NELL = 'game = "daggers"\n[gangster.nell]\nname = "Needle Nell"\nreflex = 4\nbrawl = 1\nhp = 2\n'
NELL += 'power = { name = "Stitch", on = "hit", when = "boosted", do = "heal" }\n'


def shelf_with(text, folder):
    (folder / "mod.toml").write_text(text, encoding="utf-8")
    return DaggersShelf([folder / "mod.toml"])


@pytest.mark.parametrize(
    ("decks", "brought"),
    [((), (None, None)), (("Any", " Sal"), (None, "sal")), (("mack", "mack"), ("mack", "mack"))],
)
def test_only_a_seat_that_names_a_gangster_brings_one(decks, brought):
    assert active_shelf("daggers").setup(Choices(SEATS, decks), 1).brought == brought


def test_options_reach_the_set_up():
    usual = active_shelf("daggers").setup(Choices(SEATS), 1)
    other = active_shelf("daggers").setup(
        Choices(SEATS, (), {"strict_cap": "on", "best_of": "1"}), 1
    )
    assert [(s.strict_cap, s.wins_needed) for s in (usual, other)] == [(False, 2), (True, 1)]


def test_an_unknown_gangster_gets_a_suggestion():
    with pytest.raises(UsageError, match="Did you mean 'eddie'"):
        active_shelf("daggers").setup(Choices(SEATS, ("edie", "any")), 1)


def test_a_modded_gangster_plays_a_whole_match(tmp_path):
    setup = shelf_with(NELL, tmp_path).setup(Choices(SEATS, ("nell", "any")), 1)
    match = Match(RULES, setup, SEATS, 1)
    [winner] = play_out(match).winners
    assert match.view(winner).own.wins == 2
    assert match.view(0).gangster(0).name == "Needle Nell"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("hp = 2", "hp = 0", "mod.toml: gangster.nell.hp: found 0. Use 1 to 9."),
        ("brawl", "brawn", "gangster.nell.brawn: unknown key. Did you mean 'brawl'?"),
        ('"heal"', '"rp"', "nell.power.do: an effect on 'hit' cannot 'rp'. Use one of: steal, h"),
        ('"hit"', '"stop"', "power.when: an effect on 'stop' cannot depend on 'boosted'. Use one"),
        ('"hit", when = "boosted"', '"begin"', "power.on: only a house rule can 'begin'."),
        (".nell", ".any", "gangster.any: 'any' stands for a free pick. Use another id."),
    ],
)
def test_a_fault_names_its_field_and_fix(old, new, message, tmp_path):
    with pytest.raises(ContentError) as raised:
        shelf_with(NELL.replace(old, new), tmp_path)
    assert message in str(raised.value)
