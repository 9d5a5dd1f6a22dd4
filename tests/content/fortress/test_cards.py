from collections import Counter

import pytest

from game.content.check import check
from game.content.faults import ContentError, Faults, Place
from game.content.fortress import FortressShelf
from game.content.fortress.vocabulary import formula
from game.content.shelf import Choices
from game.errors import UsageError
from tests.rules.fortress.positions import CARDS, SHELF, dealt

HERO = "life = 6\npersistence = 9\nbrutality = 1\ngrace = 1\nmove = 3\n"
MONSTER = 'combat = 1\ndamage = 1\nstrike = "slash"\nresistance = {slash=1, pierce=1, blunt=1}\n'


def mod(tmp_path, section, fields):
    path = tmp_path / "mod.toml"
    path.write_text(f'game = "fortress"\n[{section}]\nname = "Mine"\n{fields}', encoding="utf-8")
    return path


def test_the_finished_game_has_all_its_content():
    kinds = Counter(item.kind == "trinket" for item in CARDS.items.values())
    formats = Counter(plan.board.format for plan in SHELF.plans.values())
    descriptions = {tile.description for bag in SHELF.bags.values() for tile in bag}
    assert sum(theme.side for theme in CARDS.themes.values()) >= 8
    assert formats >= Counter(full=3, delve=6)
    assert kinds >= Counter({False: 30, True: 16})
    assert len(descriptions - {""}) >= 120
    wanted = {"heroes": 12, "monsters": 40, "bosses": 8, "faces": 12, "quests": 18}
    wanted |= {"objectives": 6, "happenings": 3, "curses": 4, "pets": 4}
    assert Counter({name: len(getattr(CARDS, name)) for name in wanted}) >= Counter(wanted)


def test_every_card_can_come_into_play():
    themes = CARDS.themes.values()
    met = {card for theme in themes for card in theme.encounters}
    assert set(CARDS.monsters) <= met | set(CARDS.formats["full"].horrors)
    found = {item for theme in themes for item in theme.loot + theme.wares}
    assert set(CARDS.items) - found == {"thunderstone"}  # a Happening gives it
    assert {(len(theme.encounters), len(theme.loot)) for theme in themes} == {(20, 12)}


@pytest.mark.parametrize(
    ("written", "value"), [("2 + b + G/2", 8), ("B+½G", 6), ("2G", 6), ("B-1", 3), (7, 7)]
)
def test_a_formula_with_brutality_4_and_grace_3(written, value):
    faults = Faults()
    assert (formula(written, Place("x"), faults).value(4, 3), faults.lines) == (value, [])


@pytest.mark.parametrize("written", ["", "B+", "B*2", "BG", "P+1", "G/3", "1.5B", "B++1"])
def test_a_formula_is_never_half_read(written):
    faults = Faults()
    formula(written, Place("x"), faults)
    assert len(faults.lines) == 1


def test_sf17_a_data_file_edits_a_heros_defaults(tmp_path):
    shelf = FortressShelf([mod(tmp_path, "hero.jayne", HERO)])
    jayne = shelf.setup(Choices(("human",), ("jayne",)), 1).heroes[0]
    assert (jayne.life, jayne.persistence) == (6, 9)


@pytest.mark.parametrize(
    ("section", "fields", "fault"),
    [
        ("hero.x", HERO.replace("6", "7"), "hero.x.life: found 7. Use 1 to 6."),
        ("hero.x", HERO + 'gear = ["sord"]', "gear[0]: unknown item 'sord'. Did you mean 'sword'?"),
        ("pet.x", 'perks = [{do = "native"}]', "pet.x.perks[0]: 'terrain' is missing."),
        ("pet.x", 'perks = [{do = "dig", against = "beast"}]', "against: goes only with combat"),
        ("boss.x", MONSTER + 'traits = ["fire"]', "boss.x.traits: give a boss one of each pair"),
        ("monster.trap", MONSTER, "monster.trap: the rules use this word."),
        ("monster.gem", MONSTER, "monster.gem: is also the id of trinket.gem."),
        ("trinket.x", 'use = {do = "jail"}', "trinket.x.use.do: 'jail' cannot be used here."),
        ("trinket.x", "price = 5\nsells_for = 6", "sells_for: is above the price."),
        ("quest.x", 'goal = {do = "enter"}', "quest.x.goal: 'site' is missing."),
        ("theme.x", "encounters = {trol = 1}", "encounters.trol: unknown monster 'trol'."),
        ("theme.x", 'encounters = {}\nwares = ["gem"]', "wares[0]: gem has no price."),
        ("face.x", 'do = "boon"\ncopies = {red = 1}', "face.x: give both"),
    ],
)
def test_a_fault_names_the_field_and_the_fix(tmp_path, section, fields, fault):
    with pytest.raises(ContentError) as raised:
        check(mod(tmp_path, section, fields))
    assert "mod.toml" in str(raised.value)
    assert fault in str(raised.value)


@pytest.mark.parametrize(
    ("heroes", "options", "message"),
    [
        (["oda", "oda"], {}, "Only one seat can play Oda"),
        (["oda"], {"map": "old_wel"}, "Did you mean 'old_well'"),
        (["oda"], {"map": "old_fortress", "format": "delve"}, "is a full board"),
        (["oda"], {"format": "delve", "objective": "alms"}, "A delve has no objective"),
    ],
)
def test_choices_that_cannot_be_met(heroes, options, message):
    with pytest.raises(UsageError, match=message):
        dealt(heroes, **options)


def test_a_named_delve_needs_no_format():
    assert dealt(map="old_well").board.format == "delve"
