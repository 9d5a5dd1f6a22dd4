"""The talents that a level offers (SF-52)."""

from game.rules.fortress import fortunes, goals
from game.rules.fortress.actions import AnyAction, Learn
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import CUBE
from game.rules.fortress.events import TalentLearnt, TalentsDrawn
from game.rules.fortress.state import Hero, State


def promise(actor: Actor) -> None:
    actor.then("study", "talent")


def draw(actor: Actor) -> None:
    """One that answers a clue comes first. It would betray the clue, so all must know it."""
    setup, hero = actor.setup, actor.hero
    unlearnt = [key for key in sorted(setup.talents) if key not in hero.talents]
    lore = {key: word for word, kind in setup.kinds.items() for key in kind.remedies}
    known = [axis for axis in CUBE if all(axis in each.knows for each in actor.state.heroes)]
    clues = goals.clues_of(actor.state, known).values()
    studied = [key for key in unlearnt if lore.get(key) in clues]
    common = [key for key in unlearnt if key not in lore]
    drawn: list[str] = []
    for _ in range(actor.sheet.figures.talents_drawn):
        if pile := studied if studied and not drawn else common:
            drawn.append(pile.pop(actor.table.pick(len(pile))))
    if drawn:
        hero.offered = tuple(drawn)
        actor.tell(TalentsDrawn(actor.seat, hero.offered))


def choices(_: State, hero: Hero) -> list[AnyAction]:
    return [Learn(talent) for talent in hero.offered]


def learn(actor: Actor, action: Learn) -> None:
    actor.hero.talents += (action.talent,)
    actor.hero.offered = ()
    actor.tell(TalentLearnt(actor.seat, action.talent))
    fortunes.check_limits(actor)
