"""The event cards and the signs. An event's back has its outcomes, to be read after choosing."""

from collections import Counter
from collections.abc import Iterator

from game.content.fortress.catalogue import Catalogue
from game.printing.cards import Card, back
from game.printing.parts import Note, Part, Piece
from game.rules.event_cards import Outcome, art_of
from game.rules.fortress import wording
from game.rules.fortress.abilities import Effect
from game.rules.fortress.ability_text import condition_text, effects_phrase
from game.rules.fortress.cards import EventCard
from game.rules.fortress.event_reading import Option
from game.rules.phrases import capitalised, sentence


def _asked(cards: Catalogue, option: Option) -> str:
    parts = (
        option.when and f"only {condition_text(option.when)}",
        effects_phrase(option.cost, cards.items),
        option.test and f"test {option.test.title()}",
        not option.test and len(option.outcomes) > 1 and "roll a D6",
    )
    return " ".join(sentence(part) for part in parts if part and isinstance(part, str))


def _title(cards: Catalogue, key: str) -> str:
    """Pages may share a name, so each card has a number."""
    return f"{list(cards.events).index(key) + 1}. {cards.events[key].name}"


def _brought(cards: Catalogue, outcome: Outcome[Effect]) -> str:
    parts = (
        effects_phrase(outcome.effects, cards.items),
        outcome.then and f"go on to {_title(cards, outcome.then)}",
        outcome.later and f"keep {_title(cards, outcome.later)} for your next draw from its deck",
    )
    return " ".join(sentence(part) for part in parts if part)


def _rolls(option: Option) -> Iterator[str]:
    """What leads to each outcome."""
    if option.test:
        yield from ("pass", "fail")
        return
    first = 1
    for outcome in option.outcomes:
        last = first + outcome.faces - 1
        yield "" if len(option.outcomes) == 1 else f"{first}" + f"-{last}" * (last > first)
        first = last + 1


def _event(cards: Catalogue, event: EventCard) -> Piece:
    options = list(zip("ABCD", event.options, strict=False))
    asked = [Note(f"{letter}. {x.label}.", _asked(cards, x)) for letter, x in options]
    only = [Note("", sentence(f"only {condition_text(event.when)}"))] if event.when else []
    ends = [
        Note(f"{letter} {roll}".strip() + ":", f"{outcome.text} {_brought(cards, outcome)}")
        for letter, option in options
        for roll, outcome in zip(_rolls(option), option.outcomes, strict=True)
    ]
    name, art = _title(cards, event.id), art_of("fortress", event)
    kind = capitalised(f"{event.deck or 'further'} {'sequel' if event.sequel else 'card'}")
    notes = [*only, Note("", event.text), *asked]
    face = Card(name=name, art=art, tone="violet", kind=kind, rules=notes, entry=event.id)
    reverse = Card(name=name, art="icons/log", tone="plum", kind="What comes of it", rules=ends)
    return face.piece(reverse.piece(back("Event", "icons/log", "plum")), back_matters=True)


def _signs(cards: Catalogue, name: str, decks: list[tuple[str, ...]]) -> Iterator[Piece]:
    """Enough of each for either format. A card says how many each takes."""
    counts = [Counter(deck) for deck in decks]
    for key in dict.fromkeys(key for deck in decks for key in deck):
        sign = cards.signs.get(key)
        takes = ", ".join(f"{n} {c[key]}" for n, c in zip(cards.formats, counts, strict=True))
        card = Card(
            name=sign.name if sign else "No sign",
            art=f"props/sign_{key}" if sign else "icons/question",
            tone="stone",
            kind=f"Copies: {takes}",
            rules=[Note("", wording.sign_text(sign) if sign else "It could be anything.")],
            flavour=sign.flavour if sign else "",
            entry=key,
        )
        yield from [card.piece(back(name, "icons/eye", "stone"))] * max(c[key] for c in counts)


def surprise_decks(cards: Catalogue) -> list[Part]:
    formats = cards.formats.values()
    by_deck = sorted(cards.events.values(), key=lambda event: (event.sequel, event.deck))
    return [
        Part(
            "Events",
            [_event(cards, event) for event in by_deck],
            "Sort them by deck, face up, and draw from the bottom. Choose, then turn over. "
            "Keep sequels and further cards aside.",
        ),
        Part(
            "Doorway signs",
            list(_signs(cards, "Doorway", [each.signs for each in formats])),
            "Draw one for each doorway, and note it on the empty cell beyond.",
        ),
        Part(
            "Wall signs",
            list(_signs(cards, "Wall", [each.wall_signs for each in formats])),
            "Draw one for each side of a new tile that could be dug.",
        ),
    ]
