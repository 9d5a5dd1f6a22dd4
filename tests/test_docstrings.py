import ast
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "game"
EXEMPT = (
    *("ecs/", "scenes/table/", "scenes/lessons/"),
    *("scenes/screen.py", "scenes/tooltips.py", "scenes/keywords.py"),
    *("scenes/crystal/", "scenes/bash/", "scenes/shards/", "scenes/daggers/", "scenes/fortress/"),
)


def test_every_class_with_methods_says_what_it_is_for():
    classes = [
        (name, node)
        for path in PACKAGE.rglob("*.py")
        if not (name := path.relative_to(PACKAGE).as_posix()).startswith(EXEMPT)
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
        and any(isinstance(member, ast.FunctionDef) for member in node.body)
    ]
    assert classes
    assert [f"{name}: {node.name}" for name, node in classes if not ast.get_docstring(node)] == []
