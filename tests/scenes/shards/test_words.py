"""The narration, and the reasons given when the rules leave a person no say."""

from collections import defaultdict

import pytest
from msgspec.structs import replace

from game.rules.shards.moves import PASS, Attack, Cast, Counter, Target
from tests.rules.shards.positions import CARDS, A, B, Duel, creature, side
from tests.scenes.shards.test_table import drawn, seated

pytestmark = pytest.mark.usefixtures("unpainted")

FOX = side("maren", slots=[None, "cinder_fox"])
KNIFE = side("maren", "ember_knife")
UNASKED = {
    "another column": (
        [FOX, side("ysolt", "tide_spear")],
        [Attack(1, B)],
        "Ysolt Brine cannot counter. Tide Spear: Only zone 2 faces that creature.",
    ),
    "no weapon": ([KNIFE, side("ysolt")], [Cast(0, B)], "It takes a Weapon or a Summon."),
    "already played": (
        [KNIFE, side("ysolt", "tide_spear")],
        [Cast(0, B), Counter(0)],
        "Ember Knife: That card has already been played this turn.",
    ),
    "cursed and too dear": (
        [KNIFE, side("ysolt", "tide_spear", "kiln_wyrm", cursed_zones=(0, 2), mana=0, health=4)],
        [Cast(0, B)],
        "Kiln Wyrm: You cannot pay for that and keep 1 health.",
    ),
    "petrified": (
        [KNIFE, side("ysolt", "tide_spear", statuses=("petrify",))],
        [Cast(0, B)],
        "cannot counter. A petrified Duelist can do nothing.",
    ),
    "a turn of stone": (
        [KNIFE, side("ysolt", statuses=("petrify",))],
        [PASS],
        "misses the turn. A petrified Duelist can do nothing.",
    ),
    "no play": (
        [KNIFE, side("ysolt", fill="kiln_wyrm", mana=0, health=2)],
        [PASS],
        "No card can be cast or thrown, and no creature is ready.",
    ),
    "a creature": (
        [KNIFE, side("ysolt", "tide_spear", slots=["slate_ox"])],
        [Cast(0, Target(1, 0))],
        "An attack on a creature cannot be countered.",
    ),
    "a block": (
        [side("maren", "kiln_wyrm", "ember_knife"), side("ysolt", "tide_spear")],
        [Cast(0, B), Counter(0)],
        "That makes no attack, so the chain ends.",
    ),
    "a blast": (
        [side("maren", "cinder_fox"), side("ysolt", slots=["root_snare"])],
        [Cast(0)],
        "A blast is not an attack, so it cannot be countered.",
    ),
}


def prompts(driver, moves):
    """Each prompt shown while the moves are made, with the frames that it stayed for."""
    seen = defaultdict(int)
    for move in moves:
        driver.until_asked()
        driver.table.match.act(move)
        while driver.table.busy:
            driver.frames()
            seen[drawn(driver, "prompt")] += 1
    return seen


@pytest.mark.parametrize(("sides", "moves", "why"), UNASKED.values(), ids=UNASKED)
def test_a_person_with_no_say_is_told_why(home, sides, moves, why):
    sides = [(duelist, player.copy()) for duelist, player in sides]
    with seated(home, Duel(*sides)) as driver:
        shown = prompts(driver, moves)
        assert sum(frames for words, frames in shown.items() if why in words) >= 12
        assert "SD-" not in "".join(shown)
        assert any(why in line for line in driver.table.staging.lately)
        assert any(why in line for line in driver.table.words.log())


def test_a_person_is_told_why_the_die_threw_and_why_a_fumble_stands(home):
    ox = creature("slate_ox", None, "paralyse")
    mine = side("maren", slots=[ox.copy() for _ in range(4)])
    with seated(home, Duel(side("ysolt"), mine, vying="quick").do(PASS)) as driver:
        shown = "".join(prompts(driver, [Attack(0, A)]))
        assert "The die throws a vie outside the Vying Phase." in shown
        assert "fumbles. After a fumble there is no second try." in shown


def test_no_reason_is_given_for_a_bot(home):
    duel = Duel(side("maren", slots=[None, "cinder_fox"]), side("ysolt", "tide_spear"))
    with seated(home, duel, ("human", "ai:easy")) as driver:
        assert "cannot counter" not in "".join(prompts(driver, [Attack(1, B)]))


def test_the_narration_keeps_a_names_brackets_and_leaves_out_the_sum(home):
    cards = {"ember_knife": replace(CARDS["ember_knife"], name="#1 Knife (old)")}
    with seated(home, Duel(side("maren", "ember_knife"), side("tobbin"), cards=cards)) as driver:
        prompts(driver, [Cast(0, B)])
        assert "#1 Knife (old) hits Old Tobbin for 4." in driver.table.staging.lately
