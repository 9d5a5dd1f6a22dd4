"""What a move would do, in words. The rules are run, and their events are told in advance."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from game.rules.contract import Event
from game.rules.house import MomentCame
from game.rules.phrases import percent
from game.rules.shards import events as e
from game.rules.shards import moves as m
from game.rules.shards import wording
from game.rules.shards.cards import Card
from game.rules.shards.narration import Narrator
from game.rules.shards.odds import vie_odds
from game.rules.shards.preview import Preview, preview
from game.rules.shards.state import View
from game.rules.shards.vying import THREE_SIGNS
from game.scenes.shards.prospects import prospects
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, LEGAL, MUTED, WARNING
from game.ui.text import Style

Line = tuple[str, Style]

_PLAIN, _QUIET = Style(17, CREAM), Style(16, MUTED)
_GOOD, _BAD = Style(16, LEGAL), Style(16, WARNING)
_LOUD, _TITLE = Style(24, CREAM, "bold"), Style(17, GILT, "bold")


def attack_name(view: View) -> str:
    link = view.chain[-1]
    return "A capture cast" if link.manner == "capture" else view.setup.cards[link.card].name


def running_warning(view: View) -> str:
    seen = preview(view, m.PASS)
    drops = any(isinstance(event, e.Moved) and event.why == "ran_away" for event in seen.closing)
    ends = "the round ends" + ", and you lose a card from your deck" * drops
    fates = "".join(f" {Narrator(view.setup).brief(lost)}" for lost in seen.closing_losers)
    return f"A second idle turn runs away: {ends}.{fates} Press again to run."


def of_threat(view: View, seen: Preview) -> Iterator[Line]:
    """`seen` is the preview of taking the hit."""
    link = view.chain[-1]
    victim = view.creature_card(link.target) if link.target else None
    yield f"{attack_name(view)} at {view.setup.cards[victim].name if victim else 'you'}", _TITLE
    yield from outcome(view, seen)
    rule = {
        "summon": "A Summon strikes back at it. A Weapon only blocks.",
        "creature": f"Only zone {link.place + 1} faces this creature.",
    }
    usual = "A Weapon or Summon cancels it and strikes back."
    yield usual if view.worn(view.seat, "riposte") else rule.get(link.manner, usual), _QUIET


def _heading(view: View, seen: Preview, card: Card) -> Iterator[Line]:
    """What is played, where, and at what price."""
    move, hit = seen.move, seen.hit
    title = "Capture cast" if isinstance(move, m.Capture) else card.name
    if hit:
        names, cards = Narrator(view.setup).names, view.setup.cards
        title += f" at {cards[hit.creature].name if hit.creature else names[hit.target.seat]}"
    elif isinstance(move, m.Cast) and card.is_creature:
        title += f" in slot {move.column + 1}"
    yield title, _TITLE
    if seen.mana or seen.health:
        unit = f"and {ICON.heart} {seen.health} health" if seen.health else "mana"
        yield f"Costs {ICON.mana} {seen.mana} {unit}", _BAD if seen.health else _PLAIN
    elif isinstance(move, m.Cast | m.Counter) or view.figures(view.seat).tiring:
        yield "Costs nothing", _PLAIN
    else:
        yield f"{ICON.boot} Free, but the turn is idle", _PLAIN
    if seen.fumble:
        yield f"{ICON.paralyse} Fumbles {_how_often(seen.fumble)}", _BAD


def of_move(view: View, seen: Preview) -> Iterator[Line]:
    move, hit = seen.move, seen.hit
    if isinstance(move, m.Cast | m.Capture | m.Counter):
        card = view.setup.cards[view.own.held(move.zone).card]
    else:
        assert not isinstance(move, m.Pass | m.Decline)
        card = view.setup.cards[view.own.creature(move.slot).card]
    yield from _heading(view, seen, card)
    if isinstance(move, m.Counter) and not hit:
        yield f"{ICON.barrier} Stops the attack, with no hit.", _GOOD
    elif isinstance(move, m.Cast | m.UseAbility) and not hit:
        for text in wording.card_text(card)[card.roams :] or [wording.KIND_MEANINGS[card.kind]]:
            yield text, _PLAIN
    yield from outcome(view, seen)
    yield from ((p.words, _GOOD if p.good else _BAD) for p in prospects(view, seen) if p.words)
    if seen.answers:
        yield "They could counter with", _TITLE
        for words, copies in Counter(_answer(view, answer) for answer in seen.answers).items():
            yield words + f" ({copies} cards)" * (copies > 1), _BAD
    elif hit:
        yield f"{ICON.tick} It cannot be countered.", _GOOD


def kills(view: View, seen: Preview) -> bool:
    """Whether the hit is the end of its target. A Duelist's trap may yet heal it."""
    assert seen.hit is not None
    target = seen.hit.target
    if target.slot is None:
        return target.seat in seen.losers
    return seen.hit.lost >= view.body(target).health


