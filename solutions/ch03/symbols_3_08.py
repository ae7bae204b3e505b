"""The symbols of exercise 3.8, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import covariance, positive, real, stacked

SYMBOLS = Symbols(
    Size("N", "the number of points", [5, 6], indices="n"),
    Size("M", "the number of features", [2, 3], indices="i j"),
    Drawn(r"\boldsymbol{\phi}_n", "a feature vector", real("M"), also=[r"\phi(x_n)"]),
    Drawn(r"\boldsymbol{\Phi}", "the design matrix", stacked(r"\phi_n"), also=[r"\Phi_N"]),
    Drawn("t_n", "an earlier target", real()),
    Drawn(r"\mathbf{t}", "the earlier targets", stacked("t_n")),
    Drawn(r"\mathbf{w}", "the weights", real("M")),
    Drawn(r"\beta", "the noise precision", positive()),
    Drawn(r"\mathbf{m}_0", "the prior mean", real("M")),
    Drawn(r"\mathbf{S}_0", "the prior covariance", covariance("M")),
    Defined(r"\mathbf{S}_N = (S_0^{-1} + \beta \Phi^T \Phi)^{-1}", "the posterior covariance"),
    Defined(r"\mathbf{m}_N = S_N (S_0^{-1} m_0 + \beta \Phi^T \mathbf{t})", "the posterior mean"),
    Drawn(
        r"\boldsymbol{\phi}", "the new features", real("M"), also=[r"\phi_{N+1}", r"\phi(x_{N+1})"]
    ),
    Drawn("t", "the new target", real(), also=["t_{N+1}"]),
    Defined(r"\mathbf{S}_{N+1} = (S_N^{-1} + \beta \phi \phi^T)^{-1}", "the new covariance"),
    Defined(r"\mathbf{m}_{N+1} = S_{N+1} (S_N^{-1} m_N + \beta t \phi)", "the new mean"),
    Defined(r"\mathbf{P}_0 = S_0^{-1}", "the prior precision"),
    Defined(r"\mathbf{P}_N = S_N^{-1}", "the posterior precision"),
    Defined(r"\mathbf{P}_{N+1} = S_{N+1}^{-1}", "the new precision"),
    gradient=r"\mathbf{w}",
    cases=[Case("at the mode", "w = m_{N+1}", aside=True)],
    goals=[
        (r"P_{N+1} = P_N + \beta \phi \phi^T", r"S_{N+1}^{-1} = S_N^{-1} + \beta \phi \phi^T"),
        (
            r"m_{N+1} = P_{N+1}^{-1} (P_N m_N + \beta t \phi)",
            r"m_{N+1} = S_{N+1} (P_N m_N + \beta t \phi)",
            r"m_{N+1} = S_{N+1} (S_N^{-1} m_N + \beta t \phi)",
        ),
    ],
)
