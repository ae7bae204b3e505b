"""The symbols of exercise 2.3, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real

SYMBOLS = Symbols(
    Size("N", "the number of trials", [4, 5, 6], indices="m k j l n", start=0),
    Drawn(r"\mu", "the probability of a 1", real(low=0.2, high=0.8)),
    Defined(r"\operatorname{Bin}(m, N, \mu) = \binom{N}{m} \mu^m (1 - \mu)^{N - m}", ""),
    Drawn("x", "the polynomial's variable", positive()),
    Drawn("a", "a number", positive()),
    Drawn("b", "another", positive()),
    Defined(r"Z(a, b, N) = \sum_{m=0}^N \binom{N}{m} a^m b^{N - m}", "the sum"),
    cases=[
        Case("for x = a / b", "x = a / b"),
        Case("for x = b / a", "x = b / a"),
        Case("for the binomial distribution", r"a = \mu", r"b = 1 - \mu", "x = a / b", aside=True),
    ],
    goals=[
        r"\binom{N}{m} + \binom{N}{m - 1} = \binom{N + 1}{m}",
        (r"\sum_{m=0}^N \binom{N}{m} a^m b^{N - m} = (a + b)^N", "Z(a, b, N) = (a + b)^N"),
    ],
)
