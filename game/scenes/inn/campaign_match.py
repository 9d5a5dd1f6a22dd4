"""A campaign match on a table, and what it came to."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.campaign.loot import Outcome, Verdict
from game.content.campaign.model import Challenge, Voice
from game.content.talk import Expression, Mood
from game.ecs.components import Hotspot
from game.rules.contract import Result
from game.rules.phrases import count
from game.scenes import routes
from game.scenes.inn import decor, errand_notes, faces
from game.scenes.inn.advice import hear_advice
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.overlay import Overlay
from game.scenes.people import Person
from game.scenes.registry import GAME_SCREENS
from game.scenes.screen import Screen
from game.scenes.table.host import Host
from game.storage.players import read_roster
from game.storage.replays import Replay, Rival
from game.ui import tips, widgets
from game.ui.art import looking
from game.ui.cards import arch, card_back
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL, MUTED, PAPER, WARNING
from game.ui.text import Style, fitted, label, paragraph

_VERDICTS: dict[Verdict, tuple[str, str]] = {
    "won": ("Victory!", "victory"),
    "lost": ("Defeat", "defeat"),
    "drawn": ("A draw", "draw"),
    "conceded": ("Conceded", "defeat"),
}
_RIVALS_FACES: dict[Verdict, Expression] = {"won": "lose", "lost": "win", "conceded": "win"}


def rival_in_person(challenge: Challenge, voice: Voice) -> Person:
    """One with no `talk` of their own still has a word for a hit."""
    lines: dict[Mood, tuple[str, ...]] = {"gloat": ("Ha!",), "wince": ("Oof.", "Well, now.")}
    lines.update(challenge.talk.items())
    lines["ponder"] = (voice.remark, *challenge.talk.get("ponder", ("Your move.", "Hm.")))
    lines |= {"greet": (voice.greet,), "win": (voice.win,), "lose": (voice.lose,)}
    return Person(challenge.name, challenge.portrait, "teal", lines=lines)


class CampaignHost(Host):
    """Runs a campaign's match: it saves into the campaign, and settles the result."""

    def __init__(self, opened: OpenCampaign) -> None:
        campaign = opened.campaign
        assert campaign.sitting
        assert campaign.progress.bout
        choices = campaign.sitting.choices
        if player := read_roster(opened.app.saver, opened.app.home).called(campaign.progress.name):
            campaign.sitting.choices = replace(
                choices, players=(player, None)[: len(choices.seats)]
            )
        super().__init__(opened.app, campaign.sitting)
        self._opened, self._errands = opened, errand_notes.ErrandNotes(campaign)
        challenge = campaign.story.challenges[campaign.progress.bout.challenge]
        self.cloth, self.music = challenge.cloth, challenge.music
        if challenge.voice:
            self.people[1] = rival_in_person(challenge, challenge.voice)
            self.rival = Rival(challenge.name, challenge.portrait)

    @property
    def asides(self) -> Sequence[str]:
        return [errand_notes.in_words(attempt) for attempt in self._errands.attempts]

    def show_over(self, table: Screen, ask_again: Callable[[], None] | None) -> None:
        if ask_again:
            self._errands.catch_up(table)
        self._errands.show(table)

    def claim(self) -> ExitStack:
        """The open campaign has one already."""
        return ExitStack()

    def save_sitting(self) -> None:
        self._opened.campaign.save()

    def finish(self, result: Result, why: str, open_log: Callable[[], None]) -> None:
        outcome = self._opened.settle()
        self.app.open(OutcomePanel(self._opened, outcome, why, open_log, self._review))

    def leave(self) -> None:
        self._opened.leave_the_table()

    def _review(self) -> None:
        """Trying a move again is free play, so it closes the campaign, whose loot waits."""
        routes.open_review(self.app, Replay.of(self.sitting, self.rival), self._opened.saves.close)


