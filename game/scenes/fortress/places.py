"""What the table says of a cell."""

from typing import NamedTuple

from game.rules.fortress import chances, prospects, rumours, wording
from game.rules.fortress.ability_text import ability_lines
from game.rules.fortress.actions import Explore
from game.rules.fortress.guards import guard_of
from game.rules.fortress.maze import ground, hazard_at, ways_from
from game.rules.fortress.places import deck_at, gift_at
from game.rules.fortress.signs import promise_of
from game.rules.fortress.state import NOWHERE, View
from game.rules.phrases import listed, percent, sentence
from game.scenes.fortress.cells import feature_of, look_of

_PLACE_NAMES = {
    "dark": "Darkness",
    "cramped": "Cramped way",
    "partial": "Broken floor",
    "nest": "Imp nest",
    "garbage": "Rubbish heap",
    "furniture": "Furnished room",
    "treasure": "Treasure room",
    "stairs": "Entrance",
    "": "Corridor",
}


class Place(NamedTuple):
    look: str
    feature: str
    name: str
    story: str
    rule: str


def place(view: View, cell: int) -> Place:
    if not view.setup.board.themes[cell]:
        return Place("halls", "rubble", "Rubble", "", "Solid. Nobody can dig through it.")
    theme, feature = view.theme(cell), feature_of(view, cell)
    look, name = look_of(theme.id), _PLACE_NAMES.get(feature, feature.title())
    if site := view.site(cell):
        name = "A rumour" if cell in view.rumoured else name
        return Place(look, feature, name, site.description, _site_rule(view, cell))
    if tile := view.tile(cell):
        return Place(look, feature, name, tile.description, _tile_rule(view, cell))
    if sign := promise_of(view, cell):
        return Place(look, f"sign_{sign.id}", sign.name, sign.flavour, wording.sign_text(sign))
    return Place(look, "", theme.name, theme.flavour, _unexplored(view, cell))


def _unexplored(view: View, cell: int) -> str:
    """With the tiles that may be drawn, if the viewer stands next to it."""
    exits = ways_from(view, view.own.cell).unexplored if view.own.cell != NOWHERE else []
    sides = [border.side for border in exits if border.beyond == cell]
    return prospects.of_exploring(view, Explore(sides[0])) if sides else "Unexplored."


def gift(view: View, cell: int) -> str:
    key = gift_at(view, cell) or ""
    item = view.setup.items.get(key)
    return item.name if item else {"gold": "100 gold", "exp": "1 EXP"}.get(key, "")


def _site_rule(view: View, cell: int) -> str:
    if cell in view.rumoured:
        kinds = dict.fromkeys(f"the {view.dealt_site(x).kind}" for x in rumours.alike(view, cell))
        return f"{sentence(listed(sorted(kinds), 'or'))} {wording.SITES['rumour']}"
    kind = view.dealt_site(cell).kind
    if cell in view.cleared:
        return "Its guard is dead."
    if kind == "entrance" and view.turn is None and gift(view, cell):
        return f"Start here with {gift(view, cell)}."
    if kind == "entrance" and not view.setup.objective_of(view.seat).goal:
        return "The way in. Nobody leaves until the job is done."
    if kind == "shortcut":
        return f"{wording.SITES[kind]} {percent(chances.of_trap(view, cell))} to be hurt."
    if kind == "shrine" and cell not in view.own.used and not deck_at(view, view.own, cell):
        return wording.PRAYER
    guard = guard_of(view, cell)
    whose = f"{view.setup.monsters[guard].name}. " if guard else ""
    return whose + wording.SITES[kind] + " You have had its gift." * (cell in view.own.used)


def _tile_rule(view: View, cell: int) -> str:
    laid = view.tiles[cell]
    if laid.searched or laid.opened:
        return "Already searched." if laid.searched else "Forced open."
    rule = wording.TILES[view.setup.tiles[laid.tile].kind]
    if hazard := hazard_at(view, cell):
        risk = percent(chances.of_hazard(view, cell))
        return f"{' '.join(ability_lines(hazard))} {risk} to suffer it."
    if ground(view, cell) == "hazard":
        return f"{rule} {percent(chances.of_trap(view, cell))} to be hurt."
    if ground(view, cell) == "door":
        return f"{rule} {percent(chances.of_forcing(view, cell))} to pass."
    return rule
