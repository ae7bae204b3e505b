"""The symbols of exercise 2.39, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real

SYMBOLS = Symbols(
    Size("N", "the number of points", [4, 5, 7], indices="n m i"),
    Drawn("x_n", "a point", real()),
    Drawn(r"\mu", "the unknown mean", real()),
    Drawn(r"\sigma", "the known standard deviation", positive()),
    Drawn(r"\mu_0", "the prior mean", real()),
    Drawn(r"\sigma_0", "the prior standard deviation", positive()),
    Defined(
        r"\mu_\mathrm{ML} = \frac{1}{N} \sum_n x_n",
        "the mean of the points",
        also=[r"\mu_{ML}", r"\bar{x}"],
    ),
    Defined(
        r"\sigma_N = (1 / \sigma_0^2 + N / \sigma^2)^{-1/2}", "the posterior standard deviation"
    ),
    Defined(
        r"\mu_N = \sigma_N^2 (\mu_0 / \sigma_0^2 + N \mu_{ML} / \sigma^2)", "the posterior mean"
    ),
    Defined(
        r"\sigma_{N-1} = (1 / \sigma_0^2 + (N - 1) / \sigma^2)^{-1/2}",
        "the standard deviation before the last point",
    ),
    Defined(
        r"\mu_{N-1} = \sigma_{N-1}^2 (\mu_0 / \sigma_0^2"
        r" + \frac{1}{\sigma^2} \sum_{n=1}^{N-1} x_n)",
        "the mean before it",
    ),
    gradient=r"\mu",
    cases=[Case("at the posterior's peak", r"\mu = \mu_N")],
    goals=[
        (
            r"1 / \sigma_N^2 = 1 / \sigma_{N-1}^2 + 1 / \sigma^2",
            r"\sigma_N^2 = \frac{\sigma^2 \sigma_{N-1}^2}{\sigma_{N-1}^2 + \sigma^2}",
        ),
        (
            r"\mu_N = \frac{\sigma^2 \mu_{N-1} + \sigma_{N-1}^2 x_N}{\sigma_{N-1}^2 + \sigma^2}",
            r"\mu_N = \sigma_N^2 (\mu_{N-1} / \sigma_{N-1}^2 + x_N / \sigma^2)",
        ),
    ],
)
