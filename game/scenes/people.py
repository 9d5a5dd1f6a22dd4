"""The names, faces and table talk of whoever sits in each seat."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.players import FACES, Player
from game.content.shelf import HUMAN
from game.content.talk import Mood

Sitter = Player | str
"""A player, or a seat's name, of which `HUMAN` is a guest."""


class Person(NamedTuple):
    """Whoever sits in a seat, as the screen names and shows them."""

    name: str
    who: str
    """A portrait."""
    tone: str
    skill: str = ""
    lines: dict[Mood, tuple[str, ...]] = {}  # noqa: RUF012 - never changed
    is_you: bool = False
    """The only human at the table, who has no name and is spoken to as "you"."""

    def says(self, mood: Mood, turn: int) -> str:
        """A line for the mood, which varies with `turn`. People speak for themselves."""
        lines = self.lines.get(mood, ("",))
        return lines[turn % len(lines)]


REGULARS = {
    "random": Person(
        "The Dodo",
        "inn/dodo",
        "green",
        "Random",
        {
            "greet": ("Awk?",),
            "ponder": ("(It is eating a piece.)", "(It stares past you.)", "Awk. Awk awk."),
            "gloat": ("(It has no idea that it did that.)", "Awk!"),
            "wince": ("(It seems pleased.)", "Awk…"),
            "win": ("(It will be insufferable.)",),
            "lose": ("(It has survived worse. Just.)",),
        },
    ),
    "ai:easy": Person(
        "Pip the Potboy",
        "inn/potboy",
        "blue",
        "Easy",
        {
            "greet": ("I've watched loads of games. From the sink.",),
            "ponder": ("Big numbers are good, right?", "Don't tell me. I know this.", "Ooh. Hm."),
            "gloat": ("Did I do that? I did that!", "Sorry! Not very sorry."),
            "wince": ("Is that allowed?", "That's coming out of my wages."),
            "win": ("I won? I'm telling everyone!",),
            "lose": ("Good game! Back to the pots.",),
        },
    ),
    "ai:normal": Person(
        "Marta",
        "inn/innkeeper",
        "gold",
        "Normal",
        {
            "greet": ("Sit down, dearie. Loser wipes the table.",),
            "ponder": (
                "Take your time. You pay by the night.",
                "I've seen better luck in a stew.",
                "Mind the candle, dearie.",
                "I could do this and pull a pint.",
            ),
            "gloat": ("That one's on the house.", "There, there. Have a biscuit."),
            "wince": ("Who taught you that? Was it me?", "Your room just got dearer."),
            "win": ("The cloth is behind the bar.",),
            "lose": ("Well played. I'll water your ale less.",),
        },
    ),
    "ai:hard": Person(
        "The Stranger",
        "inn/stranger",
        "teal",
        "Hard",
        {
            "greet": ("Do sit. I have all the time in the world.",),
            "ponder": (
                "I have seen how this ends. Several ways.",
                "You cannot read my face. I mislaid it.",
                "I feel it in my bones. Where else?",
            ),
            "gloat": ("My condolences.", "It comes to us all."),
            "wince": ("Ah. I almost felt that.", "How lively of you."),
            "win": ("Another century, another game.",),
            "lose": ("Splendid. I had forgotten surprise.",),
        },
    ),
    "ai:master": Person(
        "Deposit the Cat",
        "inn/cat",
        "violet",
        "Master",
        {
            "greet": ("(She has watched every game ever played here.)",),
            "ponder": ("(She appears to be asleep.)", "(One ear turns.)", "(She washes a paw.)"),
            "gloat": ("(She pushes something of yours off the table.)", "Mrrp."),
            "wince": ("(She meant to do that.)", "(The tail twitches.)"),
            "win": ("(She yawns, and takes your chair.)",),
            "lose": ("(She looks at you for the first time.)",),
        },
    ),
}
_ORDINALS = ("", " II", " III", " IV")


def people_in(seats: Sequence[str], players: Sequence[Player | None] = ()) -> list[Person]:
    """Someone for each seat. Those with no name, and bots of one kind, are numbered."""
    people, worn = [], {player.face for player in players if player}
    spare_faces = (face for face in FACES if face not in worn)
    for seat, kind in enumerate(seats):
        earlier = seats[:seat].count(kind)
        if kind == HUMAN:
            player = players[seat] if seat < len(players) else None
            name, face = (player.name, player.face) if player else ("", next(spare_faces))
            is_you = not name and seats.count(HUMAN) == 1
            name = name or ("You" if is_you else f"Player {earlier + 1}")
            people.append(Person(name, face, FACES.get(face, "ice"), is_you=is_you))
        else:
            regular = REGULARS[kind]
            people.append(regular._replace(name=regular.name + _ORDINALS[earlier]))
    return people


def introduced(sitter: Sitter) -> tuple[Person, str]:
    """Someone who has no seat yet, with a few words on what they are."""
    if isinstance(sitter, Player):
        return people_in([HUMAN], [sitter])[0], ""
    if sitter == HUMAN:
        return Person("A guest", "inn/guest_2", "stone"), "Not in the record"
    return REGULARS[sitter], f"Bot: {REGULARS[sitter].skill}"
