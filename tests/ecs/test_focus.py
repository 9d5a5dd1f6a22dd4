from pygame import FRect

from game.ecs.components import Hotspot
from game.ecs.focus import HEADINGS, Stop, neighbour
from game.ui.commands import DOWN, RIGHT, UP


def test_arrows_call_at_the_middle_of_a_quincunx():
    corners = {"nw": (0, 0), "ne": (204, 0), "sw": (0, 286), "se": (204, 286), "mid": (102, 143)}
    stops = {key: Stop(FRect(at, (116, 128)), Hotspot()) for key, at in corners.items()}
    assert neighbour(stops, "nw", HEADINGS[DOWN]) == "mid"
    assert neighbour(stops, "mid", HEADINGS[DOWN]) == "sw"
    assert neighbour(stops, "sw", HEADINGS[RIGHT]) == "se"


def test_arrows_call_at_a_stop_that_lies_beside_their_way():
    areas = {
        "west": (152, 280, 84, 84),
        "east": (639, 285, 48, 48),
        "aside": (583, 341, 48, 48),
        "north": (611, 165, 48, 48),
        "far": (756, 266, 86, 86),
        "undo": (772, 596, 44, 44),
        "prompt": (268, 655, 744, 61),
    }
    stops = {key: Stop(FRect(area), Hotspot()) for key, area in areas.items()}
    assert neighbour(stops, "west", HEADINGS[RIGHT]) == "aside"
    assert neighbour(stops, "aside", HEADINGS[UP]) == "north"
    assert neighbour(stops, "north", HEADINGS[DOWN]) == "east"
