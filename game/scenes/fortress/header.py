"""What is always in sight above the maze: the goals, the clues, the clock and the company."""

from functools import partial

from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.rules.fortress import goals, hunter, wording
from game.rules.fortress.cards import CUBE
from game.rules.fortress.secrets import suspects
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import NOWHERE, View
from game.rules.phrases import count
from game.scenes.fortress import cards, pieces, words
from game.scenes.fortress.board import Board
from game.scenes.fortress.input import FortressInput
from game.scenes.fortress.layout import HUD_Z
from game.scenes.fortress.secrecy import has_secrets, hides_secrets, showable
from game.scenes.fortress.staging import FortressMatch, FortressStaging
from game.ui import tips, widgets
from game.ui.cards import arch
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, WARNING
from game.ui.retouch import tinted
from game.ui.text import extra_room
from game.ui.tips import Tip

Note = tuple[str, str, Tip]
"""Two lines, and a tip."""

_STAGES = ("Stirring", "The hunter", "Faster hunt", "Last orders", "Closing time")
_SOON = 3
_SPEECH_REACH = 56
_NOTE_LETTERS = 22


def show_header(inputs: FortressInput, staging: FortressStaging) -> None:
    match, header = inputs.match, inputs.board.areas.header
    view, secrets = showable(match), _secrets(match)
    notes = {"objective": _objective(view), "quest": _quest(view), "boss": _boss(view)}
    if hides_secrets(match):
        notes |= {key: _kept_secret(title) for key, title in secrets.items()}
    shown = {key: note for key, note in notes.items() if note} | {"clock": _clock(view)}
    w = (header.w + 4) / len(shown)
    for index, (key, (first, second, tip)) in enumerate(shown.items()):
        urgent = key == "clock" and any(
            0 < start - view.round <= _SOON for start in view.setup.board.escalation
        )
        picture = pieces.note(w - 4, header.h, first, second, (GILT, WARNING if urgent else CREAM))
        at = (header.left + w * (index + 0.5) - 2, header.centery)
        press = inputs.toggle_secrets if key in secrets and match.legal else None
        hot, glow = Hotspot(press, tip=tip, rise=0), GILT if press and staging.looking else None
        inputs.screen.stage.show(key, picture, at, glow=glow, hot=hot)


def _secrets(match: FortressMatch) -> dict[str, str]:
    """The title of each note that the viewer keeps from the other people at the table."""
    view, found = match.view, {}
    if match.shared and has_secrets(view.setup) and not view.outcome:
        if view.own.quest and not view.own.quest_done:
            found["quest"] = "Quest"
        if any(axis not in hero.knows for axis in view.clues for hero in view.heroes):
            found["boss"] = f"Clues: {len(view.clues)} of {len(CUBE)}"
    return found


def _kept_secret(title: str) -> Note:
    about = "Press it on your turn, and your rivals are asked to look away until you move."
    return title, f"{ICON.lock} Take a look", tips.tip(title, about)


def _objective(view: View) -> Note:
    aim, about = view.setup.objective_of(view.seat), words.objective(view)
    tip = tips.tip(aim.name, about, widgets.quoted(aim.flavour))
    if not (figures := goals.objective_progress(view, view.seat)):
        return aim.name, about, tip
    done = figures[0] >= figures[1]
    return aim.name, "Reach an entrance!" if done else f"{figures[0]} of {figures[1]}", tip


def _quest(view: View) -> Note | None:
    hero, setup = view.own, view.setup
    quest = setup.quests.get(hero.quest or "")
    if not (quest and quest.goal):
        return None
    tip = tips.tip(
        quest.name, wording.quest_text(quest, setup.items), widgets.quoted(quest.flavour)
    )
    state = (
        "done" if hero.quest_done else f"{goals.progress(hero, quest.goal)} of {quest.goal.amount}"
    )
    task = wording.goal_text(quest.goal, setup.items)
    return f"Quest: {state}", task if len(task) <= _NOTE_LETTERS else quest.name, tip


