"""Small automatic changes to a reference. A good set of laws notices every one."""

import ast
import copy
from collections.abc import Iterator
from types import CodeType
from typing import Any, NamedTuple

_OPERATORS: dict[type, type] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Pow: ast.Mult,
    ast.MatMult: ast.Mult,
}
_COMPARISONS: dict[type, type] = {
    ast.Lt: ast.Gt,
    ast.Gt: ast.Lt,
    ast.LtE: ast.GtE,
    ast.GtE: ast.LtE,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
_PAIRS = [
    ("sum", "mean"),
    ("min", "max"),
    ("argmin", "argmax"),
    ("minimum", "maximum"),
    ("sin", "cos"),
    ("zeros", "ones"),
    ("log", "log2"),
]
_OTHER_NAME = dict(_PAIRS) | {b: a for a, b in _PAIRS}
_DROPPABLE = {"sqrt", "exp", "log", "log1p", "abs", "inv", "pinv", "gammaln", "transpose"}
_COMMUTATIVE = {"min", "max", "minimum", "maximum", "logaddexp", "hypot", "betaln", "convolve"}


class Mutant(NamedTuple):
    label: str
    function: str
    code: CodeType  # Defines the one changed function.


def _changed(node: Any, **fields: Any) -> Any:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _call_variants(node: ast.Call) -> Iterator[ast.AST]:
    name = getattr(node.func, "attr", getattr(node.func, "id", ""))
    if isinstance(node.func, ast.Attribute) and name in _OTHER_NAME:
        yield _changed(node, func=_changed(node.func, attr=_OTHER_NAME[name]))
    if name in _DROPPABLE and len(node.args) == 1:
        yield node.args[0]
    if len(node.args) >= 2 and name not in _COMMUTATIVE:
        yield _changed(node, args=[node.args[1], node.args[0], *node.args[2:]])
    if any(keyword.arg == "axis" for keyword in node.keywords):
        yield _changed(node, keywords=[k for k in node.keywords if k.arg != "axis"])


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            yield _changed(node, op=_OPERATORS[type(op)]())
            yield from (left, right)
        case ast.AugAssign(op=op) if type(op) in _OPERATORS:
            yield _changed(node, op=_OPERATORS[type(op)]())
        case ast.UnaryOp(ast.USub(), operand):
            yield operand
        case ast.Compare(ops=[op]) if type(op) in _COMPARISONS:
            yield _changed(node, ops=[_COMPARISONS[type(op)]()])
        case ast.Attribute(value, "T"):
            yield value
        case ast.Call():
            yield from _call_variants(node)
        case ast.Return(ast.Tuple([first, second, *rest]) as parts):
            yield _changed(node, value=_changed(parts, elts=[second, first, *rest]))
        case ast.arguments(args=names):
            for i in range(len(names) - 1):
                yield _changed(node, args=[*names[:i], names[i + 1], names[i], *names[i + 2 :]])


def _constant_variants(node: ast.AST) -> Iterator[ast.AST]:
    """A changed constant is labelled by the expression around it, where it can be recognised."""
    for field, place, child in _children(node):
        if isinstance(child, ast.Constant) and isinstance(child.value, int | float):
            value = child.value
            if isinstance(value, bool):
                other: float = not value
            else:
                other = 0 if value == 1 and getattr(node, "arg", "") == "axis" else value + 1
            yield _replaced(node, field, place, _changed(child, value=other))


def _children(node: ast.AST) -> Iterator[tuple[str, int | None, ast.AST]]:
    for field, value in ast.iter_fields(node):
        if isinstance(value, list):
            yield from ((field, i, v) for i, v in enumerate(value) if isinstance(v, ast.AST))
        elif isinstance(value, ast.AST) and field not in ("returns", "annotation"):
            yield field, None, value


def _replaced(node: ast.AST, field: str, place: int | None, child: ast.AST) -> Any:
    if place is None:
        return _changed(node, **{field: child})
    siblings = getattr(node, field)
    return _changed(node, **{field: [*siblings[:place], child, *siblings[place + 1 :]]})


def _show(node: ast.AST) -> str:
    if isinstance(node, ast.arguments):
        return f"({', '.join(name.arg for name in node.args)})"
    return ast.unparse(node).partition("\n")[0]


def _mutations(node: ast.AST) -> Iterator[tuple[str, Any]]:
    for variant in (*_variants(node), *_constant_variants(node)):
        if _show(node) != _show(variant):
            yield f"{_show(node)} -> {_show(variant)}", variant
    for field, place, child in _children(node):
        for label, variant in _mutations(child):
            yield label, _replaced(node, field, place, variant)


def mutants(reference: str) -> Iterator[Mutant]:
    for node in ast.parse(reference).body:
        if isinstance(node, ast.FunctionDef):
            for label, variant in _mutations(node):
                code = compile(ast.Module([variant], []), "<mutant>", "exec")
                yield Mutant(f"{node.name}: {label}", node.name, code)
