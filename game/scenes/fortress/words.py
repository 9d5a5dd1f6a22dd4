"""What the table says: the questions, the log and the endings."""

from typing import cast

from game.rules.contract import Event, Result
from game.rules.fortress import events as e
from game.rules.fortress import goals, hunter, wording
from game.rules.fortress.advice.orders import COMPASS
from game.rules.fortress.combat import shortfall
from game.rules.fortress.log import told
from game.rules.fortress.maze import ways_from
from game.rules.fortress.state import View
from game.rules.phrases import count
from game.scenes.fortress.secrecy import hides_secrets
from game.scenes.table.words import Words
from game.ui.markup import HEADING

_UNLOGGED = (e.Rolled, e.TurnBegan, e.Reshuffled, e.ExchangeEnded)
_PROMPTS = {
    "entrance": "Choose where to go in.",
    "turn": "Click an arrow to explore, or any known cell to walk there.",
    "shop": "Click a ware to buy it. Drag your own things to the counter to sell them.",
    "meeting": "It has not seen you. Ambush it for an extra D6, or sneak by for no EXP.",
    "fight": "The higher total strikes, and you win ties. Click a card to flip it, or to aim.",
    "strike": "You won the exchange. Make your strike.",
    "critical": "A critical against a fumble! Take one sure wound, or roll for two.",
    "flight": "You have a chance to get away. Stay and fight, or name a way out.",
    "level": "A new level! Choose two stats to raise.",
    "talent": "Choose a talent. You keep it for the run.",
    "arrival": "You have time to use this place before your turn ends.",
    "event": "What do you do?",
    "blessing": "The shrine blesses you. Choose a stat to raise.",
    "hand_limit": "Your hand is too full. Click a card to discard it.",
    "offering": "Click a card to lay it on the altar.",
    "burden": "You can hardly stand. Dump something heavy.",
}


class FortressWords(Words[View]):
    """Calls each seat by its hero."""

    def line(self, event: Event) -> str | None:
        """A roll is told by the line that uses it."""
        if isinstance(event, e.RoundBegan):
            return f"{HEADING}Round {event.round}"
        if isinstance(event, e.SignSeen) and not event.sign:
            return None
        if isinstance(event, e.Marked) and event.lapsed:
            return None
        if isinstance(event, e.Learnt) and hides_secrets(self.match):
            return None
        setup = self.match.view.setup
        return None if isinstance(event, _UNLOGGED) else told(cast(e.AnyEvent, event), setup)

    def opening(self) -> list[str]:
        return [f"{HEADING}{self.match.view.setup.board.name}", objective(self.match.view)]

    def ending(self, result: Result) -> str:
        return f"{_cause(self.match.view, result)}\n{tally(self.match.view)}"


def question(view: View) -> str:
    hero = view.own
    if view.offer:
        return f"{told(e.Offered(view.turn or 0, view.offer), view.setup)} Do you agree?"
    if view.prompt == "nudge" and (contest := view.contest):
        aim = "beat" if contest.kind == "damage" else "match"
        race = f"Your {contest.kind} of {contest.own.total} must {aim} {contest.foe.total}"
        return f"{race}. Intuition can add the {shortfall(contest)} that it needs."
    if view.prompt == "fight" and hero.fight and view.setup.monsters[hero.fight.monster].moves:
        return "What it does next is shown above. Give an answer, or just Fight."
    if view.prompt == "turn" and hero.jail_tries is not None:
        return "You are in jail, and your things are in the vault. Struggle free."
    if view.prompt == "turn" and hero.escape:
        return f"The fight is broken off, so you must go {COMPASS[hero.escape]}."
    if view.prompt == "turn" and hero.cell in hunter.in_reach(view):
        return f"The {hunter.NAME} is almost upon you. End your turn outside the red frames."
    if view.prompt == "turn" and not ways_from(view, hero.cell).unexplored:
        return "Nothing to explore from here. Click a known cell to walk there, or dig."
    return _PROMPTS[view.prompt or "turn"]


def _cause(view: View, result: Result) -> str:
    setup = view.setup
    boss = setup.monsters[view.boss].name if view.boss else None
    if result.cause == goals.SLAIN:
        quarry = boss or setup.monsters[setup.format.den_guard].name
        return f"The {quarry} falls in round {view.round}."
    if result.cause == goals.OBJECTIVE:
        aim = setup.objective_of(result.winners[0])
        return f"{aim.name} is done, and daylight reached in round {view.round}."
    master = f" Its master was the {boss}." if boss else ""
    return f"The fortress keeps its guests, after {view.round} rounds.{master}"


def tally(view: View) -> str:
    """What there is to show for it, won or lost."""
    level, gold = max(hero.level for hero in view.heroes), sum(hero.gold for hero in view.heroes)
    purse = f", {gold} gold in hand" * bool(gold)
    return f"{count(len(view.tiles), 'tile')} explored, level {level} reached{purse}."


def objective(view: View) -> str:
    setup = view.setup
    if setup.board.format == "delve":
        return f"Kill the {setup.monsters[setup.format.den_guard].name} in its den."
    return wording.objective_text(setup.objective_of(view.seat), setup.items)
