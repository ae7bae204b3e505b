"""Reading symbols, constants and functions."""

import math
from functools import partial

from autograder.steps import patterns
from autograder.steps.formulas import (
    Formula,
    Symbol,
    add,
    call,
    length,
    multiply,
    negate,
    number,
    operation,
    reference,
)
from autograder.steps.limits import Unread
from autograder.steps.notation import ONES
from autograder.steps.readings.reader import Reader
from autograder.steps.readings.scripts import component, index, scripted
from autograder.steps.syntax import Factor, Run
from autograder.steps.tokens import Token, show
from autograder.steps.vocabulary import Known, Meaning, subscripts

_CONSTANTS = {"e": math.e, "π": math.pi, "∞": math.inf}
_TWIN = "a bold or calligraphic `{}` may be a symbol of your own"


def constant(reader: Reader, head: Token) -> Formula:
    letters = subscripts(head)
    if head.text in ("I", "δ") and len(letters) == 2:
        return call("kronecker", *map(partial(index, reader), letters))
    sizes = [size for size in reader.vocabulary.sizes if letters in ([], [size.name])]
    if head.text == "I" and sizes:
        return call("identity", length(reader.choose(("I", reader.enclosing[-1]), sizes)))
    if head.text == ONES and sizes:
        return call("ones", length(reader.choose((ONES, head.offset), sizes)))
    if not letters and head.text in _CONSTANTS:
        if head.bold or head.fancy:
            reader.doubt = _TWIN.format(head)
        return number(_CONSTANTS[head.text])
    if not letters and head.text in reader.vocabulary.ranges and not (head.bold or head.fancy):
        reader.counters.add(head.text)
        return index(reader, head.text)
    raise Unread(f"`{head}` is not one of this exercise's symbols")


def symbol(reader: Reader, factor: Factor, head: Known, rest: Run) -> tuple[Formula, Run]:
    place = tuple(meaning.spelling for meaning in head.meanings)
    # A bold letter left plain and a plain one may meet in a formula, but not in one bracket.
    is_mixed = len({spelling.tokens[0].bold for spelling in place}) > 1
    meaning = reader.choose((place, is_mixed and reader.enclosing[-1]), head.meanings)
    symbol = meaning.spelling.symbol
    reader.implied |= meaning.implied
    if meaning.is_twin:
        reader.doubt = _TWIN.format(head)
    indices = tuple(map(partial(index, reader), meaning.indices, symbol.indices.values()))
    if symbol.parameters:
        return _function(reader, factor, meaning, indices, rest)
    formula, scripts = reference(symbol, *indices), factor.scripts
    if len(meaning.components) == 2 and scripts:
        # A^{-1}_{ij} is an entry of the inverse, more likely than the inverse of an entry.
        is_likely = patterns.rearranges(scripts)
        if reader.choose(("entry", factor), (is_likely, not is_likely)):
            formula, scripts = scripted(reader, formula, scripts[:1]), scripts[1:]
    elif len(indices) == 2 and symbol.is_number and patterns.rearranges(scripts):
        reader.doubt = f"`{head}` may be an entry of an inverse or a transpose"
    if any(reader.vocabulary.ranges.get(c) in symbol.indices.values() for c in meaning.components):
        reader.doubt = f"the subscripts of `{head}` may be meant in the other order"
    formula = component(reader, formula, meaning.components)
    if symbol.body and rest and _names_its_argument(reader, symbol, rest[0]):
        scripts, rest = scripts + rest[0].scripts, rest[1:]
    return scripted(reader, formula, scripts), rest


def _names_its_argument(reader: Reader, symbol: Symbol, factor: Factor) -> bool:
    """Whether the bracket in `y_n(w)` only says what y_n depends on."""
    inner = patterns.only_factor(factor.parts[0]) if factor.head.text == "(" else None
    if not inner or inner.head.kind != "NAME" or inner.scripts:
        return False
    if not isinstance(inner.head, Known):
        return True
    depends = any(meaning.spelling.symbol in symbol.reaches for meaning in inner.head.meanings)
    return depends and reader.choose(("argument", factor), (True, False))


