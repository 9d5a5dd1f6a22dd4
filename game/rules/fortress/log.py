"""A plain sentence for each event."""

from collections.abc import Callable
from typing import Any

from game.rules.contract import CONCEDED
from game.rules.fortress import events as e
from game.rules.fortress import goals, hunter, wording
from game.rules.fortress.ability_text import effect_text
from game.rules.fortress.actions import Goods, Intuition, SwapClues
from game.rules.fortress.board import Side
from game.rules.fortress.cards import STRIKE_NAMES
from game.rules.fortress.house import MOMENTS
from game.rules.fortress.state import BRIDGE, Score, Setup
from game.rules.house import MomentCame
from game.rules.phrases import count, listed

_SIDES: dict[Side | None, str] = {"N": "north", "E": "east", "S": "south", "W": "west"}
_FINDS: dict[e.Find, str] = {
    "nothing": "finds only dust",
    "encounter": "is interrupted",
    "danger": "disturbs something",
    "path": "feels a draught",
    "loot": "finds something",
    "hoard": "finds a hoard",
}
_ENDINGS = {
    "slain": "{hero} slays the {foe}.",
    "fled": "{hero} breaks away from the {foe}, heading {side}.",
    "sneaked": "{hero} sneaks past the {foe}.",
    "bolted": "The {foe} gets away from {hero}.",
    "relieved": "{hero} has no more to fear from the {foe}.",
    "repelled": "{hero} is spent, and the {foe} drives them out.",
}
_ARRIVALS = {
    "entrance": "enters the fortress",
    "portal": "steps through the portal",
    "teleport": "is suddenly somewhere else",
    "jail": "wakes in jail",
}
_LOSSES = {"dumped": "dumps", "used": "uses", "thrown": "throws", "shop": "sells", "trade": "gives"}
_GAUGES = {"life": "LP", "gold": "gold", "exp": "EXP"}


def told(event: e.AnyEvent, setup: Setup) -> str:
    seat: int | None = getattr(event, "seat", None)
    return _SENTENCES[type(event)](event, setup, "" if seat is None else setup.heroes[seat].name)


def sum_text(score: Score) -> str:
    """Such as "2 + 6 Warhammer - 2 Butterfingers = 6"."""
    parts = [f"{'-' if m.amount < 0 else '+'} {abs(m.amount)} {m.label}" for m in score.modifiers]
    return " ".join([str(score.die), *parts, f"= {score.total}"]) if parts else str(score.die)


def _card(card: Intuition, setup: Setup) -> str:
    return setup.faces[card.face].name if card.face else f"a {card.colour} card"


def _goods(goods: Goods, setup: Setup) -> str:
    if isinstance(goods, str):
        return f"the {setup.items[goods].name}"
    return f"{goods} gold" if goods else "nothing"


def _names(seats: tuple[int, ...], setup: Setup) -> str:
    return listed(setup.heroes[seat].name for seat in seats)


def _drew(event: e.Drew, setup: Setup, hero: str) -> str:
    card = event.card
    if isinstance(card, int):
        return f"{hero} draws {card} gold."
    named = setup.monsters.get(card) or setup.items.get(card)
    return f"{hero} draws a card: {named.name if named else card.title()}."


def _dug(event: e.Dug, _: Setup, hero: str) -> str:
    side = _SIDES[event.side]
    if event.progress < BRIDGE:
        return f"{hero} digs {side}: {event.progress} of {BRIDGE}."
    return f"{hero} {'finds a hidden path' if event.hidden else 'breaks through'} to the {side}."


def _contested(event: e.Contested, _: Setup, hero: str) -> str:
    contest = event.contest
    totals = f"{sum_text(contest.own)} against {sum_text(contest.foe)}"
    return f"{hero}'s {contest.kind}{', nudged' * event.nudged}: {totals}."


def _judged(event: e.Judged, _: Setup, hero: str) -> str:
    verdict = event.verdict
    if verdict.won is None:
        return "Both fumble. Nobody mentions it."
    how = (
        " A critical against a fumble!" * verdict.crushing + " Armour is no help." * verdict.exposed
    )
    return f"{hero} {'wins' if verdict.won else 'loses'} the exchange.{how}"


def _changed(event: e.Changed, _: Setup, hero: str) -> str:
    what = f"{abs(event.amount)} {_GAUGES.get(event.gauge, event.gauge.title())}"
    return f"{hero} {'gains' if event.amount > 0 else 'loses'} {what}, and has {event.now}."


def _marked(event: e.Marked, setup: Setup, hero: str) -> str:
    mark, size = setup.marks[event.mark], abs(event.amount)
    who, verb = "The foe" if mark.on_foe else hero, "gains" if event.amount > 0 else "loses"
    return f"{who} {verb} {mark.name}{f' ×{size}' * (size > 1)}."


