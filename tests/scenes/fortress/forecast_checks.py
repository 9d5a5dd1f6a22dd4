"""Holds each forecast against the rules.

A check is given the true state, and yields the kind of forecast, what is shown, and the truth.
"""

import re
from collections import Counter
from fractions import Fraction
from statistics import mean
from typing import get_args

from game.rules import event_cards
from game.rules.chance import outcomes
from game.rules.fortress import RULES, chances, fight, hunter, odds, prospects, travel
from game.rules.fortress import actions as a
from game.rules.fortress import events as e
from game.rules.fortress.actor import FACES, PASS, skill
from game.rules.fortress.belongings import equips, put_on
from game.rules.fortress.cards import STATS, Harm
from game.rules.fortress.event_decks import card_before
from game.rules.fortress.event_reading import HeroReading
from game.rules.fortress.fortunes import healable
from game.rules.fortress.maze import ground
from game.rules.fortress.places import deck_at
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import BRIDGE, Score, Task
from game.rules.phrases import percent
from game.scenes.fortress import forecast, places
from game.scenes.fortress.cells import Cells
from tests.rules.fortress.test_chances import step
from tests.rules.fortress.test_exchanges import counted, played


class Rigged:
    """Takes its first picks from a table, and makes each later one the first of its choices."""

    def __init__(self, table=None, picks=0):
        self._table, self._left = table, picks

    def pick(self, n):
        self._left -= 1
        return self._table.pick(n) if self._left >= 0 else 0


class Lucky:
    """Every D2 is a 1 and every other roll its lowest, so that nothing stops a walk."""

    def pick(self, n):
        return int(n == 2)


class Middling:
    """Every D6 is a 4, so that nothing stops a dig."""

    def pick(self, n):
        return n // 2


def after(state, action, table=None):
    state = state.copy()
    return state, RULES.apply(state, action, table or Rigged())


def first(events, kind):
    return next((event for event in events if isinstance(event, kind)), None)


def falls(state, action, picks, read):
    """The chance of each reading of an action's events, which must hang on its first picks."""
    chance = Counter()
    for reading, p in outcomes(lambda table: read(after(state, action, Rigged(table, picks))[1])):
        chance[reading] += p
    return chance


def reaches(die, score, needed):
    """The chance that a roll had, from the modifiers that it was really given."""
    return mean(Fraction(face + score.total - score.die >= needed) for face in FACES[die])


def encounter(events):
    roll = first(events, e.Listened)
    return percent(reaches("d6", roll.score, roll.needed) if roll else Fraction(0))


def figures(words):
    """Each percentage in some small print, by the words before it. Noughts are left out."""
    found = re.findall(r"([a-z][a-z ]*) ([<>]?\d+%)", words.lower())
    return {name: figure for name, figure in found if figure != "0%"}


def in_percent(chance):
    return {name: percent(p) for name, p in chance.items()}


def unharmed(state):
    """Odds on the way are for a hero who lives to meet them."""
    state = state.copy()
    state.heroes[0].life = 6
    return state


def exploring(state, view, action):
    kinds = falls(state, action, 1, lambda told: state.setup.tiles[told[0].laid.tile].kind)
    events = after(unharmed(state), action)[1]
    room = percent(Fraction(kinds["room"] + kinds["special"]))
    cell, roll, said = events[0].cell, first(events, e.Listened), forecast.exploring(view, action)
    if not roll:
        return  # a door's card comes first
    if state.signs.get(cell):
        yield "sign", said.split()[-1], encounter(events)
        return
    yield "explore", said, f"Room {room}\nEncounter {encounter(events)}"
    each = figures(places.place(view, cell).rule)
    yield "tiles", each.get("door"), in_percent(kinds).get("door")
    least = max(1, roll.needed - roll.score.total + roll.score.die)
    said = f"Encounters on {least}+" if least <= 6 else "No encounters"
    yield "region", forecast.encounters_in_region(view, 0, cell), said
    theme = state.theme(cell).id
    yield "bag", Cells(view).left_in_bag(theme), len(travel.bag_of(state, theme))