def _function(
    reader: Reader, factor: Factor, meaning: Meaning, indices: tuple[Formula, ...], rest: Run
) -> tuple[Formula, Run]:
    function, scripts = meaning.spelling.symbol, factor.scripts
    if meaning.components:
        raise Unread(f"`{factor.head}` is not one of this exercise's symbols")
    if scripts and patterns.is_inverse(scripts[0]) and rest and patterns.is_bracket(rest[0]):
        if not function.inverse:
            reader.doubt = f"the inverse of `{factor.head}` is not one of this exercise's symbols"
        elif reader.choose(("inverse", rest[0]), (True, False)):
            function, scripts = function.inverse, scripts[1:]
    if rest and patterns.is_bracket(rest[0]) and _is_call(reader, rest[0], meaning):
        arguments = tuple(map(reader.expression, rest[0].parts))
        scripts, rest = scripts + rest[0].scripts, rest[1:]
    else:
        arguments = tuple(reader.tokens((token,)) for token in meaning.spelling.parameters)
    if len(arguments) != len(function.parameters):
        raise Unread(f"`{factor.head}` has the wrong number of arguments")
    primes = 0
    while primes < len(scripts) and scripts[primes].token.kind == "PRIME":
        primes += 1
    if not primes:
        return scripted(reader, Formula("apply", indices + arguments, function), scripts), rest
    variables = tuple(map(reference, function.parameters))
    formula = Formula("apply", indices + variables, function)
    for _ in range(primes):
        formula = operation("derivative", formula, variables[0])
    for variable, argument in zip(variables, arguments):
        if variable != argument:
            formula = operation("at", formula, variable, argument)
    return scripted(reader, formula, scripts[primes:]), rest


def _is_call(reader: Reader, bracket: Factor, meaning: Meaning) -> bool:
    """σ(1 - σ) is a product and σ(-a) a call; anything in between may be either."""
    inside = bracket.parts[0]
    is_known = all(
        isinstance(token, Known) or str(token) in reader.local
        for token in reader.vocabulary.recognise(meaning.spelling.parameters)
    )
    is_simple = len(inside) == 1 and all(not factor.parts for factor in inside[0].factors)
    names = [factor.head.text for term in inside for factor in term.factors]
    recurs = meaning.spelling.tokens[0].text in names
    if len(bracket.parts) > 1 or not is_known or (is_simple and not recurs):
        return True
    return reader.choose(("call", bracket), (False, True) if recurs else (True, False))


def built_in(reader: Reader, factor: Factor, rest: Run) -> tuple[Formula, Run]:
    name, scripts = factor.head.text, factor.scripts
    if factor.head.sub and (name, show(factor.head.sub)) != ("log", "e"):
        raise Unread(f"`{factor.head}` is not understood")
    if scripts and patterns.is_inverse(scripts[0]):
        raise Unread(f"the inverse of `{name}` is not understood")
    if name == "exp" and len(scripts) == 1 and scripts[0].power:
        return call(name, reader.expression(scripts[0].power)), rest
    count = len(rest[0].parts) if rest and patterns.is_bracket(rest[0]) else 1
    if count != (3 if name == "Normal" else 1):
        raise Unread(f"`{name}` has the wrong number of arguments")
    is_logarithm = name in ("ln", "log")
    if rest and patterns.is_bracket(rest[0]):
        # ln(x)^2 may be ln(x^2), and ln (2 pi)^D |S| may be the logarithm of the product.
        more = len(rest) > 1 and not patterns.is_function(rest[1]) and rest[1].head.kind != "TIMES"
        loose = bool(rest[0].scripts or (is_logarithm and more)) and count == 1
        if not loose or reader.choose(("bracket", rest), (True, False)):
            formula = call(name, *map(reader.expression, rest[0].parts))
            return scripted(reader, formula, scripts + rest[0].scripts), rest[1:]
    if rest and any(script.token.kind == "PRIME" for script in rest[0].scripts):
        reader.doubt = f"the prime may belong to `{name}`"
    argument, rest = reader.operand(rest, divides=True)
    return scripted(reader, call(name, argument), scripts), rest


def moment(reader: Reader, name: str, bracket: Factor) -> Formula:
    arguments = [reader.expression(part) for part in bracket.parts]
    is_random = all(any(symbol.random for symbol in part.reaches) for part in arguments)
    if not is_random or len(arguments) > (2 if name.lower() == "cov" else 1):
        raise Unread(f"`{name}` is understood only of this exercise's random variables")
    scripts = bracket.scripts
    if name in ("𝔼", "E"):
        # Statisticians write E(x - μ)² for the mean of the square.
        if scripts and len(bracket.parts[0]) > 1 and reader.choose(("E", bracket), (False, True)):
            return operation("expectation", scripted(reader, arguments[0], scripts))
        return scripted(reader, operation("expectation", *arguments), scripts)
    pair = arguments[0], operation("transpose", arguments[-1])
    means = (operation("expectation", part) for part in pair)
    formula = add(operation("expectation", multiply(*pair)), negate(multiply(*means)))
    return scripted(reader, formula, scripts)
