"""Strategies for valid, well-conditioned inputs that are short enough to read.

An array is filled from one drawn seed. Drawing each entry would be many times slower, and
Hypothesis's own `arrays` repeats one fill value, which makes most matrices singular.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from hypothesis import strategies as st

Size = int | st.SearchStrategy[int]

_SEEDS = st.integers(0, 2**62)
_PLACES = st.integers(1, 4)


def sizes(low: int, high: int) -> st.SearchStrategy[int]:
    """A named dimension: with `N = sizes(1, 6)`, every use of N in one case has one value."""
    return st.shared(st.integers(low, high), key=object())


def generators() -> st.SearchStrategy[np.random.Generator]:
    """A seeded NumPy generator, for use inside a composite strategy."""
    return _SEEDS.map(np.random.default_rng)


@st.composite
def _filled(draw: st.DrawFn, fill: Callable[..., Any], *shape: Size) -> Any:
    sides = tuple(side if isinstance(side, int) else draw(side) for side in shape)
    return fill(np.random.default_rng(draw(_SEEDS)), draw(_PLACES), sides)


def arrays(*shape: Size, low: float = -3, high: float = 3) -> st.SearchStrategy[np.ndarray]:
    """Entries in [low, high]. Now and then one of them is exactly low, high or 0."""
    edges = [low, high, 0] if low < 0 < high else [low, high]
    finer = max(0, -math.floor(math.log10((high - low) / 2)))

    def fill(rng: np.random.Generator, places: int, sides: tuple[int, ...]) -> np.ndarray:
        values = rng.uniform(low, high, math.prod(sides)).round(places + finer).clip(low, high)
        if places > 1 and values.size and rng.random() < 0.45:
            values[rng.integers(values.size)] = edges[rng.integers(len(edges))]
        return values.reshape(sides) + 0.0  # Adding zero turns -0.0 into 0.0.

    return _filled(fill, *shape)


def reals(low: float = -3, high: float = 3) -> st.SearchStrategy[float]:
    """A float in [low, high]: now and then exactly low, high or 0."""
    return arrays(low=low, high=high).map(float)


def scales(low: float = 0.2, high: float = 5) -> st.SearchStrategy[float]:
    """A positive float in [low, high], spread evenly over the orders of magnitude."""

    def fill(rng: np.random.Generator, places: int, sides: tuple[int, ...]) -> float:
        value = math.exp(rng.uniform(math.log(low), math.log(high)))
        return float(min(max(float(f"{value:.{places}e}"), low), high))

    return _filled(fill)


def counts(*shape: Size, low: int = 0, high: int = 9) -> st.SearchStrategy[np.ndarray]:
    """Whole numbers from low to high inclusive, as floats."""
    return _filled(lambda rng, _, sides: rng.integers(low, high + 1, sides).astype(float), *shape)


def labels(N: Size) -> st.SearchStrategy[np.ndarray]:
    """N targets, each 0.0 or 1.0."""
    return counts(N, low=0, high=1)


def one_hot(N: Size, K: Size, *, at_least: int = 0) -> st.SearchStrategy[np.ndarray]:
    """(N, K) one-hot rows with unbalanced classes, each of `at_least` points or more."""

    def fill(rng: np.random.Generator, places: int, sides: tuple[int, ...]) -> np.ndarray:
        N, K = sides
        free = rng.choice(K, N - K * at_least, p=rng.dirichlet(np.full(K, 2.0)))
        return np.eye(K)[rng.permutation([*np.repeat(range(K), at_least), *free]).astype(int)]

    return _filled(fill, N, K)


def probabilities(*shape: Size, joint: bool = False) -> st.SearchStrategy[np.ndarray]:
    """Positive entries that sum to 1 along the last axis or, if `joint`, over the whole table."""

    def fill(rng: np.random.Generator, places: int, sides: tuple[int, ...]) -> np.ndarray:
        rows, K = ((), math.prod(sides)) if joint else (sides[:-1], sides[-1])
        grains = 10 ** max(min(places, 3), len(str(2 * K)))
        weights = rng.dirichlet(np.full(K, 1.5), rows)
        return ((rng.multinomial(grains - K, weights) + 1) / grains).reshape(sides)

    return _filled(fill, *shape)


def covariances(D: Size) -> st.SearchStrategy[np.ndarray]:
    """Symmetric (D, D) matrices, correlated, with every eigenvalue at least 0.3."""

    def fill(rng: np.random.Generator, places: int, sides: tuple[int, ...]) -> np.ndarray:
        factor = rng.uniform(-1.2, 1.2, sides * 2).round(min(places, 2))
        return (factor @ factor.T + 0.3 * np.eye(sides[0])).round(4)

    return _filled(fill, D)


def least_singular_value(matrix: np.ndarray) -> float:
    """How far a matrix is from losing rank: the measure by which to reject a case."""
    return np.linalg.svd(matrix, compute_uv=False).min()


def design_matrices(N: Size, M: Size) -> st.SearchStrategy[np.ndarray]:
    """(N, M) matrices of full rank, with entries in [-2, 2] and singular values of 0.4 or more."""

    def fill(rng: np.random.Generator, places: int, sides: tuple[int, ...]) -> np.ndarray:
        while True:
            matrix = rng.uniform(-2, 2, sides).round(places) + 0.0
            if least_singular_value(matrix) >= 0.4:
                return matrix

    return _filled(fill, N, M)


def deficient_matrices(N: Size, M: Size) -> st.SearchStrategy[np.ndarray]:
    """(N, M) matrices of rank below M. The entries are whole, so rounding adds no rank."""

    def fill(rng: np.random.Generator, places: int, sides: tuple[int, ...]) -> np.ndarray:
        N, M = sides
        rank = M - 2 if M > 2 and rng.random() < 0.45 else M - 1
        return (rng.integers(-2, 3, (N, rank)) @ rng.integers(-2, 3, (rank, M))).astype(float)

    return _filled(fill, N, M)


def rotations(D: Size) -> st.SearchStrategy[np.ndarray]:
    """Orthogonal (D, D) matrices."""
    return _filled(lambda rng, _, sides: np.linalg.qr(rng.normal(size=sides * 2))[0], D)


@st.composite
def symmetric_matrices(draw: st.DrawFn, spectra: st.SearchStrategy[np.ndarray]) -> np.ndarray:
    """Symmetric matrices, to five places, whose eigenvalues are a vector drawn from `spectra`."""
    spectrum = draw(spectra)
    U = draw(rotations(len(spectrum)))
    matrix = U * spectrum @ U.T
    return ((matrix + matrix.T) / 2).round(5) + 0.0


@st.composite
def separable_data(
    draw: st.DrawFn, N: Size, M: Size, *, margin: float = 0.01
) -> dict[str, np.ndarray]:
    """`w`, `Phi` and `t`, with every point on its own side: (2t - 1) w^T phi >= margin."""
    w = draw(arrays(M).filter(lambda w: abs(w).max() > 0.2))
    Phi = draw(arrays(N, M).filter(lambda Phi: abs(Phi @ w).min() >= margin))
    return {"w": w, "Phi": Phi, "t": (Phi @ w > 0).astype(float)}
