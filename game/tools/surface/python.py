"""The headless rules' public names and arguments, as python-surface.txt lists them.

Under each module's name stand its constants, functions and classes. `.name` is a member of the
class before it, `name=` is an optional argument or field, and those after `*` go by keyword only.
"""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterable, Iterator
from importlib import import_module
from inspect import Parameter
from types import ModuleType
from typing import TypeVar

_ENTRY = re.compile(r"^(\S+):$|([.\w]+)(?:\((.*?)\))?", re.MULTILINE | re.DOTALL)
_WORD = re.compile(r"[*\w]+=?")
_FIELDS = ("__struct_fields__", "__dataclass_fields__", "_fields")
_STARS: dict[object, str] = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}

Arguments = list[str] | None
"""None for what is not called."""


def parse(listing: str) -> dict[str, dict[str, Arguments]]:
    """By module and dotted name, the arguments."""
    modules: dict[str, dict[str, Arguments]] = {}
    names: dict[str, Arguments] = {}
    for entry in _ENTRY.finditer(listing):
        module, name, arguments = entry.groups()
        if module:
            names = modules[module] = {}
            continue
        if name.startswith("."):
            name = next(reversed(names)).partition(".")[0] + name
        names[name] = None if arguments is None else _WORD.findall(arguments)
    return modules


def breaches(listing: str) -> Iterator[str]:
    """Each listed name that has gone, or that refuses or misreads a call which it once took."""
    for module, names in parse(listing).items():
        for name, then in names.items():
            try:
                now = _arguments(import_module(module), name)
            except (ImportError, AttributeError):
                yield f"{module}.{name} is gone"
            else:
                if not _still_takes(then, now):
                    yield f"{module}.{_spelled(name, then)} has become {_spelled(name, now)}"


def extended(listing: str) -> str:
    """The listing as it is today, with whatever its modules have gained."""
    lines = []
    for path, listed in parse(listing).items():
        module, groups = import_module(path), {"": list[str]()}
        for name in dict.fromkeys((*_defined(module), *listed)):
            owner, dot, member = name.partition(".")
            group = owner if _is_code(module, owner) else ""
            spelled = _spelled(dot + member or owner, _arguments(module, name))
            groups.setdefault(group, []).append(spelled)
        lines.append(f"{path}:")
        for words in groups.values():
            lines += textwrap.wrap(
                " ".join(words), 100, initial_indent="  ", subsequent_indent=" " * 6
            )
    return "\n".join(lines) + "\n"


def _still_takes(then: Arguments, now: Arguments) -> bool:
    if then is None or now is None:
        return then == now

    def by_position(words: list[str]) -> list[str]:
        starred = (index for index, word in enumerate(words) if word.startswith("*"))
        return [word.rstrip("=") for word in words[: next(starred, None)]]

    kept = all(word in now or f"{word}=" in now for word in then if word != "*")
    optional = all(word in then or word[-1] == "=" or word[0] == "*" for word in now)
    return kept and optional and by_position(then) == by_position(now)[: len(by_position(then))]


def _spelled(name: str, arguments: Arguments) -> str:
    return name if arguments is None else f"{name}({', '.join(arguments)})"


def _is_code(module: ModuleType, name: str) -> bool:
    """A function or class of the game's own, and not a value or an alias of a type."""
    found = getattr(module, name)
    is_code = inspect.isclass(found) or inspect.isroutine(found)
    return is_code and found.__module__.startswith("game.")


def _arguments(module: ModuleType, name: str) -> Arguments:
    owner, _, member = name.partition(".")
    found = getattr(module, owner)
    if member:
        if not hasattr(found, member) and any(member in _members(each) for each in _own(found)):
            return None  # an instance has it
        found = getattr(found, member)
        if not (inspect.isfunction(found) or inspect.ismethod(found)):
            return None
    elif not _is_code(module, owner):
        return None
    words: list[str] = []
    for each in inspect.signature(found).parameters.values():
        if each.kind == Parameter.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        if each.name != "self":
            words.append(_STARS.get(each.kind, "") + each.name + "=" * (each.default != each.empty))
    return words


def _own(kind: type) -> list[type]:
    return [each for each in kind.__mro__ if each.__module__.startswith("game.")]


def _defined(module: ModuleType) -> Iterator[str]:
    for name in _bound(ast.parse(inspect.getsource(module)).body):
        if not isinstance(found := getattr(module, name), TypeVar):
            yield name
        if inspect.isclass(found) and _is_code(module, name):
            fields = {field for names in _FIELDS for field in getattr(found, names, ())}
            yield from (f"{name}.{each}" for each in _members(found) if each not in fields)


def _members(kind: type) -> list[str]:
    (tree,) = ast.parse(inspect.getsource(kind)).body
    assert isinstance(tree, ast.ClassDef)
    assigned = (
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    )
    return [*_bound(tree.body), *filter(_is_public, assigned)]


def _bound(statements: Iterable[ast.stmt]) -> Iterator[str]:
    names = []
    for statement in statements:
        match statement:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names.append(name)
            case ast.AnnAssign(target=ast.Name(id=name)):
                names.append(name)
            case ast.Assign(targets=targets):
                nodes = (node for target in targets for node in ast.walk(target))
                names += [node.id for node in nodes if isinstance(node, ast.Name)]
    return filter(_is_public, names)


def _is_public(name: str) -> bool:
    return not name.startswith("_")
