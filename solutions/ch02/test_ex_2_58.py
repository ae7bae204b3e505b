import numpy as np
import scipy
from hypothesis import given

from autograder.kit import (
    assert_close,
    law,
    literal,
    mistake,
    oracle,
    scales,
)

from .ex_2_58 import beta_statistics_covariance, gamma_statistics_covariance
from .shared_gamma_circle import (
    gamma_nodes,
)

parameters = {"a": scales(0.3, 15), "b": scales(0.3, 15)}
LOGITS = np.arange(-600, 601) / 5


@oracle
def under_gamma(a, b):
    x, weights = gamma_nodes(a, b)
    return np.cov([np.log(x), x], aweights=weights, bias=True)


@oracle
def under_beta(a, b):
    """The trapezoid rule in the logit of x, whose Jacobian is x (1 - x)."""
    u = -np.logaddexp(0, [-LOGITS, LOGITS])
    return np.cov(u, aweights=np.exp(a * u[0] + b * u[1]), bias=True)


@law(points=2)
@given(**parameters)
def test_gamma(student, a, b):
    """The gamma covariance matches numerical integration."""
    assert_close(student.gamma_statistics_covariance(a, b), under_gamma(a, b), "the covariance")


@law(points=2)
@given(**parameters)
def test_beta(student, a, b):
    """The beta covariance matches numerical integration."""
    assert_close(student.beta_statistics_covariance(a, b), under_beta(a, b), "the covariance")


def trigamma(z):
    return scipy.special.zeta(2, z)


ANSWERS = [
    literal(
        gamma_statistics_covariance=lambda a, b: [[trigamma(a), 1 / b], [1 / b, a / b**2]],
        beta_statistics_covariance=lambda a, b: [
            [trigamma(a) - trigamma(a + b), -trigamma(a + b)],
            [-trigamma(a + b), trigamma(b) - trigamma(a + b)],
        ],
    ),
    mistake(
        "ln x and x rise together. Differentiate in the natural parameter of x, which is not b.",
        gamma_statistics_covariance=lambda a, b: (
            gamma_statistics_covariance(a, b) * [[1, -1], [-1, 1]]
        ),
    ),
    mistake(
        "The two statistics are correlated: ln g has a mixed second derivative.",
        beta_statistics_covariance=lambda a, b: beta_statistics_covariance(a, b) * np.eye(2),
    ),
]
