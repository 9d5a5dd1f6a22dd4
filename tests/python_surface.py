"""The headless rules' public names and arguments, as fixtures/python-surface.txt lists them.

Under each module's name stand its constants, functions and classes. `.name` is a member of the
class before it, `name=` is an optional argument or field, and those after `*` go by keyword only.
"""

import ast
import inspect
import re
import textwrap
from importlib import import_module
from inspect import Parameter
from typing import TypeVar

_ENTRY = re.compile(r"^(\S+):$|([.\w]+)(?:\((.*?)\))?", re.MULTILINE | re.DOTALL)
_WORD = re.compile(r"[*\w]+=?")
_FIELDS = ("__struct_fields__", "__dataclass_fields__", "_fields")
_STARS = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}


def parse(listing):
    """By module and dotted name, the arguments. What is not called has None."""
    modules = {}
    for entry in _ENTRY.finditer(listing):
        module, name, arguments = entry.groups()
        if module:
            names = modules[module] = {}
            continue
        if name.startswith("."):
            name = next(reversed(names)).partition(".")[0] + name
        names[name] = None if arguments is None else _WORD.findall(arguments)
    return modules


def breaches(listing):
    """Each listed name that has gone, or that refuses or misreads a call which it once took."""
    for module, names in parse(listing).items():
        for name, then in names.items():
            try:
                now = _arguments(import_module(module), name)
            except (ImportError, AttributeError):
                yield f"{module}.{name} is gone"
            else:
                if not (then == now or (None not in (then, now) and _still_takes(then, now))):
                    yield f"{module}.{_spelled(name, then)} has become {_spelled(name, now)}"


def extended(listing):
    """The listing as it is today, with whatever its modules have gained."""
    lines = []
    for path, listed in parse(listing).items():
        module, groups = import_module(path), {"": []}
        for name in dict.fromkeys((*_defined(module), *listed)):
            owner, dot, member = name.partition(".")
            group = owner if _is_code(module, owner) else ""
            spelled = _spelled(dot + member or owner, _arguments(module, name))
            groups.setdefault(group, []).append(spelled)
        lines.append(f"{path}:")
        for group in groups.values():
            lines += textwrap.wrap(
                " ".join(group), 100, initial_indent="  ", subsequent_indent=" " * 6
            )
    return "\n".join(lines) + "\n"


def _still_takes(then, now):
    def by_position(words):
        starred = (index for index, word in enumerate(words) if word.startswith("*"))
        return [word.rstrip("=") for word in words[: next(starred, None)]]

    kept = all(word in now or f"{word}=" in now for word in then if word != "*")
    optional = all(word in then or word[-1] == "=" or word[0] == "*" for word in now)
    return kept and optional and by_position(then) == by_position(now)[: len(by_position(then))]


def _spelled(name, arguments):
    return name if arguments is None else f"{name}({', '.join(arguments)})"


def _is_code(module, name):
    """A function or class of the game's own, and not a value or an alias of a type."""
    found = getattr(module, name)
    is_code = inspect.isclass(found) or inspect.isroutine(found)
    return is_code and found.__module__.startswith("game.")


def _arguments(module, name):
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
    words = []
    for each in inspect.signature(found).parameters.values():
        if each.kind == Parameter.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        if each.name != "self":
            words.append(_STARS.get(each.kind, "") + each.name + "=" * (each.default != each.empty))
    return words


def _own(kind):
    return [each for each in kind.__mro__ if each.__module__.startswith("game.")]


def _defined(module):
    for name in _bound(ast.parse(inspect.getsource(module)).body):
        if not isinstance(found := getattr(module, name), TypeVar):
            yield name
        if inspect.isclass(found) and _is_code(module, name):
            fields = {field for names in _FIELDS for field in getattr(found, names, ())}
            yield from (f"{name}.{each}" for each in _members(found) if each not in fields)


def _members(kind):
    (tree,) = ast.parse(inspect.getsource(kind)).body
    assigned = (
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    )
    return [*_bound(tree.body), *filter(_is_public, assigned)]


def _bound(statements):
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


def _is_public(name):
    return not name.startswith("_")
