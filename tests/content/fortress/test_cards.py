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


def test_thirty_monsters_have_an_ability_and_each_side_region_a_rule_and_a_miniboss():
    common = [monster for monster in CARDS.monsters.values() if not monster.moves]
    sides = [theme for theme in CARDS.themes.values() if theme.side]
    assert sum(bool(monster.perks or monster.effects) for monster in common) >= 30
    assert len({(theme.perks, theme.effects) for theme in sides if theme.rule}) == 8
    assert len({CARDS.monsters[theme.miniboss].moves for theme in sides} - {()}) == 8
    assert len({hazard.effects for hazard in CARDS.hazards.values()}) == 4
    assert len({power for hero in CARDS.heroes.values() for power in hero.powers}) == 24


def test_a_mods_boss_behaves_as_its_words_do(tmp_path):
    boss = mod(tmp_path, "boss.x", MONSTER + 'traits = ["frost", "beast", "swarm"]')
    moves = FortressShelf([boss]).cards.bosses["x"].moves
    assert [move.name for move in moves] == ["Deep Freeze", "Pounce", "Engulf"]


def test_every_card_can_come_into_play():
    themes, full = CARDS.themes.values(), CARDS.formats["full"]
    met = {card for theme in themes for card in (*theme.encounters, theme.miniboss)}
    assert set(CARDS.monsters) <= met | {*full.horrors, *full.rares}
    found = {item for theme in themes for item in theme.loot + theme.wares}
    given = {effect.item for event in CARDS.events.values() for effect in event.effects()}
    assert set(CARDS.items) <= found | given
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
        ("pet.x", 'effects = [{do = "heal"}]', "pet.x.effects[0]: 'on' is missing."),
        ("pet.x", 'effects = [{do = "combat", on = "win"}]', "on: 'combat' always counts."),
        ("pet.x", 'effects = [{do = "jail", on = "win"}]', "do: 'jail' cannot be used here."),
        ("pet.x", 'effects = [{do = "wound", on = "search"}]', "'wound' cannot be used here."),
        ("pet.x", 'effects = [{do = "wound", on = "fall"}]', "'wound' cannot be used here."),
        ("pet.x", 'effects = [{do = "mark", on = "win", mark = "burnt"}]', "mean 'burn'?"),
        ("pet.x", 'effects = [{do = "combat", if = {gold = 5}}]', "if.gold: cannot be asked in"),
        ("pet.x", 'effects = [{do = "combat", if = {}}]', "if: asks nothing."),
        ("pet.x", 'effects = [{do = "dig", if = {first = true}}]', "can have a condition."),
        ("pet.x", 'powers = ["swig"]', "powers: a power that uses up its card goes on a trinket"),
        ("monster.x", MONSTER + 'effects = [{do = "move"}]', "'move' cannot be used here."),
        ("hazard.bog", "", "hazard.bog: no tile is such a hazard."),
        ("mark.x", 'icon = "snw"', "mark.x.icon: unknown icon 'snw'. Did you mean 'snow'?"),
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
