"""A dream in progress: the run, the match that it may be in, and their file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from game.content.shelf import HUMAN, Choices
from game.match.match import Match
from game.rules.crystal import RULES
from game.rules.dream import bouts, feats, floors, play
from game.rules.dream.land import DREAMER, Land
from game.rules.dream.state import MOST_LIFE, Bout, Run
from game.storage.documents import Document, Format
from game.storage.fields import unknown_fields
from game.storage.home import dream_path
from game.storage.sittings import Score, Sitting, parse_sitting

FOE_BOT = "ai:normal"


class _Saved(msgspec.Struct):
    run: Run
    sitting: Any = None


@dataclass
class Dream:
    """A run, and its bout's match once that has begun."""

    run: Run
    sitting: Sitting | None = None

    def begin_bout(self, land: Land, seat: str = HUMAN) -> Sitting:
        bout, seats = self.run.step, (seat, FOE_BOT)
        assert isinstance(bout, Bout)
        if not self.sitting:
            setup, seed = bouts.setup_for(land, self.run, bout), bouts.seed_for(self.run)
            self.sitting = Sitting(Choices(seats), Match(RULES, setup, seats, seed), Score((0, 0)))
        return self.sitting

    def settle(self, land: Land) -> None:
        """Takes the finished match into the run."""
        assert self.sitting
        match, self.sitting = self.sitting.match, None
        assert match.result
        life, won = match.view(DREAMER).own.health, DREAMER in match.result.winners
        done = feats.of_match(step.events for step in match.steps)
        self.run = play.settle(land, self.run, life=max(won, life), won=won, done=done)

    def frozen(self) -> msgspec.Struct:
        return _Saved(self.run, self.sitting and self.sitting.frozen())


def _parse(fields: dict[str, Any]) -> Dream:
    """Raises `ValueError` for well-typed nonsense too, which must fail here and not in play."""
    saved = msgspec.convert(fields, _Saved)
    run, floor = saved.run, saved.run.floor
    cells = range(floor.board.columns * floor.board.rows)
    fits = (
        run.path
        and floor.tiles
        and len(floor.under) == len(cells)
        and all(tile.cell in cells for tile in floor.tiles)
        and all(place in range(len(floor.signs)) for place in floor.under)
        and all(sign.rooms for sign in floor.signs)
        and (run.ending or 0 < run.life <= run.most_life <= MOST_LIFE)
        and (run.ending or run.step or (not run.todo and floors.ways(floor)))
        and (saved.sitting is None or isinstance(run.step, Bout))
    )
    if not fits:
        raise ValueError("its run does not fit the rules")
    return Dream(run, None if saved.sitting is None else parse_sitting(RULES.key, saved.sitting))


DREAM = Format(
    "crystal-and-bone/dream",
    1,
    _parse,
    passed_over=lambda fields, dream, file: unknown_fields(fields, dream.frozen(), file),
)


def dream_file(home: Path) -> Document[Dream]:
    return Document(dream_path(home), DREAM)
