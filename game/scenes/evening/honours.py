"""What the inn will remember of an evening."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.games import SPECS
from game.storage.evening import Played, behind_after, marks_in


class Honour(NamedTuple):
    seat: int
    icon: str
    title: str
    why: str


def honours(played: Sequence[Played], champion: int) -> Iterator[Honour]:
    """The rarest first. The loser always has one."""
    loser, marks = 1 - champion, marks_in(played)
    scores = [marks_in(played[:games]) for games in range(len(played))]
    worst = max(scores, key=lambda score: score[loser] - score[champion])
    uphill = [each for at, each in enumerate(played) if behind_after(played[:at]) == each.winner]
    uphill = [each for each in uphill if each.winner is not None]
    if worst[loser] > worst[champion]:
        down = f"Was {worst[champion]} to {worst[loser]} down."
        yield Honour(champion, "skull", "Back from the Dead", down)
    elif not marks[loser]:
        yield Honour(champion, "star", "Clean Sweep", "Never lost a game.")
    else:
        yield Honour(champion, "lantern", "Front Runner", "Was never behind.")
    for seat in (champion, loser):
        wins = [each for each in uphill if each.winner == seat]
        if proud := next((each for each in wins if not each.favour), None):
            why = f"Won {SPECS[proud.game].short_title} from behind, with no favour."
            yield Honour(seat, "hero", "Stiff Neck", why)
        elif wins:
            yield Honour(seat, "clover", "Friends in High Places", f"Thank you, {wins[0].favour}.")
    if marks[loser] == marks[champion] - 1:
        yield Honour(loser, "hourglass", "By a Whisker", "Took it to the last game.")
    elif won := next((each for each in played if each.winner == loser), None):
        yield Honour(
            loser, "gold", "Moral Victor", f"Will always have {SPECS[won.game].short_title}."
        )
    else:
        yield Honour(loser, "heart", "Good Company", "Stayed to the end.")
