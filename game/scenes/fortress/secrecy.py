"""When the viewer's quest and clues may be shown."""

from msgspec.structs import replace

from game.rules.fortress.cards import CUBE
from game.rules.fortress.state import Setup, View
from game.scenes.fortress.staging import FortressMatch


def has_secrets(setup: Setup) -> bool:
    """Only rivals have any, and a delve has neither quests nor clues."""
    return setup.rivals and setup.board.format == "full"


def hides_secrets(match: FortressMatch) -> bool:
    """Whether a rival may be looking, so that the viewer's secrets must not be shown."""
    return has_secrets(match.view.setup) and not (match.alone or match.view.outcome)


def showable(match: FortressMatch) -> View:
    """The view to draw from. While rivals may look, it has only what they all know."""
    view = match.view
    if not hides_secrets(match):
        return view
    heroes = [hero if hero.quest_done else replace(hero, quest=None) for hero in view.heroes]
    shared = {axis: x for axis, x in view.clues.items() if all(axis in h.knows for h in heroes)}
    boss = view.boss if len(shared) == len(CUBE) else None
    return replace(view, heroes=heroes, boss=boss, clues=shared)
