"""Showing the values that refute a step."""

import numpy as np

from autograder.steps.compare import Point
from autograder.steps.evaluate import Scope
from autograder.steps.formulas import Formula, Symbol
from autograder.steps.limits import Budget, Unread
from autograder.steps.model import World
from autograder.steps.values import Value, describe_shape, fit, magnitude

_MAX_SYMBOLS = 6


def describe_failure(left: Formula, right: Formula, point: Point, world: World) -> str:
    if not fit(point.left, point.right):
        shapes = describe_shape(point.left), describe_shape(point.right)
        return "The left side is {}, but the right side is {}.".format(*shapes)
    given = [f"{letter} = {index}" for letter, index in point.indices.items()]
    scope = Scope(point.sample, Budget())
    for symbol in list(dict.fromkeys(left.symbols + right.symbols))[:_MAX_SYMBOLS]:
        if not symbol.parameters and not symbol.name.startswith("∈"):
            given += _assignment(symbol, scope)
    close = magnitude(point.left - point.right) < 1e-3 * magnitude(point.left)
    left_value, right_value = (_format(v, 10 if close else 5) for v in (point.left, point.right))
    place = f" {world.case.meaning}" if world.case else ""
    values = f", with {', '.join(given)}" if given else ""
    return f"The left side is {left_value} but the right side is {right_value}{place}{values}."


def _assignment(symbol: Symbol, scope: Scope) -> list[str]:
    if symbol.body and symbol.body.order:
        return []
    try:
        each = [
            np.squeeze(scope.lookup((symbol, tuple(indices.values()))))
            for indices in scope.sample.assignments(symbol.indices)
        ]
    except (Unread, ArithmeticError, ValueError):
        return []  # The step used only some of its entries.
    shape = scope.sample.shape(symbol.indices.values()) + each[0].shape
    return [f"{symbol.name} = {_format(np.reshape(each, shape), 4)}"]


def _format(value: Value, digits: int) -> str:
    value = np.squeeze(value)
    if value.ndim == 0:
        return f"{value + 0.0:.{digits}g}"
    return f"[{', '.join(_format(row, digits) for row in value)}]"