def walking(state, view, cell):
    """Takes each turn's stretch as the table would, planning afresh."""
    way, paths, now, events = forecast.way_to(view, RULES.legal(state), cell), [], state, []
    while way and now.heroes[0].cell != cell:
        if now.outcome or now.prompt != "turn" or now.heroes[0].marks != view.own.marks:
            return  # trouble stops a walk
        stretch = forecast.way_to(RULES.view(now, 0), RULES.legal(now), cell)[0]
        before = unharmed(now)
        now, events = after(before, stretch.action, Lucky())
        lucky = any(isinstance(event, e.Rolled) and event.die == "d2" for event in events[:1])
        paths.append((first(events, e.Walked).path, lucky))
    if not way:
        return
    yield "way", [stretch[1:] for stretch in way], paths
    if way[0].needs_luck:
        ends = falls(state, way[0].action, 1, lambda told: first(told, e.Walked).path)
        yield "d2", forecast.walk(view, way).split()[-1], f"{percent(ends[way[0].path])}."
    if not first(events, e.Listened | e.Met) and first(events, e.EventMet):
        return
    later, met = forecast.on_arrival(view, way), first(events, e.Met)
    truth = "A guard waits here" if met and met.guard else f"Encounter here: {encounter(events)}"
    yield "guard" if met and met.guard else "arrival", forecast.encounter_at(later, cell), truth
    rule = places.place(later, cell).rule
    if ground(state, cell) == "door":
        passes = reaches("ed6", first(events, e.Tested).score, PASS)
        yield "door", rule.split()[-3], percent(passes)
    if ground(state, cell) == "hazard" and len(way) == 1 and not state.heroes[0].hand:
        before.heroes[0].cell = cell
        harmed = 0
        for entered, p in step(before, travel.brave_hazard):
            trap = [fight.spring_trap] * (entered.prompt == "trap")
            for end, q in step(entered, *trap, lambda x: x.state.contest and fight.deal_harm(x)):
                harmed += p * q * (end.heroes[0].life < 6 or end.heroes[0].marks != view.own.marks)
        yield "trap", rule.split()[-4], percent(Fraction(harmed))


def searching(state, view, action):
    def find(told):
        found = first(told, e.Searched).found
        if found == "path":
            return "hidden path" if first(told, e.Dug) else "nothing"
        return {"danger": "trouble", "hoard": "double loot"}.get(found, found)

    yield "search", figures(prospects.of_searching(view)), in_percent(falls(state, action, 2, find))


def meditating(state, view, action):
    colours = falls(state, action, 1, lambda told: first(told, e.IntuitionDrawn).colour)
    yield "colours", figures(prospects.of_meditating(view)), in_percent(colours)
    drawn = sum(isinstance(event, e.IntuitionDrawn) for event in after(state, action)[1])
    yield "draws", forecast.meditating(view).split()[5], str(drawn)


def waiting(state, view, action):
    said, caught = forecast.lingering(view), first(after(state, action)[1], e.Caught)
    if state.round + 1 < hunter.closing_time(state.setup.board):
        yield "linger" if said else "no linger", bool(said), bool(caught)


def digging(state, view, action):
    now = unharmed(state)
    now.walls.pop(state.setup.board.border(view.own.cell, action.side).wall, None)
    dug = [x.progress for x in after(now, action, Middling())[1] if isinstance(x, e.Dug)]
    if BRIDGE in dug:
        yield "dig", forecast.digging(view).split()[0], ("One", "Two", "Three")[dug.index(BRIDGE)]


def choosing(state, view, action):
    option = card_before(view, view.own).options[action.option]
    ends = falls(state, action, 1, lambda x: first(x, e.EventEnded).outcome)
    if all(cost.do != "discard" for cost in option.cost):
        truth = [ends[index] for index in range(len(option.outcomes))]
        yield "event", event_cards.chances(option, HeroReading(view, view.own)), truth


def praying(state, view, action):
    def fate(told):
        change = first(told, e.Changed)
        if first(told, e.ItemLost):
            return "item changed"
        if first(told, e.Cursed) or (change and change.amount < 0):
            return "harm"
        return "gift" if change or first(told, e.IntuitionDrawn) or told[1].face == 6 else "nothing"

    if ground(state, view.own.cell) == "shrine" and not deck_at(view, view.own, view.own.cell):
        yield "pray", figures(forecast.praying(view)), in_percent(falls(state, action, 2, fate))


def struggling(state, view, action):
    freed = falls(state, action, 1, lambda told: bool(first(told, e.Freed)))
    yield "struggle", chances.of_escape(view), freed[True]


def flipping(state, view, action):
    faces = falls(state, action, 1, lambda told: state.setup.faces[told[0].card.face].name.lower())
    yield "flip", figures(prospects.of_flipping(view, action)), in_percent(faces)
    useless = ["junk", "dread"]
    if view.own.fight:
        unhurt = not healable(state, view.own)
        useless += ["dash", "breach", "tiptoe", "hunch", *["mend"] * unhurt]
    good = 1 - sum(faces[name] for name in useless)
    yield "good flip", prospects.of_a_good_flip(view, action), good


def figures_of(state):
    made = sheet_of(state.setup, state.heroes[0])
    worn = [item.protection for item in made.protection]
    resists = [made.persistence + sum(getattr(x, harm) for x in worn) for harm in get_args(Harm)]
    tests = (reaches("ed6", Score(0, skill(made, stat)), PASS) for stat in STATS)
    threes = ("/".join(map(str, each)) for each in (map(made.damage, range(3)), resists))
    return str(made.combat), *threes, str(made.capacity), *map(percent, tests)


