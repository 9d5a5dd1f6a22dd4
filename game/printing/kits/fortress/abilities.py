"""The cards that only say what something does: marks, talents, answers, hazards and moves."""

from collections.abc import Iterable, Iterator

from game.content.fortress.catalogue import Catalogue
from game.printing.cards import Card, back
from game.printing.parts import Note, Part
from game.rules.fortress import cards as rules
from game.rules.fortress.ability_text import (
    card_lines,
    cost_text,
    mark_text,
    move_text,
    power_text,
)


def _card(
    card: rules.Card, tone: str, kind: str, notes: Iterable[Note], art: str = "", owner: str = ""
) -> Card:
    art = art or f"icons/{card.icon}"
    return Card(
        name=card.name,
        art=art,
        tone=tone,
        kind=kind,
        rules=list(notes),
        flavour=card.flavour,
        entry=owner or card.id,
    )


def _lines(card: rules.Card) -> Iterator[Note]:
    return (Note("", line) for line in card_lines(card))


def _references(cards: Catalogue) -> Iterator[Card]:
    for answer in cards.answers:
        yield _card(answer, "teal", "Answer", [Note("", power_text(answer))])
    for mark in cards.marks.values():
        kind = "Mark on the foe" if mark.on_foe else "Ailment" if mark.ailment else "Mark"
        yield _card(mark, "plum", kind, [Note("", mark_text(mark))])
    for hazard in cards.hazards.values():
        yield _card(hazard, "red", "Hazard", _lines(hazard), f"props/{hazard.id}")
    named = cards.items | cards.talents
    for word in cards.kinds.values():
        remedies = Note("Prepare:", f"{', '.join(named[key].name for key in word.remedies)}.")
        yield _card(word, "violet", "Word of the cube", [*_lines(word), remedies])


def _powers(cards: Catalogue) -> Iterator[Card]:
    for hero in cards.heroes.values():
        for power in hero.powers:
            cost = Note("Costs", f"{cost_text(power) or 'nothing'}.")
            yield _card(
                power,
                "teal",
                f"Power: {hero.name}",
                [cost, Note("", power_text(power))],
                owner=hero.id,
            )


def _moves(cards: Catalogue) -> Iterator[Card]:
    for foe in (cards.monsters | cards.bosses).values():
        for number, move in enumerate(foe.moves, 1):
            yield _card(
                move, "red", f"{foe.name}: move {number}", [Note("", move_text(move))], owner=foe.id
            )


def ability_decks(cards: Catalogue) -> list[Part]:
    talents = (_card(talent, "teal", "Talent", _lines(talent)) for talent in cards.talents.values())
    decks = (
        ("Powers", _powers(cards), "Give each hero their own."),
        ("Talents", talents, "Set aside those that a Word names, until its clue is known."),
        ("Moves", _moves(cards), "Lay out a champion's in order, and start on a random one."),
        ("Reference", _references(cards), "Answers, marks, hazards and the words of the cube."),
    )
    return [
        Part(name, [card.piece(back(name, "icons/star", "teal")) for card in deck], use)
        for name, deck, use in decks
    ]
