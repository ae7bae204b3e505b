"""Ready-made ways to draw a symbol. Values are moderate, so that rounding hides no slip."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np


@dataclass(frozen=True)
class Draw:
    rng: np.random.Generator
    shape: tuple[int, ...]  # The ranges of the symbol's own indices.
    value: Callable[[str], Any]  # Of a formula in earlier symbols, with an axis per free index.
    length: Callable[[str], int]  # Of a vector that has a size's indices.

    def size(self, *dimensions: str) -> tuple[int, ...]:
        """The shape of all the symbol's values, if each has these dimensions."""
        return self.shape + tuple(map(self.length, dimensions))


Drawer = Callable[[Draw], Any]


def real(*dimensions: str, low: float = -1.5, high: float = 1.5) -> Drawer:
    """A number, or with `real("D")` a vector, or with `real("N", "M")` a matrix."""
    return lambda draw: draw.rng.uniform(low, high, draw.size(*dimensions))


def positive(*dimensions: str) -> Drawer:
    return real(*dimensions, low=0.4, high=2.5)


def probability() -> Drawer:
    return real(low=0.1, high=0.9)


def simplex() -> Drawer:
    """Positive numbers that sum to 1 over the last index."""

    def drawer(draw: Draw) -> Any:
        weights = positive()(draw)
        return weights / weights.sum(axis=-1, keepdims=True)

    return drawer


def covariance(dimension: str) -> Drawer:
    """A symmetric, well conditioned, positive definite matrix."""

    def drawer(draw: Draw) -> Any:
        import numpy as np

        root = draw.rng.uniform(-1, 1, draw.size(dimension, dimension))
        return root @ root.swapaxes(-1, -2) + 0.5 * np.eye(root.shape[-1])

    return drawer


def _labels(draw: Draw, classes: int) -> Any:
    return draw.rng.permutation(draw.shape[0]) % classes


def binary() -> Drawer:
    """For `t_n`: zeros and ones, with both present."""
    return lambda draw: _labels(draw, 2)


def one_hot() -> Drawer:
    """For `t_{nk}`: one class for each point. No class is empty if there are enough points."""

    def drawer(draw: Draw) -> Any:
        classes = draw.shape[1]
        return _labels(draw, classes)[:, None] == draw.rng.permutation(classes)

    return drawer


def stacked(formula: str) -> Drawer:
    """The vector of `t_n`, or the matrix whose rows are `\\phi_n`. Derivatives see a constant."""
    return lambda draw: draw.value(formula)


def unit_vectors() -> Drawer:
    """For `e_n`, with which to define a vector that derivatives see through."""

    def drawer(draw: Draw) -> Any:
        import numpy as np

        return np.eye(draw.shape[0])

    return drawer
