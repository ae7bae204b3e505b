"""Every natural reading of an expression, the likeliest first.

Handwritten mathematics is ambiguous: `\\ln a b`, `1/2 x`, `\\sigma(1 - \\sigma)`. Wherever it is,
the reader calls `choose`; `read` then reads again for each combination of choices.
"""

import math
from collections import deque
from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeVar

from autograder.steps import limits, patterns
from autograder.steps.formulas import (
    Formula,
    Symbol,
    add,
    call,
    multiply,
    negate,
    number,
    operation,
    reference,
)
from autograder.steps.limits import Budget, Unread
from autograder.steps.syntax import Expression, Factor, Run, Script, Term, parse
from autograder.steps.tokens import Token, Tokens, show
from autograder.steps.vocabulary import Known, Meaning, Vocabulary, is_index, subscripts

Option = TypeVar("Option")

_CONSTANTS = {"e": math.e, "π": math.pi, "∞": math.inf}
_MOMENTS = ("𝔼", "E", "var", "Var", "cov", "Cov")
_ALWAYS = number(1)


class Reading(NamedTuple):
    formula: Formula
    doubt: str = ""  # Why a mismatch on this reading would prove nothing.
    implied: bool = False  # An index was left out.


def read(
    tokens: Tokens, vocabulary: Vocabulary, budget: Budget, local: Sequence[Symbol] = ()
) -> list[Reading]:
    """`local` are the parameters, if this is the body of a function."""
    if len(tokens) > limits.MAX_SIDE_TOKENS:
        raise Unread("the expression is too long")
    budget.spend(len(tokens) * 5)
    expression = parse(vocabulary.recognise(tokens))
    readings: dict[Formula, Reading] = {}
    problem = ""  # With the likeliest reading.
    pending: deque[tuple[int, ...]] = deque([()])
    for _ in range(limits.MAX_READINGS):
        if not pending:
            break
        reader = _Reader(vocabulary, budget, pending.popleft(), local)
        try:
            formula = reader.expression(expression)
            for letter in sorted(reader.counters & formula.free.keys()):
                reader.doubt = f"`{letter}` is read as an index"
            readings.setdefault(formula, Reading(formula, reader.doubt, reader.implied))
        except Unread as error:
            if not reader.plan:
                problem = str(error)
        pending += reader.untried()
    if not readings:
        raise Unread(problem)
    doubt = "it can be read in too many ways" if pending else problem
    return [reading._replace(doubt=reading.doubt or doubt) for reading in readings.values()]