def reply(answer: Preview) -> str:
    return f"{answer.hit.amount} back" if answer.hit else "blocks"


def _answer(view: View, answer: Preview) -> str:
    assert answer.link is not None
    card = view.setup.cards[answer.link.card]
    lethal = f" {ICON.skull}" * (view.seat in answer.losers)
    return f"{ICON[card.element]} {card.name}: {reply(answer)}{lethal}"


def _how_often(chance: Fraction) -> str:
    return f"{chance.numerator} time in {chance.denominator}"


def outcome(view: View, seen: Preview) -> Iterator[Line]:
    if blow := seen.hit and seen.hit.blow:
        yield f"{ICON[blow.element]} {blow.amount} damage", _LOUD
        if blow.might or blow.curse or blow.affinity or blow.defence or blow.amount != blow.power:
            yield wording.working(blow), _QUIET
    if shards := [event.shard.mana for event in seen.events if isinstance(event, e.ShardSpawned)]:
        one = f"{wording.SHARD_SIZES[shards[0]].title()} shard"
        what = f"{len(shards)} shards" if shards[1:] else one
        yield f"{ICON.crystal} {what}: {ICON.mana}{sum(shards)}", _PLAIN
    for (words, style), times in Counter(_consequences(view, seen)).items():
        yield words + f" ×{times}" * (times > 1), style


def _consequences(view: View, seen: Preview) -> Iterator[Line]:
    narrator = Narrator(view.setup)
    for event, then in pairwise([*seen.events, *seen.closing[:1], *seen.closing_losers, None]):
        if isinstance(event, e.Vied):
            odds = vie_odds(event.signs[0], THREE_SIGNS, len(event.seats))
            own = event.seats[0] == view.seat
            if event.purpose == "snatch":
                who = "to snatch" if own else "that they snatch"
                yield f"{ICON.crystal} {percent(odds.win)} {who} a shard", _GOOD if own else _BAD
            elif isinstance(then, e.Triggered) and then.trigger != "act":
                trap = view.setup.cards[then.card].name
                yield f"{ICON.paralyse} {trap} fumbles {_how_often(odds.lose)}. If not:", _QUIET
        elif isinstance(event, e.RoundEnded):
            yield f"{ICON.hourglass} The round ends.", _QUIET
        elif event and (bearing := _bearing(event)):
            symbol, seat, helps = bearing
            style = _GOOD if helps == (seat == view.seat) else _BAD
            yield f"{ICON[symbol]} {narrator.brief(event)}", style


def _bearing(event: Event) -> tuple[str, int, bool] | None:
    """An event's icon, the seat that it befalls, and whether it helps that seat."""
    match event:
        case e.Damaged(cause="blast" | "scorch"):
            return "damage", event.target.seat, False
        case e.Afflicted():
            return event.status, event.target.seat, False
        case e.Lost() | e.Moved(why="died"):
            return "skull", event.seat, False
        case e.Moved(why="wore_off" | "replaced" | "pinched") | e.Moved(why="spent", source="slot"):
            return "cross", event.seat, False
        case e.Moved(why="recalled"):
            return "undo", event.seat, True
        case e.Captured() | e.Moved(why="tamed"):
            return "capture", event.seat, True
        case e.Invoked() | e.Pocketed() | e.Moved(why="conjured") | MomentCame():
            return "star", event.seat, True
        case e.Woken():
            return "bell", event.target.seat, True
        case e.Healed() | e.ManaGained():
            return "heart" if isinstance(event, e.Healed) else "mana", event.seat, True
        case e.Recovered():
            return "potion", event.target.seat, True
    return None
