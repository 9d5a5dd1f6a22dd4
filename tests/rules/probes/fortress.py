from collections import Counter

from game.content.shelf import Choices
from game.rules.fortress.actor import INTUITION
from game.rules.fortress.intuition import possible_faces
from game.rules.fortress.opening import full_piles
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import BRIDGE, MAX_STAT

RULEBOOK, PREFIX = "skeleton-fortress.md", "SF"
STRIDE = 41
DEALS = [
    Choices(("random",), (), {"objective": "any"}),
    Choices(("random",) * 4, (), {"format": "delve", "mode": "rivals"}),
    Choices(("random",) * 2, (), {"mode": "rivals", "objective": "own"}),
    Choices(("random",) * 2, ("sable", "brother_moth"), {"format": "delve"}),
]


def check_pieces(state, first):
    cards = {deck: Counter(pile.cards + pile.discards) for deck, pile in state.piles.items()}
    for hero in state.heroes:
        cards[INTUITION].update(card.colour for card in hero.hand)
        for held in hero.items + hero.vaulted:
            if held.deck:
                cards[held.deck][held.item] += 1
        if hero.fight and hero.fight.deck:
            cards[hero.fight.deck][hero.fight.monster] += 1
        check_hero(state, hero)
    assert cards == {deck: Counter(pile.cards) for deck, pile in full_piles(first.setup).items()}
    for index, laid in Counter(laid.tile for laid in state.tiles.values() if laid.tile).items():
        assert laid <= state.setup.tiles[index].count
    assert all(state.setup.board.themes[cell] and not state.site(cell) for cell in state.tiles)
    assert all(0 < dug <= BRIDGE for dug in state.walls.values())


def check_hero(state, hero):
    assert 0 <= hero.life <= state.setup.heroes[hero.seat].life
    assert all(1 <= stat <= MAX_STAT for stat in (hero.persistence, hero.brutality, hero.grace))
    assert hero.gold >= 0
    gear = Counter(item for item in (hero.weapon, hero.offhand, hero.armour) if item)
    assert not gear - Counter(held.item for held in hero.items)
    if state.prompt == "turn":
        sheet = sheet_of(state.setup, hero)
        assert sheet.grace >= 1
        assert len(hero.hand) <= sheet.hand_limit
        assert sheet.weapon.weapon.hands + bool(hero.offhand) <= 2
        assert all(possible_faces(state, card.colour) for card in hero.hand[:1] if not card.face)


_HERO_FIELDS = (
    *("life", "persistence", "brutality", "grace", "cell", "exp", "gold", "hand", "boons"),
    *("weapon", "offhand", "armour", "curse", "pet", "quest_done", "used"),
    *("marks", "talents", "moments", "warnings", "event", "awaited"),
)
_FIGHT_FIELDS = ("monster", "guard", "wounds", "exchanges", "ambush", "stance", "move", "aim")


def followed(view):
    """The end lays every secret open, and no event tells those."""
    heroes = [
        (
            [getattr(hero, field) for field in _HERO_FIELDS],
            [held.item for held in hero.items],
            +Counter(hero.deeds),
            hero.fight and [getattr(hero.fight, field) for field in _FIGHT_FIELDS],
        )
        for hero in view.heroes
    ]
    secrets = view.outcome or (view.boss, view.clues, [hero.quest for hero in view.heroes])
    maze = view.tiles, view.walls, view.cleared, view.guard_wounds, view.stock
    surprises = (
        view.signs,
        view.met,
        view.stirred,
        view.hunter,
        view.hunter_due,
        view.rumoured,
        view.sites,
    )
    return view.round, view.turn, maze, surprises, heroes, secrets


def with_other_secrets(state, seat, rng):
    twin, setup = state.copy(), state.setup
    if twin.outcome:
        return twin
    if twin.boss:
        boss, axes = setup.monsters[twin.boss], twin.heroes[seat].knows
        twin.boss = rng.choice(
            [
                b
                for b in setup.bosses
                if all(setup.monsters[b].clue(a) == boss.clue(a) for a in axes)
            ]
        )
    for hero in twin.heroes:
        if setup.rivals and hero.seat != seat and hero.quest and not hero.quest_done:
            hero.quest = rng.choice(list(setup.quests))
    return twin
