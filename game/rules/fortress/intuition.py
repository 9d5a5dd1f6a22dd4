"""Flipping, playing and discarding intuition cards (SF-32, SF-34, SF-35)."""

from msgspec.structs import replace

from game.rules.fortress import fortunes
from game.rules.fortress.actions import FACE_DOWN, AnyAction, Discard, Flip, Intuition, Play, Stance
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import COLOURS, Colour
from game.rules.fortress.events import Flipped, StanceTaken
from game.rules.fortress.guards import fight_of
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import Fight, Hero, State

_STANCES: tuple[Stance, ...] = ("defensive", "offensive")
_FLIPS = {colour: Flip(colour) for colour in COLOURS}


def possible_faces(state: State, colour: Colour) -> list[str]:
    """SF-34: a face is settled as it is flipped, from those that are not already face up."""
    left = state.setup.faces_behind[colour][:]
    for cards in (state.face_up, *[hero.hand for hero in state.heroes]):
        for card in cards:
            if card.face and card.colour == colour:
                left.remove(card.face)
    return left


def card_actions(state: State, hero: Hero) -> list[AnyAction]:
    found: list[AnyAction] = []
    fight = hero.fight
    for card in dict.fromkeys(hero.hand):
        if card.face is None:
            found.append(_FLIPS[card.colour])
            continue
        face = state.setup.faces[card.face]
        if face.do == "heal":
            if fortunes.healable(state, hero):
                found.append(Play(card))
        elif face.do == "stance":
            if fight:
                found += _stances(card, fight)
        elif face.is_for_fights == bool(fight) and face.id not in hero.boons:
            found.append(Play(card))
    return found


def _stances(card: Intuition, fight: Fight) -> list[Play]:
    """SF-35: either stance, unless it is already taken."""
    return [Play(card, stance) for stance in _STANCES if stance != fight.stance]


def flip(actor: Actor, action: Flip) -> None:
    """SF-34."""
    hero = actor.hero
    face = actor.setup.faces[actor.any_of(possible_faces(actor.state, action.colour))]
    card, index = Intuition(action.colour, face.id), hero.hand.index(FACE_DOWN[action.colour])
    hero.hand = (*hero.hand[:index], card, *hero.hand[index + 1 :])
    actor.tell(Flipped(actor.seat, card))
    if face.do in ("junk", "dread"):
        fortunes.spend_intuition(actor, card, face.id)
    if face.do == "dread":
        fortunes.lose_intuition_at_random(actor, face.amount, face.id)


def play(actor: Actor, action: Play) -> None:
    hero, face = actor.hero, actor.setup.faces[action.card.face or ""]
    fortunes.spend_intuition(actor, action.card, "played")
    if action.stance:
        hero.fight = replace(fight_of(hero), stance=action.stance)
        actor.tell(StanceTaken(actor.seat, action.stance))
    elif face.do == "heal":
        fortunes.heal(actor, face.amount, face.id)
    else:
        hero.boons += (face.id,)


def discards(_: State, hero: Hero) -> list[AnyAction]:
    return [Discard(card) for card in dict.fromkeys(hero.hand)]


def excess(state: State, hero: Hero) -> list[AnyAction]:
    """SF-32."""
    return discards(state, hero) if len(hero.hand) > sheet_of(state.setup, hero).hand_limit else []


def discard(actor: Actor, action: Discard) -> None:
    fortunes.spend_intuition(actor, action.card, "discarded")
