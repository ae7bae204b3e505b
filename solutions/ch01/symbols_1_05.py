"""The symbols of exercise 1.5, for the step checker."""

from autograder.steps import Defined, Random, Size, Symbols


def three_values(draw):
    return draw.rng.uniform(-1.5, 1.5, 3), draw.rng.dirichlet([4, 4, 4])


SYMBOLS = Symbols(
    Size("M", "the order of the polynomial", [2, 3], indices="i j k l", start=0),
    Random("x", "a random variable", three_values),
    Defined("f(x) = e^x + x", "any function of it", loose=True),
    Defined(r"m_k = \mathbb{E}[x^k]", "a moment"),
)