class _Reader:
    def __init__(
        self, vocabulary: Vocabulary, budget: Budget, plan: tuple[int, ...], local: Sequence[Symbol]
    ) -> None:
        self.vocabulary = vocabulary
        self.budget = budget
        self.plan = plan  # The option to take at each of the first choices.
        self.choices: dict[Hashable, tuple[int, int]] = {}  # By place: option taken, of how many.
        self.local = {symbol.name: symbol for symbol in local}
        self.enclosing: list[Expression] = []
        self.depth = 0
        self.doubt = ""
        self.implied = False
        self.counters: set[str] = set()  # Index letters used as numbers.

    def choose(self, place: Hashable, options: Sequence[Option]) -> Option:
        """Places that are written alike are read alike."""
        options = list(dict.fromkeys(options))
        if len(options) == 1:
            return options[0]
        made = len(self.choices)
        planned = self.plan[made] if made < len(self.plan) else 0
        taken, _ = self.choices.setdefault((place, len(options)), (planned, len(options)))
        return options[taken]

    def untried(self) -> list[tuple[int, ...]]:
        taken = tuple(option for option, _ in self.choices.values())
        return [
            (*taken[:position], option)
            for position, (_, count) in enumerate(self.choices.values())
            for option in range(1, count)
            if position >= len(self.plan)
        ]

    def tokens(self, tokens: Tokens) -> Formula:
        self.budget.spend(len(tokens) * 5)
        return self.expression(parse(self.vocabulary.recognise(tokens)))

    # Sums of terms

    def expression(self, expression: Expression) -> Formula:
        self.enclosing.append(expression)
        terms = patterns.join_signed_operands(expression)
        formulas = []
        while terms:
            formula, used = self.term(terms)
            formulas.append(formula)
            terms = terms[used:]
        self.enclosing.pop()
        return add(*formulas)

    def term(self, terms: Expression) -> tuple[Formula, int]:
        """The first term, and how many it takes in: a sum may reach over a plus sign."""
        negative, factors = terms[0]
        used = 1
        if len(terms) > 1 and (start := self.open_operator(factors)) is not None:
            operators = factors[start:]
            count = next(
                i for i, factor in enumerate(operators) if not patterns.is_operator(factor)
            )
            used = self.choose(("reach", terms), self.reaches(operators[:count], terms))
            if used > 1:
                # Does the minus of `-\sum a + b` belong to a alone?
                inside = negative and self.choose(("minus", terms), (False, True))
                body = (Term(inside, operators[count:]), *terms[1:used])
                factors = (*factors[: start + count], patterns.bracket(body))
                negative = negative and not inside
        formula = self.product(factors)
        return negate(formula) if negative else formula, used

    def open_operator(self, factors: Run) -> int | None:
        """Where the first sum or derivative stands whose operand has no closing bracket."""
        for start, factor in enumerate(factors[:-1]):
            if patterns.is_operator(factor) and not patterns.is_operator(factors[-1]):
                is_enclosed = all(
                    map(patterns.is_operator, factors[start:-1])
                ) and patterns.is_bracket(factors[-1])
                return start if patterns.is_big(factor) or not is_enclosed else None
        return None

    def reaches(self, operators: Run, terms: Expression) -> list[int]:
        letters = {
            letter
            for factor in operators
            if patterns.is_big(factor)
            for letter in patterns.bound(factor.head)
        }
        self.budget.spend(10 * sum(len(term.factors) for term in terms))
        needed = 1
        for position, term in enumerate(terms[1:], 2):
            if letters & patterns.loose_subscripts(term):
                needed = position
        if not letters and any(
            patterns.is_operator(factor) for term in terms[1:] for factor in term.factors
        ):
            return [1]
        if letters and needed == 1:
            return [1]  # Nobody sums terms without the index unless a bracket says so.
        return [needed, 1, len(terms)]

    # Products

    def product(self, run: Run) -> Formula:
        if not run:
            raise Unread("an operator has nothing to act on")
        factors: list[Formula] = []
        while run:
            kind, text = run[0].head.kind, run[0].head.text
            if kind in ("SLASH", "TIMES") and (not factors or len(run) == 1):
                raise Unread(f"`{text}` is not understood here")
            if kind == "SLASH":
                divisor, run = self.operand(run[1:], whole_first=True)
                factors[-1] = operation("divide", factors[-1], divisor)
            elif kind == "TIMES":
                factor, run = self.unit(run[1:])
                if text == "·":
                    factors = [operation("dot", multiply(*factors), factor)]
                else:
                    factors.append(factor)
            else:
                factor, run = self.unit(run)
                factors.append(factor)
        return multiply(*factors)

    def operand(
        self, run: Run, whole_first: bool = False, divides: bool = False
    ) -> tuple[Formula, Run]:
        """What `/` or `\\ln` acts on: the next factor, or all up to the next explicit operator."""
        start = run
        first, run = self.unit(run)
        options = [(first, run)]
        factors = [first]
        while (
            run and run[0].head.kind not in ("TIMES", "SLASH") and not patterns.is_function(run[0])
        ):
            factor, run = self.unit(run)
            self.budget.spend(len(start))
            factors.append(factor)
            options.append((multiply(*factors), run))
        if divides and len(run) > 1 and run[0].head.kind == "SLASH":
            divisor, run = self.operand(run[1:], whole_first=True)
            options.append((operation("divide", multiply(*factors), divisor), run))
        if whole_first and start[0].head.kind != "NUMBER":
            options.reverse()
        return self.choose(("operand", start), options)

    def scope(self, run: Run, is_linear: bool = False) -> tuple[Run, Run]:
        """What a sum or derivative acts on: the rest of the term, or a natural part of it."""
        self.budget.spend(3 * len(run))
        ends, breaks = [len(run)], []
        for position, factor in enumerate(run[1:], 1):
            previous = run[position - 1]
            if patterns.is_operator(previous) or previous.head.kind in ("TIMES", "SLASH", "SIGN"):
                continue
            if patterns.is_function(previous) and not previous.parts:
                continue
            if (
                factor.head.kind in ("TIMES", "SLASH")
                or patterns.is_operator(factor)
                or patterns.leibniz(factor)
            ):
                breaks.append(position)
            elif not (is_linear or patterns.is_simple_argument(previous, factor)):
                ends.append(position)
        end = self.choose(("scope", run), [*ends[:3], *breaks[:3]])
        return run[:end], run[end:]

    def unit(self, run: Run) -> tuple[Formula, Run]:
        """One factor, with its arguments if it takes any; and the rest of the run."""
        self.budget.spend(3)
        self.depth += 1
        if not run:
            raise Unread("an operator has nothing to act on")
        if self.depth > limits.MAX_NESTING:
            raise Unread("the expression is nested too deeply")
        formula, rest = self.dispatch(run[0], run[1:])
        self.depth -= 1
        return formula, rest

    def dispatch(self, factor: Factor, rest: Run) -> tuple[Formula, Run]:
        head = factor.head
        if head.kind == "SIGN":
            formula, rest = self.unit(rest)
            return negate(formula) if head.text == "-" else formula, rest
        if patterns.is_big(factor):
            return self.big_operator(factor, rest)
        if found := self.derivative(factor, rest):
            return found
        if head.kind != "NAME" or str(head) in self.local:
            return self.scripted(self.atom(factor), factor.scripts), rest
        arguments = rest[0] if rest and patterns.is_bracket(rest[0]) else None
        if head.text == "N" and arguments and len(arguments.parts) == 3:
            return self.built_in(factor._replace(head=Token("NAME", "Normal")), rest)
        if isinstance(head, Known):
            return self.symbol(factor, head, rest)
        if head.text == "∫":
            return self.integral(factor, rest)
        if head.text in _MOMENTS and arguments and not head.sub and not factor.scripts:
            return self.scripted(self.moment(head.text, arguments), arguments.scripts), rest[1:]
        if patterns.is_function(factor):
            return self.built_in(factor, rest)
        return self.scripted(self.constant(head), factor.scripts), rest

    def atom(self, factor: Factor) -> Formula:
        head, parts = factor.head, factor.parts
        if head.kind == "NAME":
            return reference(self.local[str(head)])
        if head.kind == "NUMBER":
            return number(float(head.text))
        if (
            head.kind == "BARS"
            and (inner := patterns.only_factor(parts[0]))
            and inner.head.kind == "BARS"
        ):
            return call("‖", self.expression(inner.parts[0]))  # ||x||
        formulas = [self.expression(part) for part in parts]
        if head.kind == "BARS":
            return call(head.text, *formulas)
        if head.kind == "FRACTION":
            return operation("divide", *formulas)
        if head.kind == "BINOMIAL":
            return call("binomial", *formulas)
        if head.kind == "ROOT":
            return operation("power", *formulas, number(0.5))
        if head.text == "⟨":
            if len(formulas) != 2:
                raise Unread("`⟨` is understood only as an inner product")
            return operation("dot", *formulas)
        if len(formulas) != 1:
            raise Unread("a list in brackets is not understood")
        return formulas[0]

    def scripted(self, formula: Formula, scripts: Sequence[Script]) -> Formula:
        for token, power in scripts:
            only = patterns.only_factor(power)
            if token.kind == "CARET" and only and only.head.text == "†":
                formula = call("†", formula)
            elif only and str(only.head) == "t" and self.choose(("t", formula), (False, True)):
                formula = operation("transpose", formula)
            elif token.kind == "CARET":
                if only and only.head.text == "(":
                    self.doubt = "a superscript in brackets may be a label"
                formula = operation("power", formula, self.expression(power))
            elif token.kind == "PRIME" and (variable := self.only_variable()):
                formula = operation("derivative", formula, variable)
            elif token.kind in ("TRANSPOSE", "PRIME"):
                if token.kind == "PRIME":
                    self.doubt = "a prime is not understood here"
                formula = operation("transpose", formula)
            elif token.kind == "BANG":
                formula = call("Γ", add(formula, number(1)))
            elif token.kind == "AT" or "=" in show(token.sub):
                formula = self.evaluated_at(formula, token)
            elif not (show(token.sub) == "2" and formula.value == "‖"):
                formula = self.component(formula, subscripts(token))
        return formula

    def only_variable(self) -> Formula | None:
        """What a prime differentiates by, in an exercise about one real variable."""
        variable = self.tokens(self.vocabulary.gradient) if self.vocabulary.gradient else None
        return variable if variable and variable.value.is_number else None

    def evaluated_at(self, formula: Formula, token: Token) -> Formula:
        equals = next((i for i, part in enumerate(token.sub) if part.kind == "EQUALS"), 0)
        variable = self.tokens(token.sub[:equals])
        if variable.operation != "symbol":
            raise Unread(f"`{token}` is not understood")
        return operation("at", formula, variable, self.tokens(token.sub[equals + 1 :]))

    # Names

    def index(self, text: str, size: Symbol | None = None) -> Formula:
        if text.isascii() and text.isdigit():
            return number(int(text))
        if is_index(text):
            return Formula("index", value=(text, size))
        for declared in self.vocabulary.sizes:
            if declared.name == text:
                return reference(declared)
        raise Unread(f"the subscript `{text}` is not understood")

    def component(self, formula: Formula, letters: Sequence[str]) -> Formula:
        if not letters:
            return formula
        if not all(letter in self.vocabulary.ranges for letter in letters):
            raise Unread(f"the subscript `{''.join(letters)}` is not understood")
        sizes = tuple(self.vocabulary.ranges[letter] for letter in letters)
        return Formula("component", (formula, *map(self.index, letters, sizes)), sizes)

    def constant(self, head: Token) -> Formula:
        letters = subscripts(head)
        if head.text in ("I", "δ") and len(letters) == 2:
            return call("kronecker", *map(self.index, letters))
        if head.text == "I" and self.vocabulary.sizes:
            sizes = [size for size in self.vocabulary.sizes if letters in ([], [size.name])]
            if sizes:
                return call("identity", reference(self.choose(("I", self.enclosing[-1]), sizes)))
        if not letters and head.text in _CONSTANTS:
            return number(_CONSTANTS[head.text])
        if not letters and head.text in self.vocabulary.ranges and not head.bold:
            self.counters.add(head.text)
            return self.index(head.text)
        raise Unread(f"`{head}` is not one of this exercise's symbols")

    def symbol(self, factor: Factor, head: Known, rest: Run) -> tuple[Formula, Run]:
        place = tuple(meaning.spelling for meaning in head.meanings)
        # A bold letter left plain and a plain one may meet in a formula, but not in one bracket.
        is_mixed = len({spelling.tokens[0].bold for spelling in place}) > 1
        meaning = self.choose((place, is_mixed and self.enclosing[-1]), head.meanings)
        symbol = meaning.spelling.symbol
        self.implied |= meaning.implied
        indices = tuple(map(self.index, meaning.indices, symbol.indices.values()))
        if symbol.parameters:
            return self.function(factor, meaning, indices, rest)
        formula = self.component(reference(symbol, *indices), meaning.components)
        scripts = factor.scripts
        if symbol.body and rest and self.names_its_argument(symbol, rest[0]):
            scripts, rest = scripts + rest[0].scripts, rest[1:]
        return self.scripted(formula, scripts), rest

    def names_its_argument(self, symbol: Symbol, factor: Factor) -> bool:
        """Whether the bracket in `y_n(w)` only says what y_n depends on."""
        inner = patterns.only_factor(factor.parts[0]) if factor.head.text == "(" else None
        if not inner or inner.head.kind != "NAME" or inner.scripts:
            return False
        if not isinstance(inner.head, Known):
            return True
        depends = any(meaning.spelling.symbol in symbol.reaches for meaning in inner.head.meanings)
        return depends and self.choose(("argument", factor), (True, False))

    def function(
        self, factor: Factor, meaning: Meaning, indices: tuple[Formula, ...], rest: Run
    ) -> tuple[Formula, Run]:
        function, scripts = meaning.spelling.symbol, factor.scripts
        if meaning.components:
            raise Unread(f"`{factor.head}` is not one of this exercise's symbols")
        if scripts and patterns.is_inverse(scripts[0]) and rest and patterns.is_bracket(rest[0]):
            if not function.inverse:
                self.doubt = f"the inverse of `{factor.head}` is not one of this exercise's symbols"
            elif self.choose(("inverse", rest[0]), (True, False)):
                function, scripts = function.inverse, scripts[1:]
        if rest and patterns.is_bracket(rest[0]) and self.is_call(rest[0], meaning):
            arguments = tuple(map(self.expression, rest[0].parts))
            scripts, rest = scripts + rest[0].scripts, rest[1:]
        else:
            arguments = tuple(self.tokens((token,)) for token in meaning.spelling.parameters)
        if len(arguments) != len(function.parameters):
            raise Unread(f"`{factor.head}` has the wrong number of arguments")
        primes = 0
        while primes < len(scripts) and scripts[primes].token.kind == "PRIME":
            primes += 1
        if not primes:
            return self.scripted(Formula("apply", indices + arguments, function), scripts), rest
        variables = tuple(map(reference, function.parameters))
        formula = Formula("apply", indices + variables, function)
        for _ in range(primes):
            formula = operation("derivative", formula, variables[0])
        for variable, argument in zip(variables, arguments):
            if variable != argument:
                formula = operation("at", formula, variable, argument)
        return self.scripted(formula, scripts[primes:]), rest

    def is_call(self, bracket: Factor, meaning: Meaning) -> bool:
        """σ(1 - σ) is a product and σ(-a) a call; anything in between may be either."""
        inside = bracket.parts[0]
        is_known = all(
            isinstance(token, Known) or str(token) in self.local
            for token in self.vocabulary.recognise(meaning.spelling.parameters)
        )
        is_simple = len(inside) == 1 and all(not factor.parts for factor in inside[0].factors)
        names = [factor.head.text for term in inside for factor in term.factors]
        recurs = meaning.spelling.tokens[0].text in names
        if len(bracket.parts) > 1 or not is_known or (is_simple and not recurs):
            return True
        return self.choose(("call", bracket), (False, True) if recurs else (True, False))

    def built_in(self, factor: Factor, rest: Run) -> tuple[Formula, Run]:
        name, scripts = factor.head.text, factor.scripts
        if factor.head.sub and (name, show(factor.head.sub)) != ("log", "e"):
            raise Unread(f"`{factor.head}` is not understood")
        if scripts and patterns.is_inverse(scripts[0]):
            raise Unread(f"the inverse of `{name}` is not understood")
        if name == "exp" and len(scripts) == 1 and scripts[0].power:
            return call(name, self.expression(scripts[0].power)), rest
        count = len(rest[0].parts) if rest and patterns.is_bracket(rest[0]) else 1
        if count != (3 if name == "Normal" else 1):
            raise Unread(f"`{name}` has the wrong number of arguments")
        is_logarithm = name in ("ln", "log")
        if rest and patterns.is_bracket(rest[0]):
            # ln(x)^2 may be ln(x^2), and ln (2 pi)^D |S| may be the logarithm of the product.
            more = (
                len(rest) > 1 and not patterns.is_function(rest[1]) and rest[1].head.kind != "TIMES"
            )
            loose = bool(rest[0].scripts or (is_logarithm and more)) and count == 1
            if not loose or self.choose(("bracket", rest), (True, False)):
                formula = call(name, *map(self.expression, rest[0].parts))
                return self.scripted(formula, scripts + rest[0].scripts), rest[1:]
        argument, rest = self.operand(rest, divides=True)
        return self.scripted(call(name, argument), scripts), rest

    def moment(self, name: str, bracket: Factor) -> Formula:
        arguments = [self.expression(part) for part in bracket.parts]
        is_random = all(any(symbol.random for symbol in part.reaches) for part in arguments)
        if not is_random or len(arguments) > (2 if name.lower() == "cov" else 1):
            raise Unread(f"`{name}` is understood only of this exercise's random variables")
        if name in ("𝔼", "E"):
            return operation("expectation", *arguments)
        pair = arguments[0], operation("transpose", arguments[-1])
        means = (operation("expectation", part) for part in pair)
        return add(operation("expectation", multiply(*pair)), negate(multiply(*means)))

    # Sums, products and integrals

    def big_operator(self, factor: Factor, rest: Run) -> tuple[Formula, Run]:
        head = factor.head
        inside, rest = self.scope(rest, is_linear=patterns.BIG_OPERATORS[head.text] == "sum")
        body = self.product(inside)
        letters = patterns.bound(head)
        if not head.sub and body.free:
            free = tuple(body.free)
            letters = self.choose(("indices", inside), [free, *((letter,) for letter in free)])
        if not letters or any(script.token.kind != "CARET" for script in factor.scripts):
            raise Unread(f"the range of `{head}` is not understood")
        for letter in reversed(letters):
            size = body.free.get(letter) or self.vocabulary.ranges.get(letter)
            lower, condition = self.lower_limit(head, letter, size)
            if factor.scripts:
                upper = self.expression(factor.scripts[0].power)
                if any(symbol not in self.vocabulary.sizes for symbol in upper.symbols):
                    self.doubt = f"`{head}` may run over a subset"
            elif size:
                upper = reference(size)
            else:
                raise Unread(f"the range of `{head}` is not understood")
            body = Formula(
                patterns.BIG_OPERATORS[head.text], (lower, upper, condition, body), letter
            )
        return body, rest

    def lower_limit(self, head: Token, letter: str, size: Symbol | None) -> tuple[Formula, Formula]:
        """Where the index starts, and the condition that it must meet."""
        sign = next((part for part in head.sub if part.kind in ("EQUALS", "RELATION")), None)
        if not sign:
            return number(1), _ALWAYS
        after = head.sub[head.sub.index(sign) + 1 :]
        if sign.text == "=":
            return self.tokens(after), _ALWAYS
        if sign.text == "≠" and len(after) == 1:
            same = call("kronecker", self.index(letter, size), self.index(str(after[0]), size))
            return number(1), add(number(1), negate(same))
        if sign.text == "∈" and len(after) == 1:
            member = Token("NAME", f"∈{after[0].text}", sub=(*after[0].sub, Token("NAME", letter)))
            if self.vocabulary.meanings((member,), 0):
                return number(1), self.tokens((member,))
        raise Unread(f"the range of `{head}` is not understood")

    def integral(self, factor: Factor, rest: Run) -> tuple[Formula, Run]:
        depth = 1
        for end, inner in enumerate(rest[:-1]):
            depth += (inner.head.text == "∫") - (inner.head.text == "d")
            if depth == 0 and rest[end + 1].head.kind == "NAME" and not rest[end + 1].scripts:
                break
        else:
            raise Unread("an integral's variable was not found")
        if factor.head.sub and len(factor.scripts) == 1 and factor.scripts[0].power:
            bounds = self.tokens(factor.head.sub), self.expression(factor.scripts[0].power)
        else:
            self.doubt = "an integral has no limits"
            bounds = number(-math.inf), number(math.inf)
        name, outer = rest[end + 1].head, self.local
        if not isinstance(name, Known) or name.meanings[0].spelling.is_alias:
            self.local = outer | {str(name): Symbol(str(name))}
        variable = self.product(rest[end + 1 : end + 2])
        body = self.product(rest[:end]) if end else number(1)
        self.local = outer
        if variable.operation != "symbol":
            raise Unread(f"an integral over `{name}` is not understood")
        return operation("integral", body, variable, *bounds), rest[end + 2 :]

    # Derivatives

    def derivative(self, factor: Factor, rest: Run) -> tuple[Formula, Run] | None:
        head, scripts = factor.head, factor.scripts
        body: Run
        if head.kind == "NAME" and (head.text == "∇" or (head.text == "∂" and head.sub)):
            if not (head.sub or self.vocabulary.gradient):
                raise Unread("`∇` needs a subscript here")
            variables = [self.tokens(head.sub or self.vocabulary.gradient)] * patterns.order(
                scripts
            )
            body, scripts = (), tuple(script for script in scripts if not script.power)
        elif fraction := patterns.leibniz(factor):
            body, variables = fraction[0][1:], self.variables(*fraction)
        elif patterns.is_differential(factor) and (slash := patterns.slash(rest)) is not None:
            body, variables = rest[:slash], self.variables((factor,), rest[slash + 1 : slash + 3])
            scripts, rest = (), rest[slash + 3 :]
        else:
            return None
        if not body:
            body, rest = self.scope(rest)
        # A bar after the operand evaluates the derivative there, not the operand.
        if body and (last := body[-1]).scripts and last.scripts[-1].token.kind == "AT":
            body = (*body[:-1], last._replace(scripts=last.scripts[:-1]))
            scripts += last.scripts[-1:]
        formula = self.product(body)
        if formula.operation == "apply" and len(formula.symbols) == 1:
            self.doubt = "this may be the derivative at a point"
        for variable in reversed(variables):
            formula = self.differentiate(formula, variable)
        if not all(symbol.is_number for symbol in variables[0].symbols):
            # Some write a gradient as a row, and a Jacobian the other way round.
            formula = self.choose(("layout", formula), (formula, operation("transpose", formula)))
        return self.scripted(formula, scripts), rest

    def variables(self, numerator: Run, denominator: Run) -> list[Formula]:
        """Of `\\partial x \\partial y`, or of `dx^2` under `d^2`."""
        starts = [i for i, factor in enumerate(denominator) if patterns.is_differential(factor)]
        ends = [*starts[1:], len(denominator)]
        variables = [self.product(denominator[start + 1 : end]) for start, end in zip(starts, ends)]
        order = patterns.order(numerator[0].scripts)
        if order == 2 and len(variables) == 1 and variables[0].operation == "power":
            return [variables[0].arguments[0]] * 2
        return variables

    def differentiate(self, body: Formula, variable: Formula) -> Formula:
        if variable.operation == "transpose":
            return operation("transpose", self.differentiate(body, variable.arguments[0]))
        if variable.operation == "component":
            whole, *position = variable.arguments
            return Formula(
                "component", (self.differentiate(body, whole), *position), variable.value
            )
        if variable.operation == "power" and variable.arguments[1] == negate(number(1)):
            matrix = operation("transpose", variable.arguments[0])
            return negate(multiply(matrix, self.differentiate(body, variable.arguments[0]), matrix))
        if variable.operation != "symbol":
            # By the chain rule, through the one symbol of σ², -a or σ(a).
            inner = {part for part in variable.walk() if part.operation == "symbol"}
            if len(inner) != 1:
                raise Unread("the variable of a derivative is not understood")
            (symbol,) = inner
            by_symbol = (self.differentiate(part, symbol) for part in (body, variable))
            return operation("divide", *by_symbol)
        formula = operation("derivative", body, variable)
        if not _bypasses(body, variable.value):
            return formula
        root, *others = (symbol for symbol in variable.value.reaches if not symbol.body)
        if others or root.indices or not root.is_number:
            self.doubt = f"it is not clear what stays fixed as `{variable.value.name}` varies"
            return formula
        # With y = σ(a), a change in y moves a too, unless the derivative is a partial one.
        by_root = (operation("derivative", part, reference(root)) for part in (body, variable))
        return self.choose(("total", formula), (operation("divide", *by_root), formula))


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
