"""Running a notebook's cell with no kernel."""

import ast
from typing import Any


def cell_value(source: str, names: dict[str, Any], filename: str = "<cell>") -> object:
    """Run a cell among `names`, and return the value of its last line if that is an expression."""
    module = ast.parse(source, filename)
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    exec(compile(module, filename, "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), filename, "eval"), names)
    return None
