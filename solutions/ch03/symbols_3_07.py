"""The symbols of exercise 3.7, for the step checker."""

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
    Drawn(r"\mathbf{S}_0", "the prior covariance", covariance("M")),
    Defined(r"\mathbf{S}_N = (S_0^{-1} + \beta \Phi^T \Phi)^{-1}", "the posterior covariance"),
    Defined(r"\mathbf{m}_N = S_N (S_0^{-1} m_0 + \beta \Phi^T \mathbf{t})", "the posterior mean"),
    Defined(
        r"p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t} | \Phi w, \beta^{-1} I_N)",
        "the likelihood",
        also=["p(t | w)"],
        loose=True,
    ),
    Defined(
        r"p(\mathbf{w} \mid \mathbf{t}) = \mathcal{N}(w | m_N, S_N)", "the posterior", loose=True
    ),
    gradient=r"\mathbf{w}",
    cases=[Case("at the mode", "w = m_N", aside=True)],
    goals=[
        (r"S_N^{-1} = S_0^{-1} + \beta \Phi^T \Phi", r"S_N = (S_0^{-1} + \beta \Phi^T \Phi)^{-1}"),
        r"m_N = S_N (S_0^{-1} m_0 + \beta \Phi^T \mathbf{t})",
    ],
)
