import ast
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "game"


def test_every_class_with_methods_says_what_it_is_for():
    classes = [
        (path.relative_to(PACKAGE), node)
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
        and any(isinstance(member, ast.FunctionDef) for member in node.body)
    ]
    assert classes
    assert [f"{name}: {node.name}" for name, node in classes if not ast.get_docstring(node)] == []
