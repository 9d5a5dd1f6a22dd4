"""Drawing an event card, and choosing one of its options (SF-60)."""

from typing import cast

from game.rules.fortress import effects
from game.rules.fortress.abilities import Stat
from game.rules.fortress.actions import AnyAction, Choose
from game.rules.fortress.actor import Actor, without
from game.rules.fortress.cards import HAPPENING, HUNTER, Card, EventCard
from game.rules.fortress.event_reading import HeroReading
from game.rules.fortress.events import EventChosen, EventEnded, EventMet
from game.rules.fortress.state import Hero, State, Task

_ENDLESS = (HAPPENING, HUNTER)
"""The decks that are shuffled again when they run out."""


def left(state: State, hero: Hero, deck: str) -> list[str]:
    """The cards that the hero could draw from a deck. A sequel that they await comes first."""
    if not (cards := state.setup.event_decks.get(deck)):
        return []
    reading = HeroReading(state, hero)
    fitting = [card for card in cards if reading.allows(card.when)]
    sequels = [card.id for card in fitting if card.id in hero.awaited]
    usual = [card.id for card in fitting if not card.sequel]
    fresh = [key for key in usual if key not in state.met]
    return sequels or fresh or (usual if deck in _ENDLESS else [])


def draw(actor: Actor, deck: str) -> None:
    if cards := left(actor.state, actor.hero, deck):
        turn_to(actor, actor.any_of(cards), drawn=True)


def turn_to(actor: Actor, card: str, *, drawn: bool = False) -> None:
    met = EventMet(actor.seat, card, drawn)
    lay_before(actor.state, met)
    actor.tell(met)
    actor.then("event")


def lay_before(state: State, met: EventMet) -> None:
    hero = state.heroes[met.seat]
    hero.event = met.card
    state.met += (met.card,)
    if met.card in hero.awaited:
        hero.awaited = without(hero.awaited, met.card)


def card_before(state: State, hero: Hero) -> EventCard:
    assert hero.event, "no event card lies before the hero"
    return state.setup.event_cards[hero.event]


def choices(state: State, hero: Hero) -> list[AnyAction]:
    reading, options = HeroReading(state, hero), enumerate(card_before(state, hero).options)
    return [Choose(index) for index, option in options if not reading.why_closed(option)]


def choose(actor: Actor, action: Choose) -> None:
    """The cost, then the test or the die, then what comes of it. A further page comes last."""
    card = card_before(actor.state, actor.hero)
    option, source = card.options[action.option], Card(id=card.id, name=card.name)
    actor.tell(EventChosen(actor.seat, card.id, action.option))
    effects.use(actor, source, option.cost)
    if option.test:
        index = 0 if actor.test(cast(Stat, option.test), "event") else 1
    else:
        index = option.on_a_roll_of(actor.roll("d6", "event")) if option.outcomes[1:] else 0
    ended = EventEnded(actor.seat, card.id, action.option, index)
    put_away(actor.state, ended)
    actor.tell(ended)
    outcome = option.outcomes[index]
    if outcome.then:
        actor.state.agenda.append(Task("page", actor.seat, outcome.then))
    effects.use(actor, source, outcome.effects)


def put_away(state: State, ended: EventEnded) -> None:
    hero = state.heroes[ended.seat]
    later = card_before(state, hero).options[ended.option].outcomes[ended.outcome].later
    hero.event, hero.awaited = None, hero.awaited + (later,) * bool(later)
