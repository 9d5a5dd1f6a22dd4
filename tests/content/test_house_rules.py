import pytest

from game.content.crystal import CrystalShelf
from game.content.faults import ContentError
from game.content.shelf import Choices
from game.errors import UsageError

RULE = """game = "crystal"
[house_rule.stout]
name = "Stout"
text = "Seven health, and a cheaper hero at half of it."
set = { health = 7 }

[house_rule.rage]
name = "Rage"
text = "At half health your hero costs 9 less."
side = "others"
from = "half_health"
until = "last_health"
add = { hero_surcharge = -9 }

[house_rule.short]
name = "Short"
text = "Closing Time is after round 3, and heroes act together."
set = { closing_time = 3 }
options = { mode = "duel" }
"""


@pytest.fixture
def load(tmp_path):
    def shelf(text=RULE):
        (file := tmp_path / "rules.toml").write_text(text, "utf-8")
        return CrystalShelf([file])

    return shelf


def dealt(shelf, value):
    return shelf.setup(Choices(("human", "random"), (), {"House rules": value}), 1)


def test_a_rule_binds_its_sides_or_the_one_seat_that_is_named(load):
    shelf = load()
    assert [rule.seats for rule in dealt(shelf, "Stout, rage").house] == [(0, 1), (1,)]
    assert [rule.seats for rule in dealt(shelf, "stout@2,rage @ 1").house] == [(1,), (0,)]
    assert dealt(shelf, "").house == dealt(shelf, "none").house == ()


def test_figures_follow_the_moments_and_keep_within_their_limits(load):
    terms = dealt(load(), "stout@1,rage").terms
    assert [terms[seat, ()].figures.health for seat in (0, 1)] == [7, 5]
    moments = [(), ("half_health",), ("half_health", "last_health")]
    assert [terms[1, each].figures.hero_surcharge for each in moments] == [0, -5, 0]
    assert terms[0, ("half_health",)].figures.hero_surcharge == 0


def test_a_rule_may_give_an_option_its_value(load):
    assert (dealt(load(), "").human, dealt(load(), "short").human) == (0, None)


@pytest.mark.parametrize(
    ("value", "fault"),
    [
        ("stoat", "Unknown house rule 'stoat'. Did you mean 'stout'"),
        ("stout@3", "names seat 3, and there are 2"),
        ("stout@0", "names seat 0"),
        ("stout@red", "After @ comes a seat's number"),
        ("stout,stout@1", "given twice"),
        ("short@1", "binds the whole table"),
    ],
)
def test_a_wrong_choice_says_why(load, value, fault):
    with pytest.raises(UsageError, match=fault):
        dealt(load(), value)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("health = 7", "helth = 7", "stout.set.helth: unknown figure. Did you mean 'health'"),
        ("health = 7", "health = 100", "stout.set.health: found 100. Use 1 to 99"),
        ("health = 7", "health = true", "stout.set.health: found true"),
        ("health = 7", "spill = 1", "stout.set.spill: is on or off"),
        ("set = { health = 7 }", "", "stout: changes nothing"),
        ("hero_surcharge = -9", "dice = 1", "rage.add.dice: is fixed as the game begins"),
        ('"half_health"', '"half"', "rage.from: unknown moment 'half'"),
        ('"last_health"', '"half_health"', "rage.until: it cannot end at"),
        ('name = "Short"', 'name = "Short"\nside = "first"', "is the same for every seat"),
        ('name = "Short"', 'name = "Short"\nicon = "hart"', "Did you mean 'heart'"),
        ('"duel"', '"dual"', "short.options.mode: cannot be 'dual'"),
        ("house_rule.stout", "house_rule.none", "none: 'none' stands for no house rule"),
        ("set = { closing_time = 3 }", 'from = "half_health"', "short.options: hold for every"),
    ],
)
def test_a_fault_names_its_field_and_its_fix(load, old, new, fault):
    with pytest.raises(ContentError, match=fault):
        load(RULE.replace(old, new))
