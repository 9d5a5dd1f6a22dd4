"""Skeleton Fortress's cards from data/fortress, and its boards and tiles from maps/fortress."""

from collections.abc import Iterable, Sequence
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.content.files import with_suffix
from game.content.fortress.abilities import KEPT
from game.content.fortress.bags import Bags, read_bags
from game.content.fortress.boards import FOLDER, MAZE, SIDE, Plan, read_plan
from game.content.fortress.catalogue import Catalogue
from game.content.fortress.drifting import drifted
from game.content.fortress.entries import AbilityEntry
from game.content.fortress.event_cards import fitting
from game.content.house_rules import Vocabulary
from game.content.shapes import word
from game.content.shelf import HUMAN, Choices, Option, Shelf
from game.content.tiled import read_tileset
from game.errors import UsageError, suggest
from game.rules.fortress.abilities import every
from game.rules.fortress.board import KEEP, SPARE_TILE, Board, Tile
from game.rules.fortress.cards import Aim, EventCard, Format, Goal
from game.rules.fortress.house import MOMENTS, Figures
from game.rules.fortress.state import MAX_HEROES, Setup
from game.rules.fortress.wording import objective_text

ANY, OWN = "any", "own"
_LENGTHS = {"full": "full board", "delve": "delve"}
_FORMAT = Option(
    "format",
    "Length",
    {
        "full": "The whole fortress, with quests, clues and a boss.",
        "delve": "One small cellar and the miniboss in its den. Heroes start at level 2.",
    },
)
_MODE = Option(
    "mode",
    "Company",
    {
        "coop": "The heroes share their clues, and win or lose together.",
        "rivals": "Quests and clues are secret, and the first hero to win ends the game.",
    },
    names={"coop": "Co-operative"},
)


