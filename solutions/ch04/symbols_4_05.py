"""The symbols of exercise 4.5, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Subset, Symbols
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
    Defined(r"y_n = \mathbf{w}^T \mathbf{x}_n", "a projected point", also=["y"]),
    Defined(r"m_k = \mathbf{w}^T \mathbf{m}_k", "a projected mean"),
    Defined(r"s_k = \sqrt{\sum_{n \in C_k} (y_n - m_k)^2}", "the root of a projected scatter"),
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
    Defined(
        r"\mathbf{S}_k = \sum_{n \in C_k} (x_n - \mathbf{m}_k) (x_n - \mathbf{m}_k)^T",
        "",
        loose=True,
    ),
    Defined(r"J(\mathbf{w}) = \frac{(m_2 - m_1)^2}{s_1^2 + s_2^2}", "Fisher's criterion"),
    gradient=r"\mathbf{w}",
    goals=[
        (
            r"J(w) = \frac{w^T S_B w}{w^T S_W w}",
            r"\frac{(m_2 - m_1)^2}{s_1^2 + s_2^2} = \frac{w^T S_B w}{w^T S_W w}",
        )
    ],
)
