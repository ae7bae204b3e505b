import math
from random import Random

import numpy as np
import pytest
import scipy

from autograder import kit
from autograder.cases.provider import case_context
from autograder.kit.comparing import Mismatch


def drawn(strategy):
    for seed in range(200):
        with case_context(Random(seed)) as context:
            yield context.data.draw(strategy)


def test_matrices_are_well_conditioned_and_not_trivial():
    covariances = list(drawn(kit.covariances(4)))
    assert all(np.linalg.eigvalsh(S)[0] > 0.29 and (S == S.T).all() for S in covariances)
    assert np.mean([abs(S[0, 1]) > 0.05 for S in covariances]) > 0.9
    assert all(np.linalg.cond(Phi) < 20 for Phi in drawn(kit.design_matrices(4, 4)))


def test_bounds_are_kept_and_reached():
    values = list(drawn(kit.reals(-2, 5)))
    assert (min(values), max(values), 0 in values) == (-2, 5, True)


def test_distributions_and_labels_are_valid():
    assert all(np.allclose(p.sum(1), 1) and p.min() > 0 for p in drawn(kit.probabilities(3, 6)))
    assert all(
        (T.sum(1) == 1).all() and T.sum(0).min() >= 2 for T in drawn(kit.one_hot(9, 3, at_least=2))
    )


def test_numerical_oracles_meet_closed_forms():
    close = np.testing.assert_allclose
    close(kit.integrate(lambda x: np.exp(-(x**2)), -np.inf, np.inf), math.sqrt(math.pi))
    close(kit.integrate(lambda x: x**-0.5 * np.exp(-x), 0, np.inf), math.sqrt(math.pi))
    close(kit.integrate(np.sin, 0, np.pi), 2)
    close(kit.gradient(lambda v: v * v[0], np.array([2.0, 3.0])), [[4, 0], [3, 2]], atol=1e-9)
    close(
        kit.hessian(lambda v: v[0] ** 2 * v[1], np.array([2.0, 3.0])), [[6, 4], [4, 0]], atol=1e-7
    )
    close(kit.maximise(lambda x: -np.cosh(x - 3), 0.0), 3)
    mean, S = np.array([1.0, -1.0]), np.array([[2.0, 0.5], [0.5, 1.0]])
    x, p = kit.gauss_hermite(mean, S, points=3)
    close((x - mean).T * p @ (x - mean), S)
    close(kit.gaussian_log_density(x, mean, S), scipy.stats.multivariate_normal(mean, S).logpdf(x))


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        (np.nan, np.nan),
        (1.0, np.inf),
        (np.inf, 1.0),
        (1.0, [1.0, 1.0]),
        ([[1.0]], [1.0]),
        (1.00001, 1.0),
    ],
)
def test_what_is_not_close(actual, expected):
    with pytest.raises(Mismatch), np.errstate(all="ignore"):
        kit.assert_close(actual, expected)
