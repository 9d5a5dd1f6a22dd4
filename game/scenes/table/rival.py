"""Whoever sits opposite, at the top of a table's sidebar."""

from game.ecs.stage import Stage
from game.scenes.people import Person
from game.scenes.table.talk import Remark
from game.ui import widgets
from game.ui.art import looking
from game.ui.cards import arch
from game.ui.text import extra_room, fitted

PORTRAIT = "foe"


def show_rival(
    stage: Stage, person: Person, remark: Remark, otherwise: str, x: float, trim: str = "brass"
) -> None:
    """`otherwise` is for someone with nothing to say. The portrait makes room for larger speech."""
    speech = remark.words or otherwise
    given = round(extra_room(58))
    face = arch(looking(person.who, remark.expression), person.tone, 164 - given, 152 - given)
    stage.show(PORTRAIT, face, (x, 80 - given / 2), lift=6)
    name = widgets.plaque(fitted(person.name, 168, 21), 190, 40, trim)
    stage.show("foe name", name, (x, 164 - given), 1, lift=3)
    stage.show("speech", widgets.bubble(speech, 190, 78 + given), (x, 223 - given / 2), 2, lift=3)
