"""Writes a run into the chronicle: what it meets as it goes, and its story at the end."""

from collections.abc import Iterable
from datetime import date

from game.match.match import seen_by
from game.rules.contract import Event
from game.rules.fortress import events as e
from game.rules.fortress.state import View
from game.rules.fortress.story import story
from game.scenes.fortress.chronicle.danger import danger_of
from game.storage.chronicle import Adventurer, Chronicle, Ending, Run, chronicle_file
from game.storage.sittings import Sitting
from game.ui.app import App

_FINDS = (e.Met, e.EventMet, e.EventEnded)


def is_kept(sitting: Sitting) -> bool:
    return bool(sitting.choices.humans) and not sitting.practice


def note(app: App, sitting: Sitting) -> None:
    """Doing it twice changes nothing, so a kill or a reload counts nothing twice."""
    match = sitting.match
    latest = (event for step in match.steps[-1:] for event in step.events)
    if not is_kept(sitting) or not (match.result or any(isinstance(x, _FINDS) for x in latest)):
        return
    events, deal = _events(sitting), match.seed
    monsters = [event.monster for event in events if isinstance(event, e.Met)]
    cards, run = _cards(events), run_of(sitting) if match.result else None

    def write(chronicle: Chronicle | None) -> Chronicle:
        found = (chronicle or Chronicle()).with_finds(deal, monsters, cards)
        return found.with_run(run) if run else found

    app.saver.amend(chronicle_file(app.home), write)


def _viewer(sitting: Sitting) -> int:
    return next(iter(sitting.choices.humans), 0)


def _events(sitting: Sitting) -> list[Event]:
    return [event for step in sitting.match.steps for event in seen_by(step, _viewer(sitting))]


def _cards(events: Iterable[Event]) -> dict[str, set[Ending]]:
    cards: dict[str, set[Ending]] = {}
    for event in events:
        if isinstance(event, e.EventMet):
            cards.setdefault(event.card, set())
        elif isinstance(event, e.EventEnded):
            cards.setdefault(event.card, set()).add((event.option, event.outcome))
    return cards


def run_of(sitting: Sitting) -> Run:
    match, events = sitting.match, _events(sitting)
    view: View = match.view(_viewer(sitting))
    setup, result = view.setup, match.result
    assert result
    ends = (x for x in events if isinstance(x, e.FightEnded))
    return Run(
        deal=match.seed,
        steps=len(match.steps),
        day=date.today(),
        board=setup.board.name,
        length=setup.board.format,
        danger=danger_of(setup),
        won=not set(result.winners).isdisjoint(sitting.choices.humans),
        rounds=view.round,
        heroes=tuple(
            Adventurer(card.id, card.name, hero.level, hero.life > 0)
            for card, hero in zip(setup.heroes, view.heroes, strict=True)
        ),
        story=story(setup, events, result),
        slain=tuple(end.monster for end in ends if end.how == "slain"),
        fell_to=tuple(_killers(events)),
    )


def _killers(events: Iterable[Event]) -> Iterable[str]:
    """Whoever a hero was fighting takes the credit, even for a death by poison."""
    foes: dict[int, str] = {}
    for event in events:
        if isinstance(event, e.Met):
            foes[event.seat] = event.monster
        elif isinstance(event, e.FightEnded):
            foes.pop(event.seat, None)
        elif isinstance(event, e.Died) and event.seat in foes:
            yield foes[event.seat]
