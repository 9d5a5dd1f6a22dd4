from random import Random

import pytest

from game.content.check import check
from game.content.dream import active_land, read_land, unmodded_land
from game.content.faults import ContentError
from game.content.mods.active import laid
from game.content.mods.loading import examine
from game.content.registry import active_shelf
from game.paths import MAPS
from game.rules.dream import draws, play
from game.rules.dream.floors import neighbours
from game.rules.dream.state import Terms

LAND = active_land()
CHARM = """
[charm.thimble]
name = "Thimble"
text = "Whenever you heal, gain 1 gold."
effects = [{ on = "heal", do = "gold", amount = 1 }]
"""
EVENT = '[event.x]\nname = "X"\ntext = "X."\n[[event.x.options]]\nlabel = "A"\ntext = "B."\n'
BOARD = (MAPS / "dream" / "patchwork.tmx").read_text("utf-8")


def land_with(tmp_path, text, name="extra.toml"):
    (tmp_path / name).write_text(text, "utf-8")
    return read_land(active_shelf("crystal"), [tmp_path / name])


def test_every_keeper_has_a_rule_and_a_second_phase():
    for keeper in LAND.keepers.values():
        assert [rule.moment == "start" for rule in keeper.rules] == [True, False]


def test_every_landmark_can_be_reached_before_the_candle_is_out():
    for storey in LAND.storeys:
        for board in storey.boards:
            reached = {board.start}
            for _ in range(storey.candle):
                reached |= {far for cell in reached for far in neighbours(board, cell).values()}
            assert reached >= dict(board.landmarks).keys()


def test_every_deed_unlocks_something():
    locked = {each.deed for each in (*LAND.charms.values(), *LAND.dreamers.values())}
    assert locked - {""} == set(LAND.deeds)


def test_a_mod_adds_a_charm_which_the_days_dream_leaves_out(tmp_path):
    (tmp_path / "mod.toml").write_text('name = "Sewing"', "utf-8")
    (tmp_path / "charms.toml").write_text(f'game = "dream"\n{CHARM}', "utf-8")
    assert check(tmp_path)[0].startswith(f"dream: 8 heroes, {len(LAND.charms) + 1} charms")
    with laid([examine(tmp_path)]):
        assert active_land().charms["thimble"].rule.seats == (0,)
        assert "thimble" not in unmodded_land().charms


def test_a_mod_sets_what_the_pedlar_stocks_and_asks(tmp_path):
    rare_only = "".join(
        f"[{section}.{key}]\nshares = [{int(key == 'rare')}]\nprice = 7\n"
        for section, keys in (("rarity", LAND.rarities), ("grade", LAND.grades))
        for key in keys
    )
    land = land_with(tmp_path, f'game = "dream"\n{rare_only}')
    run = play.start(land, Terms(seed=1, hero="fighter", depth=1))
    wares = [ware for ware in draws.stock(land, run, Random(1)) if not ware.service]
    sold = [(w.member.rarity if w.member else w.charm.grade, w.price) for w in wares]
    assert sold == [("rare", 7)] * 4


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[grade.rar]\nshares = [1]\nprice = 5", "Did you mean 'rare'"),
        (CHARM + 'deed = "encor"', "Did you mean 'encore'"),
        (CHARM.replace("thimble", "falling"), "another charm or rule has this id"),
        (EVENT + 'effects = [{ do = "card", of = "beest" }]', "Did you mean 'beast'"),
        (EVENT + 'effects = [{ do = "charm", amount = 9 }]', "Use 1 to 4"),
        (EVENT + 'effects = [{ do = "event", of = "x" }]', "by `then` or `later`"),
        (EVENT + 'cost = [{ do = "sand", amount = 5 }]', "is not something to pay"),
        ('[depth.x]\nname = "X"\nnumber = 12\ntext = "X."', "the next depth is 11"),
        ('[dreamer.mage]\nparty = ["dog"]\nlife = 9\nplan = "X."', "CC-1"),
        ('[sign.x]\nname = "X"\nicon = "eye"\nrooms = { forj = 1 }', "Did you mean 'forge'"),
    ],
)
def test_a_faulty_entry_is_refused_with_its_cause(tmp_path, text, said):
    with pytest.raises(ContentError, match=said):
        land_with(tmp_path, f'game = "dream"\n{text}')


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('name="start"', 'name="hearth"', "needs one object named 'start'"),
        ('name="pedlar"', 'name="peddler"', "Did you mean 'pedlar'"),
        ('name="start" x="64"', 'name="start" x="128"', "shares its cell"),
        ('name="floor"', 'name="storey"', "floor"),
    ],
)
def test_a_faulty_board_is_refused_with_its_cause(tmp_path, old, new, said):
    with pytest.raises(ContentError, match=said):
        land_with(tmp_path, BOARD.replace(old, new), "mine.tmx")


def test_a_board_joins_its_floor(tmp_path):
    boards = land_with(tmp_path, BOARD, "mine.tmx").storeys[0].boards
    assert len(boards) == len(LAND.storeys[0].boards) + 1
