"""Whether a derivation arrives at what the exercise asks.

Every expression of a true chain has the goal's value, so values cannot tell. Each side of the goal
must also appear in the goal's own terms: σ - σ² does for σ(1 - σ), but e^{-a}/(1 + e^{-a})² not.
"""

from functools import lru_cache

from autograder.errors import UsageError
from autograder.steps.compare import Comparer
from autograder.steps.formulas import Formula
from autograder.steps.limits import Budget
from autograder.steps.model import Model, World

_CALCULUS = {"derivative", "integral", "expectation"}


@lru_cache(maxsize=256)
def goal_worlds(model: Model) -> dict[tuple[Formula, Formula], World]:
    """Where each form of a goal is true. One that is true nowhere is the author's error."""
    comparer = Comparer(model, Budget(10**9))
    found = {}
    for number, forms in enumerate(model.goals, 1):
        for form in forms:
            worlds = (World(case, model.conventions[0]) for case in model.cases)
            if not (world := next((w for w in worlds if comparer.agree(*form, w)), None)):
                raise UsageError(f"goal {number} does not hold for the declared symbols")
            found[form] = world
    return found


def _same_terms(side: Formula, goal: Formula, model: Model) -> bool:
    def terms(formula: Formula) -> set[object]:
        names = {s.name for s in formula.symbols if not s.is_size and s not in model.constants}
        return {*names, *(formula.operations & _CALCULUS)}

    return terms(side) == terms(goal)


def reaches(
    goal: tuple[Formula, Formula], world: World, established: list[Formula], comparer: Comparer
) -> bool:
    left, right = (
        {
            side
            for side in established
            if _same_terms(side, end, comparer.model) and comparer.alike(side, end, world)
        }
        for end in goal
    )
    return bool(left and right) and len(left | right) > 1
