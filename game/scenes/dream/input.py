"""Turns presses and drops on the Dream's screen into actions, and words its prompt."""

from collections.abc import Callable

from game.ecs.components import Key
from game.rules.dream import play
from game.rules.dream.state import Action, Bout, Offer, Run, Swap, Take, Ware
from game.scenes.dream.pieces import card_of

HERO = -1
"""Its place in the party's row."""

_ASKS = {
    "card": "Take one card, or none.",
    "charm": "Take one charm. It works in every match from now on.",
    "forge": "Choose a card below, then what it is to become.",
    "pedlar": "Buy what you like. Sand is no use when you wake.",
    "keepsake": "Choose a card to wake up with. It goes in your binder.",
    "lose_card": "Choose who stays behind.",
}
_LESSONS = {
    "way": "Choose a glowing sign. Point at one to see what may lie there. Each tile burns the "
    "candle, and when it is out the keeper comes.",
    "bout": "In the match your crystal is your life. What you lose stays lost, and at 0 you wake.",
    "card": "Take one card, or none. Your hero needs energy, and there are only five places.",
    "charm": "Take one charm. Many answer one thing with another, so look for those that link.",
}


class DreamInput:
    """What the player has in hand between two presses."""

    def __init__(self, act: Callable[[Action], None]) -> None:
        self._act = act
        self.ware: int | None = None
        """One that waits for a place in a full party."""
        self.place: int | None = None
        """A card of the party that is to be moved or forged."""
        self.refusal = ""

    def put_down(self) -> bool:
        held = self.ware is not None or self.place is not None
        self.ware, self.place, self.refusal = None, None, ""
        return held

    def prompt(self, run: Run, *, teaching: bool) -> str:
        step, lessons = run.step, _LESSONS if teaching else {}
        if isinstance(step, Offer) and self.ware is not None:
            return "The party is full. Choose who leaves."
        if isinstance(step, Offer) and (self.place is None or step.kind == "forge"):
            return lessons.get(step.kind, _ASKS[step.kind])
        if self.place is not None:
            return "Choose a member to change places with."
        if isinstance(step, Bout):
            return lessons.get("bout", "Drag your members into the order that you want, then play.")
        return "" if step else lessons.get("way", "Choose a way.")

    def wares(self, run: Run, offer: Offer) -> dict[int, Ware]:
        """By index. The forge shows one card's at a time."""
        every = dict(enumerate(offer.wares))
        if offer.kind != "forge":
            return every
        return {at: ware for at, ware in every.items() if _place_of(run, ware) == self.shown(run)}

    def forgeable(self, run: Run) -> list[int]:
        is_forge = isinstance(run.step, Offer) and run.step.kind == "forge"
        wares = run.step.wares if is_forge and isinstance(run.step, Offer) else ()
        return sorted({_place_of(run, ware) for ware in wares})

    def shown(self, run: Run) -> int | None:
        """The place that stands out."""
        places = self.forgeable(run)
        return places[-1] if places and self.place not in places else self.place

    def press_ware(self, run: Run, index: int) -> None:
        assert isinstance(run.step, Offer)
        ware, again = run.step.wares[index], self.ware == index
        self.put_down()
        if not play.needs_room(run, ware) or ware.price > run.sand:
            self._act(Take(index))
        elif not again:
            self.ware = index

    def press_place(self, run: Run, place: int) -> None:
        ware, held = self.ware, self.place
        self.put_down()
        if place in self.forgeable(run):
            self.place = place
        elif self.forgeable(run):
            self.place, self.refusal = held, "The forge can do no more for that card."
        elif place == HERO:
            self.ware = ware
        elif ware is not None:
            self._act(Take(ware, place))
        elif held is None:
            self.place = place
        elif held != place:
            self._act(Swap(held, place))

    def drop(self, run: Run, dragged: Key, target: Key | None) -> None:
        """A card of the party on another, or a ware anywhere on the party."""
        self.put_down()
        match dragged, target, run.step:
            case ("place", int(first)), ("place", int(second)), _ if HERO not in (first, second):
                self._act(Swap(first, second))
            case ("ware", int(index)), ("place", int(place)), Offer(wares=wares):
                self._act(Take(index, place if play.needs_room(run, wares[index]) else None))


def _place_of(run: Run, ware: Ware) -> int:
    card = card_of(ware)
    return next((at for at, m in enumerate(run.deck.party) if card and m.id == card.id), HERO)
