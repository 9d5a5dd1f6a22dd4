"""CP-13: a deck's quick bot games against a rival, played in a process of their own."""

from multiprocessing.connection import Connection

from game.background_job import BackgroundJob
from game.campaign.advice import PLAYER
from game.campaign.matchup import Matchup
from game.content.mods.active import active, lay
from game.errors import GameError
from game.lab.simulate import play_out
from game.rules.chance import derive_seed

STAND_IN = "ai:normal"
GAMES = 200
EFFORT = 0.25


def wins(matchup: Matchup, number: int, effort: float = EFFORT) -> bool:
    """Every deck gets the same deals, so a small change to one is not drowned by luck."""
    return PLAYER in play_out(matchup.deal(derive_seed("proof", number)), effort).winners


class DeckTester:
    """Counts a matchup's wins from a background job, which starts at once."""

    def __init__(self, matchup: Matchup, games: int) -> None:
        self.games, self.played, self.won = games, 0, 0
        self.job = BackgroundJob(_play, logged_as="A deck's test")
        self.job.send((active(), matchup, games))

    @property
    def running(self) -> bool:
        return self.job.running and self.played < self.games

    def poll(self) -> bool:
        """Says whether another game has ended. Raises `GameError`, once, if the job has failed."""
        was_running, results = self.job.running, self.job.poll()
        self.played += len(results)
        self.won += sum(results)
        if was_running and self.job.failure:
            raise GameError("The test's process stopped early. Start the test again.")
        return bool(results)


def _play(pipe: Connection) -> None:
    mods, matchup, games = pipe.recv()
    lay(mods)
    for number in range(games):
        pipe.send(wins(matchup, number))
