"""The symbols of exercise 4.6, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Size, Subset, Symbols
from autograder.steps.draws import one_hot, real

SYMBOLS = Symbols(
    Size("N", "the number of points", [5, 7], indices="n"),
    Size("D", "the dimension", [3], indices="i j"),
    Size("K", "", [2], indices="k"),
    Drawn("r_{nk}", "", one_hot()),
    Subset(r"\mathcal{C}_k", "the points of class $k$", "r_{nk}"),
    Defined(r"N_k = \sum_n r_{nk}", "their number"),
    Drawn(r"\mathbf{x}_n", "a point", real("D"), also=[r"\mathbf{x}"]),
    Drawn(r"\mathbf{w}", "the weights", real("D")),
    Defined(r"\mathbf{m}_k = \frac{1}{N_k} \sum_{n \in C_k} \mathbf{x}_n", "a class mean"),
    Drawn("w_0", "the bias", real()),
    Defined(r"\mathbf{m} = \frac{1}{N} \sum_n \mathbf{x}_n", "the mean of all points"),
    Defined(r"t_n = r_{n1} N / N_1 - r_{n2} N / N_2", "a target"),
    Defined(
        r"\mathbf{S}_B = (\mathbf{m}_2 - \mathbf{m}_1) (\mathbf{m}_2 - \mathbf{m}_1)^T",
        "the between-class scatter",
        also=[r"\mathbf{S}_b"],
    ),
    Defined(
        r"\mathbf{S}_W = \sum_k \sum_{n \in C_k}"
        r" (\mathbf{x}_n - \mathbf{m}_k) (\mathbf{x}_n - \mathbf{m}_k)^T",
        "the within-class scatter",
        also=[r"\mathbf{S}_w"],
    ),
    Defined(r"E = \frac12 \sum_n (w^T x_n + w_0 - t_n)^2", "the sum-of-squares error"),
    gradient=r"\mathbf{w}",
    cases=[
        Case("with the best bias", "w_0 = -w^T m"),
        Case(
            "at the minimum",
            r"w = N (S_W + \frac{N_1 N_2}{N} S_B)^{-1} (m_1 - m_2)",
            "w_0 = -w^T m",
        ),
    ],
    goals=[r"(S_W + \frac{N_1 N_2}{N} S_B) w = N (m_1 - m_2)"],
)
