"""What the fortress's scripts share: whose turn is shown, how fast, and what is said of it."""

from collections.abc import Sequence
from typing import Any

from game.content.talk import Mood
from game.ecs.effects import LUNGE_LANDS
from game.rules.contract import Event
from game.rules.fortress import events as e
from game.rules.fortress.state import NOWHERE, View
from game.scenes.fortress.board import Board
from game.scenes.fortress.staging import FortressMatch, FortressStaging, Speech
from game.scenes.screen import Screen, Script
from game.scenes.table.playback import Playback, shows
from game.scenes.table.words import Words
from game.ui.palette import CREAM, GILT, LEGAL, WARNING

QUIET = "All is quiet"
_BOT_HASTE, _FIGHT_HASTE = 2.5, 1.35
_NOT_NEWS = (
    e.RoundBegan,
    e.Walked,
    e.Listened,
    e.TileLaid,
    e.Contested,
    e.Equipped,
    e.Drew,
    e.IntuitionSpent,
    e.TalentsDrawn,
    e.SignSeen,
    e.SignsFaded,
    e.EventMet,
    e.EventChosen,
    e.HunterMoved,
)
_INTERRUPTIONS = (e.Met, e.TrapSprung, e.EventMet, e.RumourSettled, e.Escalated, e.Caught)
_CALLS: dict[type[Event], tuple[str, str, str]] = {
    e.Ambushed: ("Ambush!", WARNING, "stab"),
    e.Overreached: ("Overreached!", WARNING, "fall"),
    e.TrapSprung: ("A trap!", WARNING, "trap"),
    e.StanceTaken: ("En garde!", CREAM, "block"),
    e.Levelled: ("Level up!", GILT, "level_up"),
    e.CurseLifted: ("Cured!", LEGAL, "heal"),
    e.Helped: ("On my way!", LEGAL, "block"),
    e.Freed: ("Free!", LEGAL, "door"),
    e.Died: ("Fallen", WARNING, "death"),
}
"""Events that are a word over the hero, in a colour, with a sound."""
_SOUNDS: dict[type[Event], str] = {
    e.Equipped: "put_down",
    e.ItemLost: "put_down",
    e.IntuitionDrawn: "draw",
    e.IntuitionSpent: "card_swish",
    e.Used: "spell",
    e.TalentsDrawn: "card_swish",
    e.Paused: "page",
    e.Offered: "page",
    e.Answered: "click",
}


class BasePlayback(Playback[View, FortressStaging]):
    """Keeps the pace and the news, and shows the events that are only a word or a sound."""

    def __init__(
        self,
        screen: Screen,
        match: FortressMatch,
        staging: FortressStaging,
        words: Words[View],
        board: Board,
    ) -> None:
        super().__init__(screen, match, staging, words)
        self.board = board

    def begin(self, events: Sequence[Event]) -> None:
        staging, actor = self.staging, self.staging.actor
        if staging.looking:  # all may watch a move
            staging.looking = self.match.alone = False
            self.screen.cut()
        if self.match.is_human(actor):
            staging.news = ""
        usual = _FIGHT_HASTE if self.view.heroes[actor].fight else 1
        staging.haste = usual if self.dwells_on(actor) else _BOT_HASTE
        self._name_actor()

    def before(self, event: Event) -> None:
        staging = self.staging
        if isinstance(event, _INTERRUPTIONS):
            staging.goals.pop(getattr(event, "seat", self.match.viewer), None)
        if isinstance(event, e.Met | e.EventMet) and staging.dice_note.startswith(QUIET):
            staging.dice, staging.dice_note = [], ""
        if isinstance(event, e.Happened):  # with its rule, it would not fit on a line
            staging.news = event.effect.text
        elif not isinstance(event, _NOT_NEWS):
            staging.news = self.words.line(event) or staging.news

    def catch_up(self) -> None:
        """Brings the staging into line with a view that has just been replaced."""
        match, staging, view = self.match, self.staging, self.view
        if staging.speech and view.round > staging.speech.round + 1:
            staging.speech = None
        self.turn_to(staging.actor if view.outcome else match.mover)
        if contest := view.contest:
            sides = ((contest.own, False), (contest.foe, True))
            left = [e.Rolled(match.mover, "ed6", s.die, contest.kind, foe) for s, foe in sides]
            staging.contest, staging.dice = contest, staging.dice or left
        elif view.prompt not in ("strike", "critical"):
            staging.contest = None
        staging.narration, staging.entrance, staging.outcome = "", 0, None

    def dwells_on(self, seat: int) -> bool:
        """Whether a hero's turn is shown in full. Nobody should have to wait for a bot's."""
        return self.match.is_human(seat) or not self.match.humans

    def turn_to(self, seat: int) -> None:
        if seat != self.staging.actor:
            self.staging.actor, self.staging.dice = seat, []
            self.screen.stage.settle()  # or the last hero's numbers would float over the next
            self._name_actor()
        self.board.follow(self.view.heroes[seat].cell)

    def remark(self, seat: int, mood: Mood) -> None:
        if line := self.match.people[seat].says(mood, self.view.round):
            self.staging.speech = Speech(seat, line, self.view.round)

    def call(self, words: str, seat: int, colour: str = CREAM, *, over_foe: bool = False) -> None:
        if self.view.heroes[seat].cell != NOWHERE:
            at = self.board.foe_place(seat) if over_foe else self.board.hero_place(seat)
            if self.board.areas.view.collidepoint(at):
                self.fx.say(words, at - (0, 52), colour, 36 if self.board.is_staged else 28)

    def blow(self, seat: int, *, by_foe: bool) -> Script:
        """The lunge, up to the moment at which it lands."""
        board = self.board
        if self.view.heroes[seat].fight:
            target = board.hero_place(seat) if by_foe else board.foe_place(seat)
            striker = board.figure("foe" if by_foe else "hero", seat)
            self.fx.lunge(striker, target, 190 if board.is_staged else 34)
            yield LUNGE_LANDS

    def _name_actor(self) -> None:
        actor = self.staging.actor
        name = self.view.setup.heroes[actor].name
        self.staging.narration = "" if actor == self.match.viewer else f"{name}'s turn."

    @shows(*_CALLS)
    def _call_out(self, event: Any) -> Script:
        words, colour, sound = _CALLS[type(event)]
        self.call(words, event.seat, colour)
        self.screen.sound(sound)
        yield 0.5

    @shows(*_SOUNDS)
    def _make_sound(self, event: Event) -> None:
        self.screen.sound(_SOUNDS[type(event)])