def _equipped(event: e.Equipped, setup: Setup, hero: str) -> str:
    gear = [setup.items[key].name for key in (event.weapon, event.offhand, event.armour) if key]
    return f"{hero} is now equipped with {', '.join(gear) or 'nothing'}."


def _learnt(event: e.Learnt, setup: Setup, _: str) -> str:
    news = (
        f"the {setup.monsters[event.boss].name}" if event.boss else ", ".join(event.clues.values())
    )
    return f"Known to {_names(event.seats, setup)}: the boss is {news}."


def _offered(event: e.Offered, setup: Setup, hero: str) -> str:
    offer, other = event.offer, setup.heroes[event.offer.seat].name
    if isinstance(offer, SwapClues):
        return f"{hero} offers to swap clues with {other}."
    return f"{hero} offers {other} {_goods(offer.give, setup)} for {_goods(offer.take, setup)}."


def _sign_seen(event: e.SignSeen, setup: Setup, hero: str) -> str:
    sign = setup.signs.get(event.sign)
    return f"{hero} notices a sign: {sign.name}." if sign else "The doorway gives nothing away."


def _hunter_moved(event: e.HunterMoved, *_: object) -> str:
    if len(event.path) == 1:
        return f"The {hunter.NAME} lets himself in, and wipes his feet."
    return f"The {hunter.NAME} comes {count(len(event.path) - 1, 'cell')} nearer."


def _caught(event: e.Caught, _: Setup, hero: str) -> str:
    if event.warnings >= hunter.WARNINGS:
        return f"The {hunter.NAME} shows {hero} to a room. It has no door."
    return f"The {hunter.NAME} takes {hero}'s name: {event.warnings} of {hunter.WARNINGS}."


def _ended(event: e.Ended, setup: Setup, _: str) -> str:
    winners, cause = event.result.winners, event.result.cause
    if not winners:
        return "The heroes go home." if cause == CONCEDED else "The fortress keeps its guests."
    feat = f"{setup.objective_of(winners[0]).name} is done. " if cause == goals.OBJECTIVE else ""
    return f"{feat}{_names(winners, setup)} {'wins' if len(winners) == 1 else 'win'}."


