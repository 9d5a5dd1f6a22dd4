"""A whole study of one game's balance, stage by stage."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from game.content.registry import active_shelf
from game.lab.balance.beliefs import Beliefs
from game.lab.balance.effects import Effects, play_random_decks
from game.lab.balance.estimates import MARGIN, Estimate, mean_score
from game.lab.balance.finals import TopDecks, hold_finals
from game.lab.balance.league import League, play_league
from game.lab.balance.pool import Pool
from game.lab.balance.runner import GameOutcome, GameRunner, StudySettings, deal
from game.lab.balance.search import explore
from game.lab.balance.suspects import Suspect, try_staples, try_weak
from game.lab.balance.turns import Choice

SHARES = {
    "league": 0.1,
    "screen": 0.22,
    "retest": 0.06,
    "search": 0.1,
    "playoff": 0.05,
    "heats": 0.2,
    "final": 0.15,
    "weak": 0.08,
    "staples": 0.04,
}
"""Of a study's games. A stage with nothing to test plays none."""


@dataclass
class Study:
    """What has been found. A stage that has not been run leaves None."""

    settings: StudySettings
    pool: Pool
    played: int = 0
    interrupted: bool = False
    league: League | None = None
    screen: Effects | None = None
    outliers: list[str] = field(default_factory=list)
    retest: Effects | None = None
    """From fresh games alone, so it is free of the luck that made a card an outlier."""
    effects: Effects | None = None
    """From the screen and the retest together."""
    top_decks: TopDecks | None = None
    weak: list[Suspect] | None = None
    staples: list[Suspect] | None = None

    @property
    def outcomes(self) -> list[GameOutcome]:
        """Those between the game's own decks, which are what people play."""
        return self.league.outcomes if self.league else []

    @property
    def first_player(self) -> Estimate:
        return mean_score([b.score if b.went_first else 1 - b.score for b in self.outcomes])

    @property
    def choices(self) -> Counter[Choice]:
        return Counter(choice for outcome in self.outcomes for choice in outcome.choices)


def run_study(
    settings: StudySettings, jobs: int = 1, progress: Callable[[str, int], None] | None = None
) -> Study:
    """The same brief gives the same study for any `jobs`. Ctrl-C gives the stages finished."""
    shelf = active_shelf(settings.game)
    decks = [shelf.deck_list(key) for key in shelf.deck_names]
    deal(settings, (decks[0], decks[1]), 0)  # bad options are refused before any worker starts
    study, runner = Study(settings, Pool(shelf)), GameRunner(settings, jobs, progress)
    try:
        games = _games(settings, "league") if study.pool.slots else settings.games
        study.league = league = play_league(runner, "Deck against deck", decks, games, watch=True)
        if study.pool.slots:
            _study_cards(study, runner)
        else:  # a deck is its leader, so the league has already dealt every deck that there is
            meetings = league.meetings.items()
            samples = [(decks[a].cards, decks[b].cards, x) for (a, b), met in meetings for x in met]
            study.effects = Effects(study.pool, samples)
    except KeyboardInterrupt:
        study.interrupted = True
    study.played = runner.played
    return study


def _study_cards(study: Study, runner: GameRunner) -> None:
    settings, pool = study.settings, study.pool
    samples = play_random_decks(runner, "Screening cards", pool, _games(settings, "screen"))
    study.screen = study.effects = effects = Effects(pool, samples)
    if outliers := effects.outliers():
        fresh = play_random_decks(runner, "Retesting", pool, _games(settings, "retest"), outliers)
        samples += fresh
        study.outliers, study.retest = outliers, Effects(pool, fresh)
        study.effects = effects = Effects(pool, samples)

    beliefs = Beliefs(pool)
    beliefs.learn(samples)
    explore(runner, pool, beliefs, _games(settings, "search"))
    worths = beliefs.likeliest()
    stages = {stage: _games(settings, stage) for stage in ("playoff", "heats", "final")}
    study.top_decks = top = hold_finals(runner, pool, worths, **stages)

    weak = [key for key in effects.ranking(pool.cards) if effects.of[key].value < -MARGIN]
    study.weak = try_weak(runner, pool, worths, weak, _games(settings, "weak"))
    if top:
        games = _games(settings, "staples")
        study.staples = try_staples(runner, pool, worths, top.staples(), top.best, games)


def _games(settings: StudySettings, stage: str) -> int:
    return max(1, round(settings.games * SHARES[stage]))
