"""A run from its first choice to its last. Each call gives a new run, and changes nothing."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.errors import GameError
from game.rules.crystal.cards import MAX_PARTY, Member
from game.rules.dream import feats, floors
from game.rules.dream.boons import AT_ONCE, grant
from game.rules.dream.land import KEEPER, START, Boon, Land, Room
from game.rules.dream.reading import DreamReading
from game.rules.dream.state import (
    Action,
    Bout,
    Choose,
    Go,
    MoveOn,
    Offer,
    Run,
    Scene,
    Swap,
    Take,
    Terms,
    Told,
    Visit,
    Ware,
)
from game.rules.event_cards import DIE

_LIFE_SCORE = 3
_DEPTH_BONUS = 10
"""Percent, for each depth past the first."""


def start(land: Land, terms: Terms) -> Run:
    dreamer, floor = land.dreamers[terms.hero], floors.deal_floor(land, terms.seed, 1)
    run = Run(
        terms=terms, deck=dreamer.deck, life=dreamer.life, most_life=dreamer.life, floor=floor
    )
    run = _enter(replace(run, charms=dreamer.charms), land.rooms[START])
    burdens = (boon for depth in land.depths[: terms.depth] for boon in depth.boons)
    return _run_on(land, replace(run, todo=(*burdens, *run.todo)))


def legal(land: Land, run: Run) -> list[Action]:
    """All but the swaps, which are open at any time. There is none during a bout."""
    tried: list[Action] = [MoveOn()]
    match run.step:
        case None:
            tried = [Go(cell) for cell in floors.ways(run.floor)]
        case Scene(card):
            tried = [Choose(index) for index in range(len(card.options))]
        case Offer(wares=wares):
            places = (None, *range(len(run.deck.party)))
            tried[:0] = (Take(index, place) for index in range(len(wares)) for place in places)
    return [action for action in tried if not why_not(land, run, action)]


def why_not(land: Land, run: Run, action: Action) -> str:
    if run.ending:
        return "The dream is over."
    match action, run.step:
        case Swap(first, second), _ if {first, second} <= {*range(len(run.deck.party))}:
            return ""
        case Go(cell), None:
            return "" if cell in floors.ways(run.floor) else "No way leads there from here."
        case Choose(index), Scene(card) if index in range(len(card.options)):
            return DreamReading(land, run).why_closed(card.options[index])
        case Take(index, place), Offer(wares=wares) if index in range(len(wares)):
            return _why_not_take(run, wares[index], place)
        case MoveOn(), Offer("lose_card"):
            return "One of them must stay behind."
        case MoveOn(), Offer() | Told():
            return ""
    return "That cannot be done now."


def needs_room(run: Run, ware: Ware) -> bool:
    joins = ware.member is not None and ware.member.id not in run.deck.members
    return joins and len(run.deck.party) == MAX_PARTY


def _why_not_take(run: Run, ware: Ware, place: int | None) -> str:
    if ware.sold:
        return "That has been sold."
    if ware.price > run.sand:
        return f"It costs {ware.price} sand, and you have {run.sand}."
    if not needs_room(run, ware):
        return "" if place is None else "Nobody need leave."
    return "" if place in range(MAX_PARTY) else "The party is full. Choose who leaves."


def apply(land: Land, run: Run, action: Action) -> Run:
    """A refused action raises `GameError`."""
    if reason := why_not(land, run, action):
        raise GameError(reason)
    step, after = run.step, replace(run, todo=run.todo[1:])
    match action, step:
        case Swap(first, second), _:
            party = list(run.deck.party)
            party[first], party[second] = party[second], party[first]
            return _with_party(run, party)
        case Go(cell), _:
            floor = floors.lay(run.floor, cell, run.terms.seed)
            after = _enter(replace(run, floor=floor), floor.tiles[-1].room)
        case Choose(index), Scene():
            after = _choose(after, step, index)
        case Take(index, place), Offer():
            after = take(after, step, index, place)
    return _run_on(land, after)


def settle(land: Land, run: Run, *, life: int, won: bool, done: Mapping[str, int]) -> Run:
    """After a bout, given the life that it left and its feats."""
    bout, (*before, here) = run.step, run.path
    assert isinstance(bout, Bout)
    here = replace(here, hurt=here.hurt + run.life - life, score=here.score * won)
    run = feats.noted(run, {**done, "unhurt": int(won and life == run.life)})
    run = replace(run, life=life, path=(*before, here), todo=run.todo[1:])
    if not won:
        return replace(run, todo=(), ending="woke")
    if bout.rank == KEEPER and run.floor.number >= len(land.storeys):
        return _run_on(land, replace(run, todo=(Boon("keepsake"), Boon("descend"))))
    return _run_on(land, run)


def score(run: Run) -> int:
    points = sum(visit.score for visit in run.path) + _LIFE_SCORE * run.life * (run.ending == "won")
    return points * (100 + _DEPTH_BONUS * (run.terms.depth - 1)) // 100


def _run_on(land: Land, run: Run) -> Run:
    """To the next decision."""
    while not (run.ending or run.step):
        if run.todo:
            boon, *rest = run.todo
            assert isinstance(boon, Boon)
            run = grant(land, replace(run, todo=tuple(rest)), boon)
        elif run.floor.candle and floors.ways(run.floor):
            break
        else:
            run = _enter(run, land.rooms[KEEPER])
            run = replace(run, todo=(Boon("keeper"), *run.todo, Boon("keepsake"), Boon("descend")))
    return feats.noted(run)


def _enter(run: Run, room: Room) -> Run:
    visit = Visit(run.floor.number, room.name, room.prop, room.score)
    return replace(run, path=(*run.path, visit), todo=room.boons)


def _choose(run: Run, scene: Scene, index: int) -> Run:
    """What asks nothing is done before the outcome is told, so that the telling shows it."""
    option = scene.card.options[index]
    face = run.chance("die", scene.card.id).randint(1, DIE)
    outcome = option.outcomes[option.on_a_roll_of(face)]
    boons = (*option.cost, *outcome.effects, *[Boon("event", of=outcome.then)] * bool(outcome.then))
    at_once = [b for b in boons if b.do in AT_ONCE or (b.do, b.amount) == ("charm", 1)]
    told = Told(scene.card, option.label, outcome.text)
    todo = (*at_once, told, *(boon for boon in boons if boon not in at_once), *run.todo)
    return replace(run, todo=todo, awaited=(*run.awaited, *[outcome.later] * bool(outcome.later)))


def take(run: Run, offer: Offer, index: int, place: int | None) -> Run:
    """The run with the ware in it, before anything that follows."""
    ware, party = offer.wares[index], list(run.deck.party)
    if offer.kind == "pedlar":
        left = (*offer.wares[:index], replace(ware, sold=True), *offer.wares[index + 1 :])
        run = replace(run, todo=(replace(offer, wares=left), *run.todo))
    run = replace(run, sand=run.sand - ware.price)
    if ware.service:
        return replace(run, todo=(*ware.service.boons, *run.todo))
    if ware.charm:
        return replace(run, charms=tuple(dict.fromkeys((*run.charms, ware.charm))))
    if ware.hero:
        return replace(run, deck=replace(run.deck, hero=ware.hero))
    assert ware.member
    if offer.kind == "keepsake":
        return replace(run, keepsakes=(*run.keepsakes, ware.member.id))
    if held := run.deck.member(ware.member.id):
        place = party.index(held)
    place = len(party) if place is None else place
    party[place : place + 1] = [] if offer.kind == "lose_card" else [ware.member]
    return _with_party(run, party)


def _with_party(run: Run, party: list[Member]) -> Run:
    return replace(run, deck=replace(run.deck, party=tuple(party)))
