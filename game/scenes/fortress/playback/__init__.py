"""Plays events out on the table. Each kind of happening has a file, and `base` what they share."""

from game.scenes.fortress.playback.abilities import AbilitiesPlayback
from game.scenes.fortress.playback.fighting import FightingPlayback
from game.scenes.fortress.playback.finding import FindingPlayback
from game.scenes.fortress.playback.roaming import RoamingPlayback
from game.scenes.fortress.playback.rolling import RollingPlayback
from game.scenes.fortress.playback.surprises import SurprisesPlayback


class FortressPlayback(
    RoamingPlayback,
    FightingPlayback,
    AbilitiesPlayback,
    FindingPlayback,
    RollingPlayback,
    SurprisesPlayback,
):
    """Shows every event of a run."""
