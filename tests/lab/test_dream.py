import json

import pytest

from game.ai.dream.strength import strength
from game.cli import main
from tests.rules.dream.runs import LAND, in_the_maze


def simulate(*options, seat="ai:easy"):
    asked = [part for option in options for part in ("--option", option)]
    return main(["simulate", "dream", "--games", "2", "--seats", seat, "--json", *asked])


def test_a_seed_gives_the_same_runs(capsys):
    reports = []
    for _ in range(2):
        assert simulate("hero=captain", "depth=10", "picks=random") == 0
        reports.append(json.loads(capsys.readouterr().out) | {"seconds": 0})
    assert reports[0] == reports[1]
    assert reports[0]["heroes"] == {"captain": {"runs": 2, "wins": reports[0]["wins"][0]}}


@pytest.mark.parametrize(
    ("option", "said"), [("depth=11", "depth cannot be"), ("hero=figter", "'fighter'")]
)
def test_a_bad_option_is_refused(capsys, option, said):
    assert simulate(option) != 0
    assert said in capsys.readouterr().err


def test_the_bot_values_a_charm_by_what_it_links_with():
    def gain(party):
        deck = in_the_maze(party=party).deck
        return strength(deck, [LAND.charms["copper_kettle"]]) - strength(deck, [])

    assert gain(("magpie", "mouse", "pony")) > gain(("rat", "toad", "pony")) == 0
