"""How long a player waits for a review, in processor time, which a busy machine does not skew."""

import multiprocessing
from time import process_time
from typing import NamedTuple

import msgspec

from game.lab.review.swings import Point, findings
from game.storage.replays import Replay, parse_replay
from game.storage.sittings import Sitting


class Waits(NamedTuple):
    """Seconds from asking."""

    line: float
    everything: float


def waits(sitting: Sitting) -> Waits:
    """The work of a `Reviewer`: making and sending the replay, a new process, and its findings."""
    asked = process_time()
    sent = msgspec.json.encode(Replay.of(sitting).frozen())
    preparing = process_time() - asked
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        line, everything = pool.apply(_since_the_process_began, (sent,))
    return Waits(preparing + line, preparing + everything)


def _since_the_process_began(sent: bytes) -> Waits:
    line = 0.0
    for finding in findings(parse_replay(msgspec.json.decode(sent)).timeline):
        if isinstance(finding, Point):
            line = process_time()
    return Waits(line, process_time())
