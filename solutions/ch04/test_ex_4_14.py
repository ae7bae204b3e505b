import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from autograder.kit import (
    assert_at_most,
    assert_close,
    assert_that,
    law,
    literal,
    mistake,
    oracle,
    right,
    scales,
    separable_data,
    sizes,
)


@st.composite
def problems(draw):
    data = draw(separable_data(sizes(1, 6), sizes(1, 4)))
    # Repeated points add their errors up, and tiny weights defeat a fixed large factor.
    copies = draw(st.sampled_from([1, 1, 2, 5]))
    length = draw(st.sampled_from([1, 1, 1, 10, 1e-2, 1e-5, 1e-9, 1e-13]))
    Phi, t = np.repeat(data["Phi"], copies, axis=0), np.repeat(data["t"], copies)
    return {"w": length * data["w"], "Phi": Phi, "t": t, "eps": draw(scales(1e-6, 1))}


@oracle
def error(w, Phi, t):
    return np.logaddexp(0, np.where(t == 1, -(Phi @ w), Phi @ w)).sum()


@law(points=3)
@given(problem=problems())
def test_witness(student, problem):
    """The result is a positive multiple of w whose cross-entropy is below eps."""
    w, Phi, t, eps = problem.values()
    v = student.scale_to_error(w, Phi, t, eps)
    assert_that(v.any(), "the result is zero, which is not a positive multiple of w")
    assert_close(v / abs(v).max(), w / abs(w).max(), "the result over its largest entry")
    # An answer that solves E = eps lands on either side of it by rounding.
    assert_at_most(error(v, Phi, t), eps, "its error", "eps", atol=1e-6 * eps)


def smallest_margin(w, Phi):
    return abs(Phi @ w).min()


def by_doubling(error):
    def scale_to_error(w, Phi, t, eps):
        while error(w, Phi, t) >= eps:
            w = 2 * w
        return w

    return scale_to_error


def printed_error(w, Phi, t):
    y = 1 / (1 + np.exp(-Phi @ w))
    return -np.sum(t * np.log(y) + (1 - t) * np.log(1 - y))


ANSWERS = [
    literal(
        scale_to_error=lambda w, Phi, t, eps: w * np.log(2 * len(t) / eps) / smallest_margin(w, Phi)
    ),
    right(
        scale_to_error=by_doubling(lambda w, Phi, t: np.logaddexp(0, (1 - 2 * t) * (Phi @ w)).sum())
    ),
    mistake(
        "Your loop stopped because the error became NaN, as 0 * log(0). Use np.logaddexp.",
        scale_to_error=by_doubling(printed_error),
    ),
    right(
        scale_to_error=lambda w, Phi, t, eps: (
            w * max(1e-3, -np.log(np.expm1(eps / len(t)))) / smallest_margin(w, Phi)
        )
    ),
    right(scale_to_error=lambda w, Phi, t, eps: w * 1e6 / smallest_margin(w, Phi)),
    mistake(
        "This brings each point's error below eps, but E is the sum over all N points.",
        scale_to_error=lambda w, Phi, t, eps: w * np.log(1 / eps) / smallest_margin(w, Phi),
    ),
    mistake(
        "The point nearest the boundary decides the scale: use the smallest margin.",
        scale_to_error=lambda w, Phi, t, eps: w * np.log(len(t) / eps) / abs(Phi @ w).max(),
    ),
    mistake(
        "No fixed factor is enough for every w: it must depend on the margins.",
        scale_to_error=lambda w, Phi, t, eps: w * 1e6,
    ),
]

EQUIVALENT = {
    "scale_to_error: np.log1p(len(t) / eps) -> len(t) / eps": "A larger multiple is a witness too.",
}
