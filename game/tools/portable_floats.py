"""A mypy plugin that refuses arithmetic whose last digit depends on the Python or the system.

Where a bot rates two moves alike, that digit picks the move, and one seed gives two games.
"""

from collections.abc import Callable
from functools import partial

from mypy.errorcodes import ErrorCode
from mypy.plugin import FunctionContext, MethodContext, Plugin
from mypy.types import Instance, Type, UnionType, get_proper_type

_CODE = ErrorCode("portable-floats", "Check that a seed gives one game everywhere", "General")
_DECIDES_GAMES = (
    *("game.ai", "game.campaign", "game.match", "game.rules"),
    *("game.lab.campaign", "game.lab.simulate"),
)
_EXACT_TYPES = ("builtins.int", "builtins.bool", "fractions.Fraction")
_PORTABLE = {
    *(f"math.{name}" for name in ("copysign", "fabs", "fmod", "fsum", "prod", "sqrt")),
    *(f"statistics.{name}" for name in ("fmean", "mean", "median", "median_high", "median_low")),
    *(f"random.Random.{name}" for name in ("choice", "random", "uniform")),
    "_random.Random.random",
}
"""Of all in these modules that can give a float, those that are rounded alike everywhere."""
_MODULES = ("math.", "statistics.", "random.Random.")
_POWERS = ("builtins.pow", "builtins.float.__pow__", "builtins.float.__rpow__")
_USE_OURS = "Use exp, log or power from game.ai.portable, or math.sqrt."

Context = FunctionContext | MethodContext
Hook = Callable[[Context], Type]


class PortableFloats(Plugin):
    """Checks each call in the modules that decide how a game goes."""

    def get_function_hook(self, fullname: str) -> Hook | None:
        if fullname == "builtins.sum":
            return partial(_refuse_inexact, "sum of floats", "Use math.fsum.")
        if fullname == "statistics.fmean":
            return _refuse_weights
        if fullname in _POWERS:
            return partial(_refuse_inexact, "A float's power", _USE_OURS)
        if fullname.startswith(_MODULES) and fullname not in _PORTABLE:
            return partial(_refuse_float, fullname)
        return None

    get_method_hook = get_function_hook


def _refuse_inexact(what: str, fix: str, call: Context) -> Type:
    """A result of unknown type counts as a float."""
    if not all(name in _EXACT_TYPES for name in _type_names(call.default_return_type)):
        _refuse(what, fix, call)
    return call.default_return_type


def _refuse_float(what: str, call: Context) -> Type:
    if {"builtins.float", "statistics.NormalDist"} & set(_type_names(call.default_return_type)):
        _refuse(what, _USE_OURS, call)
    return call.default_return_type


def _refuse_weights(call: Context) -> Type:
    if call.args[1]:
        _refuse("fmean with weights", "Use math.fsum.", call)
    return call.default_return_type


def _refuse(what: str, fix: str, call: Context) -> None:
    module = call.api.path.replace("\\", ".").replace("/", ".")
    if any(f".{prefix}" in f".{module}" for prefix in _DECIDES_GAMES):
        errors = call.api.msg.errors
        # While mypy tries overloads, its watchers would swallow this as a mere mismatch.
        watchers, errors._watchers = errors._watchers, []
        call.api.fail(f"{what} differs between Pythons or systems. {fix}", call.context, code=_CODE)
        errors._watchers = watchers


def _type_names(kind: Type) -> list[str]:
    kind = get_proper_type(kind)
    if isinstance(kind, UnionType):
        return [name for each in kind.items for name in _type_names(each)]
    kind = getattr(kind, "fallback", kind)  # a literal's own type
    return [kind.type.fullname if isinstance(kind, Instance) else ""]


def plugin(version: str) -> type[Plugin]:
    return PortableFloats
