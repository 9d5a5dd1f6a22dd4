import pytest

from game.content.check import check
from game.content.faults import ContentError
from game.content.lessons import load_lesson, load_lessons
from game.content.registry import active_shelf
from game.rules.chance import ScriptedTable
from game.rules.crystal.state import Ready
from game.rules.crystal.tally import is_better, tally_with
from game.rules.daggers.state import Boost, Hold
from game.rules.registry import GAMES
from game.tools.figures.crystal_plans import assignments

# DL-4: a boosted 5 is 7, which beats a 6.
LESSON = """
game = "lessons"

[lesson.daggers]
decks = ["standard", "standard"]
panel = { x = 0, y = 0, width = 500 }
steps = [
  { says = "Boost.", points = ["spend"], you = "Boost" },
  { rival = "hold", rolls = [5, 6], expect = { first = 0 } },
  { says = "You start." },
]
"""


def written(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_text(text, encoding="utf-8")
    return path


def test_a_lesson_becomes_moves_and_picks(tmp_path):
    path = written(tmp_path, LESSON)

    lesson = load_lessons({"daggers": active_shelf("daggers")}, [path])["daggers"]

    assert [step.move for step in lesson.steps] == [Boost(), Hold(), None]
    assert lesson.picks == (4, 5)
    assert check(path) == ["lessons: 5 played through"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Boost" }', '"attack" }', r"steps\[0\].you: 'attack' cannot be .* from: .*boost"),
        ('{ rival = "hold",', '{ says = "x", points = ["x"], you = "hold",', "for the rival"),
        ("[5, 6]", "[5]", r"steps\[1\].rolls: found \[5\]. The rules ask for 1 to 10, 1 to 10"),
        ("[5, 6]", "[5, 6, 1]", r"steps\[1\].rolls: found \[5, 6, 1\]"),
        ("[5, 6]", "[11, 6]", r"steps\[1\].rolls: found \[11, 6\]"),
        ("[5, 6]", "[3, 6]", r"steps\[1\].expect.first: is now '1', not 0"),
        ("first = 0", "frist = 0", "expect.frist: the position has no such field"),
        ('points = ["spend"], ', "", r"steps\[0\]: 'points' is missing"),
        ('{ says = "You start." },', "", "ends on a move"),
        ('{ says = "You start." }', "{}", r"steps\[2\]: give either 'says' or 'rival'"),
        ('"standard"]', '"standrad"]', "Unknown deck 'standrad'. Did you mean 'standard'"),
        ("lesson.daggers", "lesson.dagers", "unknown game 'dagers'"),
    ],
)
def test_a_fault_names_its_step(tmp_path, old, new, fault):
    with pytest.raises(ContentError, match=fault):
        load_lessons(
            {"daggers": active_shelf("daggers")}, [written(tmp_path, LESSON.replace(old, new))]
        )


def test_check_names_the_step_that_a_changed_card_breaks(tmp_path):
    cook = """game = "crystal"
    [member.cook]
    name = "Odda the Cook"
    rarity = "uncommon"
    numbers = [6]
    effects = [{ do = "energy", amount = 2 }]
    """
    with pytest.raises(ContentError, match=r"lesson.crystal.steps\[1\].you: 'assign cook 5'"):
        check(written(tmp_path, cook))


@pytest.mark.parametrize("game", list(GAMES))
def test_each_lesson_is_a_short_read(game):
    assert sum(len(step.says.split()) for step in load_lesson(game).steps) <= 350


def test_the_crystal_lesson_asks_for_no_placing_that_another_plainly_beats():
    lesson, rules, judged = load_lesson("crystal"), GAMES["crystal"], 0
    table = ScriptedTable(*lesson.picks)
    state = rules.start(lesson.setup, table)
    for move in (step.move for step in lesson.steps if step.move):
        if move == Ready() and state.turn == 1:  # with the rival's dice placed too
            unplaced, judged = state.sides[0].copy(), judged + 1
            taught, unplaced.placed = tally_with(state, 0, unplaced.placed), ()
            for way in assignments(unplaced, lesson.setup.decks[0]):
                assert not is_better(tally_with(state, 0, way), taught, 0), way
        rules.apply(state, move, table)
    assert judged == 3
