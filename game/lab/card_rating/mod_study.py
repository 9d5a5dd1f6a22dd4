"""A verdict on each card that the active mods set, from one budget of games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.content.files import art_name
from game.content.mods.active import active, content_cache
from game.content.registry import active_shelf, unmodded
from game.content.shapes import word
from game.lab.balance.pool import Pool
from game.lab.balance.runner import StudySettings, deal
from game.lab.card_rating.trial import GAMES_A_DEAL, Trial
from game.lab.card_rating.verdict import LOOKS, Subject, Verdict, by_games, by_likeness, effect_of
from game.lab.parallel import in_parallel


@dataclass
class ModStudy:
    settings: StudySettings
    verdicts: dict[str, Verdict]
    played: int = 0
    interrupted: bool = False


def modded_cards(game: str) -> dict[str, Subject]:
    """Those that a player can bring to a match, by id."""
    cards, found = active_shelf(game).collectibles, {}
    for mod in active():
        for entry, file in mod.entries.items():
            if entry.game == game and entry.id in cards and art_name(*entry):
                table, card = mod.fields[file][entry.section], cards[entry.id]
                fields = next(raw for key, raw in table.items() if word(key) == entry.id)
                found[entry.id] = Subject(game, entry.section, card.name, card.rarity, fields)
    return found


def unjudged(game: str) -> dict[str, list[str]]:
    """The ids of all else that the active mods set in a game, by section."""
    judged = {(card.section, key) for key, card in modded_cards(game).items()}
    found: dict[str, list[str]] = {}
    for entry in dict.fromkeys(entry for mod in active() for entry in mod.entries):
        if entry.game == game and (entry.section, entry.id) not in judged:
            found.setdefault(entry.section, []).append(entry.id)
    return found


def study_cards(
    settings: StudySettings,
    cards: Mapping[str, Subject],
    jobs: int = 1,
    progress: Callable[[str, int], None] = lambda stage, played: None,
) -> ModStudy:
    """A card with a verdict leaves its games to the others. Ctrl-C keeps the last round's."""
    shelf = active_shelf(settings.game)
    one, other, *_ = map(shelf.deck_list, shelf.deck_names)
    deal(settings, (one, other), 0)  # bad options are refused before any worker starts
    verdicts = {key: by_likeness(card) or by_games(card, None, 0) for key, card in cards.items()}
    study, dealt = ModStudy(settings, verdicts), 0
    scores: dict[str, list[float]] = {key: [] for key in cards}
    try:
        while waiting := [key for key in cards if verdicts[key].verdict == "unknown"]:
            affordable = (settings.games - study.played) // (GAMES_A_DEAL * len(waiting))
            goal = min(next((n for n in LOOKS if n > dealt), 2 * dealt), dealt + affordable)
            if goal == dealt:
                break
            deals = [(key, number) for number in range(dealt, goal) for key in waiting]
            play, load = partial(_score, settings, deals), partial(_own_cards, settings.game)
            with in_parallel(play, len(deals), jobs, load) as finished:
                for key, score in finished:
                    scores[key].append(score)
                    study.played += GAMES_A_DEAL
                    progress(f"Weighing {len(waiting)} of {len(cards)} cards", study.played)
            dealt = goal
            for key in waiting:
                effect = effect_of(sorted(scores[key]))  # the same sums for any `jobs`
                verdicts[key] = by_games(cards[key], effect, GAMES_A_DEAL * dealt)
    except KeyboardInterrupt:
        study.interrupted = True
    return study


@content_cache
def _own_cards(game: str) -> Pool:
    return Pool(unmodded(game))


def _score(
    settings: StudySettings, deals: Sequence[tuple[str, int]], index: int
) -> tuple[str, float]:
    (key, number), game = deals[index], settings.game
    return key, Trial(settings, active_shelf(game), _own_cards(game), key).score(number)