class FortressShelf(Shelf[Setup]):
    """Loads the game's cards, boards and tiles, and builds set-ups from them."""

    seat_counts = range(1, MAX_HEROES + 1)
    default_seats = (HUMAN,)

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        self.cards = cards = Catalogue(extra)
        faults = cards.faults
        self.bags: Bags = {}
        for paths in ([FOLDER / MAZE], with_suffix(".tsx", extra)):
            with faults.noting():
                self.bags |= read_bags(map(read_tileset, paths), cards.theme_ids, faults)
        for key in cards.likenesses:
            self.bags.setdefault(key, self._borrowed_bag(key))
        self.plans: dict[str, Plan] = {}
        for path in (*sorted(FOLDER.glob("*.tmx")), *with_suffix(".tmx", extra)):
            with faults.noting():
                self.plans[word(path.stem)] = read_plan(path, cards.theme_ids, cards.item_ids)
        self._fitting: dict[tuple[str, frozenset[str]], dict[str, EventCard]] = {}
        """The event cards for each length of board and the kinds of site on it."""
        self.deck_names = {key: hero.name for key, hero in cards.heroes.items()}
        self.dealt_decks = list(cards.heroes)
        self.options = (_FORMAT, _MODE, self._map_option(), self._objective_option())
        self.house_vocabulary = Vocabulary(
            figures=Figures,
            moments=MOMENTS,
            effect_entry=AbilityEntry,
            effect=lambda entry, place, _: cards.abilities.read({place: entry}, KEPT),
        )
        self.shelve_house_rules(cards.entries)
        faults.raise_any()

    def _borrowed_bag(self, theme: str) -> list[Tile]:
        """The region that it is like may be like a third."""
        like, likenesses = theme, dict(self.cards.likenesses)
        while like not in self.bags and like in likenesses:
            like = likenesses.pop(like)
        return [replace(tile, bag=theme) for tile in self.bags.get(like, ())]

    def _map_option(self) -> Option:
        values = {ANY: "Any board of the chosen length."}
        for key, plan in sorted(self.plans.items(), key=lambda p: p[1].board.format != "full"):
            values[key] = f"A {_LENGTHS[plan.board.format]}. {plan.description}".strip()
        names = {key: plan.board.name for key, plan in self.plans.items()}
        needs = {key: {"format": str(plan.board.format)} for key, plan in self.plans.items()}
        return Option("map", "Board", values, takes_path=True, names=names, needs=needs)

    def _objective_option(self) -> Option:
        values = {
            key: objective_text(aim, self.cards.items) for key, aim in self.cards.objectives.items()
        }
        values[ANY] = "Draw an objective."
        needs = {key: {"format": "full"} for key in list(values)[1:]}
        values[OWN] = "Each rival draws a different objective, and races for it or for the boss."
        needs[OWN] = {"format": "full", "mode": "rivals"}
        return Option("objective", "Objective", values, names={OWN: "One each"}, needs=needs)

    def build(self, choices: Choices, rng: Random) -> Setup:
        cards, options = self.cards, choices.options
        for seat, hero in enumerate(choices.decks):
            if hero in choices.decks[:seat]:
                raise UsageError(f"Only one seat can play {cards.heroes[hero].name}.")
        plan = self._plan(options["map"], options["format"], rng)
        board = drifted(self._with_sides_dealt(plan.board, rng), rng)
        full = board.format == "full"
        on_board = sorted(filter(None, set(board.themes)))
        themes = {key: cards.themes[key] for key in sorted({*on_board, KEEP})}
        bags = self.bags | plan.bags
        setup = Setup(
            board=board,
            format=self._format(board),
            heroes=tuple(cards.heroes[hero] for hero in choices.decks),
            rivals=options["mode"] == "rivals",
            objective=self._objective(options["objective"], full, rng),
            tiles=(SPARE_TILE, *(t for key in on_board for t in bags.get(key, ()) if t.count)),
            themes=themes,
            monsters=cards.monsters | cards.bosses,
            bosses=tuple(cards.bosses) if full else (),
            items=cards.items,
            faces=cards.faces,
            quests={},
            happenings=None,
            curses=cards.curses,
            pets=cards.pets,
            marks=cards.marks,
            talents=cards.talents,
            answers=cards.answers,
            hazards=cards.hazards,
            kinds=cards.kinds,
            house=self.house(choices),
            own_objectives=self._own_objectives(choices, full, rng),
            signs=cards.signs,
            events=self._events_for(board),
        )
        quests = {k: q for k, q in cards.quests.items() if full and _is_possible(q.goal, setup)}
        return replace(_trimmed(setup), quests=quests)

    def _plan(self, asked: str, length: str, rng: Random) -> Plan:
        """A named delve is a delve, since "full" is also what is asked when nothing is."""
        if asked == ANY:
            if plans := [plan for plan in self.plans.values() if plan.board.format == length]:
                return rng.choice(plans)
            raise UsageError(f"No board has the format {length}. Name one with map=.")
        if asked in self.plans:
            plan = self.plans[asked]
        elif Path(asked).suffix or Path(asked).name != asked:
            plan = read_plan(Path(asked), self.cards.themes, self.cards.items)
        else:
            fix = f"{suggest(asked, self.plans)} Or give the path of a .tmx file."
            raise UsageError(f"Unknown map {asked!r}. {fix}")
        if length == "delve" != plan.board.format:
            raise UsageError(f"{plan.board.name} is a full board. Choose another, or format=full.")
        return plan

    def _with_sides_dealt(self, board: Board, rng: Random) -> Board:
        """SF-3. A theme comes twice only when there are more sides than themes."""
        dealt = {theme: theme for theme in dict.fromkeys(board.themes)}
        left: list[str] = []
        for theme in dealt:
            if theme and theme.startswith(f"{SIDE} "):
                left = left or [key for key, each in self.cards.themes.items() if each.side]
                dealt[theme] = left.pop(rng.randrange(len(left)))
        return replace(board, themes=tuple(map(dealt.__getitem__, board.themes)))

    def _format(self, board: Board) -> Format:
        """SF-55: the den is held by the miniboss of the nearest region that has one."""
        cards, usual = self.cards, self.cards.formats[board.format]
        dens = [board.position(cell) for cell in board.cells_of("den")]
        held = [
            (abs(x - dens[0][0]) + abs(y - dens[0][1]), cell, miniboss)
            for cell, theme in enumerate(board.themes if dens else ())
            if theme and (miniboss := cards.themes[theme].miniboss)
            for x, y in [board.position(cell)]
        ]
        if not held:
            return usual
        guard = cards.monsters[min(held)[2]]
        return replace(usual, den_guard=guard.id, den_life=guard.life)

    def _events_for(self, board: Board) -> dict[str, EventCard]:
        key = (board.format, frozenset(site.kind for site in board.sites.values()))
        if key not in self._fitting:
            self._fitting[key] = fitting(self.cards.events, board)
        return self._fitting[key]

    def _objective(self, asked: str, full: bool, rng: Random) -> Aim:
        objectives = list(self.cards.objectives.values())
        if asked == ANY:
            return rng.choice(objectives) if full else objectives[0]
        if asked == OWN:
            return objectives[0]
        if self.cards.objectives[asked].goal and not full:
            raise UsageError("A delve has no objective but its den. Leave the objective out.")
        return self.cards.objectives[asked]

    def _own_objectives(self, choices: Choices, full: bool, rng: Random) -> tuple[Aim, ...]:
        """SF-40. One comes twice only if a mod has left too few."""
        if choices.options["objective"] != OWN:
            return ()
        if not full or choices.options["mode"] != "rivals":
            raise UsageError("objective=own is for rivals on a full board. Add mode=rivals.")
        aims = [aim for aim in self.cards.objectives.values() if aim.goal]
        return tuple(islice(cycle(rng.sample(aims, len(aims))), len(choices.decks)))

    def summary(self) -> str:
        cards = self.cards
        counts = {
            "heroes": len(cards.heroes),
            "monsters": len(cards.monsters),
            "bosses": len(cards.bosses),
            "items": len(cards.items),
            "events": sum(bool(card.deck) for card in cards.events.values()),
            "themes": len(cards.themes),
            "boards": len(self.plans),
            "maze tiles": sum(tile.count for bag in self.bags.values() for tile in bag),
        }
        return ", ".join(f"{count} {what}" for what, count in counts.items())


def _trimmed(setup: Setup) -> Setup:
    """Less the monsters that it cannot meet, since every save and every view carries it."""
    layout = setup.format
    met = {layout.nest_guard, layout.den_guard, layout.corpse, *layout.horrors, *setup.bosses}
    met.update(_encounters(setup), layout.rares)
    called = (effect.monster for effect in every(setup.effects))
    met.update(monster.id for monster in called if monster)
    return replace(setup, monsters={key: m for key, m in setup.monsters.items() if key in met})


def _encounters(setup: Setup) -> Iterable[str]:
    return chain.from_iterable(theme.encounters for theme in setup.themes.values())


def _is_possible(goal: Goal | None, setup: Setup) -> bool:
    """SF-39: nobody is dealt a quest that this board cannot meet."""
    if goal is None:
        return False
    if goal.site:
        return bool(setup.board.cells_of(goal.site))
    if goal.item:
        return any(goal.item in theme.loot + theme.wares for theme in setup.themes.values())
    if goal.trait:
        monsters = (setup.monsters.get(card) for card in _encounters(setup))
        return any(monster and goal.trait in monster.traits for monster in monsters)
    if goal.do == "rout":
        return len(setup.board.cells_of("nest") + setup.board.cells_of("den")) >= goal.amount
    return True
