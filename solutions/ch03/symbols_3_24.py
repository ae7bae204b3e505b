"""The symbols of exercise 3.24, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import covariance, positive, real, stacked

EVIDENCE = (
    r"\frac{1}{(2\pi)^{N/2}} \frac{b_0^{a_0}}{b_N^{a_N}} \frac{\Gamma(a_N)}{\Gamma(a_0)}"
    r" \frac{|S_N|^{1/2}}{|S_0|^{1/2}}"
)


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
    Drawn(r"p(\mathbf{t})", "the evidence", stacked(EVIDENCE)),
    goals=[f"p(t) = {EVIDENCE}"],
)
