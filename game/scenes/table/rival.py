"""Whoever sits opposite, at the top of a table's sidebar."""

from game.ecs.stage import Stage
from game.scenes.company import Person
from game.ui import widgets
from game.ui.cards import arch
from game.ui.text import fitted


def show_rival(stage: Stage, person: Person, speech: str, x: float, trim: str = "brass") -> None:
    stage.show("foe", arch(person.who, person.tone, 164, 152), (x, 80), lift=6)
    name = widgets.plaque(fitted(person.name, 168, 21), 190, 40, trim)
    stage.show("foe name", name, (x, 164), 1, lift=3)
    stage.show("speech", widgets.bubble(speech, 190, 78), (x, 223), 2, lift=3)
