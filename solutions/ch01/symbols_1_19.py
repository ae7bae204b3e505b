"""The symbols of exercise 1.19, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive

SYMBOLS = Symbols(
    Size("D", "the dimension", [3, 5, 6, 7], indices="i"),
    Drawn("a", "the radius", positive()),
    Drawn("x", "any positive number", positive()),
    Defined(r"S_D = \frac{2 \pi^{D/2}}{\Gamma(D/2)}", "the area of the unit sphere"),
    Defined("V_D = S_D / D", "its volume", loose=True),
)
