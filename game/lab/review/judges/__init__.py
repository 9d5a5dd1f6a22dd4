"""Each game's judge."""

from game.lab.review.judge import AnyJudge
from game.rules.registry import GAMES, Registry, registry_of

_JUDGES: Registry[type[AnyJudge]] = registry_of(lambda spec: spec.judge)


def judge_of(game: str, seats: int) -> AnyJudge:
    """For one match: a judge may remember things about its set-up."""
    return _JUDGES[game](GAMES[game], seats)
