"""CP-21: how the player's errands stand, shown on the log button of the table in play."""

from game.campaign.campaign import Campaign
from game.campaign.errands import Attempt, attempts
from game.campaign.feats import feats_of
from game.scenes.screen import Screen
from game.ui import tips, widgets
from game.ui.markup import ICON

_BUTTON = "log"
_SECONDS = 2.4
_MARKS = {"unmet": ICON.hourglass, "met": ICON.tick, "missed": ICON.cross}


def in_words(attempt: Attempt) -> str:
    terms = " ".join(term.words for term in attempt.terms) or "Just win."
    missed = " Not this time." * (attempt.state == "missed")
    return f"{_MARKS[attempt.state]} {attempt.name}. {terms}{missed}"


class ErrandNotes:
    """Counts the errands that this match could meet, and says so when one of them moves on."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._counted: object = None
        self.attempts = self._count()

    def _count(self) -> list[Attempt]:
        campaign = self._campaign
        if not (campaign.sitting and campaign.progress.bout):
            return []
        feats = feats_of(campaign.sitting.match)
        return attempts(campaign.story, campaign.progress, campaign.progress.bout, feats)

    def catch_up(self, table: Screen) -> None:
        """Call it only once the table has shown every step, or it would tell what is coming."""
        sitting = self._campaign.sitting
        if not (self.attempts and sitting) or sitting.match.result:
            return
        if (last := sitting.match.steps[-1:]) != self._counted:
            self._counted, before, self.attempts = last, self.attempts, self._count()
            pairs = zip(before, self.attempts, strict=True)
            if news := [in_words(now) for then, now in pairs if _has_moved_on(then, now)]:
                self._announce(table, news)
            table.refresh()

    def show(self, table: Screen) -> None:
        states = [each.state for each in self.attempts if each.state != "missed"]
        if states and table.stage.is_shown(_BUTTON):
            badge = widgets.badge(str(len(states)), "green" if "met" in states else "plum", 14)
            table.stage.attach("errands", badge, _BUTTON, (14, -18))

    def _announce(self, table: Screen, news: list[str]) -> None:
        slip, button = tips.tip("", *news).words(340), table.stage.rect(_BUTTON)
        away = slip.size(table.stage.viewport.scale).y / 2 + 34
        y = button.centery + (away if button.top < 2 * away else -away)
        table.announce(slip, (button.centerx, y), _SECONDS)


def _has_moved_on(then: Attempt, now: Attempt) -> bool:
    """Nearing a limit is no news, and nor is one more round."""
    if then.state != now.state:
        return True
    return now.state == "unmet" and any(
        new.feat != "rounds" and new.is_a_goal and old.done < new.done <= new.amount
        for old, new in zip(then.terms, now.terms, strict=True)
    )
