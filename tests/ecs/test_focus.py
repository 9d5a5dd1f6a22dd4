from pygame import FRect

from game.ecs.components import Hotspot
from game.ecs.focus import HEADINGS, Stop, neighbour
from game.ui.commands import DOWN, RIGHT


def test_arrows_call_at_the_middle_of_a_quincunx():
    corners = {"nw": (0, 0), "ne": (204, 0), "sw": (0, 286), "se": (204, 286), "mid": (102, 143)}
    stops = {key: Stop(FRect(at, (116, 128)), Hotspot()) for key, at in corners.items()}
    assert neighbour(stops, "nw", HEADINGS[DOWN]) == "mid"
    assert neighbour(stops, "mid", HEADINGS[DOWN]) == "sw"
    assert neighbour(stops, "sw", HEADINGS[RIGHT]) == "se"
