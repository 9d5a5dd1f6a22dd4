"""CP-13: a deck's quick bot games against a rival, played in a process of their own."""

import logging
import traceback
from multiprocessing.connection import Connection

from game.campaign.advice import PLAYER
from game.campaign.matchup import Matchup
from game.child import HUNG_UP, Child
from game.content.mods.active import Mod, active, lay
from game.errors import GameError
from game.lab.simulate import play_out
from game.rules.chance import derive_seed

STAND_IN = "ai:normal"
GAMES = 200
EFFORT = 0.25


def wins(matchup: Matchup, number: int, effort: float = EFFORT) -> bool:
    """Every deck gets the same deals, so a small change to one is not drowned by luck."""
    return PLAYER in play_out(matchup.deal(derive_seed("proof", number)), effort).winners


def _report(pipe: Connection, mods: tuple[Mod, ...], matchup: Matchup, games: int) -> None:
    """Sends whether each game was won, or else a traceback."""
    try:
        lay(mods)
        for number in range(games):
            pipe.send(wins(matchup, number))
    except Exception:
        pipe.send(traceback.format_exc())


class DeckTester:
    """It starts at once. `poll` brings `won` and `played` up to date, and never waits."""

    def __init__(self, matchup: Matchup, games: int) -> None:
        self.games, self.played, self.won = games, 0, 0
        self._child = Child(_report, active(), matchup, games)

    @property
    def running(self) -> bool:
        return not self._child.pipe.closed

    def poll(self) -> bool:
        """Says whether another game has ended."""
        before = self.played
        try:
            while self.running and self._child.pipe.poll():
                if isinstance(won := self._child.pipe.recv(), str):
                    raise ChildProcessError(won)
                self.won += won
                self.played += 1
                if self.played == self.games:
                    self.stop()
        except HUNG_UP as error:
            self.stop()
            logging.getLogger(__name__).error("A deck's test stopped early.\n%s", error)
            raise GameError("The test's process stopped early. Start the test again.") from error
        return self.played > before

    def stop(self) -> None:
        self._child.stop()
