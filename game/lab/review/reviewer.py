"""Reviews a replay in a process of its own, so that it costs the window no frames."""

from multiprocessing.connection import Connection

import msgspec

from game.background_job import BackgroundJob
from game.lab.review.analysis import Analysis
from game.lab.review.swings import findings
from game.storage.replays import Replay, parse_replay


class Reviewer:
    """Fills in a replay's `analysis` from a background job, which starts at once."""

    def __init__(self, replay: Replay) -> None:
        self.analysis = Analysis()
        self.job = BackgroundJob(_review, logged_as="The review")
        self.job.send_result_of(lambda: msgspec.json.encode(replay.frozen()))

    def poll(self) -> bool:
        """Says whether there is news."""
        was_running, found = self.job.running, self.job.poll()
        for finding in found:
            self.analysis.add(finding)
        return bool(found) or was_running != self.job.running


def _review(pipe: Connection) -> None:
    for finding in findings(parse_replay(msgspec.json.decode(pipe.recv())).timeline):
        pipe.send(finding)