def _boss(view: View) -> Note | None:
    if not view.setup.bosses:
        return None
    if view.boss:
        boss = view.setup.monsters[view.boss]
        clues = [boss.clue(axis) for axis in CUBE]
        lines = cards.clue_lines(view.setup, clues)
        tip = cards.KEYWORDS.tip(boss.name, " ".join(wording.monster_figures(boss)), *lines)
        return boss.name, " · ".join(clues), tip
    if view.secrecy == "unknowable":
        return "The boss", "Unknowable", tips.tip("The boss", "Only its lair will show it.")
    names = ", ".join(boss.name for boss in suspects(view))
    lines = cards.clue_lines(view.setup, view.clues.values()) or ["Each clue says what to prepare."]
    tip = tips.tip("Who is the boss?", *lines, f"The suspects: {names}.")
    found = " · ".join(view.clues.values()) or "Find the scrolls"
    return f"Clues: {len(view.clues)} of {len(CUBE)}", found, tip


def _clock(view: View) -> Note:
    """Once the hunter is in, it is he who matters."""
    board, closing = view.setup.board, hunter.closing_time(view.setup.board)
    steps = [
        f"Round {start}. {wording.ESCALATION[n]}" for n, start in enumerate(board.escalation, 1)
    ]
    steps.append(f"Round {closing}. {wording.CLOSING}")
    waits = (
        (name, start - view.round)
        for name, start in zip(_STAGES, (*board.escalation, closing), strict=True)
    )
    name, wait = next(((name, wait) for name, wait in waits if wait > 0), ("", 0))
    coming, title = (
        f"{name} in {count(wait, 'round')}" if wait else _STAGES[-1],
        f"Round {view.round}",
    )
    if view.hunter == NOWHERE:
        return title, coming, tips.tip("The danger grows", *steps)
    names = f"He has taken your name {view.own.warnings} of {hunter.WARNINGS} times."
    tip = tips.tip(f"The {hunter.NAME}", wording.HUNTER, names, *steps[view.stage :])
    if view.own.warnings:
        title += f" {ICON.skull * view.own.warnings}"
    if wait <= _SOON:
        return title, coming, tip
    if (rest := hunter.next_move(view) - view.round - 1) > 0:
        return title, f"He rests {count(rest, 'round')}", tip
    steps_off = len(hunter.trail(view)) - 1
    return title, f"He is {count(steps_off, 'cell')} off" if steps_off else "He is here", tip


def _race(view: View, seat: int) -> str:
    """How a rival is getting on with their objective."""
    figures = goals.objective_progress(view, seat) if view.setup.rivals else None
    return f"{view.setup.objective_of(seat).name}: {figures[0]} of {figures[1]}." if figures else ""


def show_companion(
    stage: Stage, match: FortressMatch, staging: FortressStaging, board: Board, seat: int
) -> None:
    """A hero's face at the edge of the maze, in the order of play, with what they have to say."""
    view, edge = showable(match), board.areas.view
    setup, hero = view.setup, view.heroes[seat]
    y = edge.top + 38 + (76 + extra_room(8)) * view.order.index(seat)
    card, key, sheet = setup.heroes[seat], ("companion", seat), sheet_of(setup, hero)
    face = arch(f"fortress/{card.id}", pieces.SEAT_TONES[seat], 64, 66)
    quest = setup.quests.get(hero.quest or "")
    tip = tips.tip(
        f"{card.name} ({match.people[seat].name})",
        f"Level {hero.level}. Persistence {sheet.persistence}, Brutality {sheet.brutality}, "
        f"Grace {sheet.grace}. {hero.gold} gold, {len(hero.hand)} intuition.",
        _race(view, seat),
        ", ".join(setup.items[item].name for item in hero.carried()),
        f"Cursed: {setup.curses[hero.curse].name}." if hero.curse else "",
        f"Quest: {wording.quest_text(quest, setup.items)}" if quest and not hero.quest_done else "",
    )
    find = partial(board.follow, hero.cell, always=True) if hero.cell != NOWHERE else None
    stage.show(
        key,
        face if hero.life else tinted(face, "#686070"),
        (edge.left + 40, y),
        HUD_Z,
        glow=GILT if seat == staging.actor else None,
        hot=Hotspot(find, tip=tip),
    )
    life = widgets.badge(f"{ICON.heart}{hero.life}", "dark", 16)
    stage.attach(("companion life", seat), life, key, (0, 28 + extra_room(4)))
    ledger = ("ledger", 0)
    crowded = stage.is_shown(ledger) and stage.rect(ledger).top < y + _SPEECH_REACH
    if staging.speech and staging.speech.seat == seat and not crowded:
        said, at = pieces.aside(staging.speech.words), (edge.left + 74, y)
        stage.show(("speech", seat), said, at, HUD_Z, anchor="midleft", fade=0.15, roomy=True)
