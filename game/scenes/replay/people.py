"""Who played in a replay, and how it came out for them."""

from game.match.seats import OPENSPIEL, RANDOM
from game.rules.contract import CONCEDED
from game.rules.phrases import listed
from game.rules.registry import GAMES
from game.scenes.people import Person, people_in
from game.storage.replays import Summary


def people_in_replay(summary: Summary, *, third_person: bool = False) -> list[Person]:
    """In the `third_person`, a lone, nameless human is "Player", as anybody may be watching."""
    seats = [RANDOM if kind == OPENSPIEL else kind for kind in summary.seats]
    people = people_in(seats, summary.players)
    for seat, kind in enumerate(summary.seats):
        if kind == OPENSPIEL:
            people[seat] = Person("OpenSpiel", "inn/stranger", "steel")
        elif third_person and people[seat].is_you:
            people[seat] = people[seat]._replace(name="Player", is_you=False)
    if (rival := summary.rival) and len(people) > 1:
        people[1] = Person(rival.name, rival.portrait, "teal")
    return people


def verdict(summary: Summary, people: list[Person]) -> str:
    result = summary.result
    if result is None:
        return "Unfinished"
    if not result.winners:
        words = "A draw" if GAMES[summary.game].can_draw else "Defeat"
    elif len(result.winners) == len(people):
        words = "Victory"
    else:
        words = f"{listed(people[seat].name for seat in result.winners)} won"
    return words + " (conceded)" * (result.cause == CONCEDED)
