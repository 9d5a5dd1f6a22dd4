"""A bout of the Dream on the Crystal Clash table."""

from collections.abc import Callable
from contextlib import ExitStack
from random import Random

from game.content.talk import Mood
from game.rules.contract import Result
from game.rules.dream.land import FOE, Foe
from game.rules.dream.state import Bout
from game.scenes.dream.open_dream import OpenDream, claim_dream
from game.scenes.people import Person
from game.scenes.table.host import Host
from game.storage.replays import Rival
from game.storage.replays_folder import keep_replay

TONES = {"rival": "violet", "nightmare": "red", "keeper": "gold"}
_CLOTHS = {"rival": "#4a4a9c", "nightmare": "#7c2c50", "keeper": "#30306c"}
_LINES_A_MOOD = 3


def portrait_of(foe: Foe) -> str:
    return f"dream/{foe.id}"


class DreamHost(Host):
    """Saves into the dream, and goes straight back to it."""

    music = "dream"
    proclaims = False

    def __init__(self, opened: OpenDream) -> None:
        bout, sitting = opened.run.step, opened.dream.sitting
        assert sitting
        assert isinstance(bout, Bout)
        super().__init__(opened.app, sitting)
        self._opened, foe = opened, bout.foe
        lines: dict[Mood, tuple[str, ...]] = {
            "greet": (foe.greet,),
            "win": (foe.win,),
            "lose": (foe.lose,),
            "ponder": (foe.greet,),
        }
        for mood, said in opened.land.talk.items():
            lines[mood] = tuple(Random(foe.id).sample(said, min(_LINES_A_MOOD, len(said))))
        self.people[FOE] = Person(foe.name, portrait_of(foe), TONES[bout.rank], lines=lines)
        self.rival, self.cloth = Rival(foe.name, portrait_of(foe)), _CLOTHS[bout.rank]

    def claim(self) -> ExitStack:
        return claim_dream(self.app)

    def save(self) -> None:
        """A dreamt match has a replay, but no place in the record of wins."""
        if self.sitting.match.result:
            keep_replay(self.app.saver, self.app.home, self.sitting, self.rival)
        self._opened.save()

    def finish(self, result: Result, why: str, open_log: Callable[[], None]) -> None:
        before = self._opened.run
        self._opened.dream.settle(self._opened.land)
        self._opened.show(before)

    def leave(self) -> None:
        self._opened.leave()
