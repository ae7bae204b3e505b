"""The symbols of exercise 3.18, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real, stacked

SYMBOLS = Symbols(
    Size("N", "the number of points", [5, 6], indices="n"),
    Size("M", "the number of features", [2, 3], indices="i j"),
    Drawn(r"\boldsymbol{\phi}_n", "a feature vector", real("M"), also=[r"\phi(x_n)"]),
    Drawn(r"\boldsymbol{\Phi}", "the design matrix", stacked(r"\phi_n")),
    Drawn("t_n", "a target", real()),
    Drawn(r"\mathbf{t}", "all targets", stacked("t_n")),
    Drawn(r"\mathbf{w}", "the weights", real("M")),
    Drawn(r"\alpha", "the prior precision", positive()),
    Drawn(r"\beta", "the noise precision", positive()),
    Defined(
        r"E(\mathbf{w}) = \frac{\beta}{2} \|\mathbf{t} - \Phi w\|^2 + \frac{\alpha}{2} w^T w",
        "the regularised error",
    ),
    Defined(r"\mathbf{A} = \alpha I_M + \beta \Phi^T \Phi", "the matrix in (3.80)"),
    Defined(r"\mathbf{m}_N = \beta A^{-1} \Phi^T \mathbf{t}", "the vector in (3.80)"),
    Defined(r"E_\mathrm{min} = E(m_N)", "the constant in (3.80)", also=[r"E_{\min}"]),
    gradient=r"\mathbf{w}",
    cases=[Case("at the minimum", "w = m_N")],
    goals=[r"A = \alpha I_M + \beta \Phi^T \Phi", r"m_N = \beta A^{-1} \Phi^T \mathbf{t}"],
)