class OutcomePanel(Overlay):
    """Says what a campaign's match came to."""

    def __init__(
        self,
        opened: OpenCampaign,
        outcome: Outcome,
        why: str,
        open_log: Callable[[], None],
        review: Callable[[], None],
    ) -> None:
        super().__init__(opened.app)
        self._review = review
        self._opened, self._outcome, self._why, self._open_log = opened, outcome, why, open_log
        self.title, tune = _VERDICTS[outcome.verdict]
        self.sound(tune)
        self.pause_input()
        if outcome.verdict == "won":
            self.fx.confetti()

    def compose(self) -> None:
        area, show = self.panel(self.title, 1040, 540), self.stage.show
        outcome, campaign = self._outcome, self._opened.campaign
        challenge, x = outcome.challenge, area.left + 220
        show("why", paragraph(self._why, 780, Style(19, MUTED)), (area.centerx, area.top + 104))
        who = looking(challenge.portrait, _RIVALS_FACES.get(outcome.verdict, "plain"))
        show("face", arch(who, "teal", 200, 210), (x, area.top + 250), lift=6)
        name = widgets.plaque(fitted(challenge.name, 220, 21), 244, 44)
        show("name", name, (x, area.top + 368), 1, lift=3)
        notes = [(widgets.quoted(outcome.says), Style(23, PAPER, "italic"))]
        if outcome.coins:
            consoling = " for a good fight" * (outcome.verdict != "won")
            paid = f"{ICON.gold} +{count(outcome.coins, 'coin')}{consoling}"
            paid += f", {outcome.carried} of them carried out" * bool(outcome.carried)
            notes.append((paid, Style(24, GILT, "bold")))
        if cards := campaign.loot_count:
            waiting = "A card to turn over" if cards == 1 else f"{cards} cards to turn over"
            notes.append((f"{ICON.hero} {waiting}", Style(24, GILT, "bold")))
        if done := outcome.errands:
            notes.append((f"{ICON.tick} Done: {', '.join(done)}", Style(20, LEGAL)))
        if seal := outcome.seal:
            notes.append((f"{ICON.key} The {seal.name} is yours.", Style(20, GILT)))
        if outcome.forfeit:
            lost = campaign.story.cards[outcome.forfeit].name
            notes.append((f"You forfeit {lost}. Win here to get it back.", Style(20, WARNING)))
        width = 560 if outcome.forfeit or not self._show_prize(area) else 380
        blocks = tuple(paragraph(words, width, style, "left") for words, style in notes if words)
        if blocks:
            show(
                "notes",
                widgets.column(blocks, 16),
                (area.left + 400, area.top + 264),
                anchor="midleft",
            )
        if journal := GAME_SCREENS[challenge.game].journal:
            read, at = partial(journal.open, self.app, None, True), (area.left + 220, area.top + 56)
            self.button("journal", "The story", at, read, size=(200, 46))
        self._show_buttons(area.centerx, area.bottom - 62)

    def _show_prize(self, area: FRect) -> bool:
        """A new seal, the card that waits, or the one still to be won. Says if there is any."""
        campaign, show = self._opened.campaign, self.stage.show
        at = Vector2(area.right - 150, area.top + 256)
        if seal := self._outcome.seal:
            picture = decor.seal_of(self._outcome.challenge.game, True, 170)
            hot = Hotspot(tip=tips.tip(seal.name, seal.promise))
            show("prize", picture, at, lift=8, glow=GILT, hot=hot)
        elif campaign.loot:
            hot = Hotspot(self._opened.leave_the_table, focusable=False)
            show("prize", card_back(136, 200), at, lift=8, angle=5, glow=GILT, hot=hot)
        elif prize := campaign.offer(self._outcome.challenge.id).prize:
            hot = Hotspot(tip=faces.explained(prize[0]))
            show("prize", faces.face(prize[0], 220, 190), at, lift=6, hot=hot)
            show("unwon", label("Still to be won", 18, MUTED), at + Vector2(0, 126))
        return self.stage.is_shown("prize")

    def _show_buttons(self, x: float, y: float) -> None:
        campaign, key = self._opened.campaign, self._outcome.challenge.id
        waiting = campaign.loot or campaign.beats()
        onward = "Take your card" if campaign.loot else "To the inn"
        onward = "Go on" if campaign.ending_due else onward
        leave = self._opened.leave_the_table
        self.button("onward", onward, (x + 340, y), leave, size=(270, 62), main=True)
        self.button("log", "Log", (x - 420, y), self._open_log, size=(110, 52))
        self.button("review", "Luck, or me?", (x - 267, y), self._review, size=(186, 52))
        offer = campaign.offer(key)
        if campaign.advice(key):
            hear = partial(hear_advice, self._opened, key)
            self.button("advice", "Advice", (x - 94, y), hear, size=(150, 52))
        if not (waiting or offer.locked):
            self.button(
                "play_again",
                "Play again",
                (x + 88, y),
                lambda: self._opened.play(key),
                size=(196, 52),
            )

    def cancel(self) -> None:
        self._opened.leave_the_table()
