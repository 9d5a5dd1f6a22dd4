import pytest

from game.content.campaign import Story
from game.content.check import check
from game.content.faults import ContentError

GUEST = """game = "campaign"
[rival.guest]
name = "A Guest"
portrait = "inn/guest_1"
table = "crystal"
tier = 1
bot = "ai:easy"
deck = "rush"
about = "Rushes."
tip = "Build a wall."
prize = ["owl"]
needs = { beat = ["Pip"] }
house_rules = { mode = "duel" }
voice = { greet = "Hello.", remark = "Hm.", win = "Ha.", lose = "Oh." }
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "guest.toml"


def test_cp_7_a_rival_is_only_data(file):
    file.write_text(GUEST)
    guest = Story([file]).challenges["guest"]
    assert (guest.deck.cards[0], guest.needs.beat) == ("fighter", ("pip",))
    assert check(file)[0].startswith("campaign: 22 rivals")


def test_a_released_rivals_house_rules_are_a_table_of_options(file):
    master = '[rival.guest.master]\nabout = "Faster."\ngreet = "Again."\ndeck = "rush"\n'
    file.write_text(f'{GUEST}{master}house_rules = {{ mode = "duel" }}')
    guests = [each for each in Story([file]).challenges.values() if each.name.startswith("A Guest")]
    assert [each.options["mode"] for each in guests] == ["duel", "duel"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"crystal"', '"crystl"', "table: unknown table 'crystl'. Did you mean 'crystal'?"),
        ('"crystal"', '"fortress"', "table: nobody sits opposite"),
        ('"rush"', '"rsh"', "deck: unknown deck 'rsh'. Did you mean 'rush'?"),
        ('"rush"', '["mage", "dog"]', "deck: A party has 3 to 5 members"),
        ('"rush"', '["mage", "Spit Dg"]', "deck: No card is called 'Spit Dg'"),
        ('"owl"', '"owll"', "prize[0]: unknown card 'crystal/owll'"),
        ('"owl"', '"dog"', "prize[0]: 'crystal/dog' is already lent or a prize"),
        ('"duel"', '"dual"', "house_rules.mode: cannot be 'dual'"),
        ('"Pip"', '"pipp"', "needs: unknown rival or delve 'pipp'. Did you mean 'pip'?"),
        ('"Pip"', '"guest"', "needs: can never be met"),
        ('beat = ["Pip"]', "seals = 6", "needs: can never be met"),
        ('"Pip"]', '"Pip"], count = 2', "needs: can never be met"),
        (', lose = "Oh."', "", "voice: 'lose' is missing"),
    ],
)
def test_a_fault_names_its_file_field_and_fix(file, old, new, fault):
    file.write_text(GUEST.replace(old, new))
    with pytest.raises(ContentError) as raised:
        check(file)
    assert str(raised.value).startswith(f"{file}: rival.guest.{fault}")
