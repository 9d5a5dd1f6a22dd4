"""Each game's judge."""

from game.lab.review.judge import AnyJudge
from game.rules.registry import GAMES, Registry

_JUDGES: Registry[type[AnyJudge]] = Registry(
    crystal="game.lab.review.judges.crystal:CrystalJudge",
    fortress="game.lab.review.judges.fortress:FortressJudge",
    bash="game.lab.review.judges.bash:BashJudge",
    shards="game.lab.review.judges.shards:ShardsJudge",
    daggers="game.lab.review.judges.daggers:DaggersJudge",
)


def judge_of(game: str, seats: int) -> AnyJudge:
    """For one match: a judge may remember things about its set-up."""
    return _JUDGES[game](GAMES[game], seats)
