import numpy as np
import scipy
from hypothesis import given
from hypothesis import strategies as st

from autograder.kit import (
    arrays,
    assert_at_most,
    assert_close,
    assert_that,
    law,
    literal,
    mistake,
    oracle,
    reals,
    right,
    scales,
    sizes,
    symmetric_matrices,
)

D = sizes(2, 5)


@st.composite
def spectra(draw, least):
    """A small negative eigenvalue hides behind a positive diagonal; two, behind the determinant."""
    gaps = draw(arrays(draw(D) - 1, low=0.05, high=2))
    return draw(least) + np.r_[0, gaps.cumsum()]


@oracle
def largest_shift(Sigma):
    """Bisects for the largest c at which Sigma - c I has a Cholesky factor."""
    low, high, identity = -4.0, 4.0, np.eye(len(Sigma))
    for _ in range(40):
        c = (low + high) / 2
        _, failed = scipy.linalg.lapack.dpotrf(Sigma - c * identity)
        low, high = (low, c) if failed else (c, high)
    return c


@oracle
def form_per_length(a, Sigma):
    a = a / abs(a).max()
    return a @ Sigma @ a / (a @ a)


@law(points=2)
@given(Sigma=symmetric_matrices(spectra(reals(-3, 3))))
def test_floor(student, Sigma):
    """c is the least value of a^T Sigma a over unit vectors."""
    assert_close(student.quadratic_form_floor(Sigma), largest_shift(Sigma), "c")


@law(points=2)
@given(Sigma=symmetric_matrices(spectra(scales(0.0011, 3).map(lambda size: -size))))
def test_witness(student, Sigma):
    """The vector is not 0, and a^T Sigma a is not positive."""
    a = student.nonpositive_direction(Sigma)
    assert_that(a.any(), "the result is 0, which the definition excludes")
    assert_at_most(form_per_length(a, Sigma), 0, "a^T Sigma a / a^T a")


def first_negative(Sigma):
    lam, U = np.linalg.eig(Sigma)
    return U[:, lam < 0][:, 0]


ANSWERS = [
    literal(
        quadratic_form_floor=lambda Sigma: min(np.linalg.eig(Sigma)[0]),
        nonpositive_direction=first_negative,
    ),
    right(nonpositive_direction=lambda S: 50 * (e := np.linalg.eigh(S))[1] @ (e[0] < 0)),
    mistake(
        "The diagonal gives the form along the axes only. It can be lower in other directions.",
        quadratic_form_floor=lambda Sigma: np.diag(Sigma).min(),
    ),
    mistake(
        "Signs matter: the eigenvalue nearest to 0 need not be the lowest.",
        quadratic_form_floor=lambda Sigma: abs(np.linalg.eigvalsh(Sigma)).min(),
    ),
    mistake(
        "NumPy returns the eigenvectors as columns, and this is a row.",
        nonpositive_direction=lambda Sigma: np.linalg.eigh(Sigma)[1][0],
    ),
    mistake(
        "A matrix can have a positive diagonal and a negative eigenvalue: no axis need work.",
        nonpositive_direction=lambda Sigma: np.eye(len(Sigma))[np.diag(Sigma).argmin()],
    ),
]
