"""Reading integrals and derivatives."""

import math

from autograder.steps import patterns
from autograder.steps.formulas import (
    Formula,
    Symbol,
    multiply,
    negate,
    number,
    operation,
    reference,
)
from autograder.steps.limits import Unread
from autograder.steps.readings.reader import Reader
from autograder.steps.readings.scripts import at_bracket, scripted
from autograder.steps.syntax import Factor, Run
from autograder.steps.vocabulary import Known


def integral(reader: Reader, factor: Factor, rest: Run) -> tuple[Formula, Run]:
    depth = 1
    for end, inner in enumerate(rest[:-1]):
        depth += (inner.head.text == "∫") - (inner.head.text == "d")
        if depth == 0 and rest[end + 1].head.kind == "NAME" and not rest[end + 1].scripts:
            break
    else:
        raise Unread("an integral's variable was not found")
    if factor.head.sub and len(factor.scripts) == 1 and factor.scripts[0].power:
        bounds = reader.tokens(factor.head.sub), reader.expression(factor.scripts[0].power)
    else:
        reader.doubt = "an integral has no limits"
        bounds = number(-math.inf), number(math.inf)
    name, outer = rest[end + 1].head, reader.local
    if not isinstance(name, Known) or name.meanings[0].spelling.is_alias:
        reader.local = outer | {str(name): Symbol(str(name))}
    variable = reader.product(rest[end + 1 : end + 2])
    integrand, rest = rest[:end], rest[end + 2 :]
    if not integrand and rest and rest[0].head.kind != "SLASH":
        # Physicists write the differential first.
        run = rest[1:] if rest[0].head.kind == "TIMES" else rest
        if reader.choose(("differential", run), (True, False)):
            integrand, rest = reader.scope(run, is_linear=True)
    body = reader.product(integrand) if integrand else number(1)
    reader.local = outer
    if variable.operation != "symbol":
        raise Unread(f"an integral over `{name}` is not understood")
    return operation("integral", body, variable, *bounds), rest


def derivative(reader: Reader, factor: Factor, rest: Run) -> tuple[Formula, Run] | None:
    head, scripts = factor.head, factor.scripts
    body: Run
    if head.kind == "NAME" and (head.text == "∇" or (head.text == "∂" and head.sub)):
        if not (head.sub or reader.vocabulary.gradient):
            raise Unread("`∇` needs a subscript here")
        variables = [reader.tokens(head.sub or reader.vocabulary.gradient)] * patterns.order(
            scripts
        )
        body, scripts = (), tuple(script for script in scripts if not script.power)
    elif fraction := patterns.leibniz(factor):
        body, variables = fraction[0][1:], _variables(reader, *fraction)
    elif patterns.is_differential(factor) and (slash := patterns.slash(rest)) is not None:
        body, variables = rest[:slash], _variables(reader, (factor,), rest[slash + 1 : slash + 3])
        scripts, rest = (), rest[slash + 3 :]
    else:
        return None
    if not body:
        body, rest = reader.scope(rest)
    formula = reader.product(body)
    if formula.operation == "apply" and len(formula.symbols) == 1:
        reader.doubt = "this may be the derivative at a point"
    point = _point_in_call(formula, variables[0])
    if point and reader.choose(("point", formula), (True, False)):
        formula = _with_variable(formula, point, variables[0])
    else:
        point = None
    for variable in reversed(variables):
        formula = _differentiate(reader, formula, variable)
    if point:
        formula = operation("at", formula, variables[0], point)
    if not all(symbol.is_number for symbol in variables[0].symbols):
        # Some write a gradient as a row, and a Jacobian the other way round.
        formula = reader.choose(("layout", formula), (formula, operation("transpose", formula)))
    if scripts:
        return scripted(reader, formula, scripts), rest
    return at_bracket(reader, formula, rest, variables[0])


def _point_in_call(body: Formula, variable: Formula) -> Formula | None:
    """The c of `d f(c) / dx`, which stands in the place of x and does not vary with it."""
    for part in body.walk():
        if part.operation == "apply" and variable.value in part.value.parameters:
            place = len(part.value.indices) + part.value.parameters.index(variable.value)
            if variable.value not in part.arguments[place].reaches:
                return part.arguments[place]
    return None


def _with_variable(body: Formula, point: Formula, variable: Formula) -> Formula:
    """With the variable back in each call that has the point in its place."""
    arguments = tuple(
        variable
        if body.operation == "apply" and part == point
        else _with_variable(part, point, variable)
        for part in body.arguments
    )
    return Formula(body.operation, arguments, body.value)


def _variables(reader: Reader, numerator: Run, denominator: Run) -> list[Formula]:
    """Of `\\partial x \\partial y`, or of `dx^2` under `d^2`."""
    starts = [i for i, factor in enumerate(denominator) if patterns.is_differential(factor)]
    ends = [*starts[1:], len(denominator)]
    variables = [reader.product(denominator[start + 1 : end]) for start, end in zip(starts, ends)]
    order = patterns.order(numerator[0].scripts)
    if order == 2 and len(variables) == 1 and variables[0].operation == "power":
        return [variables[0].arguments[0]] * 2
    return variables


def _differentiate(reader: Reader, body: Formula, variable: Formula) -> Formula:
    if variable.operation == "transpose":
        return operation("transpose", _differentiate(reader, body, variable.arguments[0]))
    if variable.operation == "component":
        whole, *position = variable.arguments
        return Formula(
            "component", (_differentiate(reader, body, whole), *position), variable.value
        )
    if variable.operation == "power" and variable.arguments[1] == negate(number(1)):
        matrix = operation("transpose", variable.arguments[0])
        return negate(multiply(matrix, _differentiate(reader, body, variable.arguments[0]), matrix))
    if variable.operation != "symbol":
        # By the chain rule, through the one symbol of σ², -a or σ(a).
        inner = {part for part in variable.walk() if part.operation == "symbol"}
        if len(inner) != 1:
            raise Unread("the variable of a derivative is not understood")
        (symbol,) = inner
        by_symbol = (_differentiate(reader, part, symbol) for part in (body, variable))
        return operation("divide", *by_symbol)
    formula = operation("derivative", body, variable)
    if not _bypasses(body, variable.value):
        return formula
    root, *others = (symbol for symbol in variable.value.reaches if not symbol.body)
    if others or root.indices or not root.is_number:
        reader.doubt = f"it is not clear what stays fixed as `{variable.value.name}` varies"
        return formula
    # With y = σ(a), a change in y moves a too, unless the derivative is a partial one.
    by_root = (operation("derivative", part, reference(root)) for part in (body, variable))
    return reader.choose(("total", formula), (operation("divide", *by_root), formula))


def _bypasses(formula: Formula, variable: Symbol) -> bool:
    """Whether it uses what the variable is made of, other than through the variable."""
    seen = {variable}
    pending = [formula]
    while pending:
        part = pending.pop()
        symbol = part.value if isinstance(part.value, Symbol) else None
        pending += (a for a in part.arguments if not symbol or a.value not in symbol.parameters)
        if symbol and symbol not in seen:
            seen.add(symbol)
            pending += [symbol.body] if symbol.body else []
            if symbol in variable.reaches and not symbol.parameters and not symbol.is_size:
                return True
    return False