def raising(state, view, action):
    asking = state.copy()
    asking.agenda.insert(-1, Task("meeting", 0))  # so that the turn goes no further
    pairs = zip(figures_of(state), figures_of(after(asking, action)[0]), strict=True)
    changes = [(was, now) for was, now in pairs if was != now]
    yield "raise", re.findall(r"(\S+) to (\S+)", forecast.raising(view, action)), changes


def buying(state, view, action):
    item, bought = state.setup.items[action.item], after(state, action)[0]
    slot = {"weapon": "weapon", "armour": "armour", "shield": "offhand"}.get(item.kind)
    if slot and a.Equip(slot, item.id) in equips(state.setup, bought.heroes[0]):
        put_on(state.setup, bought.heroes[0], a.Equip(slot, item.id))
    pairs = zip(figures_of(state), figures_of(bought), strict=True)
    said = re.findall(r"(\S+) to (\S+)", "\n".join(forecast.buying(view, item)[0]))
    if not bought.heroes[0].quest_done or state.heroes[0].quest_done:
        yield "buy", said, [(was, now) for was, now in pairs if was != now]


def aiming(state, view, action):
    aimed = after(state, action)[0]
    if aimed.heroes[0].fight and aimed.heroes[0].fight.aim is not None:
        then = odds.exchange_odds(RULES.view(aimed, 0))
        yield "aim", odds.exchange_odds(view, strike=action.strike), then


def nudging(state, view, _):
    for action in RULES.legal(state)[1:]:  # the first lets it stand
        result = first(after(state, action)[1], e.Judged | e.FoeWounded | e.Glanced | e.Changed)
        turned = {"combat": e.Judged, "damage": e.FoeWounded, "resistance": e.Glanced}
        won = result.verdict.won if isinstance(result, e.Judged) else True
        yield "nudge", (turned[state.contest.kind], True), (type(result), won)


def fight_panel(view, legal):
    view = forecast.poised(view, legal)
    return odds.exchange_odds(view), odds.fight_odds(view), odds.next_footings(view)


def going_on(state, view, action):
    """Before an ambush or a flight, the panel must be what it will be before the exchange."""
    held = state.copy()
    held.heroes[0].hand += (a.Intuition("blue"),)  # or the exchange might be fought unasked
    held = after(held, action)[0]
    tested = any(x.do == "try" for x in state.setup.monsters[view.own.fight.monster].effects)
    if held.prompt == "fight" and held.heroes[0].fight and not tested:
        then = fight_panel(RULES.view(held, 0), ())
        yield f"panel at {state.prompt}", fight_panel(view, RULES.legal(state)), then


def attacking(state, view, action):
    own, theirs = odds.next_footings(view)
    events = after(state, action)[1]
    contest = first(events, e.Contested)
    if not contest or first(events[: events.index(contest)], e.Marked | e.Changed):
        return  # something came before the dice
    contest = contest.contest
    for footing, score in ((own, contest.own), (theirs, contest.foe)):
        fixed = len(footing.modifiers)
        truth = list(score.modifiers[:fixed]), len(score.modifiers) - fixed
        yield "ledger", (footing.modifiers, len(footing.dice)), truth


def exchanging(state, view, answer):
    """It counts every way that the dice can fall, which is slow."""
    bare = state.copy()
    bare.heroes[0].hand = tuple(a.Intuition(colour) for colour in answer.cost) if answer else ()
    yield "exchange", counted(view, answer), played(bare, answer)


CHECKS = {
    a.Explore: exploring,
    a.Search: searching,
    a.Meditate: meditating,
    a.Wait: waiting,
    a.Dig: digging,
    a.Use: praying,
    a.Choose: choosing,
    a.Struggle: struggling,
    a.Flip: flipping,
    a.Raise: raising,
    a.Buy: buying,
    a.ChooseStrike: aiming,
    a.Nudge: nudging,
    a.Ambush: going_on,
    a.Stay: going_on,
    a.Attack: attacking,
}


def checked(state, rng, *, thorough):
    """Checks a legal action of each kind and the ways to some cells, and names the kinds."""
    view, legal, results = RULES.view(state, 0), RULES.legal(state), []
    for kind, check in CHECKS.items():
        if actions := [action for action in legal if isinstance(action, kind)]:
            results += check(state, view, rng.choice(actions))
    if thorough and a.Attack() in legal and not any(f.dice for f in odds.next_footings(view)):
        answers = [state.setup.powers[x.power] for x in legal if isinstance(x, a.Respond)]
        results += exchanging(state, view, rng.choice([None, *answers]))
    if a.Wait() in legal:
        cells = sorted({*state.tiles, *state.setup.board.sites})
        for cell in cells if thorough else rng.sample(cells, min(len(cells), 4)):
            results += walking(state, view, cell)
    wrong = [result for result in results if result[1] != result[2]]
    assert not wrong, wrong
    return {kind for kind, _, _ in results}
