"""A side's house rules, which lie along its own rim of the table, in its crystal's colour."""

from functools import partial

from game.ecs.components import Hotspot, Key
from game.rules.crystal import wording
from game.rules.crystal.house import Standing
from game.rules.crystal.state import HOUSE, View
from game.rules.house import HouseRule
from game.scenes.crystal.forecast import Yield
from game.scenes.crystal.input import CrystalInput
from game.scenes.crystal.layout import CRYSTAL_TONES, half_of, key_of
from game.scenes.table import house
from game.ui import widgets
from game.ui.layout import spread
from game.ui.palette import LEGAL_GLOW, TONES

_WIDEST, _GAP = 200, 8


def show_rail(inputs: CrystalInput, seat: int, expected: Yield) -> None:
    """A rule that binds both sides lies on both rims, since it may stand differently for each."""
    match, stage, view = inputs.match, inputs.screen.stage, inputs.match.view
    rules = [rule for rule in view.setup.house if seat in rule.seats]
    area, own = half_of(seat, match.viewer).rail, seat == match.viewer
    face = TONES[CRYSTAL_TONES[seat]].shade
    step = min(_WIDEST, area.w / max(1, len(rules)))
    for rule, x in zip(rules, spread(len(rules), area.centerx, step), strict=True):
        source = HOUSE + rule.id
        key, in_force = key_of(view, seat, source), rule.binds(seat, view.sides[seat].moments)
        lit = own and bool(match.legal) and inputs.lights(source)
        press = partial(inputs.press_member, source) if lit else None
        tip = house.tip_of(match, rule, *_as_grown(view, seat, rule), in_force=in_force)
        stage.show(
            key,
            house.picture_of(rule, step - _GAP, area.h, face, in_force=in_force),
            (x, area.centery),
            house.HOUSE_Z,
            lift=6 if lit else 3,
            glow=LEGAL_GLOW if lit else None,
            hot=Hotspot(press, tip=tip, rise=2),
        )
        if own and (signs := expected.by_source.get(source)) and step >= area.h * 1.5:
            _show_forecast(inputs, key, signs)


def _show_forecast(inputs: CrystalInput, key: Key, signs: str) -> None:
    stage, badge = inputs.screen.stage, widgets.badge(signs, "green", 16).capped(1)
    stage.attach(("yield", key), badge, key, (stage.rect(key).w / 2 - 4, 14))


def _as_grown(view: View, seat: int, rule: HouseRule[Standing]) -> list[str]:
    times = view.sides[seat].grown.count(HOUSE + rule.id)
    return [
        f"Grown: {wording.standing_explained(wording.grown(e, times), view.figures(seat))}"
        for e in rule.effects
        if e.grows and times
    ]
