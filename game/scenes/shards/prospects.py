"""What a creature would meet in a slot, for the badges on the slots and for the forecast."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.phrases import listed
from game.rules.shards import columns
from game.rules.shards import events as e
from game.rules.shards.following import follow
from game.rules.shards.legality import counters
from game.rules.shards.moves import Cast, Target
from game.rules.shards.preview import Preview
from game.rules.shards.state import DUELISTS, SLOTS, Link, State, View
from game.scenes.shards.layout import Spot, spot_of
from game.ui.markup import ICON


class Prospect(NamedTuple):
    badge: str
    words: str
    """For the forecast. Empty where an event already says it."""
    good: bool
    spots: tuple[Spot, ...]
    """The things that it concerns."""


def prospects(view: View, seen: Preview | None) -> list[Prospect]:
    """None, unless the move casts a creature. The most telling come first."""
    if not (seen and isinstance(move := seen.move, Cast)):
        return []
    if not view.setup.cards[view.own.held(move.zone).card].is_creature:
        return []
    after, found = view.copy(), list[Prospect]()
    for event in seen.events:
        follow(after, event)
        found += _at_once(after, event)
    if after.players[view.seat].slots[move.column]:
        own = SLOTS[view.seat][move.column]
        found += [*_beside(after, own, move.column), *_across(after, view.seat, move.column)]
    return found


def _at_once(after: State, event: e.AnyEvent) -> Iterator[Prospect]:
    match event:
        case e.Moved(why="replaced"):
            yield Prospect(f"{ICON.cross} Ousts", "", False, ())
        case e.Damaged(cause="scorch"):
            mark = "damage" if after.body(event.target).health else "skull"
            yield Prospect(f"{ICON[mark]} {event.amount}", "", True, (spot_of(event.target),))
        case e.Woken():
            yield Prospect(f"{ICON.bell} Wakes", "", True, (spot_of(event.target),))


def _beside(after: State, own: Target, slot: int) -> Iterator[Prospect]:
    cards, seat = after.setup.cards, own.seat
    card = cards[after.players[seat].creature(slot).card]
    near = {spot_of(t): cards[after.creature_card(t) or ""] for t in columns.neighbours(after, own)}

    def helps(badge: str, words: str, spots: list[Spot]) -> Iterator[Prospect]:
        if spots:
            yield Prospect(badge, words + listed(near[s].name for s in spots), True, tuple(spots))

    if "guard" in card.standing:
        guarded = [spot for spot in near if columns.is_guarded(after, seat, spot.place)]
        yield from helps(
            f"{ICON.barrier} Guards {len(guarded)}", f"{ICON.barrier} Guards ", guarded
        )
    if "rally" in card.standing:
        fighters = [spot for spot in near if near[spot].power]
        yield from helps(f"{ICON.up} Rallies {len(fighters)}", f"{ICON.up} Rallies ", fighters)
    if columns.is_guarded(after, seat, slot):
        yield Prospect(
            f"{ICON.barrier} Guarded", f"{ICON.barrier} Guarded by its neighbour", True, ()
        )
    if card.power and (power := columns.rally(after, seat, slot)):
        yield Prospect(f"{ICON.up} +{power}", f"{ICON.up} Rallied, for +{power} power", True, ())
    if "thrift" in card.standing and (held := after.players[seat].zones[slot]):
        behind = cards[held.card]
        cost = columns.cost_of(after, seat, slot, behind)
        words = f"{ICON.mana} {behind.name} would cost {cost}"
        yield Prospect(f"{ICON.mana} Costs {cost}", words, True, (Spot("zone", seat, slot),))


def _across(after: State, seat: int, slot: int) -> Iterator[Prospect]:
    """SD-19 and SD-36, for the rivals' hands as they stand."""
    cards = after.setup.cards
    card = cards[after.players[seat].creature(slot).card]
    answers, facing = {}, {}
    for rival in after.rivals(seat):
        zones = after.players[rival].zones
        after.chain = (Link(seat, slot, card.id, "creature", DUELISTS[rival]),)
        for counter in counters(after) if card.power else ():
            answers[Spot("zone", rival, counter.zone)] = after.players[rival].held(counter.zone)
        if held := zones[slot]:
            facing[Spot("zone", rival, slot)] = held
    names = listed(dict.fromkeys(cards[held.card].name for held in facing.values()))
    if facing and "squat" in card.standing:
        yield Prospect(f"{ICON.lock} Bars", f"{ICON.lock} Bars {names}", True, tuple(facing))
    if answers:
        words = listed(dict.fromkeys(cards[held.card].name for held in answers.values()))
        yield Prospect(
            f"{ICON.attack} Faced", f"{ICON.attack} {words} could counter it", False, (*answers,)
        )
    elif card.power:
        yield Prospect(
            f"{ICON.tick} Clear", f"{ICON.tick} No card in hand could counter it", True, ()
        )
    if facing and any(effect.do == "pinch" for effect in card.effects):
        yield Prospect(
            f"{ICON.key} Pinch", f"{ICON.key} A hit would pinch {names}", True, tuple(facing)
        )
