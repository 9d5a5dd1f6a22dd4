"""What the table tells a player: the next step, and what a move would do."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence

from game.rules.phrases import percent
from game.rules.shards import wording
from game.rules.shards.damage import blow_of, shard_for
from game.rules.shards.events import Blow, Damaged
from game.rules.shards.moves import Capture, Cast, Counter, Rouse, Target
from game.rules.shards.preview import Preview, preview_pass
from game.rules.shards.state import View
from game.ui.palette import CREAM, GILT, LEGAL, MUTED, WARNING
from game.ui.text import Style

Line = tuple[str, Style]

_PLAIN, _QUIET = Style(17, CREAM), Style(16, MUTED)
_GOOD, _BAD = Style(17, LEGAL), Style(17, WARNING)
_LOUD, _TITLE = Style(24, CREAM, "bold"), Style(17, GILT, "bold")


def threat(view: View) -> Blow | None:
    """The blow that the viewer is asked to answer."""
    if view.phase != "counter" or view.asked != view.seat:
        return None
    return blow_of(view, view.chain[-1], Target(view.seat))


def _attack_name(view: View) -> str:
    link = view.chain[-1]
    return "A capture cast" if link.manner == "capture" else view.setup.cards[link.card].name


def question(view: View, names: Sequence[str], *, overlooked: bool) -> str:
    """What to do while nothing is in hand."""
    if blow := threat(view):
        coming = f"{_attack_name(view)} is coming for {blow.amount}!"
        return f"{coming} Counter with a glowing card, or take the hit."
    if view.phase == "curse" and view.cursing is not None:
        return f"Curse two of {names[view.cursing]}'s zones. Click a pair: 1 and 3, or 2 and 4."
    if view.phase == "rival":
        return "Click the rival that you will vie with."
    if not (vie := view.vie):
        return "Pick a glowing card or creature and then its target, or pass."
    which = f"sign {len(view.own.signs) + 1} of {vie.throws}" if vie.throws > 1 else "a sign"
    if overlooked:
        return f"Pick {which}. Number keys show nothing. To click, have the others look away."
    if vie.purpose == "paralysis":
        return f"Pick {which}. The paralysed side fumbles if it loses."
    rest = " Chance throws the rest." * (vie.purpose == "shards" and vie.throws < len(view.pool))
    return f"Pick {which}. The winner of each shard gains its mana.{rest}"


def running_warning(view: View) -> str:
    penalty = ", and you lose a card from your deck" * preview_pass(view).loses_a_card
    return f"A second idle turn runs away: the round ends{penalty}. Press again to run."


def of_threat(view: View, blow: Blow) -> Iterator[Line]:
    link = view.chain[-1]
    card = view.setup.cards[link.card]
    yield f"{_attack_name(view)} at you", _TITLE
    yield from _damage(blow, min(blow.amount, view.own.health))
    if blow.amount >= view.own.health:
        yield "{skull} It would knock you out.", _BAD
    if link.manner != "capture":
        yield from ((text, _BAD) for text in wording.card_text(card, "hit"))
    rule = {
        "summon": "A Summon strikes back at it. A Weapon only blocks.",
        "creature": f"Only zone {link.place + 1} faces this creature.",
    }
    yield rule.get(link.manner, "A Weapon or Summon cancels it and strikes back."), _QUIET


def of_move(view: View, names: Sequence[str], seen: Preview) -> Iterator[Line]:
    move, cards = seen.move, view.setup.cards
    from_zone = isinstance(move, Cast | Capture | Counter)
    piece = (
        view.own.held(move.zone)
        if isinstance(move, Cast | Capture | Counter)
        else view.own.creature(move.slot)
    )
    card = cards[piece.card]
    aim = f" at {_name(view, names, seen.hit)}" if seen.hit else ""
    yield ("Capture cast" if isinstance(move, Capture) else card.name) + aim, _TITLE
    if seen.health:
        yield f"Costs {{mana}} {seen.mana} and {{heart}} {seen.health} health", _BAD
    else:
        yield f"Costs {{mana}} {seen.mana} mana" if from_zone else "Costs nothing", _PLAIN
    if seen.fumble:
        yield (
            f"{{paralyse}} Fumbles {seen.fumble.numerator} time in {seen.fumble.denominator}",
            _BAD,
        )
    if seen.snatch:
        yield f"{{crystal}} {percent(seen.snatch)} to snatch a shard", _GOOD
    if seen.hit and seen.hit.blow:
        yield from _damage(seen.hit.blow, seen.hit.lost)
    elif isinstance(move, Rouse):
        yield "It is no longer petrified.", _GOOD
    else:
        if isinstance(move, Counter):
            yield "{barrier} Stops the attack, with no hit.", _GOOD
        if card.kind != "weapon":
            texts = wording.card_text(card) or [wording.KIND_MEANINGS[card.kind]]
            yield from ((text, _PLAIN) for text in texts)
    yield from _aftermath(view, names, seen)
    if seen.hit:
        yield from _answers(view, seen)


def kills(view: View, hit: Damaged) -> bool:
    return hit.lost >= view.body(hit.target).health


def _name(view: View, names: Sequence[str], hit: Damaged) -> str:
    return view.setup.cards[hit.creature].name if hit.creature else names[hit.target.seat]


def _damage(blow: Blow, lost: int) -> Iterator[Line]:
    shard = shard_for(lost)
    yield f"{{{blow.element}}} {blow.amount} damage", _LOUD
    if "=" in (working := wording.working(blow)) or blow.amount != blow.power:
        yield working, _QUIET
    yield (
        f"{{crystal}} {wording.SHARD_SIZES[shard.mana].title()} shard: {{mana}}{shard.mana}",
        _PLAIN,
    )


def _aftermath(view: View, names: Sequence[str], seen: Preview) -> Iterator[Line]:
    cards = view.setup.cards
    if seen.captures:
        yield "{capture} Captures it for good", _GOOD
    elif seen.hit and seen.hit.creature and kills(view, seen.hit):
        yield "{skull} Kills it", _GOOD
    if seen.healed:
        yield f"{{heart}} Heals you for {seen.healed}", _GOOD
    if seen.replaces:
        yield f"Replaces your {cards[seen.replaces].name}", _BAD
    for given in seen.afflictions:
        own = given.target.seat == view.seat
        status = wording.STATUS_NAMES[given.status].lower()
        words = f"{{{given.status}}} {'A trap leaves yours' if own else 'Leaves it'} {status}"
        yield words, _BAD if own else _GOOD
    for blast in seen.blasts:
        yield f"{{damage}} {cards[blast.card or ''].name} blasts for {blast.amount}", _BAD
    for seat in seen.losers:
        own = seat == view.seat
        yield f"{{skull}} Knocks out {'you' if own else names[seat]}", _BAD if own else _GOOD


def _answers(view: View, seen: Preview) -> Iterator[Line]:
    if not seen.answers:
        yield "{tick} It cannot be countered.", _GOOD
        return
    yield "They could counter with", _TITLE
    for words, copies in Tally(_answer(view, answer) for answer in seen.answers).items():
        yield words + f" ({copies} cards)" * (copies > 1), Style(16, WARNING)


def _answer(view: View, answer: Preview) -> str:
    assert answer.link is not None
    card = view.setup.cards[answer.link.card]
    lethal = " {skull}" * (view.seat in answer.losers)
    return f"{{{card.element}}} {card.name}: {reply(answer)}{lethal}"


def reply(answer: Preview) -> str:
    return f"{answer.hit.amount} back" if answer.hit else "blocks"
