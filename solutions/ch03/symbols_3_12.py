"""The symbols of exercise 3.12, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import covariance, positive, real, stacked

SYMBOLS = Symbols(
    Size("N", "the number of points", [5, 6], indices="n"),
    Size("M", "the number of features", [2, 3], indices="i j"),
    Drawn(r"\boldsymbol{\phi}_n", "a feature vector", real("M"), also=[r"\phi(x_n)"]),
    Drawn(r"\boldsymbol{\Phi}", "the design matrix", stacked(r"\phi_n")),
    Drawn("t_n", "a target", real()),
    Drawn(r"\mathbf{t}", "all targets", stacked("t_n")),
    Drawn(r"\mathbf{w}", "the weights", real("M")),
    Drawn(r"\beta", "the noise precision", positive()),
    Drawn(r"\mathbf{m}_0", "the prior mean", real("M")),
    Drawn(r"\mathbf{S}_0", "the prior's matrix", covariance("M")),
    Drawn("a_0", "the prior shape", positive()),
    Drawn("b_0", "the prior rate", positive()),
    Defined(r"\mathbf{S}_N = (S_0^{-1} + \Phi^T \Phi)^{-1}", "the posterior's matrix"),
    Defined(r"\mathbf{m}_N = S_N (S_0^{-1} m_0 + \Phi^T \mathbf{t})", "the posterior mean"),
    Defined("a_N = a_0 + N / 2", "the posterior shape"),
    Defined(
        r"b_N = b_0 + \frac12 (\mathbf{t}^T \mathbf{t} + m_0^T S_0^{-1} m_0 - m_N^T S_N^{-1} m_N)",
        "the posterior rate",
    ),
    Defined(r"\mathrm{Gam}(x, a, b) = b^a x^{a - 1} e^{-b x} / \Gamma(a)", ""),
    Defined(
        r"p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t} | \Phi w, \beta^{-1} I_N)",
        "the likelihood",
        also=["p(t | w)"],
        loose=True,
    ),
    Defined(
        r"\mathrm{prior} = \mathcal{N}(w | m_0, S_0 / \beta) \mathrm{Gam}(\beta, a_0, b_0)",
        "",
        also=[r"p(w, \beta)"],
        loose=True,
    ),
    Defined(
        r"p(\mathbf{w}, \beta \mid \mathbf{t})"
        r" = \mathcal{N}(w | m_N, S_N / \beta) \mathrm{Gam}(\beta, a_N, b_N)",
        "the posterior",
        loose=True,
    ),
    gradient=r"\mathbf{w}",
    cases=[Case("at the mode", "w = m_N", aside=True)],
    goals=[
        (r"S_N^{-1} = S_0^{-1} + \Phi^T \Phi", r"S_N = (S_0^{-1} + \Phi^T \Phi)^{-1}"),
        r"m_N = S_N (S_0^{-1} m_0 + \Phi^T \mathbf{t})",
        "a_N = a_0 + N / 2",
        (
            r"b_N"
            r" = b_0 + \frac12 (\mathbf{t}^T \mathbf{t} + m_0^T S_0^{-1} m_0 - m_N^T S_N^{-1} m_N)",
            r"b_N"
            r" = b_0 + \frac12 (\|\mathbf{t} - \Phi m_N\|^2 + (m_N - m_0)^T S_0^{-1} (m_N - m_0))",
            r"b_N = b_0 + \frac12 (\sum_n t_n^2 + m_0^T S_0^{-1} m_0 - m_N^T S_N^{-1} m_N)",
        ),
    ],
)
