"""What the fortress's table says: prompts, places, the log and the endings."""

from typing import NamedTuple, cast

from game.rules.contract import Event, Result
from game.rules.fortress import chances, goals, prospects, wording
from game.rules.fortress import events as e
from game.rules.fortress.actions import Explore
from game.rules.fortress.advice.orders import COMPASS
from game.rules.fortress.combat import guard_of, shortfall
from game.rules.fortress.log import told
from game.rules.fortress.maze import ground, ways_from
from game.rules.fortress.state import NOWHERE, Setup, View
from game.rules.phrases import count, percent
from game.scenes.fortress.masonry import look_of
from game.scenes.fortress.survey import feature_of

_UNLOGGED = (e.Rolled, e.TurnBegan, e.Reshuffled)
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
_PROMPTS = {
    "entrance": "Choose where to go in.",
    "turn": "Click an arrow to explore, or any known cell to walk there.",
    "shop": "Click a ware to buy it. Drag your own things to the counter to sell them.",
    "meeting": "It has not seen you. Ambush it for an extra D6, or sneak by for no EXP.",
    "fight": "The higher total strikes, and you win ties. You may flip or play a card first.",
    "strike": "You won the exchange. Roll for your strike, or pay the raised card to choose it.",
    "critical": "A critical against a fumble! Take one sure wound, or roll for two.",
    "flight": "You have a chance to get away. Stay and fight, or name a way out.",
    "level": "A new level! Choose two stats to raise, on the right.",
    "blessing": "The shrine blesses you. Choose a stat to raise, on the right.",
    "hand_limit": "Your hand is too full. Click a card to discard it.",
    "offering": "Click a card to lay it on the altar.",
    "burden": "You can hardly stand. Dump something heavy.",
}


class Place(NamedTuple):
    look: str
    feature: str
    name: str
    story: str
    rule: str


def prompt(view: View) -> str:
    hero = view.own
    if view.offer:
        return f"{told(e.Offered(view.turn or 0, view.offer), view.setup)} Do you agree?"
    if view.prompt == "nudge" and view.contest:
        return (
            f"Your {view.contest.kind} is {shortfall(view.contest)} short. Intuition can turn it."
        )
    if view.prompt == "turn" and hero.jail_tries is not None:
        return "You are in jail, and your things are in the vault. Struggle free."
    if view.prompt == "turn" and hero.escape:
        return f"You fled, so you must go {COMPASS[hero.escape]}."
    if view.prompt == "turn" and not ways_from(view, hero.cell).unexplored:
        return "Nothing to explore from here. Click a known cell to walk there, or dig."
    return _PROMPTS[view.prompt or "turn"]


def praying_odds(view: View) -> str:
    fates = chances.of_prayer(view)
    gain, harm, change = percent(fates["gain"]), percent(fates["harm"]), percent(fates["change"])
    return f"Gift {gain}, item changed {change},\ncurse or lost stat {harm}"


def exploring_odds(view: View, action: Explore, cell: int) -> str:
    tiles = chances.of_tiles(view, action)
    room, company = tiles["room"] + tiles["special"], chances.of_encounter(view, cell)
    return f"Room {percent(room)}\nEncounter {percent(company)}"


def place(view: View, cell: int) -> Place:
    if not view.setup.board.themes[cell]:
        return Place("halls", "rubble", "Rubble", "", "Solid. Nobody can dig through it.")
    theme, feature, site, tile = (
        view.theme(cell),
        feature_of(view, cell),
        view.site(cell),
        view.tile(cell),
    )
    look, name = look_of(theme.id), _PLACE_NAMES.get(feature, feature.title())
    if site:
        return Place(look, feature, name, site.description, _site_rule(view, cell))
    if tile:
        return Place(look, feature, name, tile.description, _tile_rule(view, cell))
    return Place(look, "", theme.name, theme.flavour, _unexplored(view, cell))


def _unexplored(view: View, cell: int) -> str:
    """With the tiles that may be drawn, if the viewer stands next to it."""
    exits = ways_from(view, view.own.cell).unexplored if view.own.cell != NOWHERE else []
    sides = [border.side for border in exits if border.beyond == cell]
    return prospects.of_exploring(view, Explore(sides[0])) if sides else "Unexplored."


def gift(view: View, cell: int) -> str:
    key = view.setup.board.sites[cell].gift or ""
    item = view.setup.items.get(key)
    return item.name if item else {"gold": "100 gold", "exp": "1 EXP"}.get(key, "")


def _site_rule(view: View, cell: int) -> str:
    kind = view.setup.board.sites[cell].kind
    if cell in view.cleared:
        return "Its guard is dead."
    if kind == "entrance" and view.turn is None and gift(view, cell):
        return f"Start here with {gift(view, cell)}."
    if kind == "shortcut":
        return f"{wording.SITES[kind]} {percent(chances.of_trap(view, cell))} to be hurt."
    guard = guard_of(view, cell)
    whose = f"{view.setup.monsters[guard].name}. " if guard else ""
    return whose + wording.SITES[kind] + " You have had its gift." * (cell in view.own.used)


def _tile_rule(view: View, cell: int) -> str:
    laid = view.tiles[cell]
    if laid.searched or laid.opened:
        return "Already searched." if laid.searched else "Forced open."
    rule = wording.TILES[view.setup.tiles[laid.tile].kind]
    if ground(view, cell) == "hazard":
        return f"{rule} {percent(chances.of_trap(view, cell))} to be hurt."
    if ground(view, cell) == "door":
        return f"{rule} {percent(chances.of_forcing(view, cell))} to pass."
    return rule


def log_line(event: Event, setup: Setup) -> str | None:
    """A roll is told by the line that uses it."""
    if isinstance(event, e.RoundBegan):
        return f"#Round {event.round}"
    return None if isinstance(event, _UNLOGGED) else told(cast(e.AnyEvent, event), setup)


def ending(view: View, result: Result) -> str:
    setup = view.setup
    boss = setup.monsters[view.boss].name if view.boss else None
    if result.cause == goals.SLAIN:
        quarry = boss or setup.monsters[setup.format.den_guard].name
        return f"The {quarry} falls in round {view.round}."
    if result.cause == goals.OBJECTIVE:
        return f"{setup.objective.name} is done, and daylight reached in round {view.round}."
    master = f" Its master was the {boss}." if boss else ""
    return f"The fortress keeps its guests, after {view.round} rounds.{master}"


def tally(view: View) -> str:
    """What there is to show for it, won or lost."""
    level, gold = max(hero.level for hero in view.heroes), sum(hero.gold for hero in view.heroes)
    return f"{count(len(view.tiles), 'tile')} explored, level {level} reached, {gold} gold in hand."


def objective(view: View) -> str:
    setup = view.setup
    if setup.board.format == "delve":
        return f"Kill the {setup.monsters[setup.format.den_guard].name} in its den."
    return wording.objective_text(setup.objective, setup.items)
