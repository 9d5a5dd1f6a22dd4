"""The story of a run: its few most telling moments, picked out of all that it reported."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec

from game.rules.contract import Event, Result
from game.rules.event_cards import art_of
from game.rules.fortress import events as e
from game.rules.fortress import goals, hunter
from game.rules.fortress.cards import HUNTER, SECRET, TRAP, Monster
from game.rules.fortress.state import Setup
from game.rules.phrases import count, listed

MOST_BEATS = 7
ALWAYS = 100
"""The weight of the beginning and the end, which no story leaves out."""
_ALIKE = 0.7
_EXCUSES = ("remembered an appointment", "thought better of it", "left at some speed")
_SLAYINGS = ("saw off", "made an end of", "got the better of", "flattened", "dealt with")


class Beat(msgspec.Struct, frozen=True):
    """One sentence of a story. `picture` is a path in assets, less its suffix."""

    round: int
    picture: str
    text: str


@dataclass
class _Bout:
    """What is worth remembering of a fight in hand."""

    foe: Monster
    foe_life: int | None = None
    lost: int = 0
    rose: bool = False
    crushing: bool = False


def _face(key: str) -> str:
    return f"portraits/fortress/{key}"


@dataclass
class _Candidate:
    """A beat that may make the story. `kind` is the type of event that it tells of."""

    weight: float
    kind: type | None
    beat: Beat


def story(setup: Setup, events: Iterable[Event], result: Result) -> tuple[Beat, ...]:
    """Each beat that is chosen makes the rest of its kind weigh less, so that none fills it."""
    teller = _Teller(setup)
    for event in events:
        teller.hear(event)
    teller.close(result)
    left = dict(enumerate(teller.candidates))
    chosen: list[int] = []
    while left and len(chosen) < MOST_BEATS:
        chosen.append(max(left, key=lambda index: left[index].weight))
        kind = left.pop(chosen[-1]).kind
        for other in left.values():
            other.weight *= _ALIKE if other.kind is kind and other.weight < ALWAYS else 1
    return tuple(teller.candidates[index].beat for index in sorted(chosen))


class _Teller:
    """Listens to a run, and weighs whatever would bear retelling."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.lives = setup, [hero.life for hero in setup.heroes]
        self.round, self.kills = 1, 0
        self.bouts: dict[int, _Bout] = {}
        self.candidates: list[_Candidate] = []
        names = listed(hero.name for hero in setup.heroes)
        self._note(ALWAYS, _face(setup.heroes[0].id), f"{names} set out for {setup.board.name}.")

    def hear(self, event: Event) -> None:
        self._follow(event)
        for weight, picture, text in self._retold(event):
            self._note(weight, picture, text, type(event))

    def close(self, result: Result) -> None:
        setup = self.setup
        if result.cause == goals.OBJECTIVE:
            names = listed(setup.heroes[seat].name for seat in result.winners)
            aim = setup.objective_of(result.winners[0])
            done = f"With {aim.name} done, {names} came home to soup."
            self._note(ALWAYS, "props/stairs", done)
        elif result.cause == goals.SLAIN:
            for last in [x for x in self.candidates if x.kind is e.FightEnded][-1:]:
                last.weight = ALWAYS
        elif result.cause != goals.PERISHED:
            self._note(ALWAYS, "props/stairs", "It was agreed that the fortress would keep.")

    def _note(self, weight: float, picture: str, text: str, kind: type | None = None) -> None:
        self.candidates.append(_Candidate(weight, kind, Beat(self.round, picture, text)))

    def _follow(self, event: Event) -> None:
        bout = self.bouts.get(getattr(event, "seat", -1))
        match event:
            case e.RoundBegan():
                self.round = event.round
            case e.Met():
                self.bouts[event.seat] = _Bout(self.setup.monsters[event.monster])
            case e.Changed(gauge="life"):
                self.lives[event.seat] = event.now
                if bout:
                    bout.lost += max(0, -event.amount)
            case e.FoeWounded() | e.FoeHealed() if bout:
                bout.rose |= bout.foe_life == 0 and event.life > 0
                bout.foe_life = event.life
            case e.Judged() if bout:
                bout.crushing = event.verdict.crushing

    def _retold(self, event: Event) -> Iterator[tuple[float, str, str]]:
        setup, seat = self.setup, getattr(event, "seat", 0)
        hero = setup.heroes[seat].name
        match event:
            case e.FightEnded() if bout := self.bouts.pop(seat, None):
                for weight, text in self._fought(event, bout, hero):
                    yield weight, _face(bout.foe.id), text
            case e.Died():
                yield ALWAYS if not any(self.lives) else 30, *self._death(event, hero)
            case e.TalentLearnt():
                talent = setup.talents[event.talent]
                yield 2.5, f"icons/{talent.icon}", f"{hero} picked up a knack: {talent.name}."
            case e.ItemGained() if (item := setup.items[event.item]).kind != "trinket":
                how = "bought" if event.cause == "shop" else "came by"
                yield 3 + item.sells_for / 100, f"gear/{item.id}", f"{hero} {how} the {item.name}."
            case e.EventEnded():
                card = setup.event_cards[event.card]
                thought = card.options[event.option].label.rstrip(".")
                thought += "," * thought[-1:].isalnum()
                name = card.name + "." * card.name[-1:].isalnum()
                weight = 6 + 5 * card.sequel + 3 * (card.deck in (SECRET, HUNTER))
                yield weight, art_of("fortress", card), f"{name} “{thought}” thought {hero}."
            case e.Cursed():
                curse = setup.curses[event.curse].name
                yield 6, "icons/curse", f"{hero} came down with {curse}."
            case e.PetJoined():
                pet = setup.pets[event.pet].name
                yield 8, "icons/heart", f"The {pet} adopted {hero}."
            case e.Arrived(cause="jail"):
                yield 9, "props/jail", f"{hero} woke in jail, with nothing but a headache."
            case e.QuestDone():
                quest = setup.quests[event.quest].name
                yield 5, "icons/star", f"{hero} saw a quest through: {quest}."
            case e.Learnt(boss=str(boss)) if boss not in {x.foe.id for x in self.bouts.values()}:
                yield 2, "props/clue", f"The boss turned out to be the {setup.monsters[boss].name}."

    def _fought(self, end: e.FightEnded, bout: _Bout, hero: str) -> Iterator[tuple[float, str]]:
        foe, life = f"the {bout.foe.name}", self.lives[end.seat]
        weight = 3 + 12 * bool(bout.foe.moves) + bout.foe.exp + 2 * bout.lost + 5 * (life == 1)
        if end.how == "slain":
            self.kills += 1
            how = " twice" * bout.rose + " with one perfect blow" * bout.crushing
            if not bout.lost:
                cost = ", without a scratch" * bool(bout.foe.moves)
            else:
                cost = ", with 1 LP to spare" if life == 1 else f", at a cost of {bout.lost} LP"
            verb = "slew" if bout.foe.moves else _SLAYINGS[self.kills % len(_SLAYINGS)]
            yield weight + 4 * bool(how), f"{hero} {verb} {foe}{how}{cost}."
        elif end.how == "fled":
            yield weight + 2, f"{hero} met {foe}, and {_EXCUSES[self.round % len(_EXCUSES)]}."
        elif end.how == "repelled":
            yield weight + 2, f"{hero} fought {foe} to a standstill, and was shown out."
        elif end.how == "bolted":
            yield weight, f"The {bout.foe.name} got away. {hero} still talks about it."

    def _death(self, death: e.Died, hero: str) -> tuple[str, str]:
        after = f" after {count(self.kills, 'kill')}" * bool(self.kills)
        if death.cause == HUNTER:
            return _face(hunter.NAME.lower()), f"The {hunter.NAME} showed {hero} out{after}."
        if event := self.setup.event_cards.get(death.cause):
            return "icons/skull", f"{event.name} was the end of {hero}{after}."
        if bout := self.bouts.pop(death.seat, None):
            left = f", which had only {bout.foe_life} LP left" * (bout.foe_life in (1, 2))
            return _face(bout.foe.id), f"{hero} fell to the {bout.foe.name}{left or after}."
        if death.cause == TRAP:
            return "icons/skull", f"{hero} trod on the wrong flagstone{after}."
        cause = self.setup.hazards.get(death.cause) or self.setup.marks.get(death.cause)
        return "icons/skull", f"{cause.name if cause else 'The fortress'} finished {hero}{after}."