_SENTENCES: dict[type, Callable[[Any, Setup, str], str]] = {
    e.RoundBegan: lambda x, s, hero: f"Round {x.round}.",
    e.Escalated: lambda x, s, hero: wording.ESCALATION[x.stage],
    e.TurnBegan: lambda x, s, hero: f"{hero}'s turn.",
    e.Rolled: lambda x, s, hero: (
        f"{'The foe' if x.by_foe else hero} rolls {x.face} on the {x.die.upper()} ({x.purpose})."
    ),
    e.Arrived: lambda x, s, hero: f"{hero} {_ARRIVALS[x.cause]}.",
    e.TileLaid: lambda x, s, hero: s.tiles[x.laid.tile].description or f"{hero} explores.",
    e.Walked: lambda x, s, hero: f"{hero} walks {count(len(x.path) - 1, 'cell')}.",
    e.Paused: lambda x, s, hero: f"{hero} {x.to}s.",
    e.Tested: lambda x, s, hero: (
        f"{hero} {'passes' if x.passed else 'fails'} the {x.purpose} test: {sum_text(x.score)}."
    ),
    e.Listened: lambda x, s, hero: (
        f"{'Something is here' if x.score.total >= x.needed else 'All is quiet'}: "
        f"{sum_text(x.score)} against {x.needed}."
    ),
    e.Searched: lambda x, s, hero: f"{hero} searches, and {_FINDS[x.found]}.",
    e.Dug: _dug,
    e.Drew: _drew,
    e.Reshuffled: lambda x, s, hero: f"The {x.deck} deck is shuffled.",
    e.TrapSprung: lambda x, s, hero: f"{hero} springs a trap.",
    e.Met: lambda x, s, hero: f"{hero} meets the {s.monsters[x.monster].name}.",
    e.Ambushed: lambda x, s, hero: f"{hero} {'pounces' if x.by == 'hero' else 'is ambushed'}.",
    e.Overreached: lambda x, s, hero: f"{hero} overreaches, and the foe's die becomes a 7.",
    e.Contested: _contested,
    e.Judged: _judged,
    e.Swung: lambda x, s, hero: f"{hero} strikes with the {STRIKE_NAMES[x.strike]}.",
    e.Glanced: lambda x, s, hero: (
        f"{hero} is unhurt." if x.by_foe else f"{hero}'s blow glances off."
    ),
    e.FoeWounded: lambda x, s, hero: (
        f"The {s.monsters[x.monster].name} loses {x.wounds} LP, and has {x.life}."
    ),
    e.FightEnded: lambda x, s, hero: _ENDINGS[x.how].format(
        hero=hero, foe=s.monsters[x.monster].name, side=_SIDES.get(x.side)
    ),
    e.FoeHealed: lambda x, s, hero: (
        f"The {s.monsters[x.monster].name} regains {x.amount} LP, and has {x.life}."
    ),
    e.Spared: lambda x, s, hero: (
        f"{x.name}: the blow misses {hero}." if x.by_foe else f"{x.name}: {hero} lands no blow."
    ),
    e.ExchangeEnded: lambda x, s, hero: f"{hero} and the foe square up again.",
    e.StrikeChosen: lambda x, s, hero: f"{hero} readies the {STRIKE_NAMES[x.strike]}.",
    e.PowerUsed: lambda x, s, hero: f"{hero} uses {s.powers[x.power].name}.",
    e.Triggered: lambda x, s, hero: f"{x.name}: {x.effect.text or effect_text(x.effect, s.items)}",
    e.Marked: _marked,
    e.TalentsDrawn: lambda x, s, hero: (
        f"{hero} may learn {listed((s.talents[key].name for key in x.talents), 'or')}."
    ),
    e.TalentLearnt: lambda x, s, hero: f"{hero} learns {s.talents[x.talent].name}.",
    MomentCame: lambda x, s, hero: f"{hero} is {MOMENTS[x.moment]}, and the house rules change.",
    e.GuardHealed: lambda x, s, hero: "Left alone, the guard heals.",
    e.Changed: _changed,
    e.Levelled: lambda x, s, hero: f"{hero} reaches level {x.level}.",
    e.ItemGained: lambda x, s, hero: f"{hero} gets {_goods(x.item, s)}.",
    e.ItemLost: lambda x, s, hero: f"{hero} {_LOSSES.get(x.cause, 'loses')} {_goods(x.item, s)}.",
    e.Equipped: _equipped,
    e.ChestOpened: lambda x, s, hero: f"{hero} opens a Chest.",
    e.IntuitionDrawn: lambda x, s, hero: f"{hero} draws a {x.colour} card.",
    e.IntuitionSpent: lambda x, s, hero: (
        f"{hero} {'plays' if x.cause == 'played' else 'discards'} {_card(x.card, s)}."
    ),
    e.Flipped: lambda x, s, hero: f"{hero} flips a {x.card.colour} card: {_card(x.card, s)}.",
    e.StanceTaken: lambda x, s, hero: f"{hero} goes on the {x.stance}.",
    e.Used: lambda x, s, hero: f"{hero} uses the {x.kind or s.board.sites[x.cell].kind}.",
    e.Happened: lambda x, s, hero: f"{x.effect.text} {effect_text(x.effect, s.items)}".strip(),
    e.SignSeen: _sign_seen,
    e.SignsFaded: lambda x, s, hero: "The way not taken falls silent.",
    e.EventMet: lambda x, s, hero: f"{s.event_cards[x.card].name}. {s.event_cards[x.card].text}",
    e.EventChosen: lambda x, s, hero: (
        f"{hero} chooses: {s.event_cards[x.card].options[x.option].label}."
    ),
    e.EventEnded: lambda x, s, hero: (
        s.event_cards[x.card].options[x.option].outcomes[x.outcome].text
    ),
    e.HunterMoved: _hunter_moved,
    e.HunterStalled: lambda x, s, hero: f"The {hunter.NAME} loses {count(x.rounds, 'round')}.",
    e.Caught: _caught,
    e.RumourSettled: lambda x, s, hero: f"{hero} runs a rumour to ground: it is the {x.kind}.",
    e.Helped: lambda x, s, hero: f"{hero} comes to {s.heroes[x.ally].name}'s aid.",
    e.Cursed: lambda x, s, hero: f"{hero} is cursed with {s.curses[x.curse].name}.",
    e.CurseLifted: lambda x, s, hero: f"{hero} is rid of {s.curses[x.curse].name}.",
    e.PetJoined: lambda x, s, hero: f"The {s.pets[x.pet].name} joins {hero}.",
    e.Freed: lambda x, s, hero: f"{hero} is out of jail.",
    e.Learnt: _learnt,
    e.QuestDone: lambda x, s, hero: f"{hero} completes a quest: {s.quests[x.quest].name}.",
    e.Offered: _offered,
    e.Answered: lambda x, s, hero: f"{hero} {'accepts' if x.accepted else 'declines'}.",
    e.Died: lambda x, s, hero: f"{hero} falls.",
    e.Ended: _ended,
}
