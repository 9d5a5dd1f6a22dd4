"""Reviews a replay in a process of its own, so that it costs the window no frames."""

from multiprocessing.connection import Connection

import msgspec

from game.background_job import BackgroundJob
from game.lab.review.analysis import Analysis
from game.lab.review.swings import findings
from game.storage.replays import Replay, parse_replay

_NEWS_EVERY = 0.25


class Reviewer:
    """Fills in a replay's `analysis` from a background job, which starts at once."""

    def __init__(self, replay: Replay) -> None:
        self.analysis = Analysis()
        self._since_news = 0.0
        self.job = BackgroundJob(_review, logged_as="The review")
        self.job.send_result_of(lambda: msgspec.json.encode(replay.frozen()))

    def advance(self, dt: float) -> bool:
        """As `poll`, but with news only a few times a second, since each costs a redrawing."""
        self._since_news += dt
        if self._since_news < _NEWS_EVERY or not self.poll():
            return False
        self._since_news = 0
        return True

    def poll(self) -> bool:
        """Says whether there is news."""
        was_running, found = self.job.running, self.job.poll()
        for finding in found:
            self.analysis.add(finding)
        return bool(found) or was_running != self.job.running


def _review(pipe: Connection) -> None:
    for finding in findings(parse_replay(msgspec.json.decode(pipe.recv())).timeline):
        pipe.send(finding)
