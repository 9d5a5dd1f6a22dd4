import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.players import Player
from game.scenes.evening.honours import honours
from game.storage.documents import DamagedError
from game.storage.evening import Evening, Played, Terms, evening_file, tables

FIXTURE = Path(__file__).parents[1] / "fixtures" / "evening-v1.json"
TERMS = Terms(("human", "ai:normal"), (None, None), 3, "", 1)


def after(*games):
    return Evening(TERMS, tuple(Played(*each) for each in games))


def test_the_loser_picks_and_never_a_table_that_they_have_won():
    evening = after(("bash", 0), ("crystal", 1))
    assert (evening.picker, evening.marks, evening.behind) == (0, (1, 1), None)
    assert set(tables()) - set(evening.open_tables()) == {"bash"}


def test_a_draw_is_no_mark_and_passes_the_pick():
    evening = after(("bash", 0), ("crystal", None))
    assert (evening.picker, evening.marks) == (0, (1, 0))


def test_a_bot_picks_a_table_that_has_not_been_played():
    games = [("bash", 1), ("crystal", None), ("daggers", 0), ("fortress", 0)]
    assert after(*games).bots_table() == "shards"
    assert after(*games[:1]).bots_table() is None


@pytest.mark.parametrize("game", tables())
def test_each_table_has_one_winner_and_a_favour_binds_only_the_one_behind(game):
    assert after().favours(game) == []
    evening = after(("bash", 0))
    for rule in [None, *evening.favours(game)]:
        playing = evening.at_table(evening.deal(game, (), rule.id if rule else ""))
        match = playing.sitting.match
        if rule:
            assert [(each.id, each.seats) for each in match.setup.house] == [(rule.id, (1,))]
        match.concede(0)
        assert playing.played[-1] == Played(game, 1, rule.name if rule else "")


@pytest.mark.parametrize(
    ("games", "earned"),
    [
        ([(0, ""), (0, ""), (0, "")], [(0, "Clean Sweep"), (1, "Good Company")]),
        (
            [(1, ""), (None, ""), (0, "Do-Over"), (0, ""), (0, "")],
            [(0, "Back from the Dead"), (0, "Friends in High Places"), (1, "Moral Victor")],
        ),
        (
            [(0, ""), (1, ""), (0, ""), (1, "Do-Over"), (0, "")],
            [(0, "Front Runner"), (1, "Stiff Neck"), (1, "By a Whisker")],
        ),
    ],
)
def test_honours_tell_how_the_evening_went(games, earned):
    played = [Played("crystal", *each) for each in games]
    assert [(each.seat, each.title) for each in honours(played, 0)] == earned


def test_version_1_opens_whole(home):
    home.mkdir(exist_ok=True)
    file = evening_file(home)
    file.path.write_bytes(FIXTURE.read_bytes())
    evening = file.load()
    players = (Player("first", "Zoë"), Player("toad", "Toad", "inn/guest_7"))
    assert evening.terms == Terms(("human", "human"), players, 3, "wash up", 7)
    assert evening.played == (Played("bash", 1), Played("daggers", None))
    match = evening.sitting.match
    assert (len(match.steps), match.setup.decks[0].name) == (6, "Zoë's own")
    assert [(rule.id, rule.seats) for rule in match.setup.house] == [("second_wind", (0,))]
    assert file.remarks == []


@pytest.mark.parametrize(
    ("earlier", "cause"),
    [
        ([{"game": "darts", "winner": 0}], "no game called 'darts'"),
        ([{"game": "bash", "winner": 2}], "winner"),
        ([{"game": "bash", "winner": 0}] * 3, "after it was won"),
    ],
)
def test_nonsense_is_named_and_set_aside(home, earlier, cause):
    home.mkdir(exist_ok=True)
    file = evening_file(home)
    file.path.write_text(json.dumps(json.loads(FIXTURE.read_bytes()) | {"earlier": earlier}))
    with pytest.raises(DamagedError, match=cause):
        file.load()


def test_a_drawn_crystal_clash_goes_to_sudden_death_and_is_not_chalked_up():
    evening = Evening(replace(TERMS, seats=("human", "human")), (Played("bash", 0),))
    sitting = evening.deal("crystal", ("rush", "rush"))
    while not sitting.match.result:
        sitting.match.act(seat := sitting.match.to_move, sitting.match.legal(seat)[-1])
    settling = evening.at_table(sitting).settling_a_draw()
    assert settling.is_playing
    settling.sitting.match.concede(0)
    assert settling.played == (Played("bash", 0), Played("crystal", 1))
